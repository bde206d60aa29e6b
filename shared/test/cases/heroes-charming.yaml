- name: a charming hero has 8 hit points and 5 more a level, and influence dice by level
  rule: "classes: Charming Heroes"
  # 8+1, 10+3+1; 9+9x6, 10+4+3
  cast:
    ann: {class: leader, at: [2, 2], cha: 16, con: 12}
    bob: {class: icon, level: 10, at: [4, 2], cha: 16, dex: 18, con: 12}
  steps:
    - {by: ann, do: save, ability: con, dc: 13, dice: {d20: [10]},
       expect: {roll: {total: 13}, ann: {maxHp: 9, defense: 14, influence: 2}, bob: {maxHp: 63, defense: 17, influence: 7}}}

- name: Precision adds a die and 1 Defense with a rapier, and neither with an empty hand
  rule: "classes: Precision"
  # 10+3+1+1; 3+4+3 = 10; the punch 2+3
  cast:
    ann: {class: duelist, at: [5, 5], dex: 16, holding: [rapier]}
    bob: {class: duelist, at: [7, 5], dex: 16}
    foe: {side: foes, at: [6, 5]}
  steps:
    - {by: ann, do: attack, target: foe, with: rapier, dice: {d20: [12], d8: [3, 4]}, expect: {foe: {hp: 10}, ann: {defense: 15}, bob: {defense: 14}}}
    - {by: bob, do: attack, target: foe, with: unarmed-strike, dice: {d20: [12], d4: [2]}, expect: {foe: {hp: 5}}}

- name: En Garde adds Charisma to initiative
  rule: "classes: En Garde"
  # 10+3 beats 12
  cast:
    ann: {class: duelist, level: 3, at: [2, 5], cha: 16}
    foe: {side: foes, at: [10, 5]}
  steps:
    - {do: start-combat, dice: {d20: [10, 12]}, expect: {order: [ann, foe]}}

- name: Fancy Footwork hampers an opportunity attack, and no other
  rule: "classes: Fancy Footwork"
  cast:
    ann: {class: duelist, level: 7, at: [5, 5]}
    foe: {side: foes, at: [6, 5], holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[4, 5]], dice: {d20: [18, 2]}, answers: [{by: foe, take: opportunity-attack}], expect: {attack: {mode: disadvantage, hit: false}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Lunge rolls its one die twice, Panache doubles both, and no other trick joins in
  rule: "classes: Lunge, Panache, Mastered Influence"
  # 2+3 with Precision, +3, and (4+5)x2 = 26
  cast:
    ann: {class: duelist, level: 9, at: [5, 5], dex: 16, holding: [rapier], tricks: [lunge, tripping-strike]}
    foe: {side: foes, at: [6, 5], maxHp: 50}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: rapier, using: [lunge], dice: {d20: [12], d8: [2, 3], d10: [4, 5]},
       notOffered: [{by: ann, take: tripping-strike}], expect: {foe: {hp: 24}, ann: {influence: 5}}}
    - {by: ann, do: attack, target: foe, with: rapier, using: [lunge], dice: {d20: [2]}, expect: {ann: {influence: 4}}}

- name: Disarming Strike and Tripping Strike add their die, and call for a Strength save
  rule: "classes: Duelist Tricks"
  # DC 8+3+3; 1+2 and a d8 of 3, twice; a 13 fails
  cast:
    ann: {class: duelist, level: 5, at: [5, 5], dex: 14, cha: 16, tricks: [disarming-strike, tripping-strike]}
    foe: {side: foes, at: [6, 5], holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [12, 13], d4: [1], d8: [3]}, answers: [{by: ann, take: disarming-strike}],
       notOffered: [{by: ann, take: tripping-strike}], expect: {foe: {hp: 14, holding: []}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [12, 13], d4: [1], d8: [3]}, answers: [{by: ann, take: tripping-strike}],
       expect: {foe: {hp: 8, has: [prone]}, ann: {influence: 2}}}

- name: Flèche distracts even when it misses
  rule: "classes: Flèche"
  # 3+2+4 = 9
  cast:
    ann: {class: duelist, at: [5, 5], holding: [machete], tricks: [fleche]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [3], d6: [4]}, answers: [{by: ann, take: fleche}],
       expect: {attack: {hit: false}, foe: {has: [distracted]}, ann: {influence: 1}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, expect: {foe: {lacks: [distracted]}}}

- name: Banter helps one attack, and not the icon's own
  rule: "classes: Banter"
  cast:
    ann: {class: icon, at: [2, 2], holding: [9mm-pistol]}
    bob: {at: [2, 8], holding: [9mm-pistol]}
    cal: {at: [2, 12], holding: [9mm-pistol]}
    foe: {side: foes, at: [10, 5]}
  order: [ann, bob, cal, foe]
  steps:
    - {by: ann, do: use, feature: banter, target: foe}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}
    - {by: bob, do: end-turn}
    - {by: cal, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Center of Attention hampers foes' Perception until it is dropped
  rule: "classes: Center of Attention"
  cast:
    ann: {class: icon, at: [2, 2]}
    bob: {at: [2, 8]}
    foe: {side: foes, at: [10, 5]}
  steps:
    - {by: ann, do: use, feature: center-of-attention}
    - {by: foe, do: check, skill: perception, dc: 10, dice: {d20: [15, 4]}, expect: {roll: {mode: disadvantage}}}
    - {by: bob, do: check, skill: perception, dc: 10, dice: {d20: [15]}}
    - {by: ann, do: use, feature: center-of-attention}
    - {by: foe, do: check, skill: perception, dc: 10, dice: {d20: [15]}}

- name: Not My Style rolls 1s again, on an influence die and on damage, once each
  rule: "classes: Not My Style"
  # 5+3 and a d8 of 1, then 6, hits; the d10's 1 comes up 1 again
  cast:
    ann: {class: icon, level: 7, at: [2, 5], holding: [9mm-pistol], tricks: [watch-this]}
    foe: {side: foes, at: [10, 5]}
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [5], d8: [1, 6], d10: [1, 1]},
       answers: [{by: ann, take: watch-this}, {by: ann, take: not-my-style}, {by: ann, take: not-my-style}], expect: {foe: {hp: 19}}}

- name: Star of the Show is a critical hit with no roll, once between rests
  rule: "classes: Star of the Show"
  cast:
    ann: {class: icon, level: 9, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, at: [10, 5], defense: 30}
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, using: [star-of-the-show], dice: {d10: [4, 5]}, expect: {attack: {critical: true}, foe: {hp: 11}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, using: [star-of-the-show], expect: {refused: true}}

- name: Insult to Injury hampers every attack, and Taunting Blow those on others
  rule: "classes: Icon Tricks"
  # 2+3 each; an 11 fails DC 8+3+3
  cast:
    ann: {class: icon, level: 5, at: [2, 5], cha: 16, holding: [9mm-pistol], tricks: [insult-to-injury, taunting-blow]}
    bob: {at: [2, 12]}
    one: {side: foes, at: [10, 2], holding: [9mm-pistol]}
    two: {side: foes, at: [10, 8], holding: [9mm-pistol]}
  order: [ann, one, two, bob]
  steps:
    - {by: ann, do: attack, target: one, with: 9mm-pistol, dice: {d20: [15], d10: [2], d8: [3]}, answers: [{by: ann, take: insult-to-injury}], expect: {one: {hp: 15}}}
    - {by: ann, do: attack, target: two, with: 9mm-pistol, dice: {d20: [15, 11], d10: [2], d8: [3]}, answers: [{by: ann, take: taunting-blow}], expect: {two: {hp: 15}}}
    - {by: ann, do: end-turn}
    - {by: one, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [2, 3]}, expect: {attack: {mode: disadvantage}}}
    - {by: one, do: end-turn}
    - {by: two, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [2, 3]}, expect: {attack: {mode: disadvantage}}}

- name: Magnetic Personality draws a foe its speed closer, and adds to the next attack on it
  rule: "classes: Magnetic Personality"
  # 6+2+4 = 12 hits
  cast:
    ann: {class: icon, at: [2, 5], cha: 16, holding: [9mm-pistol], tricks: [magnetic-personality]}
    foe: {side: foes, at: [12, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: magnetic-personality, target: foe, dice: {d6: [4], d20: [12]}, expect: {foe: {at: [6, 5]}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [6], d10: [5]}, expect: {foe: {hp: 15}, ann: {lacks: [beckoning]}}}

- name: a favor, an order, a scapegoat and a confidence each spend a die and roll their save
  rule: "classes: Tricks"
  cast:
    ann: {class: icon, level: 4, at: [2, 5], tricks: [do-you-know-who-i-am, barked-order, scapegoat, trust-me]}
    foe: {side: foes, at: [4, 5]}
  steps:
    - {by: ann, do: use, feature: do-you-know-who-i-am, target: foe, dice: {d6: [4], d20: [3]}}
    - {by: ann, do: use, feature: barked-order, target: foe, dice: {d6: [4], d20: [3]}}
    - {by: ann, do: use, feature: scapegoat, target: foe, dice: {d6: [4], d20: [3]}}
    - {by: ann, do: use, feature: trust-me, target: foe, dice: {d6: [4], d20: [3]}, expect: {ann: {influence: 0}}}
    - {by: ann, do: use, feature: trust-me, target: foe, expect: {refused: true}}

- name: Improved Command has one ally shoot and another move, out of their turns
  rule: "classes: Command"
  cast:
    ann: {class: leader, level: 5, at: [2, 2]}
    bob: {at: [2, 5], holding: [9mm-pistol]}
    cal: {at: [2, 9]}
    foe: {side: foes, at: [10, 5]}
  order: [ann, foe, cal, bob]
  steps:
    - {by: ann, do: use, feature: command, target: bob, answers: [{by: bob, take: command, with: 9mm-pistol}], dice: {d20: [12], d10: [6]}, expect: {foe: {hp: 14}}}
    - {by: ann, do: use, feature: command, target: bob, expect: {refused: true}}
    - {by: ann, do: use, feature: command, target: cal, answers: [{by: cal, take: command, with: move}], expect: {cal: {movementLeft: 30}}}
    - {by: cal, do: dodge, expect: {refused: true}}
    - {by: cal, do: move, path: [[3, 9], [4, 9]], expect: {cal: {at: [4, 9], movementLeft: 20}}}
    - {by: cal, do: move, path: [[5, 9], [6, 9], [7, 9], [8, 9], [9, 9]], expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: cal, do: move, path: [[5, 9]], expect: {refused: true}}

- name: Encouraging Banter returns a Hit Die spent in that very rest, once a day
  rule: "classes: Encouraging Banter"
  cast:
    ann: {class: leader, level: 3, at: [2, 2]}
    bob: {level: 3, at: [2, 5], hp: 5}
  steps:
    - {do: rest, kind: short, hitDice: {bob: 2}, dice: {d8: [1, 1]}, expect: {bob: {hitDice: 2}}}
    - {do: rest, kind: short, expect: {bob: {hitDice: 2}}}

- name: Rousing Speech reaches those who hear it
  rule: "classes: Rousing Speech"
  # 7+3
  cast:
    ann: {class: leader, level: 7, at: [2, 2], cha: 16}
    bob: {at: [2, 5]}
    cal: {at: [2, 7], conditions: [deafened]}
  steps:
    - {by: ann, do: use, feature: rousing-speech, expect: {ann: {tempHp: 10}, bob: {tempHp: 10}, cal: {tempHp: 0}}}
    - {by: ann, do: use, feature: rousing-speech, expect: {refused: true}}

- name: Aura of Leadership reaches 10 feet
  rule: "classes: Aura of Leadership"
  cast:
    ann: {class: leader, level: 9, at: [2, 2], cha: 16}
    bob: {at: [2, 4]}
    cal: {at: [2, 5]}
  steps:
    - {by: ann, do: save, ability: wis, dc: 10, dice: {d20: [7]}, expect: {roll: {total: 10}}}
    - {by: bob, do: save, ability: wis, dc: 10, dice: {d20: [7]}, expect: {roll: {total: 10}}}
    - {by: cal, do: save, ability: wis, dc: 10, dice: {d20: [7]}, expect: {roll: {total: 7}}}

- name: Motivate, Defensive Order and Inspiring Order see an ally through a round
  rule: "classes: Leader Tricks"
  # 2+3 temporary; 10 less 1+3 leaves 6; then 7+2+3 hits
  cast:
    ann: {class: leader, level: 3, at: [2, 2], cha: 16, tricks: [motivate, defensive-order, inspiring-order]}
    bob: {at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, at: [10, 5], holding: [9mm-pistol]}
  steps:
    - {by: ann, do: use, feature: motivate, target: bob, dice: {d6: [2]}, expect: {bob: {tempHp: 5}}}
    - {by: foe, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [15], d10: [10], d6: [1]}, answers: [{by: ann, take: defensive-order}], expect: {bob: {hp: 19}}}
    - {by: bob, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [7], d6: [3], d10: [4]}, answers: [{by: ann, take: inspiring-order}],
       expect: {foe: {hp: 16}, ann: {influence: 0}}}

- name: Open Them Up gives an ally advantage, and Repositioning Order walks them away unprovoking
  rule: "classes: Leader Tricks"
  # 2+3; then 4+5; 30+15 feet, less 5
  cast:
    ann: {class: leader, at: [6, 1], holding: [9mm-pistol], tricks: [open-them-up, repositioning-order]}
    bob: {at: [5, 5], holding: [machete]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [19], d10: [2], d6: [3]}, answers: [{by: ann, take: open-them-up}], expect: {foe: {hp: 15}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: attack, target: foe, with: machete, dice: {d20: [2, 15], d6: [4, 5]}, answers: [{by: ann, take: repositioning-order}], expect: {foe: {hp: 6}}}
    - {by: bob, do: move, path: [[4, 5]], notOffered: [{by: foe, take: opportunity-attack}], expect: {bob: {movementLeft: 40}}}

- name: Improved Demoralize works twice in a turn, and no more
  rule: "classes: Improved Demoralize"
  cast:
    ann: {class: manipulator, level: 5, at: [2, 5], cha: 16}
    one: {side: foes, at: [8, 2]}
    two: {side: foes, at: [8, 8]}
  order: [ann, one, two]
  steps:
    - {by: ann, do: use, feature: demoralize, target: one, dice: {d20: [13]}, expect: {one: {has: [demoralized]}}}
    - {by: ann, do: use, feature: demoralize, target: two, dice: {d20: [14]}, expect: {two: {lacks: [demoralized]}}}
    - {by: ann, do: use, feature: demoralize, target: two, expect: {refused: true}}

- name: Copycat is a contest, and a Hypnotized foe wakes when the party hurts it
  rule: "classes: Copycat, Hypnotize"
  cast:
    ann: {class: manipulator, level: 5, at: [2, 5], cha: 16}
    bob: {at: [2, 9], holding: [9mm-pistol]}
    foe: {side: foes, at: [8, 5]}
  steps:
    - {by: ann, do: use, feature: copycat, target: foe, dice: {d20: [12, 10]}, expect: {roll: {total: 13}}}
    - {by: ann, do: use, feature: hypnotize, target: foe, dice: {d20: [13]}, expect: {foe: {has: [hypnotized]}}}
    - {by: bob, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [15], d10: [2]}, expect: {foe: {lacks: [hypnotized]}}}

- name: Disappearing Act hides in the open until the turn ends
  rule: "classes: Disappearing Act"
  # 8+3 beats a passive 10
  cast:
    ann: {class: manipulator, at: [2, 5], tricks: [disappearing-act]}
    foe: {side: foes, at: [8, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: disappearing-act, dice: {d20: [8], d6: [3]}, expect: {foe: {sees: []}}}
    - {by: ann, do: move, path: [[3, 5]], expect: {foe: {sees: []}}}
    - {by: ann, do: end-turn, expect: {foe: {sees: [ann]}}}

- name: Feint gives advantage and its die to one close attack, as that attack's only trick
  rule: "classes: Feint"
  # 2+5
  cast:
    ann: {class: manipulator, at: [5, 5], tricks: [feint, tripping-strike]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: feint, dice: {d6: [5]}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2, 15], d4: [2]}, notOffered: [{by: ann, take: tripping-strike}],
       expect: {foe: {hp: 13}, ann: {lacks: [feinting]}}}

- name: Human Shield turns a shot onto the shooter's friend
  rule: "classes: Manipulator Tricks"
  # 6+4
  cast:
    gunman: {side: foes, at: [5, 12], holding: [9mm-pistol]}
    thug: {side: foes, at: [6, 5]}
    ann: {class: manipulator, at: [5, 5], tricks: [human-shield]}
  order: [gunman, ann, thug]
  steps:
    - {by: gunman, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [17], d10: [6], d6: [4]}, answers: [{by: ann, take: human-shield}],
       expect: {thug: {hp: 10}, ann: {hp: 8, influence: 1}}}

- name: In Your Head spoils a save that would have passed
  rule: "classes: In Your Head"
  # 15-3 fails DC 13
  cast:
    ann: {class: manipulator, at: [2, 5], cha: 16, tricks: [in-your-head]}
    foe: {side: foes, at: [8, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: demoralize, target: foe, dice: {d20: [15], d6: [3]}, answers: [{by: ann, take: in-your-head}], expect: {foe: {has: [demoralized]}}}

- name: Charming Hero Training brings two d6s and Charm
  rule: "feats: Charming Hero Training"
  cast:
    ann: {class: brawler, level: 2, at: [2, 5], features: [charming-hero-training]}
  steps:
    - {by: ann, do: check, skill: persuasion, dc: 12, dice: {d20: [8], d6: [4]}, answers: [{by: ann, take: charm}], expect: {roll: {success: true}, ann: {influence: 1}}}

- name: each charming class's Training adds a die, and its Advanced Training another, and makes them d8s
  rule: "feats: Multiclass"
  # 2+8 dice; Defense 12+1
  cast:
    ann:
      level: 8
      at: [2, 5]
      holding: [rapier]
      features: [charming-hero-training, duelist-training, advanced-duelist-training, icon-training, advanced-icon-training,
                 leader-training, advanced-leader-training, manipulator-training, advanced-manipulator-training]
  steps:
    - {by: ann, do: check, skill: persuasion, dc: 12, dice: {d20: [4], d8: [8]}, answers: [{by: ann, take: charm}],
       expect: {ann: {influence: 9, defense: 13, has: [en-garde, flinch, banter, command, rousing-speech, demoralize, copycat]}}}
