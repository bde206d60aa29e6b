- name: Shocking Blow stuns for a minute at level 9, and repeats without more Genius
  # 7+3+4 hits for 7d6; DC 15
  cast:
    ann: {class: engineer, level: 9, at: [5, 5], int: 16, plans: [shocking-blow]}
    foe: {side: foes, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: shocking-blow, target: foe, dice: {d20: [7, 14], d6: [1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 13, has: [stunned]}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, dice: {d20: [15]}, expect: {foe: {lacks: [stunned]}}}
    - {by: ann, do: use, feature: shocking-blow, target: foe, dice: {d20: [2]}, expect: {ann: {genius: 6}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, with: shocking-blow, target: foe, dice: {d20: [2]}}

- name: Overload allows no dive, and reaches 10 ft at level 5
  # 6d6 = 12; DC 14
  cast:
    ann: {class: engineer, level: 5, at: [2, 5], int: 16, plans: [overload]}
    near: {side: foes, at: [11, 5]}
    far: {side: foes, at: [12, 5]}
  steps:
    - {by: ann, do: use, feature: overload, target: [10, 5], dice: {d20: [14], d6: [2, 2, 2, 2, 2, 2]}, notOffered: [{by: near, take: dive-for-cover}],
       expect: {near: {hp: 14}, far: {hp: 20}}}
    - {by: ann, do: use, feature: overload, target: [10, 5], choices: [10-ft], dice: {d20: [14, 13], d6: [2, 2, 2, 2, 2, 2]}, expect: {near: {hp: 8}, far: {hp: 8}}}

- name: Demolish drops a ceiling, or breaches a wall and hurts only those behind it
  # 3d6 = 6 each time; DC 13
  map: {walls: [{from: [8, 0], to: [8, 40], cover: total, av: 6}]}
  cast:
    ann: {class: engineer, at: [2, 5], int: 16, plans: [demolish]}
    before: {side: foes, at: [7, 6]}
    behind: {side: foes, at: [8, 5]}
  steps:
    - {by: ann, do: use, feature: demolish, target: [7, 5], dice: {d20: [12], d6: [1, 2, 3]}, expect: {before: {hp: 14}, behind: {hp: 20}}}
    - {by: ann, do: use, feature: demolish, target: [7, 5], choices: [wall], dice: {d20: [13], d6: [1, 2, 3]},
       expect: {before: {hp: 14}, behind: {hp: 17}, ann: {sees: [before, behind]}}}

- name: Demolish earns a chase point for each failed save
  cast:
    ann: {class: engineer, int: 16, plans: [demolish]}
    one: {side: foes}
    two: {side: foes}
  order: [ann, one, two]
  chase: {dc: 13, rounds: 3, prey: [ann], predator: [one, two]}
  steps:
    - {do: complication, kind: hazard, ability: dex, dice: {d20: [13]}}
    - {by: ann, do: use, feature: demolish, target: one, also: [two], dice: {d20: [12, 13], d6: [1, 2, 3]},
       expect: {one: {hp: 14}, two: {hp: 17}, points: {prey: 1, predator: 0}}}

- name: Cut the Power paralyzes a robot despite its nature, and kills a held machine until it is repaired
  # DC 13
  cast:
    ann: {class: engineer, level: 3, at: [2, 5], int: 16, plans: [cut-the-power]}
    dog: {npc: robotic-dog, at: [8, 5]}
    foe: {side: foes, at: [3, 5], holding: [stun-gun]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: cut-the-power, target: dog, also: [foe], dice: {d20: [5, 12]}, expect: {dog: {has: [paralyzed]}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: stun-gun, expect: {refused: true}}
    - {by: foe, do: use, feature: power-cut, dice: {d20: [12]}, expect: {foe: {has: [power-cut]}}}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: restore-power, expect: {foe: {lacks: [power-cut]}}}
    - {by: ann, do: end-turn, expect: {dog: {lacks: [paralyzed]}}}

- name: Customize gives two benefits at level 5, outlasts a fight, and ends when it is enacted again
  # 8+3+1 hits for 4+1 and a d4; afterwards it misses
  cast:
    ann: {class: engineer, level: 5, at: [2, 5], holding: [pocket-38-pistol], plans: [customize]}
    bob: {level: 5, at: [3, 5], holding: [9mm-pistol]}
    foe: {side: foes, at: [9, 5]}
  order: [ann, bob]
  steps:
    - {by: ann, do: use, feature: customize, target: bob, choices: [improved-balance, incendiary-rounds, ap-rounds], expect: {refused: true}}
    - {by: ann, do: use, feature: customize, target: bob, choices: [improved-balance, incendiary-rounds]}
    - {do: end-combat}
    - {by: bob, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [8], d10: [4], d4: [2]}, expect: {foe: {hp: 13}}}
    - {by: ann, do: use, feature: customize}
    - {by: bob, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [8]}, expect: {attack: {hit: false}}}

- name: Emergency Jetpack flies 60 ft through the next turn, and then drops its wearer
  cast:
    ann: {class: engineer, at: [2, 5], plans: [emergency-jetpack]}
    bob: {at: [3, 5]}
  order: [ann]
  steps:
    - {by: ann, do: use, feature: emergency-jetpack, target: bob, expect: {refused: true}}
    - {by: ann, do: use, feature: emergency-jetpack}
    - {by: ann, do: change-height, to: 20, expect: {ann: {height: 20, movementLeft: 40}}}
    - {by: ann, do: end-turn}
    - {by: ann, do: end-turn, dice: {d8: [1, 1]}, expect: {ann: {height: 0, hp: 4}}}

- name: Emergency Jetpack catches a falling ally at level 7
  cast:
    ann: {class: engineer, level: 7, at: [2, 5], plans: [emergency-jetpack]}
    bob: {at: [3, 5]}
  steps:
    - {do: fall, target: bob, feet: 50, answers: [{by: ann, take: emergency-jetpack}], expect: {bob: {hp: 20, has: [jetpack]}, ann: {genius: 5}}}

- name: My Robot Can Do That stacks its perks, and takes back its temporary hit points
  # Stealth is 10+3+4 with Computers. The turret deals 1+2+4. Speed 40x2
  cast:
    ann: {class: engineer, level: 9, at: [2, 5], int: 16, skills: [computers], plans: [my-robot-can-do-that], features: [walking-robot-companion]}
    foe: {side: foes, at: [12, 5]}
  steps:
    - {do: place, target: &bot "ann:companion", at: [4, 5]}
    - {by: ann, do: use, feature: my-robot-can-do-that, choices: [combat-protocol, defense-protocol, defense-protocol, stealth, speed-protocol],
       expect: {*bot : {tempHp: 20, movementLeft: 80}}}
    - {by: *bot, do: check, skill: stealth, dc: 10, dice: {d20: [10]}, expect: {roll: {total: 17}}}
    - {by: *bot, do: attack, target: foe, with: turret, dice: {d20: [10], d8: [1]}, expect: {foe: {hp: 13}}}
    - {do: advance-clock, minutes: 60, expect: {*bot : {tempHp: 0, movementLeft: 40}}}
    - {by: ann, do: use, feature: my-robot-can-do-that, choices: [efficiency-protocol, speed-protocol]}
    - {do: rest, kind: short, expect: {*bot : {movementLeft: 80}}}

- name: Engineer Training caps a plan at level 3
  # Overload deals 4d6
  cast:
    ann: {level: 8, at: [2, 5], plans: [overload], features: [smart-hero-training, engineer-training]}
    foe: {side: foes, at: [10, 5]}
  steps:
    - {by: ann, do: use, feature: overload, target: foe, dice: {d20: [2], d6: [1, 1, 1, 1]}, expect: {foe: {hp: 16}, ann: {genius: 1}}}

- name: Advanced Engineer Training caps a plan at level 5, and adds a point of Genius
  # Overload deals 6d6
  cast:
    ann: {level: 10, at: [2, 5], plans: [overload], features: [smart-hero-training, engineer-training, advanced-engineer-training]}
    foe: {side: foes, at: [10, 5]}
  steps:
    - {by: ann, do: use, feature: overload, target: foe, dice: {d20: [2], d6: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 14}, ann: {genius: 2}}}
