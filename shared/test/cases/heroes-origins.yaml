- name: a background gives advantage on its own checks, when claimed
  rule: "backgrounds: Special Feature"
  # each keeps the 15 of 3 and 15; unclaimed, one die
  cast:
    ann:
      at: [0, 0]
      features: [political-speech, its-beautiful, soothing, one-of-us, underworld-contacts, playing-possum, military-solidarity, devil-in-the-details, blend-in, life-of-the-party, give-it-your-all]
  steps:
    - {by: ann, do: check, skill: persuasion, using: [political-speech], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, using: [its-beautiful], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, using: [soothing], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, ability: cha, using: [one-of-us], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: streetwise, using: [underworld-contacts], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: deception, using: [playing-possum], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: intimidation, using: [military-solidarity], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: insight, using: [devil-in-the-details], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: stealth, using: [blend-in], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: deception, using: [life-of-the-party], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: acrobatics, using: [give-it-your-all], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, dice: {d20: [3]}, expect: {roll: {mode: normal}}}
    - {by: ann, do: check, ability: str, using: [political-speech], expect: {refused: true}}

- name: a profession gives advantage on its own checks, when claimed
  rule: "professions: Special Feature"
  # each keeps the 15 of 3 and 15; unclaimed, one die
  cast:
    ann:
      at: [0, 0]
      features: [animal-husbandry, sports, crisis-management, artistic-focus, criminal-record, de-escalation, trusted, pulling-strings, tech-support, thats-need-to-know, im-with-the-press, tracker, im-calling-the-police, handy, colorful-character]
  steps:
    - {by: ann, do: check, ability: wis, using: [animal-husbandry], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, ability: con, using: [sports], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, using: [crisis-management], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: performance, using: [artistic-focus], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: deception, using: [criminal-record], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, ability: cha, using: [de-escalation], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, ability: cha, using: [trusted], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, using: [pulling-strings], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: computers, using: [tech-support], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: investigation, using: [thats-need-to-know], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, using: [im-with-the-press], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: survival, using: [tracker], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, ability: cha, using: [im-calling-the-police], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: mechanics, using: [handy], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, using: [colorful-character], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, ability: wis, dice: {d20: [3]}, expect: {roll: {mode: normal}}}
    - {by: ann, do: check, ability: str, using: [animal-husbandry], expect: {refused: true}}

- name: Debate and Dangerous Mind argue with Intelligence, and a record counts against you with the police
  # 10 + Intelligence 3
  cast:
    ann: {at: [0, 0], int: 16, features: [debate, dangerous-mind, criminal-record]}
  steps:
    - {by: ann, do: check, skill: persuasion, using: [debate], dice: {d20: [2, 10]}, expect: {roll: {total: 13}}}
    - {by: ann, do: check, skill: intimidation, using: [dangerous-mind], dice: {d20: [10]}, expect: {roll: {total: 13}}}
    - {by: ann, do: check, skill: intimidation, dice: {d20: [10]}, expect: {roll: {total: 10}}}
    - {by: ann, do: check, ability: cha, using: [known-to-the-police], dice: {d20: [2, 10]}, expect: {roll: {total: 2}}}

- name: Have You Ever Read adds the proficiency bonus, but not twice
  # 10 + 2
  cast:
    ann: {at: [0, 0], skills: [social-sciences], features: [have-you-ever-read]}
  steps:
    - {by: ann, do: check, ability: int, using: [have-you-ever-read], dice: {d20: [10]}, expect: {roll: {total: 12}}}
    - {by: ann, do: check, skill: social-sciences, using: [have-you-ever-read], expect: {refused: true}}

- name: Exploit rerolls a 1 on a check and Survivor a failed save, each once
  cast:
    ann: {at: [0, 0], features: [exploit, survivor]}
  steps:
    - {by: ann, do: check, ability: int, dice: {d20: [2]}, notOffered: [{by: ann, take: exploit}]}
    - {by: ann, do: check, ability: int, dice: {d20: [1, 9]}, answers: [{by: ann, take: exploit}], expect: {roll: {total: 9}}}
    - {by: ann, do: check, ability: int, dice: {d20: [1]}, notOffered: [{by: ann, take: exploit}]}
    - {by: ann, do: save, ability: con, dc: 10, dice: {d20: [4, 12]}, answers: [{by: ann, take: survivor}], expect: {roll: {success: true}}}
    - {by: ann, do: save, ability: con, dc: 10, dice: {d20: [4]}, notOffered: [{by: ann, take: survivor}]}

- name: On Edge rerolls initiative
  # 3 becomes 18, against 10
  cast:
    ann: {at: [0, 0], features: [on-edge]}
    foe: {at: [5, 0], side: foes}
  steps:
    - {do: start-combat, dice: {d20: [3, 18, 10]}, answers: [{by: ann, take: on-edge}], expect: {order: [ann, foe]}}

- name: It’s Coming Back to Me gives one skill and one language, for good
  # 10 + 2
  cast:
    ann: {at: [0, 0], features: [its-coming-back-to-me]}
  steps:
    - {by: ann, do: use, feature: its-coming-back-to-me, choices: [stealth]}
    - {by: ann, do: use, feature: recall-a-language, note: Czech}
    - {do: rest, kind: long}
    - {by: ann, do: check, skill: stealth, dice: {d20: [10]}, expect: {roll: {total: 12}}}
    - {by: ann, do: use, feature: its-coming-back-to-me, choices: [medicine], expect: {refused: true}}
    - {by: ann, do: use, feature: recall-a-language, note: Thai, expect: {refused: true}}

- name: Making Do and Resourceful set aside the GM’s disadvantage, and no other
  cast:
    ann: {at: [0, 0], features: [making-do]}
    bob: {at: [1, 0], skills: [mechanics], features: [resourceful]}
    cal: {at: [2, 0], conditions: [sickened], features: [making-do]}
  steps:
    - {do: ask-roll, trial: {is: check, skill: mechanics}, mode: disadvantage}
    - {by: ann, do: roll-requested, request: command-1.request.1, using: [making-do], dice: {d20: [9]}, expect: {roll: {mode: normal}}}
    - {by: bob, do: roll-requested, request: command-1.request.1, using: [resourceful], dice: {d20: [9]}, expect: {roll: {mode: normal}}}
    - {by: cal, do: roll-requested, request: command-1.request.1, using: [making-do], dice: {d20: [9, 9]}, expect: {roll: {mode: disadvantage}}}

- name: Positive Reinforcement gives an ally advantage on one save
  cast:
    ann: {at: [0, 0], features: [positive-reinforcement]}
    bob: {at: [3, 0]}
  steps:
    - {by: bob, do: save, ability: wis, dc: 10, dice: {d20: [2, 14]}, answers: [{by: ann, take: positive-reinforcement}], expect: {roll: {total: 14}}}
    - {by: bob, do: save, ability: wis, dc: 10, dice: {d20: [2]}, notOffered: [{by: ann, take: positive-reinforcement}]}

- name: Natural Medicine stabilizes with Survival, and Emergency Medicine adds a Hit Die
  # 7 + Wisdom 3 meets DC 10; then d8 5
  cast:
    ann: {at: [0, 0], wis: 16, features: [natural-medicine, emergency-medicine]}
    bob: {at: [1, 0]}
  steps:
    - {do: damage, target: bob, amount: 20, type: fire}
    - {by: ann, do: first-aid, target: bob, dice: {d20: [7], d8: [5]}, answers: [{by: bob, take: emergency-medicine}], expect: {bob: {hp: 5, hitDice: 0}}}

- name: True Survivor is stable after two successes
  cast:
    foe: {at: [5, 0], side: foes}
    ann: {at: [0, 0], features: [true-survivor]}
    bob: {at: [1, 0]}
  order: [foe, ann, bob]
  steps:
    - {do: damage, target: ann, amount: 20, type: fire}
    - {by: foe, do: end-turn, dice: {d20: [12]}, expect: {ann: {status: dying}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn}
    - {by: foe, do: end-turn, dice: {d20: [12]}, expect: {ann: {status: stable}}}

- name: Science Lessons helps from afar, and Management Material as a bonus action
  cast:
    ann: {at: [0, 0], features: [science-lessons, management-material]}
    bob: {at: [9, 0]}
    cal: {at: [1, 0]}
  order: [ann, bob, cal]
  steps:
    - {by: ann, do: help, target: bob, expect: {bob: {has: [helped]}}}
    - {by: ann, do: use, feature: management-material, target: cal, expect: {cal: {has: [helped]}}}

- name: All-Nighter lifts one level of Exhaustion
  cast:
    ann: {at: [0, 0], conditions: [exhaustion-2], features: [all-nighter]}
  steps:
    - {by: ann, do: use, feature: all-nighter, expect: {ann: {has: [exhaustion-1]}}}
    - {by: ann, do: use, feature: all-nighter, expect: {refused: true}}

- name: Experienced Driver is spared the −2 of Loss of Control
  cast:
    ann: {features: [experienced-driver]}
    car: {vehicle: {str: 2, dex: 2, con: 2, av: 2, size: huge}, at: [0, 0], speed: mid, driver: ann, conditions: [loss-of-control-1]}
  steps:
    - {by: ann, do: check, skill: vehicles, dice: {d20: [10]}, expect: {roll: {total: 10}}}

- name: Safety First halves a crash
  # belted at mid speed: 2d6 is 12, the save fails, and half is 6
  cast:
    ann: {features: [safety-first]}
    car: {vehicle: {str: 2, dex: 0, con: 10, av: 2, size: huge}, at: [0, 0], speed: mid, driver: ann}
  steps:
    - {do: risk-crash, target: car, dc: 15, into: {av: 3, size: huge}, dice: {d20: [2, 20, 2], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6]}, expect: {ann: {hp: 14}}}
