- name: Fast Reflexes rolls initiative twice
  rule: "classes: Fast Reflexes"
  # the better of 3 and 15 beats 14
  cast:
    ann: {class: scoundrel, at: [2, 5]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  steps:
    - {do: start-combat, dice: {d20: [3, 15, 14]}, expect: {order: [ann, foe]}}

- name: Quickness dashes with the bonus action, and leaves the action
  rule: "classes: Quickness"
  # 30 feet three times
  cast:
    ann: {class: scoundrel, level: 2, at: [2, 5]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: dash}
    - {by: ann, do: dash, expect: {ann: {movementLeft: 90}}}
    - {by: ann, do: disengage, expect: {refused: true}}

- name: Quickness helps to Gain Ground by Athletics
  rule: "classes: Quickness"
  # the better of 2 and 15 beats 10
  cast:
    ann: {class: martial-artist, level: 2}
    foe: {npc: goon}
  chase: {dc: 11, rounds: 3, prey: [ann], predator: [foe]}
  order: [ann, foe]
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [11]}}
    - {by: ann, do: gain-ground, target: foe, skill: athletics, against: athletics, dice: {d20: [2, 15, 10]},
       expect: {points: {prey: 1, predator: 0}}}

- name: Parkour helps to Gain Ground by Acrobatics
  rule: "classes: Parkour"
  # the better of 2 and 15 beats 10
  cast:
    ann: {class: martial-artist, level: 3}
    foe: {npc: goon}
  chase: {dc: 11, rounds: 3, prey: [ann], predator: [foe]}
  order: [ann, foe]
  steps:
    - {do: complication, kind: hazard, ability: con, dice: {d20: [11]}}
    - {by: ann, do: gain-ground, target: foe, skill: acrobatics, against: athletics, dice: {d20: [2, 15, 10]},
       expect: {points: {prey: 1, predator: 0}}}

- name: Parkour crosses rubble and water at full speed
  rule: "classes: Parkour"
  # 5 feet each
  cast:
    ann: {class: martial-artist, level: 3, at: [2, 5]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  map: {difficult: [[3, 5]], water: [[4, 5]]}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[3, 5], [4, 5]], expect: {ann: {movementLeft: 20}}}

- name: Martial Arts gives finesse to all but heavy weapons, and Lightning Strikes one full punch
  rule: "classes: Martial Arts, Lightning Strikes"
  # 1+3 with the machete, 1+3 with the fist; bob's sword 1+1+0
  cast:
    ann: {class: martial-artist, level: 3, at: [5, 5], dex: 16, holding: [machete]}
    bob: {class: martial-artist, at: [7, 5], dex: 16, holding: [two-handed-sword]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 86}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 82}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: bob, do: attack, target: foe, with: two-handed-sword, dice: {d20: [15, 15], d6: [1, 1]}, expect: {foe: {hp: 80}}}

- name: Advanced Martial Arts gives finesse to heavy weapons, and Lightning Strikes Twice two punches
  rule: "classes: Advanced Martial Arts, Lightning Strikes Twice"
  # a d8 of 1, +3, twice; the sword 1+1+3
  cast:
    ann: {class: martial-artist, level: 9, at: [5, 5], dex: 16, holding: [two-handed-sword]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: lightning-strikes, target: foe, dice: {d20: [15], d8: [1]}, expect: {foe: {hp: 86}}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [lightning-strikes], dice: {d20: [15], d8: [1]},
       expect: {foe: {hp: 82}}}
    - {by: ann, do: use, feature: lightning-strikes, target: foe, expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: two-handed-sword, dice: {d20: [15, 15], d6: [1, 1]}, expect: {foe: {hp: 77}}}

- name: Evasion takes half of a blast on a failed save
  rule: "classes: Evasion"
  # 4d8 = 10, halved, off 8+6x5
  cast:
    foe: {side: foes, maxHp: 90, at: [2, 5], holding: [fragmentation-grenade]}
    ann: {class: martial-artist, level: 7, at: [10, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: throw, with: fragmentation-grenade, target: [10, 5], dice: {d20: [10, 1], d8: [1, 2, 3, 4]},
       expect: {ann: {hp: 33}}}

- name: Vital Strike needs only an ally beside the target, and works once in a turn
  rule: "classes: Vital Strike"
  # 1 and 1d6 = 6; off-hand 1
  cast:
    ann: {class: scoundrel, at: [5, 5]}
    bob: {at: [7, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15], d4: [1], d6: [6]}, answers: [{by: ann, take: vital-strike}],
       expect: {foe: {hp: 83}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, dice: {d20: [15], d4: [1]}, notOffered: [{by: ann, take: vital-strike}],
       expect: {foe: {hp: 82}}}

- name: Surprise Attack opens the way for five dice of Vital Strike
  rule: "classes: Surprise Attack"
  # 1 and 5d6 = 5
  cast:
    ann: {class: scoundrel, level: 9, at: [5, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2, 15], d4: [1], d6: [1, 1, 1, 1, 1]}, answers: [{by: ann, take: vital-strike}],
       expect: {foe: {hp: 84}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Swift makes a second draw, or a deft check, a bonus action
  rule: "classes: Swift"
  # the action is left for the attack; the check is 12+0
  cast:
    ann: {class: scoundrel, level: 3, at: [5, 5], carrying: [knife, machete]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: draw, gear: knife}
    - {by: ann, do: draw, gear: machete}
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [2, 2]}}
    - {by: ann, do: use, feature: swift, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: swift, choices: [sleight-of-hand], dice: {d20: [12]}, expect: {roll: {total: 12}}}

- name: Roll With It halves an attack's damage
  rule: "classes: Roll With It"
  # 9 halved to 4, off 8+4x5
  cast:
    foe: {side: foes, maxHp: 90, at: [2, 5], holding: [9mm-pistol]}
    ann: {class: scoundrel, level: 5, at: [10, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [15], d10: [9]}, answers: [{by: ann, take: roll-with-it}],
       expect: {ann: {hp: 24}}}

- name: Master of Subterfuge lifts a low die to 10, for covert skills only
  rule: "classes: Master of Subterfuge"
  # 2 counts as 10
  cast:
    ann: {class: scoundrel, level: 9, at: [5, 5]}
  order: [ann]
  steps:
    - {by: ann, do: check, skill: stealth, dc: 10, dice: {d20: [2]}, expect: {roll: {total: 10, success: true}}}
    - {by: ann, do: check, skill: athletics, dc: 10, dice: {d20: [2]}, expect: {roll: {total: 2}}}

- name: Gunslinging draws two light pistols for free and reloads both, and Improved Gunslinging adds Dexterity
  rule: "classes: Gunslinging, Improved Gunslinging"
  # 1+3 twice; the first gun is refilled although the second is named
  cast:
    ann: {class: sharpshooter, level: 3, at: [2, 5], dex: 16, carrying: [concealed-carry-pistol, concealed-carry-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: draw, gear: concealed-carry-pistol}
    - {by: ann, do: draw, gear: concealed-carry-pistol-2}
    - {by: ann, do: attack, target: foe, with: concealed-carry-pistol, dice: {d20: [15], d8: [1]}, expect: {foe: {hp: 86}}}
    - {by: ann, do: off-hand, target: foe, with: concealed-carry-pistol, dice: {d20: [15], d8: [1]},
       expect: {foe: {hp: 82}, ann: {rounds: 7}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: reload, with: concealed-carry-pistol-2, expect: {ann: {rounds: 8}}}

- name: Gunslinging does not pair a weapon that is not light
  rule: "classes: Gunslinging"
  # the second draw takes the action
  cast:
    ann: {class: sharpshooter, at: [2, 5], carrying: [concealed-carry-pistol, 9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: draw, gear: concealed-carry-pistol}
    - {by: ann, do: draw, gear: 9mm-pistol}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, expect: {refused: true}}

- name: Sharpshooting adds 2 and keeps the shooter still, unless it is given up
  rule: "classes: Sharpshooting"
  # 7+3+2 hits twice with a slow rifle; 7+3 misses
  cast:
    ann: {class: sharpshooter, level: 5, at: [2, 5], holding: [hunting-rifle]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: hunting-rifle, dice: {d20: [7], d12: [1]}, expect: {foe: {hp: 89}}}
    - {by: ann, do: attack, target: foe, with: hunting-rifle, dice: {d20: [7], d12: [1]}, expect: {foe: {hp: 88}}}
    - {by: ann, do: move, path: [[3, 5]], expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: hunting-rifle, using: [shoot-and-move], dice: {d20: [7]},
       expect: {attack: {hit: false}}}
    - {by: ann, do: move, path: [[3, 5]], expect: {ann: {at: [3, 5]}}}

- name: Improved Sharpshooting ignores long range and lowers cover, until the shooter moves
  rule: "classes: Improved Sharpshooting"
  # three-quarters cover is 16 in place of 20, at 220 feet with a 200-foot shotgun
  cast:
    ann: {class: sharpshooter, level: 3, at: [50, 5], holding: [pump-shotgun]}
    foe: {side: foes, maxHp: 90, at: [5, 5]}
  map: {size: [60, 10], walls: [{from: [6, 0], to: [6, 10], cover: three-quarters, av: 5}]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: pump-shotgun, dice: {d20: [2]}, expect: {attack: {mode: normal, defense: 16}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: move, path: [[49, 5]]}
    - {by: ann, do: attack, target: foe, with: pump-shotgun, dice: {d20: [2, 2]}, expect: {attack: {mode: disadvantage, defense: 20}}}

- name: Supreme Ranged Combat Training fires three times, and Headshot is critical on 19
  rule: "classes: Supreme Ranged Combat Training, Headshot"
  # 2d10 = 2
  cast:
    ann: {class: sharpshooter, level: 9, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [19], d10: [1, 1]},
       expect: {attack: {critical: true}, foe: {hp: 88}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, expect: {refused: true}}

- name: the Agile feat dashes with the bonus action
  rule: "feats: Agile Hero Training"
  # 30 feet three times
  cast:
    ann: {features: [agile-hero-training], at: [2, 5]}
  order: [ann]
  steps:
    - {by: ann, do: dash}
    - {by: ann, do: dash, expect: {ann: {movementLeft: 90}}}

- name: a trained martial artist punches with a d8 as a bonus action, and is not slowed
  rule: "feats: Martial Artist Training, Advanced Martial Artist Training"
  # d4, d6, d8
  cast:
    ann: {features: [martial-artist-training, advanced-martial-artist-training], at: [3, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  map: {water: [[4, 5]], difficult: [[5, 5]]}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[4, 5], [5, 5]], expect: {ann: {movementLeft: 20}}}
    - {by: ann, do: use, feature: lightning-strikes, target: foe, dice: {d20: [15], d8: [8]}, expect: {foe: {hp: 82}}}

- name: a trained scoundrel's Vital Strike is 2d6, and never with disadvantage
  rule: "feats: Scoundrel Training, Advanced Scoundrel Training"
  # 1 and 2d6 = 7; Prone, 1
  cast:
    ann: {features: [scoundrel-training, advanced-scoundrel-training], at: [5, 5]}
    bob: {at: [7, 5]}
    foe: {side: foes, maxHp: 90, at: [6, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2, 15], d4: [1], d6: [3, 4]}, answers: [{by: ann, take: vital-strike}],
       expect: {foe: {hp: 82}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: drop-prone}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15, 15], d4: [1]}, notOffered: [{by: ann, take: vital-strike}],
       expect: {foe: {hp: 81}}}

- name: a trained sharpshooter ignores long range and half cover, even on the move
  rule: "feats: Sharpshooter Training, Advanced Sharpshooter Training"
  # Defense 12 in place of 16; the 19 rolls 4d6
  cast:
    ann: {features: [sharpshooter-training, advanced-sharpshooter-training], at: [50, 5], holding: [pump-shotgun]}
    foe: {side: foes, maxHp: 90, at: [5, 5]}
  map: {size: [60, 10], walls: [{from: [6, 0], to: [6, 10], cover: half, av: 5}]}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[49, 5]]}
    - {by: ann, do: attack, target: foe, with: pump-shotgun, dice: {d20: [19], d6: [1, 1, 1, 1]},
       expect: {attack: {mode: normal, defense: 12, critical: true}}}
