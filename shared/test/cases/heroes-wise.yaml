- name: Concentration spends Focus on a Wisdom check, and One Step Ahead dives without falling
  # 4+3 fails DC 15 and 12+3 passes; Focus 3-1. The dive of 15 ft leaves the blast
  cast:
    foe: {side: foes, at: [3, 10], holding: [fragmentation-grenade]}
    ann: {class: sleuth, level: 2, at: [13, 10], wis: 16}
  order: [foe, ann]
  steps:
    - {by: ann, do: check, skill: insight, dc: 15, dice: {d20: [4, 12]}, answers: [{by: ann, take: concentration}], expect: {roll: {success: true}, ann: {focus: 2}}}
    - {by: foe, do: throw, with: fragmentation-grenade, target: [10, 10], dice: {d20: [15]},
       answers: [{by: ann, take: dive-for-cover, path: [[14, 10], [15, 10]]}], expect: {ann: {at: [15, 10], lacks: [prone]}}}

- name: Hunter's Mark costs one Focus, and buys a bonus attack with no modifier to damage; Marked as Prey rerolls it
  # 10+2+2 hits for 3+2; the bonus attack's 1 is rerolled to 6, with no +2; Focus 4-1-1
  cast:
    ann: {class: hunter, level: 3, at: [2, 5], dex: 14, holding: [9mm-pistol]}
    foe: {side: foes, at: [8, 5]}
    other: {side: foes, at: [8, 9]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: hunters-mark, target: foe, expect: {ann: {focus: 3}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [10], d10: [3]}, expect: {foe: {hp: 15}}}
    - {by: ann, do: attack, target: other, with: 9mm-pistol, expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, using: [hunters-mark], dice: {d20: [10], d10: [1, 6]},
       answers: [{by: ann, take: marked-as-prey}], expect: {foe: {hp: 9}, ann: {focus: 2}}}
    - {by: ann, do: check, skill: survival, using: [hunters-mark], dc: 10, dice: {d20: [2, 12]}, expect: {roll: {mode: advantage}}}

- name: a hunter chases a marked target with advantage
  # Streetwise 15 (of 3 and 15) beats 5
  cast:
    ann: {class: hunter}
    foe: {side: foes}
  order: [ann, foe]
  chase: {dc: 13, rounds: 3, prey: [foe], predator: [ann]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: use, feature: hunters-mark, target: foe}
    - {by: ann, do: gain-ground, target: foe, skill: streetwise, against: streetwise, dice: {d20: [3, 15, 10]}, expect: {points: {prey: 0, predator: 1}}}

- name: Advanced Combat Training, No Escape, Marked for Death and Learn Their Moves serve the hunter's animal too
  # The bird hits at 3+4, for 1d4+3, +4 for Companion Training and a d8: 1+3+4+2 = 10 each time. Defense 13+4, then +4
  cast:
    ann: {class: hunter, level: 9, at: [2, 5], wis: 16, features: [bird-companion]}
    foe: {side: foes, at: [8, 5], maxHp: 50, holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {do: place, target: "ann:companion", at: [7, 5]}
    - {by: ann, do: use, feature: hunters-mark, target: foe}
    - {by: "ann:companion", do: attack, target: foe, with: beak-and-talons, dice: {d20: [2, 5], d4: [1], d8: [2]},
       answers: [{by: ann, take: no-escape}], expect: {foe: {hp: 40}, ann: {focus: 6}}}
    - {by: "ann:companion", do: attack, target: foe, with: beak-and-talons, dice: {d20: [5], d4: [1], d8: [2]}, expect: {foe: {hp: 30}}}
    - {by: "ann:companion", do: attack, target: foe, with: beak-and-talons, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: "ann:companion", with: unarmed-strike, dice: {d20: [15], d4: [1]}, expect: {attack: {defense: 17, hit: true}}}
    - {by: foe, do: off-hand, target: "ann:companion", with: unarmed-strike, dice: {d20: [15]}, expect: {attack: {defense: 21, hit: false}}}
    - {by: foe, do: end-turn, expect: {ann: {lacks: [moves-learned]}}}

- name: Mystic Arts fights and grapples with Wisdom, and Ki buys two strikes for one Focus; Flow Like the River follows them
  # Defense 10+3+2+1. Each 7+3+2 hits for 1+3. The trip is 10+3 against 12
  cast:
    ann: {class: master, level: 3, at: [5, 5], wis: 16}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: ki, expect: {refused: true, ann: {defense: 16}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [7], d4: [1]}, notOffered: [{by: ann, take: flow-like-the-river}], expect: {foe: {hp: 16}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [ki], dice: {d20: [7], d4: [1]}, expect: {ann: {focus: 3}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [ki], dice: {d20: [7, 10, 12], d4: [1]},
       answers: [{by: ann, take: flow-like-the-river, with: trip}], expect: {ann: {focus: 3}, foe: {hp: 8, has: [prone]}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, expect: {refused: true}}
    - {do: fall, target: ann, feet: 20, dice: {d8: [8, 8]}, expect: {ann: {hp: 21}}}

- name: Ki pays for a Dash only once the action is gone, for a Dodge by its button, and for a reroll
  # Focus 4, 3, 2, 1
  cast:
    ann: {class: master, level: 3, at: [5, 5]}
  order: [ann]
  steps:
    - {by: ann, do: dash, expect: {ann: {focus: 4, movementLeft: 60}}}
    - {by: ann, do: dash, expect: {ann: {focus: 3, movementLeft: 90}}}
    - {by: ann, do: end-turn}
    - {by: ann, do: use, feature: ki-step, expect: {ann: {focus: 2, has: [dodging]}}}
    - {by: ann, do: check, skill: acrobatics, dc: 10, dice: {d20: [2, 10]}, answers: [{by: ann, take: ki}], expect: {roll: {success: true}, ann: {focus: 1}}}

- name: Dance in the Storm turns a miss on another foe, and Ki Strike stuns
  # The miss deals 3. 10+3 hits for 2; a 10 fails DC 8+0+3
  cast:
    foe: {side: foes, at: [4, 5]}
    ann: {class: master, level: 5, at: [5, 5]}
    other: {side: foes, at: [6, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [3, 15, 2], d4: [3]},
       answers: [{by: ann, take: dance-in-the-storm}, {by: ann, take: flow-like-the-river, with: grapple}], expect: {other: {hp: 17, has: [grappled]}}}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [10, 10], d4: [2]}, answers: [{by: ann, take: ki-strike}],
       expect: {foe: {hp: 18, has: [stunned]}, ann: {focus: 4}}}

- name: Balance Within, Like the Willow and Deep Focus
  # A Strength save has +4. Five rerolls leave 3 Focus, and initiative makes it 4
  cast:
    ann: {class: master, level: 9, at: [5, 5]}
  steps:
    - {do: damage, target: ann, amount: 9, type: poison, expect: {ann: {hp: 58}}}
    - &reroll {by: ann, do: save, ability: str, dc: 14, dice: {d20: [2, 10]}, answers: [{by: ann, take: like-the-willow}], expect: {roll: {total: 14}}}
    - *reroll
    - *reroll
    - *reroll
    - *reroll
    - {do: start-combat, dice: {d20: [5]}, expect: {ann: {focus: 4}}}

- name: Weak Spot, by its button or declared, is good for one attack; Sixth Sense aims with Wisdom
  # 7+3+2 hits for 4+3 and 2d6; the next attack has neither
  cast:
    ann: {class: sleuth, level: 3, at: [2, 5], wis: 16, holding: [pocket-38-pistol]}
    foe: {side: foes, at: [8, 5], maxHp: 40}
  order: [ann]
  steps:
    - {by: ann, do: use, feature: weak-spot, target: foe}
    - {by: ann, do: attack, target: foe, with: pocket-38-pistol, dice: {d20: [2, 7], d6: [4, 1, 2]}, expect: {foe: {hp: 30}, ann: {focus: 3}}}
    - {by: ann, do: end-turn}
    - {by: ann, do: attack, target: foe, with: pocket-38-pistol, dice: {d20: [7], d6: [4]}, expect: {foe: {hp: 23}}}
    - {by: ann, do: end-turn}
    - {by: ann, do: attack, target: foe, with: pocket-38-pistol, using: [weak-spot], dice: {d20: [2, 7], d6: [4, 1, 2]}, expect: {foe: {hp: 13}, ann: {focus: 2}}}
    - {by: ann, do: use, feature: weak-spot, target: foe, expect: {refused: true}}

- name: Deduction is free, Elementary lifts a low roll, and an Alert sleuth rolls initiative with Wisdom
  # Perception 10+3. Initiative 10+3 beats 12
  cast:
    ann: {class: sleuth, level: 9, at: [2, 5], wis: 16}
    foe: {side: foes, at: [8, 5]}
  steps:
    - {by: ann, do: check, ability: int, dc: 10, dice: {d20: [2, 10]}, answers: [{by: ann, take: deduction}], expect: {roll: {success: true}, ann: {focus: 8}}}
    - {by: ann, do: check, skill: perception, dc: 13, dice: {d20: [2]}, expect: {roll: {total: 13}}}
    - {do: start-combat, surprised: [ann], dice: {d20: [10, 12]}, expect: {order: [ann, foe], ann: {lacks: [surprised]}}}

- name: Wise Hero Training, Hunter Training and Advanced Hunter Training mark a foe, with no bonus attack
  # Focus 2+1+1, less the mark and two rerolls
  cast:
    ann: {level: 8, at: [2, 5], holding: [9mm-pistol], features: [wise-hero-training, hunter-training, advanced-hunter-training]}
    foe: {side: foes, at: [8, 5]}
  order: [ann]
  steps:
    - {by: ann, do: use, feature: hunters-mark, target: foe}
    - {by: ann, do: end-turn}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2, 9], d10: [1, 6]},
       answers: [{by: ann, take: no-escape}, {by: ann, take: marked-as-prey}], expect: {foe: {hp: 14}, ann: {focus: 1}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, expect: {refused: true}}

- name: Master Training buys one strike, and Advanced Master Training stuns with it
  # Focus 1+1; 9+3 hits, and a 10 fails DC 8+0+3
  cast:
    ann: {level: 8, at: [5, 5], features: [focus, master-training, advanced-master-training]}
    foe: {side: foes, at: [6, 5]}
  order: [ann]
  steps:
    - {by: ann, do: dodge}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [9, 10], d4: [2]}, answers: [{by: ann, take: stunning-blow}],
       expect: {foe: {hp: 18, has: [stunned]}, ann: {focus: 0}}}

- name: Sleuth Training pays for its reroll, and Advanced Sleuth Training finds a weak spot for 2d6
  # Focus 1+1; 9+3 hits for 4 and 2d6
  cast:
    ann: {level: 8, at: [2, 5], holding: [9mm-pistol], features: [focus, sleuth-training, advanced-sleuth-training]}
    foe: {side: foes, at: [8, 5]}
  order: [ann]
  steps:
    - {by: ann, do: check, ability: int, dc: 10, dice: {d20: [2, 10]}, answers: [{by: ann, take: hunch}], expect: {ann: {focus: 1}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, using: [weak-spot], dice: {d20: [2, 9], d10: [4], d6: [1, 2]}, expect: {foe: {hp: 13}, ann: {focus: 0}}}
