- name: Reckless Attack is too late after a step, unless it comes from the feat
  rule: "classes: Reckless Attack"
  # the talent is declared at the start of the turn, the feat's before attacking
  cast:
    ann: {class: brawler, at: [2, 5]}
    bob: {at: [2, 8], features: [strong-hero-training]}
    foe: {side: foes, at: [9, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: move, path: [[3, 5]]}
    - {by: ann, do: use, feature: reckless-attack, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: bob, do: move, path: [[3, 8]]}
    - {by: bob, do: use, feature: reckless-attack, expect: {bob: {has: [reckless]}}}

- name: a special attack replaces the strike of Lightning Strikes
  rule: "combat: Special Attacks"
  # 15 beats 1; the bonus action is then gone
  cast:
    ann: {class: martial-artist, level: 3, at: [5, 5]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2]}}
    - {by: ann, do: trip, target: foe, dice: {d20: [15, 1]}, expect: {foe: {has: [prone]}}}
    - {by: ann, do: grapple, target: foe, expect: {refused: true}}

- name: a special attack is one of Ki's two strikes, for the same point
  rule: "combat: Special Attacks"
  # Focus 2-1
  cast:
    ann: {class: master, at: [5, 5]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2]}}
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 1]}, expect: {ann: {focus: 1}, foe: {has: [grappled]}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2]}, expect: {ann: {focus: 1}}}
    - {by: ann, do: trip, target: foe, expect: {refused: true}}

- name: a foe's special attack on an ally provokes an Opportunist
  rule: "classes: Opportunist"
  # the trip fails, 2 against 15; 15+2 hits for 3
  cast:
    foe: {side: foes, at: [6, 5]}
    ann: {class: scrapper, at: [5, 5]}
    bob: {at: [7, 5]}
  order: [foe, ann, bob]
  steps:
    - {by: foe, do: trip, target: bob, dice: {d20: [2, 15, 15], d4: [3]},
       answers: [{by: ann, take: opportunity-attack, with: unarmed-strike}], expect: {foe: {hp: 17}}}

- name: Command can be the action when a bonus action follows it, and its ally can move
  rule: "classes: Improved Command"
  # Motivate gives 4+3; both the action and the bonus action are then gone
  cast:
    ann: {class: leader, level: 5, at: [2, 8], cha: 16, holding: [9mm-pistol], tricks: [motivate]}
    bob: {at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, at: [8, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: use, feature: improved-command, target: bob, answers: [{by: bob, take: command, path: [[3, 5]]}],
       expect: {bob: {at: [3, 5]}}}
    - {by: ann, do: use, feature: motivate, target: bob, dice: {d8: [4]}, expect: {bob: {tempHp: 7}}}
    - {by: ann, do: use, feature: motivate, target: bob, expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, expect: {refused: true}}

- name: a Search can be the action when Weak Spot follows it
  rule: "classes: Sixth Sense"
  # Focus 2-1
  cast:
    ann: {class: sleuth, at: [2, 5]}
    foe: {side: foes, at: [8, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: search, dice: {d20: [10]}}
    - {by: ann, do: use, feature: weak-spot, target: foe, expect: {ann: {focus: 1}}}
    - {by: ann, do: dodge, expect: {refused: true}}

- name: another duelist's trick leaves room for a Parry, and Disarming Strike calls for its save from empty hands too
  rule: "classes: Tricks"
  # 6+4 less 3 = 7 of 13; then 1+1 of 20
  cast:
    foe: {class: duelist, side: foes, at: [6, 5], holding: [machete], tricks: [lunge, disarming-strike]}
    ann: {class: duelist, level: 2, at: [5, 5], holding: [machete], tricks: [parry, lunge, disarming-strike]}
    thug: {side: foes, at: [4, 5]}
  order: [foe, ann, thug]
  steps:
    - {by: foe, do: attack, target: ann, with: machete, dice: {d20: [18], d6: [6, 2, 2, 3]},
       answers: [{by: foe, take: lunge}, {by: ann, take: parry}], expect: {ann: {hp: 6}}}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: thug, with: machete, using: [disarming-strike], dice: {d20: [18, 2], d6: [1, 1]},
       expect: {thug: {hp: 18}}}

- name: a Takedown's answer names its special attack
  rule: "classes: Takedown"
  # a d6 of 2; 15 beats 1
  cast:
    ann: {class: mma-fighter, level: 3, at: [5, 5]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [takedown], dice: {d20: [15, 15, 1], d6: [2]},
       answers: [{by: ann, take: trip}], expect: {foe: {hp: 18, has: [prone], lacks: [grappled]}}}

- name: Takedown asks nothing about a hit on someone unseen
  rule: "rulings: Cover"
  # the worse of 18 and 17 hits for 2
  cast:
    ann: {class: mma-fighter, level: 3, at: [5, 5]}
    foe: {npc: goon, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {do: edit-creature, target: foe, hidden: true}
    - {by: ann, do: attack, target: [6, 5], with: unarmed-strike, using: [takedown], dice: {d20: [18, 17], d6: [2]},
       notOffered: [{by: ann, take: takedown}]}

- name: Can of Whoop Ass adds 2 to the damage of plans
  rule: "classes: Can of Whoop Ass"
  # 4+2, then 3+2
  cast:
    ann: {class: scientist, level: 2, at: [2, 5], int: 16, plans: [can-of-whoop-ass, inferno-bomb]}
    bob: {class: mastermind, at: [2, 6], int: 16, plans: [i-lured-you-into-danger]}
    foe: {side: foes, at: [12, 5]}
    near: {side: foes, at: [4, 6]}
  steps:
    - {by: ann, do: use, feature: can-of-whoop-ass}
    - {by: ann, do: use, feature: inferno-bomb, target: [12, 5], dice: {d20: [1], d6: [1, 1, 1, 1]}, expect: {foe: {hp: 14}}}
    - {by: ann, do: use, feature: can-of-whoop-ass, target: bob}
    - {by: bob, do: use, feature: i-lured-you-into-danger, target: near, dice: {d20: [1], d6: [1, 2]}, expect: {near: {hp: 15}}}

- name: Athletics is no help against Right Into My Trap
  rule: "classes: Right Into My Trap"
  # DC 13: a bare 12 fails, where Athletics would make 14
  cast:
    ann: {class: scientist, at: [2, 5], int: 16, plans: [right-into-my-trap]}
    foe: {side: foes, at: [12, 5], skills: [athletics]}
  steps:
    - {by: ann, do: use, feature: right-into-my-trap, target: foe, dice: {d20: [1]}}
    - {by: foe, do: escape, dice: {d20: [12]}, expect: {foe: {has: [restrained]}}}
    - {by: foe, do: escape, dice: {d20: [13]}, expect: {foe: {lacks: [restrained]}}}

- name: a new mix of Dangerous Stuff lasts until the fight ends
  rule: "classes: Dangerous Stuff"
  # the master is immune to poison, and takes 4 of 46 from acid
  cast:
    ann: {class: scientist, at: [2, 5]}
    foe: {class: master, level: 7, side: foes, at: [8, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: change-the-mix, choices: [poison]}
    - {by: ann, do: attack, target: foe, with: dangerous-stuff, dice: {d20: [18], d6: [4]}, expect: {foe: {hp: 46}}}
    - {do: end-combat}
    - {by: ann, do: attack, target: foe, with: dangerous-stuff, dice: {d20: [18], d6: [4]}, expect: {foe: {hp: 42}}}

- name: RTFM is a reaction before a skill check, and lasts
  rule: "classes: RTFM"
  # 6 and twice 2, both times; Genius 2-1
  cast:
    ann: {class: hacker, at: [2, 5], plans: [rtfm]}
  steps:
    - {by: ann, do: check, skill: stealth, dc: 10, dice: {d20: [6]}, answers: [{by: ann, take: rtfm}],
       expect: {roll: {total: 10}, ann: {genius: 1}}}
    - {by: ann, do: check, skill: stealth, dc: 10, dice: {d20: [6]}, notOffered: [{by: ann, take: rtfm}], expect: {roll: {total: 10}}}
    - {by: ann, do: check, ability: str, dc: 10, dice: {d20: [6]}, notOffered: [{by: ann, take: rtfm}]}
