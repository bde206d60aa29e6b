- name: Know-It-All gives advantage to recall information
  rule: "classes: Know-It-All"
  cast:
    ann: {class: mastermind, at: [2, 2]}
  steps:
    - {by: ann, do: check, ability: int, using: [know-it-all], dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}
    - {by: ann, do: check, ability: int, dice: {d20: [3]}}

- name: You’re Doing It Wrong rerolls the miss of an ally who can hear
  rule: "classes: You're Doing It Wrong"
  cast:
    cal: {at: [2, 4], holding: [9mm-pistol], conditions: [deafened]}
    bob: {at: [2, 6], holding: [9mm-pistol]}
    ann: {class: mastermind, at: [2, 8]}
    foe: {side: foes, at: [10, 5]}
  order: [cal, bob, ann, foe]
  steps:
    - {by: cal, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [4]}, notOffered: [{by: ann, take: youre-doing-it-wrong}]}
    - {by: cal, do: end-turn}
    - {by: bob, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [4, 10], d10: [7]}, answers: [{by: ann, take: youre-doing-it-wrong}], expect: {foe: {hp: 13}}}

- name: at level 5 I Knew You’d Do That rescues an ally's Dexterity save, and lasts two turns
  rule: "classes: I Knew You'd Do That"
  # 8+5 meets 13; Defense 12+5
  cast:
    bob: {at: [2, 5]}
    ann: {class: mastermind, level: 5, at: [8, 5], plans: [i-knew-youd-do-that]}
  order: [bob, ann]
  steps:
    - {by: bob, do: save, ability: dex, dc: 13, dice: {d20: [8]}, answers: [{by: ann, take: i-knew-youd-do-that}], expect: {roll: {total: 13, success: true}}}
    - {by: bob, do: end-turn, expect: {bob: {defense: 17}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn, expect: {bob: {defense: 12}}}

- name: I Lured You Into Danger stops an opponent who comes within 30 feet
  rule: "classes: I Lured You Into Danger"
  # 12 fails DC 13; 2d6 = 7
  cast:
    foe: {side: foes, at: [10, 5]}
    ann: {class: mastermind, at: [2, 5], int: 16, plans: [i-lured-you-into-danger]}
  order: [foe, ann]
  steps:
    - {by: ann, do: use, feature: i-lured-you-into-danger, target: foe, expect: {refused: true}}
    - {by: foe, do: move, path: [[9, 5], [8, 5], [7, 5]], answers: [{by: ann, take: i-lured-you-into-danger}], dice: {d20: [12], d6: [3, 4]},
       expect: {foe: {at: [8, 5], hp: 13, has: [prone], movementLeft: 0}, ann: {genius: 1}}}

- name: I Had It Poisoned follows an ally's stab, and spider venom works each turn until a save
  rule: "classes: I Had It Poisoned"
  # 2 from the knife, and 4 as the turn starts
  cast:
    bob: {at: [4, 5], holding: [knife]}
    foe: {side: foes, at: [5, 5]}
    ann: {class: mastermind, level: 3, at: [2, 8], int: 16, plans: [i-had-it-poisoned]}
  order: [bob, foe, ann]
  steps:
    - {by: bob, do: attack, target: foe, with: knife, answers: [{by: ann, take: i-had-it-poisoned, with: common-spider-venom}],
       dice: {d20: [15, 12], d4: [2]}, expect: {foe: {hp: 18, has: [sickened]}, ann: {genius: 3}}}
    - {by: bob, do: end-turn, dice: {d6: [4]}, expect: {foe: {hp: 14}}}
    - {by: foe, do: end-turn, dice: {d20: [13]}, expect: {foe: {lacks: [sickened]}}}

- name: I Had It Poisoned has worse poisons at higher levels
  rule: "classes: I Had It Poisoned"
  # A save halves the snake's 6d6 = 12; the neurotoxin deals 6
  cast:
    ann: {class: mastermind, level: 9, at: [2, 8], plans: [i-had-it-poisoned]}
    low: {class: mastermind, at: [2, 9], plans: [i-had-it-poisoned]}
    foe: {side: foes, at: [5, 5], maxHp: 40}
  steps:
    - {by: low, do: use, feature: i-had-it-poisoned, target: foe, choices: [tranquilizer], expect: {refused: true}}
    - {by: ann, do: use, feature: i-had-it-poisoned, target: foe, choices: [rare-snake-venom], dice: {d20: [19], d6: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 34}}}
    - {by: ann, do: use, feature: i-had-it-poisoned, target: foe, choices: [tranquilizer], dice: {d20: [2]}, expect: {foe: {has: [unconscious, sickened]}}}
    - {do: damage, target: foe, amount: 1, type: fire, expect: {foe: {lacks: [unconscious, sickened]}}}
    - {by: ann, do: use, feature: i-had-it-poisoned, target: foe, choices: [neurotoxin], dice: {d20: [2], d6: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 27, has: [sickened]}}}
    - {by: ann, do: use, feature: i-had-it-poisoned, target: foe, choices: [rare-hallucinogens], dice: {d20: [2]}, expect: {foe: {has: [blinded]}}}

- name: mushrooms make their victim stare, wander or lash out
  rule: "classes: I Had It Poisoned"
  # A 3 on the d8 is east, for 30 ft; on the d10's 8 it shoots the only one there is
  cast:
    ann: {class: mastermind, level: 7, at: [2, 8], plans: [i-had-it-poisoned]}
    foe: {side: foes, at: [5, 5], holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: i-had-it-poisoned, target: foe, choices: [mushrooms], dice: {d20: [2]}}
    - {by: ann, do: end-turn, dice: {d10: [4]}}
    - {by: foe, do: dodge, expect: {refused: true}}
    - {by: foe, do: end-turn, dice: {d20: [2]}}
    - {by: ann, do: end-turn, dice: {d10: [1], d8: [3]}, expect: {foe: {at: [11, 5]}}}
    - {by: foe, do: end-turn, dice: {d20: [2]}}
    - {by: ann, do: end-turn, dice: {d10: [8], d20: [2]}, expect: {foe: {rounds: 20}}}

- name: I Have the Perfect Disguise helps Deception, from level 5 for an ally too
  rule: "classes: I Have the Perfect Disguise"
  cast:
    ann: {class: mastermind, level: 5, at: [2, 2], plans: [i-have-the-perfect-disguise]}
    bob: {at: [4, 2]}
    goon: {npc: goon, at: [8, 2]}
  steps:
    - {by: ann, do: use, feature: i-have-the-perfect-disguise, target: ann, also: [bob]}
    - {by: bob, do: check, skill: deception, dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}
    - {by: goon, do: use, feature: inspect-a-disguise, target: bob, dice: {d20: [5]}}

- name: I’ll Tell You How It’s Done lasts until it is enacted again, and takes its hit points with it
  rule: "classes: I'll Tell You How It's Done"
  cast:
    ann: {class: mastermind, at: [2, 2], plans: [ill-tell-you-how-its-done]}
    bob: {at: [3, 2]}
  steps:
    - {by: ann, do: use, feature: ill-tell-you-how-its-done, target: bob, choices: [tougher], dice: {d6: [3, 4]}, expect: {bob: {tempHp: 7}}}
    - {by: bob, do: check, ability: con, dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}
    - {by: ann, do: use, feature: ill-tell-you-how-its-done, expect: {bob: {tempHp: 0}}}
    - {by: ann, do: check, ability: str, dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}

- name: They’ll Never See Us Coming adds 5 to Stealth, and 15 at level 9
  rule: "classes: They'll Never See Us Coming"
  cast:
    ann: {class: mastermind, at: [2, 2], plans: [theyll-never-see-us-coming]}
    cal: {class: mastermind, level: 9, at: [2, 4], plans: [theyll-never-see-us-coming]}
    bob: {at: [3, 2]}
  steps:
    - {by: ann, do: use, feature: theyll-never-see-us-coming}
    - {by: bob, do: check, skill: stealth, dice: {d20: [3]}, expect: {roll: {total: 8}}}
    - {by: cal, do: use, feature: theyll-never-see-us-coming}
    - {by: bob, do: check, skill: stealth, dice: {d20: [3]}, expect: {roll: {total: 18}}}
