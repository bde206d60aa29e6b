- name: a third level of Body Damage on the move risks a crash
  rule: "rulings: Chases and vehicles"
  # saved, then 19 holds
  cast:
    ann: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann, conditions: [body-damage-2]}
  steps:
    - {do: damage, target: car, amount: 10, type: ballistic, pv: 3, ranged: true, dice: {d20: [15, 15, 19], d6: [2]}, expect: {car: {has: [totaled], speed: stopped}}}

- name: a 5 on the table blows the tires and risks a hampered crash check
  rule: "chases-vehicles: Blown Tires"
  # worse of 19 and 12, -2 = 10
  cast:
    ann: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann}
  steps:
    - {do: damage, target: car, amount: 10, type: ballistic, pv: 3, ranged: true, dice: {d20: [15, 19, 12], d6: [5]}, expect: {car: {has: [blown-tires, loss-of-control-2, loss-of-power-2], speed: mid}}}

- name: a parked car with blown tires rolls no crash check
  rule: "chases-vehicles: Blown Tires"
  # it is not moving
  cast:
    ann: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: stopped, driver: ann}
  steps:
    - {do: damage, target: car, amount: 10, type: ballistic, pv: 3, ranged: true, dice: {d20: [15], d6: [5]}, expect: {car: {has: [blown-tires]}}}

- name: Blown Tires add to earlier Loss of Control
  rule: "chases-vehicles: Vehicle Conditions"
  # 1+2 = 3
  cast:
    ann: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: stopped, driver: ann, conditions: [loss-of-control-1]}
  steps:
    - {do: damage, target: car, amount: 10, type: ballistic, pv: 3, ranged: true, dice: {d20: [15], d6: [5]}, expect: {car: {has: [loss-of-control-3, loss-of-power-2]}}}

- name: a 6 on the table of an empty car hits nobody
  rule: "chases-vehicles: Damaging A vehicle"
  # no passenger
  cast:
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: stopped}
  steps:
    - {do: damage, target: car, amount: 10, type: ballistic, pv: 3, ranged: true, dice: {d20: [15], d6: [6]}, expect: {car: {lacks: [totaled]}}}

- name: an untrained driver gives the lower Dexterity modifier to Defense
  rule: "rulings: Chases and vehicles"
  # 10+1; 10-3
  cast:
    ann: {dex: 12}
    bob: {dex: 18, skills: [vehicles]}
    car: {vehicle: {str: 0, dex: 4, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann}
    van: {vehicle: {str: 0, dex: -3, con: 0, av: 2, size: huge}, at: [13, 5], speed: mid, driver: bob}
  steps:
    - {by: ann, do: check, ability: wis, dc: 5, dice: {d20: [5]}, expect: {car: {defense: 11}, van: {defense: 7}}}

- name: a vehicle with no driver fails its crash check without a die
  rule: "chases-vehicles: Risking A crash"
  # 4d6 = 8, saved; Body
  cast:
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: low}
  steps:
    - {do: risk-crash, target: car, dc: 10, into: {av: 3, size: huge}, dice: {d20: [10], d6: [2, 2, 2, 2, 2]}, expect: {car: {speed: stopped, has: [body-damage-1, loss-of-control-3]}}}

- name: a crash that Totals a vehicle risks no second one, and each occupant saves
  rule: "rulings: Chases and vehicles"
  # 8d6 = 24, save 2 fails; 2d6 = 7
  cast:
    ann: {level: 1}
    bob: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann, passengers: [bob]}
  steps:
    - {do: risk-crash, target: car, dc: 10, into: {av: 2, size: small}, dice: {d20: [2, 2, 15, 14], d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 4]}, expect: {car: {speed: stopped, has: [totaled]}, ann: {hp: 17}, bob: {hp: 13}}}

- name: a crash that blows the tires of a car it stops risks no more
  rule: "chases-vehicles: Crash Damage to Objects and Vehicles"
  # 8d6 = 8; a 5
  cast:
    ann: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann}
  steps:
    - {do: risk-crash, target: car, dc: 10, into: {av: 3, size: huge}, dice: {d20: [2, 15, 15], d6: [1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 1]}, expect: {car: {speed: stopped, has: [blown-tires]}, ann: {hp: 19}}}

- name: a push lost by 4 does nothing
  rule: "chases-vehicles: Pushing Maneuver"
  # 8+2 against 15-1
  cast:
    ann: {level: 1}
    bob: {side: foes}
    car: {vehicle: {str: 0, dex: 2, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann}
    van: {vehicle: {str: 0, dex: -1, con: 0, av: 2, size: huge}, at: [13, 5], speed: mid, driver: bob}
  order: [ann, bob]
  steps:
    - {by: ann, do: push, target: van, dice: {d20: [8, 15]}}

- name: a passenger cannot stunt, ram or push
  rule: "chases-vehicles: Vehicle Stunts"
  # only the driver
  cast:
    ann: {level: 1}
    bob: {side: foes}
    cal: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: cal, passengers: [ann]}
    van: {vehicle: {str: 0, dex: -1, con: 0, av: 2, size: huge}, at: [13, 5], speed: mid, driver: bob}
  order: [ann, bob, cal]
  steps:
    - {by: ann, do: stunt, dc: 10, expect: {refused: true}}
    - {by: ann, do: ram, target: van, expect: {refused: true}}
    - {by: ann, do: push, target: van, expect: {refused: true}}

- name: a clumsy vehicle makes the stunt bonus negative
  rule: "chases-vehicles: Vehicle Stunts"
  # 12-2 fails DC 15 by 5; 7+5-2 holds
  cast:
    ann: {dex: 16, skills: [vehicles]}
    car: {vehicle: {str: 0, dex: -2, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann}
  steps:
    - {by: ann, do: stunt, dc: 15, dice: {d20: [12, 7]}, expect: {car: {speed: mid}}}

- name: a driver who falls unconscious leaves three levels of Loss of Control
  rule: "chases-vehicles: No Driver"
  # until somebody drives
  cast:
    ann: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann}
  steps:
    - {do: damage, target: ann, amount: 20, type: fire, expect: {car: {has: [loss-of-control-3]}}}

- name: Loss of Control hampers the driver's own checks and saves
  rule: "chases-vehicles: Loss of Control"
  # 10-2 twice; the passenger is spared
  cast:
    ann: {level: 1}
    bob: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann, passengers: [bob], conditions: [loss-of-control-1]}
  steps:
    - {by: ann, do: check, skill: vehicles, dc: 10, dice: {d20: [10]}, expect: {roll: {total: 8}}}
    - {by: ann, do: save, ability: dex, dc: 10, dice: {d20: [10]}, expect: {roll: {total: 8}}}
    - {by: bob, do: save, ability: dex, dc: 10, dice: {d20: [10]}, expect: {roll: {total: 10}}}

- name: Loss of Control spares a Vehicles check that uses another ability
  rule: "chases-vehicles: Loss of Control"
  # Dexterity (Vehicles) only
  cast:
    ann: {level: 1}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, at: [10, 5], speed: mid, driver: ann, conditions: [loss-of-control-2]}
  steps:
    - {by: ann, do: check, ability: wis, skill: vehicles, dc: 10, dice: {d20: [10]}, expect: {roll: {mode: normal, total: 10}}}
