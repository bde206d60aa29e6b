- name: a hit that cannot pierce a vehicle rolls no damage
  rule: "rulings: Chases and vehicles"
  cast:
    ann: {at: [2, 6], holding: [9mm-pistol]}
    car: {vehicle: {av: 2}, at: [10, 5]}
  steps:
    - {by: ann, do: attack, target: car, with: 9mm-pistol, dice: {d20: [10]},
       expect: {attack: {defense: 5, hit: true}, car: {lacks: [totaled, body-damage]}}}

- name: a tire shot rolls no damage, and the crash check that follows suffers from the blown tires
  rule: "chases-vehicles: Blown Tires"
  # the worse of 18 and 15 hits 12; the worse of 20 and 6, +4 +2 -2 = 10, meets DC 10
  cast:
    ann: {at: [2, 6], holding: [9mm-pistol]}
    bob: {side: foes, dex: 14, skills: [vehicles]}
    car: {vehicle: {dex: 2, av: 4}, at: [10, 5], speed: mid, driver: bob}
  steps:
    - {by: ann, do: attack, target: car, with: 9mm-pistol, using: [tires], dice: {d20: [18, 15, 20, 6]},
       expect: {car: {speed: mid, has: [blown-tires, loss-of-control-2, loss-of-power-2]}}}

- name: bulletproof tires hold against a pistol, and a tank has none to aim at
  rule: "equipment: Vehicle properties"
  cast:
    ann: {at: [2, 6], holding: [9mm-pistol]}
    car: {vehicle: squad-car, at: [10, 5]}
    tank: {vehicle: tank, at: [2, 15]}
  steps:
    - {by: ann, do: attack, target: car, with: 9mm-pistol, using: [tires], dice: {d20: [18, 15]}, expect: {car: {lacks: [blown-tires]}}}
    - {by: ann, do: attack, target: tank, with: 9mm-pistol, using: [tires], expect: {refused: true}}

- name: extra wheels give Blown Tires only with the third lost tire
  rule: "equipment: Vehicle properties"
  cast:
    ann: {at: [2, 6], holding: [9mm-pistol]}
    bus: {vehicle: bus, at: [10, 5]}
  steps:
    - {by: ann, do: attack, target: bus, with: 9mm-pistol, using: [tires], dice: {d20: [18, 15]}}
    - {by: ann, do: attack, target: bus, with: 9mm-pistol, using: [tires], dice: {d20: [18, 15]}, expect: {bus: {lacks: [blown-tires]}}}
    - {by: ann, do: attack, target: bus, with: 9mm-pistol, using: [tires], dice: {d20: [18, 15]}, expect: {bus: {has: [blown-tires]}}}

- name: a 5 on the table is Body Damage without tires, a 6 hits a passenger, and a third level of Body Damage totals
  rule: "chases-vehicles: Damaging A vehicle"
  cast:
    ann: {level: 1}
    bob: {level: 1}
    boat: {vehicle: {domain: water}, at: [10, 5], driver: ann, passengers: [bob], conditions: [body-damage-1]}
  steps:
    - {do: damage, target: boat, amount: 6, type: ballistic, pv: 3, dice: {d20: [15], d6: [6], d2: [2]}, expect: {ann: {hp: 20}, bob: {hp: 14}}}
    - {do: damage, target: boat, amount: 6, type: ballistic, pv: 3, dice: {d20: [15], d6: [5]}, expect: {boat: {has: [body-damage-2], lacks: [blown-tires]}}}
    - {do: damage, target: boat, amount: 6, type: ballistic, pv: 3, dice: {d20: [15, 15], d6: [2]}, expect: {boat: {has: [totaled]}}}

- name: a vehicle whose driver is killed crashes on that driver's turn
  rule: "chases-vehicles: No Driver"
  # no check; 4d6 = 8 at PV 3 is DC 4, saved on 10; a 2 is Body
  cast:
    ann: {at: [2, 6]}
    goon: {npc: goon}
    car: {vehicle: {dex: 3}, at: [10, 5], speed: low, driver: goon}
  order: [ann, goon]
  steps:
    - {do: damage, target: goon, amount: 99, type: ballistic, expect: {car: {has: [loss-of-control-3], defense: 10, speed: low}}}
    - {by: ann, do: end-turn, dice: {d6: [2, 2, 2, 2, 2], d20: [10]}, expect: {car: {speed: stopped, has: [body-damage-1]}, turn: ann}}

- name: a passenger who takes the empty wheel ends the Loss of Control, and steers with disadvantage for a round
  rule: "chases-vehicles: Taking Control"
  cast:
    ann: {level: 1}
    bob: {hp: 0}
    car: {vehicle: {}, at: [10, 5], speed: mid, driver: bob, passengers: [ann]}
  order: [ann, bob]
  steps:
    - {by: ann, do: stunt, dc: 10, expect: {refused: true}}
    - {by: ann, do: take-wheel, expect: {car: {driver: ann, lacks: [loss-of-control]}}}
    - {by: ann, do: check, skill: vehicles, dc: 10, dice: {d20: [15, 4]}, expect: {roll: {mode: disadvantage}}}
    - {by: ann, do: end-turn, dice: {d20: [12]}}
    - {by: bob, do: end-turn}
    - {by: ann, do: check, skill: vehicles, dc: 10, dice: {d20: [15]}, expect: {roll: {mode: normal}}}

- name: a wheel that is won from a resisting driver is held for one round
  rule: "chases-vehicles: Taking Control"
  cast:
    ann: {level: 1}
    bob: {side: foes}
    car: {vehicle: {}, at: [10, 5], speed: low, driver: bob, passengers: [ann]}
  order: [ann, bob]
  steps:
    - {by: ann, do: take-wheel, dice: {d20: [12, 11]}, expect: {car: {driver: ann}}}
    - {by: ann, do: end-turn, expect: {car: {driver: ann}}}
    - {by: bob, do: end-turn, expect: {car: {driver: bob}}}
    - {by: ann, do: take-wheel, dice: {d20: [11, 11]}, expect: {car: {driver: bob}, bob: {has: [awkward-at-the-wheel]}}}

- name: the third level of Loss of Control caps Dexterity at 0 and risks a crash as each turn starts
  rule: "chases-vehicles: Loss of Control"
  # the worse of 20 and 8, +4 +0 -2 = 10
  cast:
    ann: {at: [2, 6]}
    bob: {dex: 14, skills: [vehicles]}
    car: {vehicle: {dex: 4}, at: [10, 5], speed: mid, driver: bob, conditions: [loss-of-control-3]}
  order: [ann, bob]
  steps:
    - {by: ann, do: end-turn, dice: {d20: [20, 8]}, expect: {roll: {total: 10, success: true}, car: {defense: 10, speed: mid}}}
    - {by: bob, do: save, ability: dex, dc: 10, dice: {d20: [20, 8]}, expect: {roll: {mode: disadvantage, total: 8}}}

- name: with no power a car slows and risks a crash, a tank stops dead, and a boat drifts out of control
  rule: "chases-vehicles: Loss of Power"
  cast:
    ann: {at: [2, 2]}
    bob: {level: 1}
    cal: {level: 1}
    dee: {level: 1}
    car: {vehicle: {}, at: [10, 5], speed: high, driver: bob, conditions: [loss-of-power-3]}
    tank: {vehicle: tank, at: [20, 5], speed: low, driver: cal, conditions: [loss-of-power-2]}
    boat: {vehicle: {domain: water}, at: [30, 5], driver: dee, conditions: [loss-of-power-3]}
  order: [ann, bob, cal, dee]
  steps:
    - {by: ann, do: end-turn, dice: {d20: [10]}, expect: {car: {speed: mid}, boat: {has: [loss-of-control-3]}}}
    - {by: bob, do: change-speed, speed: high, expect: {refused: true}}
    - {do: damage, target: tank, amount: 10, type: explosive, pv: 6, dice: {d20: [10], d6: [4]}, expect: {tank: {speed: stopped}}}

- name: a stalled aircraft glides on a good check, and falls on a bad one
  rule: "chases-vehicles: Loss of Power"
  # 60 ft is mid speed: 8d6 = 8 at PV 4 is DC 4, saved; a 1 is cargo; belted 2d6 = 4, halved
  cast:
    ann: {at: [2, 2]}
    bob: {level: 1}
    plane: {vehicle: {domain: air}, at: [10, 5], speed: mid, driver: bob, conditions: [loss-of-power-3]}
  order: [ann, bob]
  steps:
    - {do: set-height, target: plane, height: 60, expect: {bob: {height: 60}}}
    - {by: ann, do: end-turn, dice: {d20: [10]}, expect: {plane: {speed: low, height: 60}}}
    - {by: bob, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [9, 10, 15], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2]},
       expect: {plane: {speed: stopped, height: 0}, bob: {hp: 18, height: 0}}}

- name: a crash at air speed destroys the aircraft and kills everyone in it
  rule: "chases-vehicles: Crash Damage TO Passengers"
  cast:
    ann: {level: 1}
    jet: {vehicle: fighter-jet, at: [10, 5], speed: air, driver: ann}
  steps:
    - {do: crash, target: jet, expect: {jet: {has: [totaled], speed: stopped}, ann: {status: dead}}}

- name: an unbelted passenger takes the vehicle's own damage, and armor is no help
  rule: "chases-vehicles: Crash Damage TO Passengers"
  # 8d6 = 24 is DC 12, failed: Totaled, with no second crash; belted 2d6 = 6
  cast:
    ann: {level: 1}
    bob: {armor: medium-ballistic-vest}
    car: {vehicle: {}, at: [10, 5], speed: mid, driver: ann, passengers: [bob]}
  steps:
    - {by: bob, do: buckle, belted: false}
    - {do: crash, target: car, dice: {d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3], d20: [5, 5, 5]},
       expect: {car: {has: [totaled], speed: stopped}, ann: {hp: 14}, bob: {hp: 0, status: dying}}}

- name: a vehicle that the crash cannot pierce spares its passengers
  rule: "chases-vehicles: Crash Damage to Objects and Vehicles"
  cast:
    ann: {level: 1}
    truck: {vehicle: {av: 4}, at: [10, 5], speed: high, driver: ann}
  steps:
    - {do: risk-crash, target: truck, dc: 10, into: {av: 1, size: medium}, dice: {d20: [2]}, expect: {truck: {speed: low}, ann: {hp: 20}}}

- name: a Totaled vehicle that then crashes hurts its passengers, and makes no second save
  rule: "rulings: Chases and vehicles"
  cast:
    ann: {level: 1}
    car: {vehicle: {}, at: [10, 5], speed: mid, driver: ann}
  steps:
    - {do: damage, target: car, amount: 24, type: ballistic, pv: 4, dice: {d20: [2, 2, 2], d6: [1, 1, 1, 1, 1, 1, 1, 1, 4, 4]},
       expect: {car: {has: [totaled], speed: stopped}, ann: {hp: 12}}}

- name: a motorcycle gives no cover, avoids a crash with disadvantage, and goes over when its rider drops
  rule: "equipment: Vehicle properties"
  cast:
    ann: {at: [2, 6], holding: [9mm-pistol]}
    goon: {npc: goon}
    bike: {vehicle: motorcycle, at: [10, 5], speed: low, driver: goon}
  steps:
    - {by: ann, do: attack, target: goon, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {cover: none}}}
    - {do: risk-crash, target: bike, dice: {d20: [19, 18]}, expect: {roll: {mode: disadvantage}}}
    - {do: damage, target: goon, amount: 99, type: ballistic, dice: {d6: [1, 1, 1, 1, 1], d20: [10]}, expect: {bike: {speed: stopped}}}

- name: ramming is a contest, and both vehicles take one roll of damage at the faster one's speed
  rule: "chases-vehicles: Ramming With Vehicles"
  # 10+2 beats 10+1; 8d6 = 16 is DC 8 for each; the rammer's save, table and passengers come first
  cast:
    ann: {level: 1}
    bob: {side: foes}
    car: {vehicle: {dex: 2}, at: [2, 5], speed: low, driver: ann}
    van: {vehicle: {dex: 1}, at: [12, 5], speed: mid, driver: bob}
  order: [ann, bob]
  steps:
    - {by: ann, do: ram, target: van, dice: {d20: [10, 10, 8, 15, 7, 14], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4]},
       expect: {car: {at: [9, 5], speed: stopped, has: [body-damage-1]}, van: {has: [totaled]}, ann: {hp: 17}, bob: {hp: 12}}}

- name: a ram that ties does nothing, and one at a parked car needs no roll
  rule: "chases-vehicles: Ramming With Vehicles"
  # at low speed PV 2 beats neither's AV 2
  cast:
    ann: {level: 1}
    bob: {side: foes}
    car: {vehicle: {}, at: [2, 5], speed: low, driver: ann}
    van: {vehicle: {}, at: [5, 5], speed: low, driver: bob}
    cab: {vehicle: {}, at: [5, 12]}
  order: [ann, bob]
  steps:
    - {by: ann, do: ram, target: van, dice: {d20: [10, 10]}, expect: {car: {speed: low}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: ram, target: cab, expect: {van: {speed: stopped}, cab: {lacks: [totaled]}}}

- name: a creature that is run down saves for half, and one that dives is missed
  rule: "chases-vehicles: Ramming With Vehicles"
  # DC 8 + the lower of +4 and +1 = 9; 4d6 = 12, halved on 9
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {side: foes, at: [12, 6]}
    car: {vehicle: {dex: 1}, at: [2, 5], speed: low, driver: ann}
  steps:
    - {by: ann, do: ram, target: bob, answers: [{by: bob, take: dive-for-cover, path: [[12, 7]]}],
       expect: {bob: {hp: 20, has: [prone]}, car: {speed: low}}}
    - {by: ann, do: ram, target: bob, dice: {d6: [3, 3, 3, 3], d20: [9]}, expect: {bob: {hp: 14}, car: {speed: stopped}}}

- name: a car rams through drywall, slows by two categories, and can drive on through the hole
  rule: "chases-vehicles: Crash Damage to Objects and Vehicles"
  map: {size: [20, 12], walls: [{from: [10, 0], to: [10, 12], cover: total, av: 1}]}
  cast:
    ann: {level: 1}
    car: {vehicle: {}, at: [2, 5], speed: high, driver: ann}
  steps:
    - {by: ann, do: ram, target: [12, 6], expect: {car: {at: [7, 5], speed: low}}}
    - {by: ann, do: move, path: [[8, 5], [9, 5], [10, 5]], expect: {car: {at: [10, 5]}, ann: {at: [10, 5]}}}

- name: a pusher who loses by 5 risks the crash, and a smaller vehicle cannot push
  rule: "chases-vehicles: Pushing Maneuver"
  cast:
    ann: {level: 1}
    bob: {side: foes}
    car: {vehicle: {}, at: [10, 5], speed: low, driver: ann}
    bike: {vehicle: {size: large, dex: 3}, at: [13, 5], speed: low, driver: bob}
  steps:
    - {by: bob, do: push, target: car, expect: {refused: true}}
    - {by: ann, do: push, target: bike, dice: {d20: [9, 3, 10]}}
    - {by: ann, do: push, target: bike, dice: {d20: [8, 3, 10, 5]}, expect: {roll: {total: 5, success: true}}}

- name: a speed contest adds Strength, which Loss of Power hampers
  rule: "chases-vehicles: Vehicle Contests"
  cast:
    ann: {level: 1}
    bob: {side: foes}
    car: {vehicle: {str: 1}, at: [10, 5], speed: mid, driver: ann}
    van: {vehicle: {str: 5}, at: [20, 5], speed: mid, driver: bob, conditions: [loss-of-power-2]}
  steps:
    - {by: ann, do: outdrive, target: van, contest: speed, dice: {d20: [10, 20, 6]}, expect: {roll: {mode: disadvantage, total: 9}}}

- name: a bicycle is ridden with Athletics, and adds its rider's Strength
  rule: "equipment: Vehicle properties"
  # 10 + Athletics 5, and the bicycle's -4 + 3
  cast:
    ann: {level: 1}
    bob: {side: foes, str: 16, skills: [athletics]}
    car: {vehicle: {}, at: [10, 5], speed: low, driver: ann}
    bike: {vehicle: bicycle, at: [20, 5], speed: low, driver: bob}
  steps:
    - {by: ann, do: outdrive, target: bike, contest: speed, dice: {d20: [10, 10]}, expect: {roll: {total: 14}, bike: {defense: 15}}}

- name: off the road, only an all-terrain vehicle is driven without disadvantage
  rule: "equipment: Vehicle properties"
  cast:
    ann: {level: 1}
    bob: {level: 1}
    car: {vehicle: {}, at: [10, 5], speed: low, driver: ann}
    jeep: {vehicle: {properties: [all-terrain]}, at: [20, 5], speed: low, driver: bob}
  steps:
    - {do: set-road, road: {dc: 20, offRoad: true}}
    - {do: risk-crash, target: car, dice: {d20: [15, 16]}, expect: {roll: {mode: disadvantage, success: true}}}
    - {do: risk-crash, target: jeep, dice: {d20: [15]}, expect: {roll: {mode: normal, success: true}}}

- name: boarding takes half one's speed, and the car then pulls away with everyone in it
  rule: "rulings: Vehicles"
  cast:
    ann: {at: [9, 6]}
    bob: {at: [2, 2]}
    cal: {level: 1}
    car: {vehicle: {seats: 2}, at: [10, 5], passengers: [cal]}
  order: [ann, bob, cal]
  steps:
    - {by: ann, do: board, target: car, drive: true, expect: {car: {driver: ann}}}
    - {by: ann, do: move, path: [[10, 6], [10, 7]], expect: {car: {speed: low, facing: 4}, cal: {at: [10, 7]}, ann: {movementLeft: 110}}}
    - {by: ann, do: change-speed, speed: mid, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {do: seat, target: bob, vehicle: car, expect: {refused: true}}
    - {by: bob, do: end-turn}
    - {by: cal, do: move, path: [[10, 8]], expect: {refused: true}}
    - {by: cal, do: get-out, expect: {cal: {movementLeft: 15, hp: 20, lacks: [prone]}}}
    - {by: cal, do: end-turn}
    - {by: ann, do: change-speed, speed: mid, expect: {ann: {movementLeft: 180}}}

- name: jumping from a fast car hurts as a belted crash does
  rule: "rulings: Vehicles"
  cast:
    ann: {level: 1}
    bob: {level: 1}
    car: {vehicle: {}, at: [10, 5], speed: high, driver: ann, passengers: [bob]}
  steps:
    - {by: bob, do: get-out, dice: {d6: [3, 3, 3], d20: [5]}, expect: {bob: {hp: 11, has: [prone]}}}

- name: a car passes neither a creature, a low wall nor water
  rule: "rulings: Vehicles"
  map: {walls: [{from: [8, 5], to: [20, 5], cover: half, av: 3}], water: [[9, 6]]}
  cast:
    ann: {level: 1}
    bob: {at: [13, 6]}
    car: {vehicle: {}, at: [10, 5], driver: ann}
  steps:
    - {by: ann, do: move, path: [[11, 5], [12, 5], [13, 5], [14, 5]], expect: {refused: true}}
    - {by: ann, do: move, path: [[10, 4]], expect: {refused: true}}
    - {by: ann, do: move, path: [[9, 5]], expect: {refused: true}}
    - {by: ann, do: move, path: [[10, 6]], expect: {car: {at: [10, 6], speed: stopped}}}

- name: lying down in a vehicle is total cover, and blocks sight both ways
  rule: "chases-vehicles: Aiming at Passengers"
  cast:
    ann: {at: [2, 6], holding: [9mm-pistol]}
    bob: {side: foes}
    car: {vehicle: {}, at: [10, 5], driver: bob}
  steps:
    - {by: bob, do: drop-prone, expect: {bob: {sees: []}, ann: {sees: []}}}
    - {by: ann, do: attack, target: bob, with: 9mm-pistol, expect: {refused: true}}

- name: shut bulletproof windows stop a pistol both ways, and not a carbine
  rule: "chases-vehicles: Aiming at Passengers"
  cast:
    ann: {at: [2, 6], holding: [9mm-pistol]}
    cal: {at: [20, 6], holding: [assault-carbine]}
    bob: {side: foes, holding: [9mm-pistol]}
    car: {vehicle: squad-car, at: [10, 5], driver: bob}
  steps:
    - {by: bob, do: wind-windows, shut: true}
    - {by: ann, do: attack, target: bob, with: 9mm-pistol, expect: {refused: true}}
    - {by: bob, do: attack, target: ann, with: 9mm-pistol, expect: {refused: true}}
    - {by: cal, do: attack, target: bob, with: assault-carbine, dice: {d20: [2]}, expect: {attack: {cover: none}}}

- name: within one vehicle there is neither cover nor the disadvantage of its motion
  rule: "rulings: Chases and vehicles"
  cast:
    ann: {level: 1}
    bob: {side: foes}
    cal: {side: foes}
    car: {vehicle: {}, at: [10, 5], speed: high, driver: bob, passengers: [ann, cal]}
  steps:
    - {by: ann, do: attack, target: bob, with: unarmed-strike, dice: {d20: [2]}, expect: {attack: {mode: normal, cover: none}}}

- name: a parked car is half cover for whoever is behind it, at its own Armor Value
  rule: "rulings: Vehicles"
  cast:
    ann: {at: [2, 6], holding: [assault-carbine]}
    bob: {side: foes, at: [13, 6]}
    truck: {vehicle: {av: 3}, at: [10, 5]}
  steps:
    - {by: ann, do: attack, target: bob, with: assault-carbine, dice: {d20: [2]}, expect: {attack: {cover: half, defense: 16}}}

- name: a blast catches a vehicle and those in it, and a parked one makes no Dexterity save
  rule: "rulings: Vehicles"
  # bob saves for 4; the car takes all 8, DC 4
  cast:
    bob: {level: 1}
    car: {vehicle: {}, at: [10, 5], driver: bob}
  steps:
    - {do: template, shape: {is: circle, centre: [9, 6], feet: 10}, damage: {dice: 2d6, type: explosive}, pv: 3, save: {ability: dex, dc: 10},
       dice: {d6: [4, 4, 2], d20: [15, 4]}, notOffered: [{by: car, take: dive-for-cover}],
       expect: {bob: {hp: 16}, car: {has: [body-damage-1]}}}

- name: a tank's crew fire its cannon, and reload it, from behind total cover
  rule: "chases-vehicles: Firing Integrated Vehicle Weapons"
  cast:
    ann: {holding: [9mm-pistol]}
    bob: {side: foes, at: [2, 6], maxHp: 50, holding: [assault-carbine]}
    tank: {vehicle: tank, at: [10, 5], driver: ann}
  steps:
    - {by: bob, do: attack, target: ann, with: assault-carbine, expect: {refused: true}}
    - {by: ann, do: attack, target: bob, with: 9mm-pistol, expect: {refused: true}}
    - {by: ann, do: attack, target: bob, with: tank-cannon, dice: {d20: [15], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {bob: {hp: 42}}}
    - {by: ann, do: attack, target: bob, with: tank-cannon, expect: {refused: true}}
    - {by: ann, do: reload, with: tank-cannon}
    - {by: ann, do: attack, target: bob, with: tank-cannon, dice: {d20: [2]}, expect: {attack: {hit: false}}}

- name: a weapon in no turret fires only ahead
  rule: "chases-vehicles: Firing Integrated Vehicle Weapons"
  cast:
    ann: {level: 1}
    bob: {side: foes, at: [2, 6]}
    jet: {vehicle: fighter-jet, at: [10, 5], facing: 2, driver: ann}
  steps:
    - {by: ann, do: attack, target: bob, with: aircraft-machine-gun, expect: {refused: true}}
    - {by: ann, do: steer, facing: 6}
    - {by: ann, do: attack, target: bob, with: aircraft-machine-gun, dice: {d20: [2]}, expect: {attack: {hit: false}}}

- name: a repair takes off one level, outside a fight
  rule: "rulings: Vehicles"
  cast:
    ann: {at: [9, 6], skills: [mechanics]}
    car: {vehicle: {}, at: [10, 5], conditions: [body-damage-3]}
  steps:
    - {by: ann, do: repair, target: car, condition: body-damage, expect: {refused: true}}
    - {by: ann, do: repair, target: car, condition: totaled, dice: {d20: [17]}, expect: {car: {has: [totaled]}}}
    - {by: ann, do: repair, target: car, condition: totaled, dice: {d20: [18]}, expect: {car: {has: [body-damage-2], lacks: [totaled]}}}
    - {by: ann, do: repair, target: car, condition: body-damage, dice: {d20: [13]}, expect: {car: {has: [body-damage-1]}}}

- name: Defensive Driving gives advantage against a crash, and +2 to the damage save
  rule: "npcs: Personal Driver"
  cast:
    max: {npc: personal-driver}
    car: {vehicle: {}, at: [10, 5], speed: mid, driver: max}
  steps:
    - {do: risk-crash, target: car, dice: {d20: [2, 4]}, expect: {roll: {mode: advantage, total: 10}}}
    - {do: damage, target: car, amount: 20, type: ballistic, pv: 3, dice: {d20: [8], d6: [1]}, expect: {car: {lacks: [totaled]}}}

- name: Combat Driving steadies an ally's aim, and a veteran's raises the vehicle's Dexterity
  rule: "npcs: Vehicle Specialist"
  cast:
    max: {npc: veteran-vehicle-specialist}
    bob: {side: foes, holding: [9mm-pistol]}
    ann: {at: [2, 6]}
    car: {vehicle: {dex: 1}, at: [10, 5], speed: mid, driver: max, passengers: [bob]}
  steps:
    - {by: bob, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}, car: {defense: 13}}}

- name: with no map a vehicle covers its driver, is rammed at any range, and closes in as one
  rule: "rulings: Vehicles"
  map: {mapless: true}
  cast:
    ann: {holding: [9mm-pistol]}
    bob: {side: foes}
    car: {vehicle: {}, speed: low, driver: ann}
    van: {vehicle: {}, speed: low, driver: bob}
  order: [ann, bob]
  steps:
    - {by: ann, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [17, 17]}, expect: {attack: {mode: disadvantage, cover: three-quarters}}}
    - {by: ann, do: shift, feet: 20, toward: bob, expect: {ann: {movementLeft: 100}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: ram, target: ann, dice: {d20: [11, 10]}, expect: {van: {speed: stopped}, car: {speed: stopped}}}

- name: a vehicle is not grappled, healed, or given a place in the order
  rule: "rulings: Vehicles"
  cast:
    ann: {at: [9, 5]}
    bike: {vehicle: bicycle, at: [10, 5]}
  steps:
    - {by: ann, do: grapple, target: bike, expect: {refused: true}}
    - {do: heal, target: bike, amount: 5, expect: {refused: true}}
    - {do: start-combat, dice: {d20: [10]}, expect: {order: [ann]}}
