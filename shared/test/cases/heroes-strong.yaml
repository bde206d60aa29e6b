- name: Crush takes a machete's blow past armor that would have held
  rule: "classes: Crush"
  # PV 1+1 against the leather jacket's AV 1: no armor save, and 3+3 fells her
  cast:
    ann: {class: brawler, at: [5, 5], str: 16, holding: [machete]}
    foe: {side: foes, at: [6, 5], hp: 2, armor: leather-jacket}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [15], d6: [3]}, expect: {foe: {status: dying}}}

- name: Reckless Attack gives advantage both ways, and rules out Power Attack until the next turn
  rule: "classes: Reckless Attack, Power Attack"
  # next turn 12+5-5 hits for 1+3+10
  cast:
    ann: {class: brawler, level: 2, at: [5, 5], str: 16}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: reckless-attack}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [power-attack], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2, 2]}, expect: {attack: {mode: advantage}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2, 2]}, expect: {attack: {mode: advantage}}}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [power-attack], dice: {d20: [12], d4: [1]},
       expect: {foe: {hp: 76}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, using: [power-attack], expect: {refused: true}}

- name: Hurl keeps a knife at normal range out to 60 feet
  rule: "classes: Hurl"
  # 30/60 doubled
  cast:
    ann: {class: brawler, at: [2, 5], holding: [knife]}
    foe: {side: foes, maxHp: 90, at: [14, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: knife, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Smash with a fist breaks nothing, and works once in a turn
  rule: "classes: Smash"
  # 1+3 and 1d6 = 6; off-hand 1
  cast:
    ann: {class: brawler, at: [5, 5], str: 16}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15], d4: [1], d6: [6]}, answers: [{by: ann, take: smash}],
       expect: {foe: {hp: 80}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, dice: {d20: [15], d4: [1]}, notOffered: [{by: ann, take: smash}],
       expect: {foe: {hp: 79}}}

- name: Rampage adds a whole move for the bonus action
  rule: "classes: Rampage"
  # 30+30
  cast:
    ann: {class: brawler, level: 3, at: [5, 5]}
    foe: {side: foes, maxHp: 90, at: [20, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: rampage, expect: {ann: {movementLeft: 60}}}
    - {by: ann, do: use, feature: rampage, expect: {refused: true}}

- name: Rampage helps a predator to Gain Ground
  rule: "classes: Rampage"
  # the better of 2 and 15 beats 10
  cast:
    ann: {class: brawler, level: 3}
    foe: {npc: goon}
  chase: {dc: 11, rounds: 3, prey: [foe], predator: [ann]}
  order: [ann, foe]
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [11]}}
    - {by: ann, do: gain-ground, target: foe, skill: endurance, against: athletics, dice: {d20: [2, 15, 10]},
       expect: {points: {prey: 0, predator: 1}}}

- name: Rampage is no help to the prey
  rule: "classes: Rampage"
  # one die, and 15 beats 10
  cast:
    ann: {class: brawler, level: 3}
    foe: {npc: goon}
  chase: {dc: 11, rounds: 3, prey: [ann], predator: [foe]}
  order: [ann, foe]
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [11]}}
    - {by: ann, do: gain-ground, target: foe, skill: athletics, against: athletics, dice: {d20: [15, 10]},
       expect: {points: {prey: 1, predator: 0}}}

- name: Bits and Pieces stabs with what Smash has left
  rule: "classes: Bits and Pieces"
  # 1+3 and 3d6 = 3, then 4+3
  cast:
    ann: {class: brawler, level: 5, at: [5, 5], str: 16, holding: [machete]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [15, 15], d6: [1, 1, 1, 1], d4: [4]}, answers: [{by: ann, take: smash}, {by: ann, take: bits-and-pieces}],
       expect: {foe: {hp: 76}, ann: {holding: []}}}
    - {by: ann, do: use, feature: rampage, expect: {refused: true}}

- name: Bits and Pieces can go to another foe, once
  rule: "classes: Bits and Pieces"
  # 4+3
  cast:
    ann: {class: brawler, level: 5, at: [5, 5], str: 16, holding: [machete]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
    other: {side: foes, maxHp: 90, at: [4, 5]}
  order: [ann, foe, other]
  steps:
    - {by: ann, do: use, feature: bits-and-pieces, target: other, expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [15], d6: [1, 1, 1, 1]}, answers: [{by: ann, take: smash}]}
    - {by: ann, do: use, feature: bits-and-pieces, target: other, dice: {d20: [15], d4: [4]}, expect: {other: {hp: 83}}}
    - {by: ann, do: use, feature: bits-and-pieces, target: other, expect: {refused: true}}

- name: Haymaker is for fists alone, and Ultimate Brutality adds a die
  rule: "classes: Haymaker, Ultimate Brutality"
  # 2d4 = 3, +3+10
  cast:
    ann: {class: brawler, level: 9, at: [5, 5], str: 16, holding: [machete]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: reckless-attack}
    - {by: ann, do: attack, target: foe, with: machete, using: [power-attack], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [power-attack], dice: {d20: [2, 15], d4: [1, 2]},
       expect: {foe: {hp: 74}}}

- name: Unstoppable resists a grapple with advantage
  rule: "classes: Unstoppable"
  # 15 against the better of 2 and 18
  cast:
    foe: {side: foes, maxHp: 90, at: [6, 5]}
    ann: {class: brawler, level: 7, at: [5, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: grapple, target: ann, dice: {d20: [15, 2, 18]}, expect: {ann: {lacks: [grappled]}}}

- name: Big Guns fires a stationary gun from the hip, with Strength
  rule: "classes: Big Guns"
  # 6+4+2 hits for 2+4
  cast:
    ann: {class: heavy-gunner, at: [2, 5], str: 18, holding: [medium-machine-gun]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: medium-machine-gun, dice: {d20: [6], d8: [1, 1]}, expect: {foe: {hp: 84}}}

- name: Salvo brings Power Attack and Reckless Attack to big guns only
  rule: "classes: Salvo"
  # 11+6-5 hits for 1+4+10
  cast:
    ann: {class: heavy-gunner, level: 2, at: [2, 5], str: 18, holding: [hand-cannon, concealed-carry-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: concealed-carry-pistol, using: [power-attack], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: hand-cannon, using: [power-attack], dice: {d20: [11], d12: [1]},
       expect: {foe: {hp: 75}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: reckless-attack}
    - {by: ann, do: attack, target: foe, with: hand-cannon, dice: {d20: [2, 2]}, expect: {attack: {mode: advantage}}}

- name: Big Boom adds the proficiency bonus to suppressive fire and to a blast, before the save
  rule: "classes: Big Boom"
  # 5+2; then (4d8 = 10, +2) halved
  cast:
    ann: {class: heavy-gunner, level: 3, at: [2, 5], holding: [9mm-pistol], carrying: [fragmentation-grenade]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[10, 5], [10, 6]], dice: {d10: [5]}, expect: {foe: {hp: 83}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: throw, with: fragmentation-grenade, target: [10, 5], swap: true, dice: {d20: [10, 20], d8: [1, 2, 3, 4]},
       expect: {foe: {hp: 77}}}

- name: Got You Covered doubles the row, and Bigger Boom replaces Big Boom
  rule: "classes: Got You Covered, Bigger Boom"
  # 20 feet with a pistol; 5+6
  cast:
    ann: {class: heavy-gunner, level: 7, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 8]}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[10, 4], [10, 8]], expect: {refused: true}}
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[10, 5], [10, 8]], dice: {d10: [5]}, expect: {foe: {hp: 79}, ann: {rounds: 13}}}

- name: Make a Mess triples dice to which Ultimate Carnage has added one
  rule: "classes: Make a Mess, Ultimate Carnage, Advanced Combat Training"
  # 6d10 = 6; then 2d10 = 2; suppressing, 2d10 = 2, +8
  cast:
    ann: {class: heavy-gunner, level: 9, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [20], d10: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 84}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [15], d10: [1, 1]}, expect: {foe: {hp: 82}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[10, 5], [10, 6]], dice: {d10: [1, 1]}, expect: {foe: {hp: 72}}}

- name: Heavy Hands strikes with a d6, and an off-hand Power Attack adds 5
  rule: "classes: Heavy Hands"
  # 1+3; then 1+5
  cast:
    ann: {class: mma-fighter, level: 2, at: [5, 5], str: 16}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 86}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, using: [power-attack], dice: {d20: [15], d6: [1]},
       expect: {foe: {hp: 80}}}

- name: Improved Heavy Hands strikes with a d8, and adds the full 10
  rule: "classes: Improved Heavy Hands"
  # 1+3; then 1+10
  cast:
    ann: {class: mma-fighter, level: 7, at: [5, 5], str: 16}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15], d8: [1]}, expect: {foe: {hp: 86}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, using: [power-attack], dice: {d20: [15], d8: [1]},
       expect: {foe: {hp: 75}}}

- name: Pin restrains both until the grapple is broken
  rule: "classes: Pin"
  # the grapple is 15 against 2, the escape 18 against 2
  cast:
    ann: {class: mma-fighter, level: 5, at: [5, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: pin, target: foe, expect: {refused: true}}
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 2]}}
    - {by: ann, do: use, feature: pin, target: foe, expect: {ann: {has: [restrained]}, foe: {has: [grappled, restrained]}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: escape, target: ann, dice: {d20: [18, 2]},
       expect: {ann: {lacks: [restrained]}, foe: {lacks: [grappled, restrained]}}}

- name: Takedown follows a hit with a grapple, and a Submission Move can be the off-hand attack
  rule: "classes: Takedown, Submission Move"
  # 1+3; off-hand 2; next turn 2+3
  cast:
    ann: {class: mma-fighter, level: 3, at: [5, 5], str: 16}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [jab, takedown], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [takedown], dice: {d20: [15, 15, 2], d6: [1]}, answers: [{by: ann, take: takedown, with: grapple}],
       expect: {foe: {hp: 86, has: [grappled]}}}
    - {by: ann, do: use, feature: submission-move, target: foe, dice: {d6: [2]}, expect: {foe: {hp: 84}}}
    - {by: ann, do: use, feature: submission-move, target: foe, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: submission-move, target: foe, dice: {d6: [2]}, expect: {foe: {hp: 79}}}

- name: Jab gives advantage on the next melee attack alone
  rule: "classes: Jab"
  # once in a turn, and used up by the second attack
  cast:
    ann: {class: mma-fighter, level: 5, at: [5, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [jab], dice: {d20: [15], d6: [1]}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [jab], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2, 2]}, expect: {attack: {mode: advantage}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Master Grappler has advantage to grapple, and not to trip
  rule: "classes: Master Grappler"
  # the better of 2 and 15 beats 10
  cast:
    ann: {class: mma-fighter, level: 7, at: [5, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: grapple, target: foe, dice: {d20: [2, 15, 10]}, expect: {foe: {has: [grappled]}}}
    - {by: ann, do: trip, target: foe, dice: {d20: [2, 10]}, expect: {foe: {lacks: [prone]}}}

- name: a KO Punch follows a jab, is critical, and knocks out until a save
  rule: "classes: KO Punch"
  # 1+3; 2d8 = 2, +3; 14 fails DC 8+3+4, and 15 saves
  cast:
    ann: {class: mma-fighter, level: 9, at: [5, 5], str: 16}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [ko-punch], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [jab], dice: {d20: [15], d8: [1]}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [ko-punch], dice: {d20: [2, 10, 14], d8: [1, 1]},
       expect: {attack: {critical: true}, foe: {hp: 81, has: [unconscious]}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, using: [ko-punch], expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, dice: {d20: [15]}, expect: {foe: {lacks: [unconscious]}}}

- name: a Sleeper Hold follows a Submission Move
  rule: "classes: Sleeper Hold"
  # 1+3 twice; 14 fails DC 8+3+4
  cast:
    ann: {class: mma-fighter, level: 9, at: [5, 5], str: 16}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 15, 2]}}
    - {by: ann, do: use, feature: sleeper-hold, target: foe, expect: {refused: true}}
    - {by: ann, do: use, feature: submission-move, target: foe, dice: {d8: [1]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: sleeper-hold, target: foe, dice: {d8: [1], d20: [14]}, expect: {foe: {hp: 82, has: [unconscious]}}}

- name: the Strong feats bring recklessness, to guns too, and a rampage
  rule: "feats: Strong Hero Training, Heavy Gunner Training, Brawler Training"
  # the better of 2 and 7, +3+2, hits for 1+3
  cast:
    ann: {features: [strong-hero-training, heavy-gunner-training, brawler-training], at: [2, 5], str: 16, holding: [hand-cannon]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: reckless-attack}
    - {by: ann, do: attack, target: foe, with: hand-cannon, dice: {d20: [2, 7], d12: [1]}, expect: {foe: {hp: 86}}}
    - {by: ann, do: use, feature: rampage, expect: {ann: {movementLeft: 60}}}

- name: a trained brawler smashes for 2d6 and is hard to hold
  rule: "feats: Advanced Brawler Training"
  # 1 and 2d6 = 7; 15 against the better of 2 and 18
  cast:
    ann: {features: [advanced-brawler-training], level: 8, at: [5, 5], holding: [machete]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [15], d6: [1, 3, 4]}, answers: [{by: ann, take: smash}],
       expect: {foe: {hp: 82}, ann: {holding: []}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: grapple, target: ann, dice: {d20: [15, 2, 18]}, expect: {ann: {lacks: [grappled]}}}

- name: a trained heavy gunner suppresses wider and harder
  rule: "feats: Advanced Heavy Gunner Training"
  # 5+6
  cast:
    ann: {features: [advanced-heavy-gunner-training], level: 8, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 8]}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[10, 5], [10, 8]], dice: {d10: [5]}, expect: {foe: {hp: 79}}}

- name: a trained MMA fighter takes a foe down and wrenches it
  rule: "feats: MMA Fighter Training, Advanced MMA Fighter Training"
  # a d6 of 1; the better of 2 and 15 beats 10; a d6 of 2
  cast:
    ann: {features: [mma-fighter-training, advanced-mma-fighter-training], at: [5, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [takedown], dice: {d20: [15, 2, 15, 10], d6: [1]}, answers: [{by: ann, take: takedown}],
       expect: {foe: {hp: 89, has: [grappled]}}}
    - {by: ann, do: use, feature: submission-move, target: foe, dice: {d6: [2]}, expect: {foe: {hp: 87}}}

- name: Smash leaves a signature weapon whole
  rule: "classes: Smash"
  # 1 and 1d6 = 6
  cast:
    ann: {class: brawler, features: [signature-weapon], at: [5, 5], holding: [machete]}
    foe: {side: foes, at: [6, 5]}
  steps:
    - {by: ann, do: use, feature: signature-weapon}
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [15], d6: [1, 6]}, answers: [{by: ann, take: smash}],
       expect: {foe: {hp: 13}, ann: {holding: [machete]}}}
