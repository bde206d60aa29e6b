- name: a hazard save earns a point only when it succeeds by 5 or more
  rule: "chases-vehicles: Hazards"
  # DC 13, Dex +2: 13 and 17 are merely safe, 18 scores
  cast:
    ann: {dex: 14}
    bob: {dex: 14}
    cal: {dex: 14}
    goon: {npc: goon}
  order: [ann, bob, cal, goon]
  chase: {dc: 13, rounds: 3, prey: [ann, bob, cal], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [11]}, expect: {turn: ann, points: {prey: 0, predator: 0}}}
    - {by: ann, do: end-turn, dice: {d20: [15]}, expect: {turn: bob, points: {prey: 0, predator: 0}}}
    - {by: bob, do: end-turn, dice: {d20: [16]}, expect: {turn: cal, points: {prey: 1, predator: 0}}}

- name: a hazard save earns one point at most, however well it succeeds
  rule: "chases-vehicles: Hazards"
  # DC 11, Con +3 and proficiency +2: 15 is safe, 16 scores 1, 24 scores 1
  cast:
    ann: {con: 16, saves: [con]}
    bob: {con: 16, saves: [con]}
    cal: {con: 16, saves: [con]}
    thief: {npc: thief}
  order: [ann, bob, cal, thief]
  chase: {dc: 11, rounds: 4, prey: [thief], predator: [ann, bob, cal]}
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [10]}, expect: {points: {prey: 0, predator: 0}}}
    - {by: ann, do: end-turn, dice: {d20: [11]}, expect: {points: {prey: 0, predator: 1}}}
    - {by: bob, do: end-turn, dice: {d20: [19]}, expect: {points: {prey: 0, predator: 2}}}

- name: pursuers who fail a hazard hand points to the prey, who does not roll
  rule: "chases-vehicles: Hazards"
  # DC 16, Wis -1: 6 (by 10) gives 2, 7 (by 9) gives 1; the NPC's turns roll nothing
  cast:
    thief: {npc: thief}
    ann: {wis: 8}
    bob: {wis: 8}
  order: [thief, ann, bob]
  chase: {dc: 16, rounds: 3, prey: [thief], predator: [ann, bob]}
  steps:
    - {do: complication, kind: hazard, ability: wis, expect: {turn: thief, points: {prey: 0, predator: 0}}}
    - {by: thief, do: end-turn, dice: {d20: [7]}, expect: {points: {prey: 2, predator: 0}}}
    - {by: ann, do: end-turn, dice: {d20: [8]}, expect: {points: {prey: 3, predator: 0}}}

- name: expertise counts toward the margin of a challenge
  rule: "chases-vehicles: Challenges"
  # DC 15; ann +3+6 = +9: 25 scores 2; bob +3+3 = +6: 24 scores 1; cal +0: 15 scores 1
  cast:
    ann: {level: 5, dex: 16, skills: [acrobatics], expertise: [acrobatics]}
    bob: {level: 5, dex: 16, skills: [acrobatics]}
    cal: {level: 5}
    thief: {npc: thief}
  order: [ann, bob, cal, thief]
  chase: {dc: 15, rounds: 5, prey: [thief], predator: [ann, bob, cal]}
  steps:
    - {do: complication, kind: challenge, skill: acrobatics, dice: {d20: [16]}, expect: {points: {prey: 0, predator: 2}}}
    - {by: ann, do: end-turn, dice: {d20: [18]}, expect: {points: {prey: 0, predator: 3}}}
    - {by: bob, do: end-turn, dice: {d20: [15]}, expect: {points: {prey: 0, predator: 4}}}

- name: a failed challenge gives away one point at most, however badly it fails
  rule: "chases-vehicles: Challenges"
  # DC 17, Endurance +1: 13 (by 4) nothing, 12 (by 5) gives 1, 3 (by 14) gives 1
  cast:
    ann: {con: 12}
    bob: {con: 12}
    cal: {con: 12}
    thief: {npc: thief}
  order: [ann, bob, cal, thief]
  chase: {dc: 17, rounds: 3, prey: [thief], predator: [ann, bob, cal]}
  steps:
    - {do: complication, kind: challenge, skill: endurance, dice: {d20: [12]}, expect: {points: {prey: 0, predator: 0}}}
    - {by: ann, do: end-turn, dice: {d20: [11]}, expect: {points: {prey: 1, predator: 0}}}
    - {by: bob, do: end-turn, dice: {d20: [2]}, expect: {points: {prey: 2, predator: 0}}}

- name: Brace gives advantage on the next complication and no later one
  rule: "chases-vehicles: Brace"
  # DC 13, +0: 13 safe; braced, the better of 2 and 18 scores 1; then a single 12 gives 1
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 4, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: brace}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: complication, kind: hazard, ability: str, dice: {d20: [2, 18]}, expect: {round: 2, points: {prey: 1, predator: 0}}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [12]}, expect: {round: 3, points: {prey: 1, predator: 1}}}

- name: Brace takes the action and helps only the one who braced
  rule: "chases-vehicles: Brace"
  # DC 11, +0: round 1 two safe 11s; round 2 ann keeps 11 over 3 and scores 1, bob's lone 6 gives 1
  cast:
    ann: {level: 1}
    bob: {level: 1}
    thief: {npc: thief}
  order: [ann, bob, thief]
  chase: {dc: 11, rounds: 3, prey: [thief], predator: [ann, bob]}
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [11]}}
    - {by: ann, do: brace}
    - {by: ann, do: gain-ground, target: thief, skill: athletics, against: athletics, expect: {refused: true}}
    - {by: ann, do: end-turn, dice: {d20: [11]}}
    - {by: bob, do: end-turn}
    - {by: thief, do: end-turn}
    - {do: complication, kind: challenge, skill: athletics, dice: {d20: [11, 3]}, expect: {points: {prey: 0, predator: 1}}}
    - {by: ann, do: end-turn, dice: {d20: [6]}, expect: {points: {prey: 1, predator: 1}}}

- name: slipping into a crowd with Gain Ground earns a point when the contest is won
  rule: "chases-vehicles: Gain Ground"
  # Stealth 11+4 = 15 against Perception 11-1 = 10; the action is then spent
  cast:
    ann: {dex: 14, cha: 14, skills: [stealth]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 3, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [13]}}
    - {by: ann, do: gain-ground, target: goon, skill: stealth, against: perception, dice: {d20: [11, 11]},
       expect: {points: {prey: 1, predator: 0}}}
    - {by: ann, do: brace, expect: {refused: true}}

- name: a tied Gain Ground scores for nobody, and a botched one scores for the opponent
  rule: "chases-vehicles: Gain Ground"
  # Perception 13+2 = 15 ties Stealth 8+7 = 15; then the thief's 3+7 = 10 loses by 5 to 13+2
  cast:
    ann: {wis: 14}
    thief: {npc: thief}
  order: [ann, thief]
  chase: {dc: 10, rounds: 3, prey: [thief], predator: [ann]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [10]}}
    - {by: ann, do: gain-ground, target: thief, skill: perception, against: stealth, dice: {d20: [13, 8]},
       expect: {points: {prey: 0, predator: 0}}}
    - {by: ann, do: end-turn}
    - {by: thief, do: gain-ground, target: ann, skill: stealth, against: perception, dice: {d20: [3, 13]},
       expect: {points: {prey: 0, predator: 1}}}

- name: gangsters one point ahead escape when the fourth and last round ends
  rule: "chases-vehicles: Round Limit"
  # DC 13, +0: three safe saves, then a 12 gives the prey 1 to 0
  cast:
    ann: {level: 1}
    gangster: {npc: gangster}
  order: [ann, gangster]
  chase: {dc: 13, rounds: 4, prey: [gangster], predator: [ann]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: gangster, do: end-turn}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [14]}}
    - {by: ann, do: end-turn}
    - {by: gangster, do: end-turn}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [15]}}
    - {by: ann, do: end-turn}
    - {by: gangster, do: end-turn, expect: {winner: none}}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [12]}, expect: {round: 4}}
    - {by: ann, do: end-turn, expect: {winner: none}}
    - {by: gangster, do: end-turn, expect: {points: {prey: 1, predator: 0}, winner: prey}}

- name: fleeing heroes are caught when the points are level at the round limit
  rule: "chases-vehicles: Ending A chase"
  # 2 to 3, +1 for a challenge at DC 13 = 3 to 3
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 1, prey: [ann], predator: [goon], points: {prey: 2, predator: 3}}
  steps:
    - {do: complication, kind: challenge, skill: athletics, dice: {d20: [13]}}
    - {by: ann, do: end-turn}
    - {by: goon, do: end-turn, expect: {points: {prey: 3, predator: 3}, winner: predator}}

- name: pursuing heroes win a chase in which nobody scored
  rule: "chases-vehicles: Ending A chase"
  # DC 15, +0: a 15 and a 19 are safe and score nothing; 0 to 0 goes to the predators
  cast:
    thief: {npc: thief}
    ann: {level: 1}
  order: [thief, ann]
  chase: {dc: 15, rounds: 2, prey: [thief], predator: [ann]}
  steps:
    - {do: complication, kind: hazard, ability: dex}
    - {by: thief, do: end-turn, dice: {d20: [15]}}
    - {by: ann, do: end-turn, expect: {winner: none}}
    - {do: complication, kind: hazard, ability: con}
    - {by: thief, do: end-turn, dice: {d20: [19]}}
    - {by: ann, do: end-turn, expect: {points: {prey: 0, predator: 0}, winner: predator}}

- name: a lead equal to the difference limit wins, but only when the round ends
  rule: "chases-vehicles: Ending A chase"
  # limit 3: 3 to 1, +1 for a challenge at DC 13 = 4 to 1
  cast:
    ann: {level: 1}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 6, lead: 3, prey: [ann], predator: [goon], points: {prey: 3, predator: 1}}
  steps:
    - {do: complication, kind: challenge, skill: athletics, dice: {d20: [14]}, expect: {points: {prey: 4, predator: 1}, winner: none}}
    - {by: ann, do: end-turn, expect: {winner: none}}
    - {by: goon, do: end-turn, expect: {winner: prey}}

- name: a lead cut to one under the difference limit before the round ends does not win
  rule: "chases-vehicles: Ending A chase"
  # limit 4, DC 12: ann's 11 makes it 0 to 4, bob's 17 makes it 1 to 4; next round ann's 10 makes it 1 to 5
  cast:
    ann: {level: 1}
    bob: {level: 1}
    goon: {npc: goon}
  order: [ann, bob, goon]
  chase: {dc: 12, rounds: 6, lead: 4, prey: [ann, bob], predator: [goon], points: {prey: 0, predator: 3}}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [11]}, expect: {points: {prey: 0, predator: 4}, winner: none}}
    - {by: ann, do: end-turn, dice: {d20: [17]}}
    - {by: bob, do: end-turn}
    - {by: goon, do: end-turn, expect: {points: {prey: 1, predator: 4}, winner: none}}
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [10]}}
    - {by: ann, do: end-turn, dice: {d20: [12]}}
    - {by: bob, do: end-turn}
    - {by: goon, do: end-turn, expect: {points: {prey: 1, predator: 5}, winner: predator}}

- name: the chase goes on while one pursuer is left, and ends when the last drops out
  rule: "chases-vehicles: Dropping Out"
  # the predators led 4 to 1; 6+0 damage kills the 4 hit point civilian, and the goon then gives up
  cast:
    ann: {level: 1}
    goon: {npc: goon}
    local: {npc: civilian}
  order: [ann, goon, local]
  chase: {dc: 11, rounds: 5, prey: [ann], predator: [goon, local], points: {prey: 1, predator: 4}}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [11]}}
    - {do: damage, target: local, amount: 6, type: bludgeoning, expect: {local: {status: dead}, winner: none}}
    - {by: ann, do: end-turn}
    - {by: goon, do: drop-out, expect: {winner: prey}}

- name: stopping for First Aid gives the pursuers a point
  rule: "chases-vehicles: Stopping Movement"
  # Burning 2: 20-2 = 18; the save of 13 is safe; Medicine 10 smothers the flames
  cast:
    goon: {npc: goon}
    ann: {conditions: [burning]}
  order: [goon, ann]
  chase: {dc: 13, rounds: 3, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex}
    - {by: goon, do: end-turn, dice: {d20: [13], d4: [2]}, expect: {ann: {hp: 18}, points: {prey: 0, predator: 0}}}
    - {by: ann, do: first-aid, target: ann, dice: {d20: [10]}, expect: {ann: {lacks: [burning]}, points: {prey: 0, predator: 1}}}

- name: a turn spent Prone gives the other side a point
  rule: "chases-vehicles: Movement Penalties During A Chase"
  # both saves of 13 are safe; bob's one turn Prone gives 1
  cast:
    ann: {level: 1}
    bob: {conditions: [prone]}
    goon: {npc: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 3, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [13]}}
    - {by: ann, do: end-turn, dice: {d20: [13]}}
    - {by: bob, do: end-turn, expect: {points: {prey: 0, predator: 1}}}

- name: each pursuer who spends a turn Prone or at half speed gives the prey a point
  rule: "chases-vehicles: Movement Penalties During A Chase"
  # the save of 12 is safe; 1 for the Prone goon and 1 for the Encumbered one
  cast:
    ann: {level: 1}
    fallen: {npc: goon, conditions: [prone]}
    laden: {npc: goon, conditions: [encumbered]}
  order: [ann, fallen, laden]
  chase: {dc: 12, rounds: 3, prey: [ann], predator: [fallen, laden]}
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [12]}}
    - {by: ann, do: end-turn}
    - {by: fallen, do: end-turn}
    - {by: laden, do: end-turn, expect: {points: {prey: 2, predator: 0}}}

- name: in a car only the driver rolls for a challenge
  rule: "chases-vehicles: Vehicles In Chases"
  # DC 13: the driver's Vehicles 9+4 = 13 scores 1; the passenger's turn rolls nothing
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {level: 1}
    gangster: {npc: gangster}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: high, driver: gangster}
  order: [ann, bob, gangster]
  chase: {dc: 13, rounds: 3, prey: [ann, bob], predator: [gangster]}
  steps:
    - {do: complication, kind: challenge, skill: vehicles, dice: {d20: [9]}, expect: {points: {prey: 1, predator: 0}}}
    - {by: ann, do: end-turn, expect: {turn: bob, points: {prey: 1, predator: 0}}}
    - {by: bob, do: end-turn, expect: {turn: gangster, points: {prey: 1, predator: 0}}}

- name: passengers who act before the driver make no hazard save
  rule: "chases-vehicles: Vehicles In Chases"
  # DC 15: only the driver saves, 11+3 = 14, which gives the prey 1
  cast:
    bob: {level: 1}
    cal: {level: 1}
    ann: {dex: 16}
    gangster: {npc: gangster}
    car: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: mid, driver: ann, passengers: [bob, cal]}
    van: {vehicle: {str: 0, dex: 0, con: 0, av: 2, size: huge}, speed: mid, driver: gangster}
  order: [bob, cal, ann, gangster]
  chase: {dc: 15, rounds: 3, prey: [gangster], predator: [bob, cal, ann]}
  steps:
    - {do: complication, kind: hazard, ability: dex, expect: {turn: bob, points: {prey: 0, predator: 0}}}
    - {by: bob, do: end-turn, expect: {turn: cal, points: {prey: 0, predator: 0}}}
    - {by: cal, do: end-turn, dice: {d20: [11]}, expect: {turn: ann, points: {prey: 1, predator: 0}}}

- name: diving from a grenade in a chase avoids it and Prone, and gives the other side a point
  rule: "chases-vehicles: Dive For Cover"
  # 8+2 meets Defense 10
  cast:
    ann: {holding: [fragmentation-grenade]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 3, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: throw, with: fragmentation-grenade, target: goon, dice: {d20: [8]}, answers: [{by: goon, take: dive-for-cover}],
       expect: {goon: {hp: 26, lacks: [prone]}, points: {prey: 1, predator: 0}}}

- name: an Endurance check of 20 sheds both levels of a lost chase, and 19 only one
  rule: "chases-vehicles: Going From A chase Into Combat"
  # at disadvantage, +5: 15+5 = 20; 14+5 = 19
  cast:
    ann: {con: 16, skills: [endurance]}
    bob: {con: 16, skills: [endurance]}
    goon: {npc: goon}
  order: [ann, bob, goon]
  chase: {dc: 11, rounds: 1, prey: [ann, bob], predator: [goon], points: {prey: 1, predator: 2}}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [11]}}
    - {by: ann, do: end-turn, dice: {d20: [11]}}
    - {by: bob, do: end-turn}
    - {by: goon, do: end-turn, expect: {winner: predator}}
    - {do: to-combat, expect: {ann: {has: [exhaustion-2]}, bob: {has: [exhaustion-2]}}}
    - {by: ann, do: end-turn, dice: {d20: [19, 15]}, expect: {ann: {lacks: [exhaustion-1, exhaustion-2]}}}
    - {by: bob, do: end-turn, dice: {d20: [14, 19]}, expect: {bob: {has: [exhaustion-1], lacks: [exhaustion-2]}}}
