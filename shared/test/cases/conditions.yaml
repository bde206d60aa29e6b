- name: Exhaustion 1 hampers checks alone
  rule: "core: Exhaustion"
  cast:
    ann: {at: [2, 2], conditions: [exhaustion-1], holding: [9mm-pistol]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: check, ability: str, dc: 10, dice: {d20: [15, 4]}, expect: {roll: {mode: disadvantage, total: 4}}}
    - {by: ann, do: save, ability: str, dc: 10, dice: {d20: [15]}, expect: {roll: {mode: normal}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [3]}, expect: {attack: {mode: normal}, ann: {movementLeft: 30}}}

- name: Exhaustion 3 halves speed and hampers attacks and saves
  rule: "core: Exhaustion"
  cast:
    ann: {at: [2, 2], conditions: [exhaustion-3], holding: [9mm-pistol]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: save, ability: wis, dc: 10, dice: {d20: [15, 3]}, expect: {roll: {mode: disadvantage}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [3, 19]}, expect: {attack: {mode: disadvantage}, ann: {movementLeft: 15}}}

- name: Exhaustion 4 halves the maximum, and so the bar for instant death
  rule: "core: Exhaustion"
  cast:
    ann: {at: [2, 2], conditions: [exhaustion-4]}
  steps:
    - {do: heal, target: ann, amount: 30, expect: {ann: {hp: 10, maxHp: 10}}}
    - {do: damage, target: ann, amount: 21, type: fire, expect: {ann: {status: dead}}}

- name: a long rest out of Exhaustion 4 gives the maximum back
  rule: "core: Exhaustion"
  cast:
    ann: {at: [2, 2], hp: 3, conditions: [exhaustion-4]}
  steps:
    - {do: rest, kind: long, expect: {ann: {maxHp: 20, has: [exhaustion-3]}}}

- name: at Exhaustion 5 nobody walks
  rule: "core: Exhaustion"
  cast:
    ann: {at: [2, 2], conditions: [exhaustion-5]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[3, 2]], expect: {refused: true}}

- name: a long rest sleeps off Intoxication 2
  rule: "core: Intoxication"
  cast:
    ann: {at: [2, 2], conditions: [intoxication-2]}
  steps:
    - {do: rest, kind: long, expect: {ann: {lacks: [intoxication-1, intoxication-2, sickened]}}}

- name: the Encumbered walk at half speed and cannot Dash
  rule: "core: Encumbered"
  cast:
    ann: {at: [2, 2], conditions: [encumbered]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: dash, expect: {refused: true}}
    - {by: ann, do: move, path: [[3, 2]], expect: {ann: {movementLeft: 10}}}

- name: the Distracted lose their bonus action and their wits, not their saves
  rule: "core: Distracted"
  cast:
    ann: {at: [2, 2], rounds: 3, conditions: [distracted], holding: [concealed-carry-pistol]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: check, skill: perception, dc: 10, dice: {d20: [15, 4]}, expect: {roll: {mode: disadvantage}}}
    - {by: ann, do: save, ability: wis, dc: 10, dice: {d20: [15]}, expect: {roll: {mode: normal}}}
    - {by: ann, do: attack, target: foe, with: concealed-carry-pistol, dice: {d20: [2]}}
    - {by: ann, do: reload, expect: {refused: true}}

- name: the Stunned fail Strength and Dexterity saves unrolled and roll the rest
  rule: "core: Stunned"
  cast:
    ann: {at: [2, 2], conditions: [stunned]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: save, ability: dex, dc: 1, expect: {roll: {success: false}}}
    - {by: ann, do: save, ability: con, dc: 10, dice: {d20: [10]}, expect: {roll: {success: true}}}
    - {by: ann, do: move, path: [[3, 2]], expect: {refused: true}}
    - {by: ann, do: drop-prone, expect: {refused: true}}

- name: a blow on the Stunned has advantage and is no critical hit
  rule: "core: Stunned"
  cast:
    ann: {at: [2, 2], holding: [machete]}
    foe: {at: [3, 2], side: foes, conditions: [stunned]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [2, 12], d6: [3]}, expect: {attack: {mode: advantage, critical: false}, foe: {hp: 17}}}

- name: Incapacitated by itself still walks
  rule: "core: Incapacitated"
  cast:
    ann: {at: [2, 2], conditions: [incapacitated]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: dodge, expect: {refused: true}}
    - {by: ann, do: move, path: [[3, 2]], expect: {ann: {at: [3, 2]}}}

- name: the Restrained are easy to hit, shoot badly and stay put
  rule: "core: Restrained"
  cast:
    ann: {at: [2, 2], conditions: [restrained], holding: [9mm-pistol]}
    foe: {at: [8, 2], side: foes, holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[3, 2]], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [3, 18]}, expect: {attack: {mode: disadvantage}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [3, 4]}, expect: {attack: {mode: advantage}}}

- name: Frightened with no source named hampers checks and attacks
  rule: "core: Frightened"
  cast:
    ann: {at: [2, 2], conditions: [frightened], holding: [9mm-pistol]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: check, ability: cha, dc: 10, dice: {d20: [15, 4]}, expect: {roll: {mode: disadvantage}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [3, 18]}, expect: {attack: {mode: disadvantage}}}

- name: a Prone shooter has no penalty
  rule: "core: Prone"
  cast:
    ann: {at: [2, 2], conditions: [prone], holding: [9mm-pistol]}
    foe: {at: [8, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [3]}, expect: {attack: {mode: normal}}}

- name: flames allow no armor save
  rule: "core: Burning"
  cast:
    foe: {at: [8, 2], side: foes}
    ann: {at: [2, 2], hp: 2, armor: leather-jacket, conditions: [burning]}
  order: [foe, ann]
  steps:
    - {by: foe, do: end-turn, dice: {d4: [3]}, expect: {ann: {status: dying, armorDamaged: false}}}

- name: the Stunned neither dive nor roll against a blast
  rule: "core: Stunned"
  cast:
    ann: {at: [2, 10], holding: [fragmentation-grenade]}
    foe: {at: [10, 10], side: foes, conditions: [stunned]}
  order: [ann, foe]
  steps:
    - {by: ann, do: throw, target: [10, 10], with: fragmentation-grenade, notOffered: [{by: foe, take: dive-for-cover}], dice: {d20: [10], d8: [2, 2, 2, 2]}, expect: {foe: {hp: 12}}}

- name: fear stops hampering once its source is out of sight
  rule: "core: Frightened"
  map: {walls: [{from: [3, 0], to: [3, 40], cover: half, av: 4}]}
  cast:
    npc: {at: [8, 2], npc: mummy}
    ann: {at: [2, 2], holding: [9mm-pistol]}
  order: [npc, ann]
  steps:
    - {by: npc, do: use, feature: dreadful-glare, target: ann, dice: {d20: [10]}}
    - {by: npc, do: end-turn}
    - {by: ann, do: drop-prone}
    - {by: ann, do: check, ability: str, dc: 5, dice: {d20: [9]}, expect: {roll: {mode: normal}}}

- name: Exhaustion 6 is death
  rule: "core: Exhaustion"
  cast:
    bo: {at: [4, 4]}
    ann: {at: [2, 2], conditions: [exhaustion-6]}
  steps:
    - {by: bo, do: check, ability: str, dc: 5, dice: {d20: [5]}, expect: {ann: {status: dead}}}

- name: Intoxication 3 knocks out without costing hit points
  rule: "core: Intoxication"
  cast:
    foe: {at: [3, 2], side: foes, holding: [machete]}
    ann: {at: [2, 2], conditions: [intoxication-3]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: machete, dice: {d20: [2, 12], d6: [2, 3]}, expect: {attack: {critical: true}, ann: {hp: 15, has: [unconscious, prone, sickened, incapacitated]}}}

- name: Intoxication 4 means 0 hit points and death saves
  rule: "core: Intoxication"
  cast:
    foe: {at: [8, 2], side: foes}
    ann: {at: [2, 2], conditions: [intoxication-4]}
  order: [foe, ann]
  steps:
    - {by: foe, do: end-turn, dice: {d20: [12]}, expect: {ann: {hp: 0, status: dying, deathSaves: [1, 0]}}}
