- name: a mad scientist's Inferno Bomb is of level 9 and DC 16
  rule: "npcs: Mad Scientist"
  # 8d6 = 8, and 15 fails; 3d6 a turn
  cast:
    doc: {npc: mad-scientist, at: [2, 10]}
    ann: {at: [14, 10]}
  order: [doc, ann]
  steps:
    - {by: doc, do: use, feature: inferno-bomb, target: [14, 10], dice: {d20: [15], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 12}, doc: {genius: 3}}}
    - {by: doc, do: end-turn, dice: {d6: [1, 1, 1]}, expect: {ann: {hp: 9}}}

- name: a kingpin knew that a hero would shoot
  rule: "npcs: Mob Kingpin"
  # 17+2 hits 18, and misses 23
  cast:
    ann: {at: [2, 5], holding: [9mm-pistol]}
    boss: {npc: mob-kingpin, at: [8, 5]}
  order: [ann, boss]
  steps:
    - {by: ann, do: attack, target: boss, with: 9mm-pistol, dice: {d20: [17]}, answers: [{by: boss, take: i-knew-youd-do-that}], expect: {attack: {hit: false}, boss: {genius: 3}}}

- name: a general's Overload is of level 7 and DC 15
  rule: "npcs: General"
  # 7d6 = 7, and 14 fails
  cast:
    boss: {npc: general, at: [2, 5]}
    ann: {at: [12, 5]}
  steps:
    - {by: boss, do: use, feature: overload, target: [12, 5], dice: {d20: [14], d6: [1, 1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 13}, boss: {genius: 3}}}
