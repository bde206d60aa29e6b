- name: It’s for You distracts a person, and does nothing to a dog
  rule: "classes: It's for You"
  cast:
    ann: {class: hacker, at: [2, 5], int: 16}
    foe: {side: foes, at: [8, 5]}
    dog: {npc: dog, at: [8, 8]}
  steps:
    - {by: ann, do: use, feature: its-for-you, target: foe, dice: {d20: [12]}, expect: {foe: {has: [distracted]}, ann: {genius: 2}}}
    - {by: ann, do: use, feature: its-for-you, target: dog, expect: {dog: {lacks: [distracted]}}}

- name: Brick It shuts a phone down until it is restarted, and shocks a robot that fails its save
  rule: "classes: Brick It"
  # DC 13; 3d6 = 6
  cast:
    ann: {class: hacker, at: [2, 5], int: 16, plans: [brick-it]}
    foe: {side: foes, at: [8, 5]}
    bot: {npc: robotic-dog, at: [8, 8], hp: 15}
  steps:
    - {by: ann, do: use, feature: brick-it, target: foe, expect: {foe: {has: [bricked], hp: 20}}}
    - {by: foe, do: use, feature: bricked, dice: {d20: [13]}, expect: {foe: {lacks: [bricked]}}}
    - {by: ann, do: use, feature: brick-it, target: bot, dice: {d20: [2], d6: [1, 2, 3]}, expect: {bot: {hp: 9}}}

- name: at level 7 Brick It sets several phones alight, or stops a car and burns its driver
  rule: "classes: Brick It"
  # Each takes 3d6. The driver fails the save, and keeps from crashing at disadvantage
  cast:
    ann: {class: hacker, level: 7, at: [2, 5], int: 16, plans: [brick-it]}
    one: {side: foes, at: [8, 5]}
    two: {side: foes, at: [8, 6]}
    cal: {side: foes}
    car: {vehicle: {str: 2, dex: 0, con: 0, av: 2, size: huge}, speed: mid, driver: cal, at: [10, 10]}
  steps:
    - {by: ann, do: use, feature: brick-it, target: one, also: [two], dice: {d6: [1, 1, 1, 2, 2, 2]},
       expect: {one: {hp: 17, has: [burning]}, two: {hp: 14}}}
    - {by: ann, do: use, feature: brick-it, target: car, dice: {d20: [2, 19, 18], d6: [1, 2, 3]},
       expect: {cal: {hp: 14, has: [burning]}, car: {speed: stopped, lacks: [totaled]}}}

- name: at level 9 Brick It totals a car
  rule: "classes: Brick It"
  cast:
    ann: {class: hacker, level: 9, at: [2, 5], plans: [brick-it]}
    car: {vehicle: {str: 2, dex: 0, con: 0, av: 2, size: huge}, speed: stopped, at: [10, 10]}
  steps:
    - {by: ann, do: use, feature: brick-it, target: car, expect: {car: {has: [totaled]}}}

- name: Cha-Ching buys beyond the hacker's means, and from level 5 for a day
  rule: "classes: Cha-Ching"
  cast:
    ann: {class: hacker, at: [2, 5], wealth: 1, plans: [cha-ching]}
    bob: {class: hacker, level: 5, at: [3, 5], wealth: 1, plans: [cha-ching]}
  steps:
    - {by: ann, do: use, feature: cha-ching, choices: [robot], expect: {refused: true}}
    - {by: ann, do: use, feature: cha-ching, choices: [heavy-machine-gun], expect: {ann: {genius: 1}}}
    - {by: bob, do: use, feature: cha-ching, choices: [robot]}
    - {by: bob, do: use, feature: open-credit, choices: [9mm-pistol], expect: {bob: {genius: 4, rounds: 21}}}
    - {do: advance-clock, minutes: 1440, expect: {bob: {lacks: [open-credit]}}}

- name: Did My Homework applies its weaknesses until one save ends them all
  rule: "classes: Did My Homework"
  # DC 8+3+3 = 14
  cast:
    ann: {class: hacker, level: 7, at: [2, 5], int: 16, holding: [9mm-pistol], plans: [did-my-homework, watch-your-step]}
    foe: {side: foes, at: [8, 5], holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: did-my-homework, target: foe, choices: [achilles-heel, best-defense, weak-spot, smarter-than-you]}
    - {by: ann, do: check, skill: insight, dice: {d20: [2, 3]}, expect: {roll: {mode: advantage}}}
    - {by: ann, do: check, skill: stealth, dice: {d20: [2]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [19, 3]}, expect: {attack: {mode: disadvantage}}}
    - {by: foe, do: end-turn, dice: {d20: [13]}}
    - {by: ann, do: use, feature: watch-your-step, target: [8, 5], dice: {d20: [19, 2]}, expect: {foe: {has: [prone]}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, dice: {d20: [14]}, expect: {foe: {lacks: [studied, homework-weak-spot]}}}

- name: I’m In has a robot attack its own side, until it saves at disadvantage
  rule: "classes: I'm In"
  # The dog slams for 1d10+3
  cast:
    ann: {class: hacker, level: 7, at: [2, 5], plans: [im-in]}
    bot: {npc: robotic-dog, at: [8, 5]}
    foe: {side: foes, at: [9, 5]}
  order: [ann, bot, foe]
  steps:
    - {by: ann, do: use, feature: im-in, target: bot}
    - {by: ann, do: use, feature: operate-hijacked, target: foe, dice: {d20: [15], d10: [4]}, expect: {foe: {hp: 13}}}
    - {by: ann, do: end-turn}
    - {by: bot, do: dodge, expect: {refused: true}}
    - {by: bot, do: end-turn, dice: {d20: [20, 19]}, expect: {bot: {lacks: [hijacked, taken-over]}}}

- name: RTFM gives expertise, and at level 5 a proficiency and Intelligence to attack with
  rule: "classes: RTFM"
  # Athletics 10+0+6; the shot is 6+3+3 against 12, for 4+3
  cast:
    ann: {class: hacker, level: 5, at: [2, 5], int: 16, holding: [9mm-pistol], plans: [rtfm]}
    bob: {class: hacker, level: 9, at: [2, 8], plans: [rtfm]}
    foe: {side: foes, at: [8, 5]}
  steps:
    - {by: ann, do: use, feature: rtfm, choices: [athletics, advanced]}
    - {by: ann, do: check, skill: athletics, dice: {d20: [10]}, expect: {roll: {total: 16}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [6], d10: [4]}, expect: {foe: {hp: 13}}}
    - {by: bob, do: use, feature: rtfm}
    - {do: rest, kind: short, expect: {ann: {lacks: [read-the-manual]}, bob: {has: [read-the-manual]}}}
    - {do: rest, kind: long, expect: {bob: {lacks: [read-the-manual]}}}
