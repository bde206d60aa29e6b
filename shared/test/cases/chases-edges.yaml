- name: Gain Ground cannot be contested by an ally
  rule: "chases-vehicles: Gain Ground"
  # the opponent is on the other side
  cast:
    ann: {level: 1}
    bob: {level: 1}
    goon: {npc: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: gain-ground, target: bob, skill: athletics, against: perception, expect: {refused: true}}

- name: Brace is not spent by a save that has nothing to do with a complication
  rule: "chases-vehicles: Brace"
  # one die for the save, two for the hazard
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: brace}
    - {by: ann, do: save, ability: dex, dc: 10, dice: {d20: [5]}, expect: {roll: {mode: normal}}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [2, 18]}, expect: {points: {prey: 1, predator: 0}}}

- name: Brace does not help to resist Gain Ground
  rule: "chases-vehicles: Brace"
  # goon 10-1 against 9 ties; the hazard still has two dice
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: brace}
    - {by: ann, do: end-turn}
    - {by: goon, do: gain-ground, target: ann, skill: perception, against: stealth, dice: {d20: [10, 9]}, expect: {points: {prey: 0, predator: 0}}}
    - {by: goon, do: end-turn}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [2, 18]}, expect: {points: {prey: 1, predator: 0}}}

- name: Brace and Exhaustion cancel on a challenge
  rule: "chases-vehicles: Brace"
  # worse of 12 and 10; then one die, 13
  cast:
    ann: {conditions: [exhaustion-1]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: challenge, skill: athletics, dice: {d20: [12, 10]}, expect: {points: {prey: 0, predator: 0}}}
    - {by: ann, do: brace}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: complication, kind: challenge, ability: str, dice: {d20: [13]}, expect: {points: {prey: 1, predator: 0}}}

- name: Brace and Gain Ground are refused in combat
  rule: "chases-vehicles: Chase Turns"
  # they exist only in a chase
  cast:
    ann: {at: [1, 1]}
    goon: {npc: goon, at: [3, 1]}
  order: [ann, goon]
  steps:
    - {by: ann, do: brace, expect: {refused: true}}
    - {by: ann, do: gain-ground, target: goon, skill: athletics, against: perception, expect: {refused: true}}
    - {by: ann, do: drop-out, expect: {refused: true}}

- name: a challenge on a bare ability adds no save proficiency
  rule: "chases-vehicles: Challenges"
  # 12+0 fails by 1
  cast:
    ann: {saves: [str]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: challenge, ability: str, dice: {d20: [12]}, expect: {points: {prey: 0, predator: 0}}}

- name: nothing that needs reach works in a chase
  rule: "chases-vehicles: Out-OF-Reach Opponents"
  # refusals leave the action unspent
  cast:
    ann: {holding: [knife]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: attack, target: goon, with: unarmed-strike, expect: {refused: true}}
    - {by: ann, do: grapple, target: goon, expect: {refused: true}}
    - {by: ann, do: shove, target: goon, expect: {refused: true}}
    - {by: ann, do: trip, target: goon, expect: {refused: true}}
    - {by: ann, do: disarm, target: goon, expect: {refused: true}}
    - {by: ann, do: move, path: [[1, 1]], expect: {refused: true}}
    - {by: ann, do: brace}

- name: a knife in a chase is thrown
  rule: "chases-vehicles: Combat Range"
  # 12+2 hits for 3
  cast:
    ann: {holding: [knife]}
    bob: {side: foes}
  order: [ann, bob]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [bob]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: attack, target: bob, with: knife, dice: {d20: [12], d4: [3]}, expect: {attack: {mode: normal, hit: true}, bob: {hp: 17}}}

- name: dropping Prone gives its point when the turn ends
  rule: "rulings: Chases and vehicles"
  # not at once
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: drop-prone, expect: {points: {prey: 0, predator: 0}}}
    - {by: ann, do: end-turn, expect: {points: {prey: 0, predator: 1}}}

- name: being Prone and slowed gives one point a turn
  rule: "chases-vehicles: Movement Penalties During A Chase"
  # one for each participant
  cast:
    ann: {conditions: [prone, encumbered]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: wis, dice: {d20: [13]}}
    - {by: ann, do: end-turn, expect: {points: {prey: 0, predator: 1}}}

- name: half speed gives a point on every turn that it lasts
  rule: "chases-vehicles: Movement Penalties During A Chase"
  # two turns, two points
  cast:
    ann: {level: 1}
    goon: {npc: goon, conditions: [encumbered]}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn, expect: {points: {prey: 2, predator: 0}, winner: none}}

- name: dropping out while Prone gives no point, and no more turns
  rule: "chases-vehicles: Movement Penalties During A Chase"
  # the thug leaves
  cast:
    ann: {level: 1}
    thug: {npc: goon, conditions: [prone]}
    goon: {npc: goon}
  order: [ann, thug, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [thug, goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: thug, do: drop-out, expect: {points: {prey: 0, predator: 0}, winner: none}}

- name: the last prey to drop out loses whatever the points
  rule: "chases-vehicles: Dropping Out"
  # 5 to 0
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon], points: {prey: 5, predator: 0}}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: drop-out, expect: {winner: predator}}
    - {do: to-combat, expect: {turn: ann, ann: {has: [exhaustion-2]}}}

- name: failed First Aid still gives its point at once
  rule: "rulings: Chases and vehicles"
  # Medicine 2 fails
  cast:
    ann: {level: 1}
    bob: {conditions: [burning]}
    goon: {npc: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: first-aid, target: bob, dice: {d20: [2]}, expect: {points: {prey: 0, predator: 1}, bob: {has: [burning]}}}
    - {by: ann, do: end-turn, dice: {d20: [13], d4: [1]}, expect: {points: {prey: 0, predator: 1}}}

- name: two turns in a row of First Aid drop a hero out
  rule: "chases-vehicles: Stopping Movement"
  # Medicine 2 fails twice
  cast:
    ann: {conditions: [burning]}
    goon: {npc: goon}
  order: [goon, ann]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex}
    - {by: goon, do: end-turn, dice: {d20: [13], d4: [1]}}
    - {by: ann, do: first-aid, target: ann, dice: {d20: [2]}}
    - {by: ann, do: end-turn}
    - {do: complication, kind: hazard, ability: dex}
    - {by: goon, do: end-turn, dice: {d20: [13], d4: [1]}}
    - {by: ann, do: first-aid, target: ann, dice: {d20: [2]}, expect: {points: {prey: 0, predator: 2}, winner: none}}
    - {by: ann, do: end-turn, expect: {winner: predator}}

- name: killing the last pursuer ends the chase at once
  rule: "rulings: Chases and vehicles"
  # the dead drop out
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {do: damage, target: goon, amount: 60, type: fire, expect: {winner: prey}}
    - {do: to-combat, expect: {refused: true}}

- name: there is no combat before the chase is decided
  rule: "chases-vehicles: Going From A chase Into Combat"
  # still running
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {do: to-combat, expect: {refused: true}}

- name: a lost chase's Exhaustion goes a level at a time, on a 10
  rule: "chases-vehicles: Going From A chase Into Combat"
  # worse die: 9 fails, 10 and 10 pass, then no roll
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 1, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: to-combat, expect: {order: [ann, goon], goon: {lacks: [exhaustion-1, exhaustion-2]}}}
    - {by: ann, do: end-turn, dice: {d20: [9, 20]}, expect: {ann: {has: [exhaustion-2]}}}
    - {by: goon, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [10, 20]}, expect: {ann: {has: [exhaustion-1]}}}
    - {by: goon, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [10, 11]}, expect: {ann: {lacks: [exhaustion-1]}}}
    - {by: goon, do: end-turn}
    - {by: ann, do: end-turn}

- name: a 20 after one level is shed takes only the chase's other level
  rule: "chases-vehicles: Going From A chase Into Combat"
  # 3, 2, 1
  cast:
    ann: {conditions: [exhaustion-1]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 1, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: to-combat}
    - {by: ann, do: end-turn, dice: {d20: [12, 12]}}
    - {by: goon, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [20, 20]}, expect: {ann: {has: [exhaustion-1]}}}

- name: NPC prey are exhausted too, and shake it off
  rule: "chases-vehicles: Going From A chase Into Combat"
  # worse of 20 and 20
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 1, prey: [goon], predator: [ann]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: to-combat, expect: {goon: {has: [exhaustion-2]}}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn, dice: {d20: [20, 20]}, expect: {goon: {lacks: [exhaustion-1, exhaustion-2]}}}

- name: wounds and spent rounds go from the chase into the fight
  rule: "chases-vehicles: Going From A chase Into Combat"
  # a miss spends a round
  cast:
    ann: {holding: [9mm-pistol], hp: 9}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 1, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: attack, target: goon, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: to-combat, expect: {ann: {hp: 9, rounds: 20}}}
    - {by: ann, do: attack, target: goon, with: 9mm-pistol, dice: {d20: [2]}}

- name: the last turn's Prone point counts before the winner is named
  rule: "rulings: Chases and vehicles"
  # 0 to 0 becomes 1 to 0
  cast:
    ann: {level: 1}
    goon: {npc: goon, conditions: [prone]}
  order: [ann, goon]
  chase: {dc: 13, rounds: 1, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn, expect: {points: {prey: 1, predator: 0}, winner: prey}}

- name: a Stunned hero fails a Dexterity hazard without a die
  rule: "chases-vehicles: Hazards"
  # an automatic failure
  cast:
    ann: {conditions: [stunned]}
    bob: {level: 1}
    goon: {npc: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, expect: {points: {prey: 0, predator: 1}}}

- name: Dodge has lapsed by the next hazard
  rule: "chases-vehicles: Hazards"
  # Dodge ends as the turn starts
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: dodge}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}

- name: a passenger's Help gives the driver advantage to gain ground
  rule: "chases-vehicles: Vehicles In Chases"
  # better of 2 and 15 against 10-1
  cast:
    ann: {level: 1}
    bob: {level: 1}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 1, con: 0, av: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [bob, ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex}
    - {by: bob, do: help, target: ann}
    - {by: bob, do: end-turn, dice: {d20: [13]}}
    - {by: ann, do: gain-ground, target: goon, skill: athletics, against: perception, dice: {d20: [2, 15, 10]}, expect: {points: {prey: 1, predator: 0}}}

- name: a laden passenger does not slow the car
  rule: "chases-vehicles: Movement Penalties During A Chase"
  # the car moves
  cast:
    ann: {level: 1}
    bob: {conditions: [encumbered]}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 1, con: 0, av: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn, expect: {points: {prey: 0, predator: 0}}}

- name: Loss of Control hampers the driver's Dexterity hazard save
  rule: "chases-vehicles: Loss of Control"
  # worse of 19 and 14, -2 = 12
  cast:
    ann: {level: 1}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: ann, conditions: [loss-of-control-2]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [19, 14]}, expect: {points: {prey: 0, predator: 1}}}

- name: Loss of Control hampers a Vehicles challenge
  rule: "chases-vehicles: Loss of Control"
  # 14-2 = 12
  cast:
    ann: {level: 1}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: ann, conditions: [loss-of-control-1]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: challenge, skill: vehicles, dice: {d20: [14]}, expect: {points: {prey: 0, predator: 0}}}

- name: a shot from a car in a chase has disadvantage against the other car
  rule: "chases-vehicles: Combat Range"
  # worse of 18 and 4
  cast:
    ann: {holding: [9mm-pistol]}
    bob: {level: 1}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 1, con: 0, av: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: attack, target: van, with: 9mm-pistol, dice: {d20: [18, 4]}, expect: {attack: {mode: disadvantage, hit: false}}}

- name: a driver in a chase has the car's cover
  rule: "chases-vehicles: Aiming at Passengers"
  # worse of 18 and 4
  cast:
    ann: {holding: [9mm-pistol]}
    bob: {level: 1}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 1, con: 0, av: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: attack, target: goon, with: 9mm-pistol, dice: {d20: [18, 4]}, expect: {attack: {cover: three-quarters}}}

- name: a push in a chase makes the other car risk a crash
  rule: "chases-vehicles: Pushing Maneuver"
  # 15+1 beats 2; 20 holds
  cast:
    ann: {level: 1}
    bob: {level: 1}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 1, con: 0, av: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: push, target: van, dice: {d20: [15, 2, 20]}, expect: {van: {speed: high}}}

- name: a pursuer whose car is Totaled gives a point, then drops out
  rule: "chases-vehicles: Movement Penalties During A Chase"
  # the save of 1 fails, 20 holds
  cast:
    ann: {level: 1}
    bob: {level: 1}
    goon: {npc: goon}
    car: {vehicle: {str: 0, dex: 1, con: 0, av: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {do: damage, target: van, amount: 30, type: ballistic, pv: 4, dice: {d20: [1, 20]}, expect: {van: {speed: stopped}, winner: none}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn}
    - {by: goon, do: end-turn, expect: {points: {prey: 1, predator: 0}}}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn}
    - {by: goon, do: end-turn, expect: {winner: prey}}

- name: Body Damage does not hamper a vehicle's save against mud, or a contest
  rule: "chases-vehicles: Body Damage"
  # only saves against damage: 11+2 meets 13; 10+2 beats 11
  cast:
    ann: {level: 1}
    bob: {side: foes}
    car: {vehicle: {str: 0, dex: 0, con: 2, av: 2, size: huge}, speed: high, driver: ann, conditions: [body-damage-2]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: bob}
  order: [ann, bob]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [bob]}
  steps:
    - {do: complication, pick: back-roads/muddy-road, dice: {d20: [11]}, expect: {points: {prey: 0, predator: 0}}}
    - {by: ann, do: gain-ground, option: churn-down-the-middle, dice: {d20: [10, 11]}, expect: {points: {prey: 1, predator: 0}}}

- name: a sniper on the run has moved, and has to stop to fire
  rule: "chases-vehicles: Movement"
  # everyone in a chase is moving
  cast:
    ann: {level: 1}
    sniper: {npc: sniper}
  order: [sniper, ann]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [sniper]}
  steps:
    - {do: complication, kind: hazard, ability: dex}
    - {by: sniper, do: attack, target: ann, with: sniper-rifle, expect: {refused: true}}
    - {by: sniper, do: halt}
    - {by: sniper, do: attack, target: ann, with: sniper-rifle, dice: {d20: [1]}, expect: {points: {prey: 1, predator: 0}}}

- name: the chase goes on while one of a side is conscious
  rule: "chases-vehicles: Alternative Endings"
  # bob runs on until he falls too
  cast:
    ann: {level: 1}
    bob: {level: 1}
    goon: {npc: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon], points: {prey: 5, predator: 0}}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {do: damage, target: ann, amount: 20, type: fire, expect: {winner: none}}
    - {do: damage, target: bob, amount: 20, type: fire, expect: {winner: predator}}
    - {do: to-combat, dice: {d20: [12]}, expect: {ann: {status: dying}}}
