- name: a companion moves for nothing, attacks for its hero's action, and only in its hero's turn
  rule: "companions: Companions In Combat"
  # 5+5 hit points. 7+3+2 hits for 3+2; a 14 fails DC 10+2+3
  cast:
    ann: {class: hunter, at: [2, 5], wis: 16, holding: [9mm-pistol], features: [canine-companion]}
    foe: {side: foes, at: [8, 5]}
  order: [ann, foe]
  steps:
    - {do: place, target: &dog "ann:companion", at: [6, 5], expect: {*dog : {maxHp: 10, defense: 12, hitDice: 1}}}
    - {by: *dog, do: move, path: [[7, 5]], expect: {*dog : {movementLeft: 35}, ann: {movementLeft: 30}}}
    - {by: *dog, do: attack, target: foe, with: bite, dice: {d20: [7, 14], d6: [3]}, expect: {foe: {hp: 15, has: [prone]}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, expect: {refused: true}}
    - {by: *dog, do: dodge, expect: {refused: true}}
    - {by: ann, do: end-turn, expect: {turn: foe}}
    - {by: *dog, do: move, path: [[7, 4]], expect: {refused: true}}
    - {by: foe, do: move, path: [[9, 5]], notOffered: [{by: *dog, take: opportunity-attack}]}
    - {by: foe, do: end-turn, expect: {*dog : {movementLeft: 40}}}

- name: Evade takes the hero's bonus action, and a companion in close combat is no cover and takes no stray shot
  cast:
    ann: {class: hunter, at: [2, 5], holding: [9mm-pistol], features: [ape-companion]}
    foe: {side: foes, at: [8, 5]}
  order: [ann, foe]
  steps:
    - {do: place, target: &ape "ann:companion", at: [8, 6]}
    - {by: *ape, do: dodge, expect: {*ape : {has: [dodging]}}}
    - {by: ann, do: use, feature: hunters-mark, target: foe, expect: {refused: true}}
    - {by: *ape, do: attack, target: foe, with: fist, expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [1]}, expect: {attack: {cover: none}, *ape : {hp: 10}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, expect: {*ape : {lacks: [dodging]}}}

- name: a cat pounces, and with Companion Training makes opportunity attacks
  # The claw deals 1+2+2, a 3 fails the save, and the bite deals 1+2+2, as does the later one
  cast:
    ann: {class: hunter, level: 3, at: [2, 2], features: [feline-companion]}
    foe: {side: foes, at: [8, 5]}
  order: [ann, foe]
  steps:
    - {do: place, target: &cat "ann:companion", at: [3, 5], expect: {*cat : {maxHp: 20, defense: 14}}}
    - {by: *cat, do: move, path: [[4, 5], [5, 5], [6, 5], [7, 5]]}
    - {by: *cat, do: attack, target: foe, with: claw, dice: {d20: [10, 3, 10, 10], d4: [1], d6: [1]}, answers: [{by: *cat, take: pounce}], expect: {foe: {hp: 10}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: stand}
    - {by: foe, do: move, path: [[9, 5]], dice: {d20: [10], d6: [1]}, answers: [{by: *cat, take: opportunity-attack, with: bite}], expect: {foe: {hp: 5}}}

- name: a companion is stable at 0, and Animal Husbandry spends its Hit Dice once between rests
  # Two of three d8s, each +2
  cast:
    ann: {class: hunter, level: 3, at: [2, 2], features: [canine-companion]}
  steps:
    - {do: damage, target: &dog "ann:companion", amount: 20, type: slashing, expect: {*dog : {status: stable}}}
    - {do: damage, target: *dog, amount: 3, type: slashing, expect: {*dog : {status: stable, deathSaves: [0, 0]}}}
    - {do: heal, target: *dog, amount: 1}
    - {by: ann, do: use, feature: animal-husbandry, dice: {d8: [3, 4]}, expect: {*dog : {hp: 12, hitDice: 1}}}
    - {by: ann, do: use, feature: animal-husbandry, expect: {refused: true}}
    - {do: rest, kind: short, hitDice: {*dog : 1}, dice: {d8: [1]}, expect: {*dog : {hp: 15, hitDice: 0}}}
    - {do: rest, kind: long, expect: {*dog : {hp: 20, hitDice: 2}}}

- name: a companion acts by itself while its hero is down, and takes its own turns once the hero is dead
  rule: "companions: Independent Companions"
  cast:
    ann: {class: hunter, at: [2, 5], hp: 0, features: [ape-companion]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: &ape "ann:companion", do: attack, target: foe, with: rock, dice: {d20: [2]}}
    - {by: ann, do: end-turn}
    - {do: damage, target: ann, amount: 30, type: slashing, expect: {ann: {status: dead}}}
    - {by: foe, do: end-turn, expect: {turn: *ape, round: 2}}
    - {do: damage, target: *ape, amount: 10, type: slashing, expect: {*ape : {status: dying}}}

- name: in a chase a companion rolls for no complication, and gains ground for its hero's action
  # Athletics 10+4 beats 10
  cast:
    ann: {class: hunter, features: [ape-companion]}
    foe: {side: foes}
  order: [ann, foe]
  chase: {dc: 13, rounds: 3, prey: [foe], predator: [ann]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: "ann:companion", do: gain-ground, target: foe, skill: athletics, against: athletics, dice: {d20: [10, 10]}, expect: {points: {prey: 0, predator: 1}}}
    - {by: ann, do: brace, expect: {refused: true}}

- name: a robot has Multiattack from level 5, and Fine Tuning adds an attack for the bonus action
  # 4+4x5 hit points, Defense 12+3. Each 6+3+3 hits for 1+2
  cast:
    ann: {class: engineer, level: 5, at: [2, 5], int: 16, features: [walking-robot-companion]}
    foe: {side: foes, at: [12, 5]}
  order: [ann, foe]
  steps:
    - {do: place, target: &bot "ann:companion", at: [4, 5], expect: {*bot : {maxHp: 24, defense: 15}}}
    - &shot {by: *bot, do: attack, target: foe, with: turret, dice: {d20: [6], d8: [1]}}
    - *shot
    - *shot
    - {by: *bot, do: attack, target: foe, with: turret, expect: {refused: true, foe: {hp: 11}}}

- name: Field Repairs adds Intelligence to half a robot's Hit Dice, and without a mechanic it gets nothing from a rest
  # 3+3x5 hit points. Two of five d4s, each +1+3
  cast:
    ann: {class: engineer, level: 5, at: [2, 5], int: 16, features: [flying-drone-companion]}
  steps:
    - {do: damage, target: &bot "ann:companion", amount: 18, type: slashing, expect: {*bot : {status: stable}}}
    - {by: ann, do: use, feature: field-repairs, target: *bot, dice: {d4: [1, 2]}, expect: {*bot : {hp: 11, hitDice: 3}}}
    - {by: ann, do: use, feature: field-repairs, target: *bot, expect: {refused: true}}
    - {do: rest, kind: short, hitDice: {*bot : 1}, expect: {refused: true}}
    - {do: rest, kind: long, expect: {*bot : {hp: 11, lacks: [field-repaired]}}}

- name: an amphibious robot's shock stuns at the plan DC, and Mechanical Companion delivers a plan from its place
  # A 12 fails DC 8+3+2. Shocking Blow then has advantage, and deals 3d6
  cast:
    ann: {class: engineer, at: [2, 5], int: 16, plans: [shocking-blow], features: [amphibious-robot-companion]}
    foe: {side: foes, at: [12, 5]}
  order: [ann]
  steps:
    - {do: place, target: &bot "ann:companion", at: [11, 5]}
    - {by: *bot, do: attack, target: foe, with: shock, dice: {d20: [7, 12], d4: [1]}, expect: {foe: {hp: 19, has: [stunned]}}}
    - {by: ann, do: end-turn}
    - {by: ann, do: use, feature: shocking-blow, target: foe, dice: {d20: [7, 2, 20], d6: [1, 1, 1]}, expect: {foe: {hp: 16}}}

- name: a companion has had a turn once its hero has, and is then safe from Surprise Attack
  rule: "classes: Surprise Attack"
  cast:
    ann: {class: hunter, at: [2, 5], features: [canine-companion]}
    foe: {class: scoundrel, level: 3, side: foes, at: [12, 5], holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {do: place, target: "ann:companion", at: [6, 8]}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: "ann:companion", with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}
