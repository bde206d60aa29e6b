- name: Genius pays for plans, and Mental Refresh gives one back once
  rule: "classes: Genius, Mental Refresh, Expect the Unexpected"
  # Defense 10+3+3; Genius 3-1+1-1
  cast:
    ann: {class: hacker, level: 2, at: [5, 5], int: 16, plans: [expect-the-unexpected]}
  steps:
    - {by: ann, do: use, feature: expect-the-unexpected, expect: {ann: {defense: 16, genius: 2}}}
    - {do: rest, kind: short, expect: {ann: {genius: 3, defense: 13}}}
    - {by: ann, do: use, feature: expect-the-unexpected}
    - {do: rest, kind: short, expect: {ann: {genius: 2}}}

- name: Expect the Unexpected replaces the Defense bonus, helps saves from level 5, and outlasts a fight
  rule: "classes: Expect the Unexpected"
  # 10+3+4, not +1+4; the save is 10+4 in place of 10+1; at level 9, 10+3+5
  cast:
    ann: {class: hacker, level: 5, at: [5, 5], int: 16, dex: 12, plans: [expect-the-unexpected]}
    bob: {class: hacker, level: 9, at: [6, 5], int: 16, plans: [expect-the-unexpected]}
  order: [ann, bob]
  steps:
    - {by: ann, do: use, feature: expect-the-unexpected, expect: {ann: {defense: 17}}}
    - {by: ann, do: save, ability: dex, dice: {d20: [10]}, expect: {roll: {total: 14}}}
    - {do: end-combat, expect: {ann: {defense: 17}}}
    - {by: bob, do: use, feature: expect-the-unexpected, expect: {bob: {defense: 18}}}
    - {do: advance-clock, minutes: 60, expect: {ann: {defense: 14}}}

- name: Coordinated Maneuvers moves the team out of turn, hard to hit in passing
  rule: "classes: Coordinated Maneuvers"
  cast:
    ann: {class: hacker, at: [2, 2], plans: [coordinated-maneuvers]}
    bob: {at: [5, 5]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: use, feature: coordinated-maneuvers}
    - {by: bob, do: move, path: [[4, 5]], answers: [{by: foe, take: opportunity-attack}], dice: {d20: [19, 2]},
       expect: {attack: {mode: disadvantage}, bob: {at: [4, 5]}}}

- name: at level 9 Coordinated Maneuvers adds 10 feet and a quick Dash
  rule: "classes: Coordinated Maneuvers"
  # 40 and a Dash of 40, with the action still to spend on a Dodge
  cast:
    ann: {class: hacker, level: 9, at: [2, 2], plans: [coordinated-maneuvers]}
    bob: {at: [5, 5]}
  order: [ann, bob]
  steps:
    - {by: ann, do: use, feature: coordinated-maneuvers}
    - {by: ann, do: end-turn}
    - {by: bob, do: dodge}
    - {by: bob, do: dash, expect: {bob: {movementLeft: 80}}}

- name: in a foot chase Coordinated Maneuvers helps Athletics, and Watch Your Step wins a point for each who slips
  rule: "classes: Watch Your Step"
  # DC 13: 12 fails and 13 saves
  cast:
    ann: {class: hacker, int: 16, plans: [coordinated-maneuvers, watch-your-step]}
    one: {side: foes}
    two: {side: foes}
  order: [ann, one, two]
  chase: {dc: 11, rounds: 3, prey: [one, two], predator: [ann], points: {prey: 2, predator: 0}}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [11]}}
    - {by: ann, do: use, feature: coordinated-maneuvers}
    - {by: ann, do: check, skill: athletics, dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}
    - {by: ann, do: use, feature: watch-your-step, target: one, also: [two], dice: {d20: [12, 13]}, expect: {points: {prey: 2, predator: 1}}}

- name: Watch Your Step trips those who stand, enter or end a turn on its square, and is difficult
  rule: "classes: Watch Your Step"
  # DC 13. The square runs from [8, 5] to [9, 6]
  cast:
    ann: {class: hacker, at: [2, 5], int: 16, plans: [watch-your-step]}
    one: {side: foes, at: [8, 5]}
    two: {side: foes, at: [10, 6]}
  order: [ann, two, one]
  steps:
    - {by: ann, do: use, feature: watch-your-step, target: [8, 5], dice: {d20: [12]}, expect: {one: {has: [prone]}, two: {lacks: [prone]}}}
    - {by: ann, do: end-turn}
    - {by: two, do: move, path: [[9, 6]], dice: {d20: [13]}, expect: {two: {movementLeft: 20, lacks: [prone]}}}
    - {by: two, do: end-turn, dice: {d20: [2]}, expect: {two: {has: [prone]}}}

- name: from level 5 Watch Your Step can be 20 feet across, and spares allies
  rule: "classes: Watch Your Step"
  cast:
    ann: {class: hacker, level: 5, at: [2, 5], plans: [watch-your-step]}
    bob: {at: [8, 5]}
    foe: {side: foes, at: [11, 8]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: use, feature: watch-your-step, target: [8, 5], choices: [20-ft-square], dice: {d20: [2]}, expect: {foe: {has: [prone]}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: move, path: [[9, 5]], expect: {bob: {movementLeft: 25}}}
    - {by: bob, do: end-turn, expect: {bob: {lacks: [prone]}}}

- name: Dirty Little Secrets gives advantage with Charisma for an hour, or from level 5 a week
  rule: "classes: Dirty Little Secrets"
  cast:
    ann: {class: hacker, at: [2, 2], plans: [dirty-little-secrets]}
    bob: {class: hacker, level: 9, at: [3, 2], conditions: [sickened], plans: [dirty-little-secrets]}
    foe: {side: foes, at: [5, 5]}
  steps:
    - {by: ann, do: use, feature: dirty-little-secrets, target: foe}
    - {by: bob, do: use, feature: dirty-little-secrets, target: foe}
    - {by: ann, do: check, skill: persuasion, dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}
    - {do: rest, kind: short}
    - {by: ann, do: check, skill: persuasion, dice: {d20: [3]}}
    - {by: bob, do: check, skill: intimidation, dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}
    - {do: advance-clock, minutes: 10080}
    - {by: bob, do: check, skill: intimidation, dice: {d20: [3, 9]}, expect: {roll: {mode: disadvantage}}}

- name: The Right Tool puts a loaded gun in hand, within Wealth Level
  rule: "classes: The Right Tool"
  cast:
    ann: {class: hacker, at: [2, 2], wealth: 2, plans: [the-right-tool]}
    bob: {class: hacker, level: 9, at: [3, 2], wealth: 2, plans: [the-right-tool]}
  steps:
    - {by: ann, do: use, feature: the-right-tool, choices: [heavy-machine-gun], expect: {refused: true}}
    - {by: ann, do: use, feature: the-right-tool, choices: [9mm-pistol, flashlight], expect: {refused: true}}
    - {by: ann, do: use, feature: the-right-tool, choices: [9mm-pistol], expect: {ann: {holding: [9mm-pistol], rounds: 21, genius: 1}}}
    - {by: bob, do: use, feature: the-right-tool, choices: [heavy-machine-gun, flashlight], expect: {bob: {holding: [heavy-machine-gun]}}}

- name: When a Plan Comes Together follows another plan, as an answer or from its button
  rule: "classes: When a Plan Comes Together"
  # 1d4+3 = 5, and then 7
  cast:
    ann: {class: hacker, level: 3, at: [2, 2], int: 16, plans: [know-the-layout, when-a-plan-comes-together]}
    bob: {at: [5, 5]}
  steps:
    - {by: ann, do: use, feature: when-a-plan-comes-together, expect: {refused: true}}
    - {by: ann, do: use, feature: know-the-layout, answers: [{by: ann, take: when-a-plan-comes-together}], dice: {d4: [2]},
       expect: {ann: {tempHp: 5, genius: 2}, bob: {tempHp: 5}}}
    - {by: ann, do: use, feature: know-the-layout}
    - {by: ann, do: use, feature: when-a-plan-comes-together, dice: {d4: [4]}, expect: {ann: {genius: 0}, bob: {tempHp: 7}}}

- name: Smart Hero Training gives two Genius, and plans at level 1
  rule: "feats: Smart Hero Training"
  # A Defense bonus of +3 on 12, where level 9 would give +5
  cast:
    ann: {level: 9, at: [2, 2], features: [smart-hero-training, expect-the-unexpected]}
  steps:
    - {by: ann, do: use, feature: expect-the-unexpected, expect: {ann: {defense: 15, genius: 1}}}

- name: Hacker Training, Mastermind Training and Scientist Training each add a point, and cap their plans at level 3
  rule: "feats: Multiclass"
  # 2+3 Genius; Adrenaline Shot at level 3 is 2d6
  cast:
    ann: {level: 9, at: [2, 2], features: [smart-hero-training, hacker-training, mastermind-training, scientist-training, adrenaline-shot]}
  steps:
    - {by: ann, do: use, feature: adrenaline-shot, dice: {d6: [3, 4]}, expect: {ann: {tempHp: 7, genius: 4}}}

- name: Advanced Hacker Training, Advanced Mastermind Training and Advanced Scientist Training cap at level 5, but not a Smart Hero's shared plans
  rule: "feats: Multiclass"
  # Adrenaline Shot at level 5 is 4d6; Expect the Unexpected at level 9 is 10+0+5; 7+3-2 Genius
  cast:
    ann: {class: hacker, level: 9, at: [2, 2], plans: [adrenaline-shot, expect-the-unexpected],
          features: [advanced-hacker-training, advanced-mastermind-training, advanced-scientist-training]}
  steps:
    - {by: ann, do: use, feature: adrenaline-shot, dice: {d6: [1, 2, 3, 4]}, expect: {ann: {tempHp: 10}}}
    - {by: ann, do: use, feature: expect-the-unexpected, expect: {ann: {defense: 15, genius: 8}}}
