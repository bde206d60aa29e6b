- name: Dangerous Stuff is thrown with Intelligence, and grows into Hazardous Stuff and Deadly Stuff
  rule: "classes: Dangerous Stuff"
  # 7+3+2 hits 12, for 1d6+3; then 2d6 and 3d6. A fire suit stops the fire
  cast:
    ann: {class: scientist, at: [2, 2], int: 16, dex: 20}
    bob: {class: scientist, level: 5, at: [2, 5]}
    cal: {class: scientist, level: 9, at: [2, 8]}
    foe: {side: foes, at: [8, 5], maxHp: 40, carrying: [fire-suit]}
  steps:
    - {by: ann, do: attack, target: foe, with: dangerous-stuff, dice: {d20: [7], d6: [2]}, expect: {foe: {hp: 35}}}
    - {by: bob, do: use, feature: dangerous-stuff, target: foe, dice: {d20: [15], d6: [2, 2]}, expect: {foe: {hp: 31}}}
    - {by: cal, do: attack, target: foe, with: dangerous-stuff, dice: {d20: [15], d6: [2, 2, 2]}, expect: {foe: {hp: 25}}}
    - {by: ann, do: use, feature: change-the-mix, choices: [fire]}
    - {by: ann, do: attack, target: foe, with: dangerous-stuff, dice: {d20: [7], d6: [2]}, expect: {foe: {hp: 25}}}

- name: Adrenaline Shot gets an ally up from 0
  rule: "classes: Adrenaline Shot"
  cast:
    ann: {class: scientist, at: [2, 2], int: 16, plans: [adrenaline-shot]}
    bob: {at: [3, 2]}
  steps:
    - {do: damage, target: bob, amount: 20, type: fire}
    - {by: ann, do: use, feature: adrenaline-shot, target: bob, dice: {d6: [4]}, expect: {bob: {hp: 1, tempHp: 7, status: up}}}

- name: at level 5 Adrenaline Shot revives an ally who died within the round, and no longer ago
  rule: "classes: Adrenaline Shot"
  cast:
    foe: {side: foes, at: [9, 9]}
    ann: {class: scientist, level: 5, at: [2, 2], plans: [adrenaline-shot]}
    bob: {at: [3, 2]}
    cal: {at: [2, 3]}
  order: [foe, ann, bob, cal]
  steps:
    - {do: damage, target: bob, amount: 50, type: fire}
    - {do: damage, target: cal, amount: 50, type: fire}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: adrenaline-shot, target: bob, expect: {bob: {hp: 1, tempHp: 0, status: up}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: adrenaline-shot, target: cal, expect: {refused: true}}

- name: at level 9 Can of Whoop Ass overcomes Exhaustion, and helps every attack
  rule: "classes: Can of Whoop Ass"
  # Speed 30+10; damage 4+2
  cast:
    ann: {class: scientist, level: 9, at: [2, 12], plans: [can-of-whoop-ass]}
    bob: {at: [3, 2], holding: [9mm-pistol], conditions: [exhaustion-3]}
    foe: {side: foes, at: [9, 2]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: use, feature: can-of-whoop-ass, target: bob}
    - {by: ann, do: end-turn, expect: {bob: {movementLeft: 40}}}
    - {by: bob, do: save, ability: str, dice: {d20: [3, 9]}, expect: {roll: {mode: advantage}}}
    - {by: bob, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2, 15], d10: [4]}, expect: {foe: {hp: 14}}}

- name: I Have the Cure ends one condition, wards off poison from level 5, and eases Exhaustion at 9
  rule: "classes: I Have the Cure"
  cast:
    ann: {class: scientist, level: 9, at: [2, 2], plans: [i-have-the-cure]}
    bob: {at: [8, 2], conditions: [blinded, deafened]}
    cal: {at: [8, 4], conditions: [exhaustion-4]}
  steps:
    - {by: ann, do: use, feature: i-have-the-cure, target: bob, expect: {bob: {lacks: [blinded], has: [deafened]}}}
    - {do: damage, target: bob, amount: 12, type: poison, expect: {bob: {hp: 18}}}
    - {by: ann, do: use, feature: i-have-the-cure, target: cal, choices: [exhaustion], expect: {cal: {has: [exhaustion-1]}}}

- name: an Inferno Bomb can be widened at level 3, and its flames take the plan DC to put out
  rule: "classes: Inferno Bomb"
  # 5d6 = 5; 1d6 a turn; 12 misses DC 13
  cast:
    ann: {class: scientist, level: 3, at: [2, 10], int: 16, plans: [inferno-bomb]}
    foe: {side: foes, at: [20, 10]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: inferno-bomb, target: [14, 10], choices: [30-ft], dice: {d20: [12], d6: [1, 1, 1, 1, 1]}, expect: {foe: {hp: 15}}}
    - {by: ann, do: end-turn, dice: {d6: [6]}, expect: {foe: {hp: 9}}}
    - {by: foe, do: put-out, dice: {d20: [12]}, expect: {foe: {has: [burning]}}}

- name: Knockout Gas passes over masks and, from level 5, allies; a wound or a shake wakes a sleeper
  rule: "classes: Knockout Gas"
  # 7d8+15 = 22 covers 10 and 12
  cast:
    ann: {class: scientist, level: 5, at: [2, 10], plans: [knockout-gas]}
    bob: {at: [10, 10], hp: 1}
    mask: {side: foes, at: [12, 9], hp: 2, carrying: [gas-mask]}
    one: {side: foes, at: [12, 10], hp: 10}
    two: {side: foes, at: [12, 11], hp: 12}
  steps:
    - {by: ann, do: use, feature: knockout-gas, target: [12, 10], dice: {d8: [1, 1, 1, 1, 1, 1, 1]},
       expect: {bob: {lacks: [unconscious]}, mask: {lacks: [unconscious]}, one: {has: [unconscious]}, two: {has: [unconscious]}}}
    - {by: mask, do: use, feature: shake-awake, target: one, expect: {one: {lacks: [unconscious]}}}
    - {do: damage, target: two, amount: 1, type: fire, expect: {two: {lacks: [unconscious]}}}

- name: Right Into My Trap webs an area but for allies, and at level 9 is hard to escape
  rule: "classes: Right Into My Trap"
  # DC 12
  cast:
    ann: {class: scientist, level: 9, at: [2, 10], plans: [right-into-my-trap]}
    one: {side: foes, at: [12, 10]}
    two: {side: foes, at: [14, 10]}
    bob: {at: [12, 12]}
  steps:
    - {by: ann, do: use, feature: right-into-my-trap, target: one, choices: [10-ft], dice: {d20: [11, 12]}, expect: {one: {has: [restrained]}, two: {lacks: [restrained]}}}
    - {by: one, do: escape, dice: {d20: [19, 11]}, expect: {one: {has: [restrained]}}}
    - {by: one, do: escape, dice: {d20: [19, 12]}, expect: {one: {lacks: [restrained, stuck-fast]}}}

- name: a Smokescreen blocks sight, and at level 9 one save meets both its nausea and its poison
  rule: "classes: Smokescreen"
  cast:
    ann: {class: scientist, level: 9, at: [2, 10], plans: [smokescreen]}
    foe: {side: foes, at: [12, 10]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: smokescreen, target: [12, 10], choices: [noxious-and-poisonous-smoke], expect: {ann: {sees: []}}}
    - {by: ann, do: end-turn, dice: {d20: [11], d8: [1, 1, 1, 1, 1]}, expect: {foe: {hp: 15, has: [sickened]}}}
    - {by: foe, do: dodge, expect: {refused: true}}
