- name: a goon's second attack takes its bonus action
  rule: "npcs: Goon"
  cast:
    dazed: {npc: goon, at: [4, 5], conditions: [distracted]}
    ann: {at: [5, 5]}
  order: [dazed, ann]
  steps:
    - {by: dazed, do: attack, target: ann, with: improvised-weapon, dice: {d20: [2]}}
    - {by: dazed, do: attack, target: ann, with: unarmed-strike, expect: {refused: true}}

- name: a spy's third attack leaves no bonus action for Know Weakness
  rule: "npcs: Spy"
  cast:
    spy: {npc: spy, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [spy, ann]
  steps:
    - {by: spy, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}}
    - {by: spy, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}}
    - {by: spy, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}}
    - {by: spy, do: use, feature: know-weakness, target: ann, expect: {refused: true}}

- name: Know Weakness gives advantage on every attack and a d6 on the first hit
  rule: "npcs: Spy"
  # 1+3+6 = 10, then 1+3
  cast:
    spy: {npc: spy, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [spy, ann]
  steps:
    - {by: spy, do: use, feature: know-weakness, target: ann}
    - {by: spy, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2, 12], d4: [1], d6: [6]}, expect: {ann: {hp: 10}}}
    - {by: spy, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2, 12], d4: [1]}, expect: {ann: {hp: 6}}}
    - {by: spy, do: attack, target: ann, with: unarmed-strike, expect: {refused: true}}

- name: a hitman has advantage on initiative and on those yet to act, and one Vital Strike a turn
  rule: "npcs: Hitman"
  # 1+3 and 3d6 = 10; then 1+3; in round 2 ann has acted
  cast:
    hitman: {npc: hitman, at: [4, 5]}
    ann: {at: [5, 5]}
  steps:
    - {do: start-combat, dice: {d20: [2, 15, 10]}, expect: {order: [hitman, ann]}}
    - {by: hitman, do: attack, target: ann, with: knife, dice: {d20: [2, 12], d4: [1], d6: [1, 2, 3]}, expect: {ann: {hp: 10}}}
    - {by: hitman, do: attack, target: ann, with: knife, dice: {d20: [2, 12], d4: [1]}, expect: {ann: {hp: 6}}}
    - {by: hitman, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: hitman, do: attack, target: ann, with: knife, dice: {d20: [12], d4: [1]}, expect: {attack: {mode: normal}, ann: {hp: 2}}}

- name: a sniper's hit on a surprised target is critical, and the sniper then stays put
  rule: "npcs: Sniper"
  cast:
    sniper: {npc: sniper, at: [2, 5]}
    ann: {at: [20, 5]}
  steps:
    - {do: start-combat, surprised: [ann], dice: {d20: [15, 2]}}
    - {by: sniper, do: attack, target: ann, with: sniper-rifle, dice: {d20: [10], d8: [1, 1, 1, 1]}, expect: {attack: {critical: true}, ann: {hp: 13}}}
    - {by: sniper, do: move, path: [[3, 5]], expect: {refused: true}}
    - {by: sniper, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: sniper, do: move, path: [[3, 5]]}
    - {by: sniper, do: attack, target: ann, with: sniper-rifle, expect: {refused: true}}

- name: a mugger fires as soon as initiative is rolled
  rule: "npcs: Mugger"
  cast:
    mugger: {npc: mugger, at: [2, 5]}
    ann: {at: [8, 5]}
  steps:
    - {do: start-combat, dice: {d20: [2, 18, 10], d8: [3]}, answers: [{by: mugger, take: nervous-shot}],
       expect: {turn: ann, ann: {hp: 15}, mugger: {rounds: 7}}}

- name: a gang leader attacks, then has two allies attack with their reactions
  rule: "npcs: Gang Leader"
  cast:
    boss: {npc: gang-leader, at: [2, 2]}
    one: {npc: gangster, at: [9, 5]}
    two: {npc: gangster, at: [8, 9]}
    three: {npc: gangster, at: [12, 9]}
    ann: {at: [8, 5]}
  order: [boss, one, two, three, ann]
  steps:
    - {by: boss, do: use, feature: get-em, target: one, expect: {refused: true}}
    - {by: boss, do: attack, target: ann, with: smg, dice: {d20: [2]}}
    - {by: boss, do: attack, target: ann, with: smg, expect: {refused: true}}
    - {by: boss, do: use, feature: get-em, target: one, answers: [{by: one, take: get-em, with: large-knife}], dice: {d20: [10], d6: [2]}, expect: {ann: {hp: 15}}}
    - {by: boss, do: use, feature: get-em, target: one, expect: {refused: true}}
    - {by: boss, do: use, feature: get-em, target: two, answers: [{by: two, take: get-em}], dice: {d20: [2]}, expect: {two: {rounds: 4}}}
    - {by: boss, do: use, feature: get-em, target: three, expect: {refused: true}}

- name: a lieutenant has two points of Genius between long rests
  rule: "npcs: Mob Lieutenant"
  cast:
    boss: {npc: mob-lieutenant, at: [2, 2]}
  steps:
    - {by: boss, do: use, feature: genius}
    - {by: boss, do: use, feature: genius}
    - {by: boss, do: use, feature: genius, expect: {refused: true}}
    - {do: rest, kind: long}
    - {by: boss, do: use, feature: genius}

- name: a cultist terrifies once, and then has advantage on the frightened
  rule: "npcs: Cultist"
  cast:
    cultist: {npc: cultist, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [cultist, ann]
  steps:
    - {by: cultist, do: attack, target: ann, with: ritual-dagger, answers: [{by: cultist, take: terrify}], dice: {d20: [10, 11], d4: [1]}, expect: {ann: {has: [frightened]}}}
    - {by: cultist, do: attack, target: ann, with: ritual-dagger, notOffered: [{by: cultist, take: terrify}], dice: {d20: [2, 10], d4: [1]}, expect: {attack: {mode: advantage}}}

- name: dark energy passes through a low wall and heavy armor
  rule: "npcs: Cult Initiate"
  map: {walls: [{from: [6, 0], to: [6, 12], cover: half, av: 5}]}
  cast:
    mystic: {npc: mystic, at: [2, 5]}
    ann: {at: [6, 5], hp: 3, armor: heavy-ballistic-vest}
  order: [mystic, ann]
  steps:
    - {by: mystic, do: attack, target: ann, with: dark-energy, dice: {d20: [8], d6: [2, 2]}, expect: {attack: {cover: none, hit: true}, ann: {status: dying}}}

- name: a magos blinds until a save, and recharges on a 6
  rule: "npcs: Cult Leader"
  cast:
    magos: {npc: magos, at: [2, 5]}
    ann: {at: [8, 5]}
  order: [magos, ann]
  steps:
    - {by: magos, do: use, feature: blinding-darkness, target: ann, dice: {d20: [12]}, expect: {ann: {has: [blinded]}}}
    - {by: magos, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [13], d6: [5]}, expect: {ann: {lacks: [blinded]}}}
    - {by: magos, do: use, feature: blinding-darkness, target: ann, expect: {refused: true}}
    - {by: magos, do: end-turn}
    - {by: ann, do: end-turn, dice: {d6: [6]}}
    - {by: magos, do: use, feature: blinding-darkness, target: ann, dice: {d20: [13]}, expect: {ann: {lacks: [blinded]}}}

- name: Evasion halves a grenade on a failed save, and avoids it on a success
  rule: "npcs: Master Spy"
  cast:
    ann: {at: [2, 5], holding: [fragmentation-grenade]}
    one: {npc: master-spy, at: [10, 5]}
    two: {npc: master-spy, at: [10, 6]}
  order: [ann, one, two]
  steps:
    - {by: ann, do: throw, with: fragmentation-grenade, target: [10, 5], dice: {d20: [10, 1, 10], d8: [5, 5, 5, 5]}, expect: {one: {hp: 55}, two: {hp: 65}}}

- name: a SWAT officer's flashbang deals its d4 whatever the save, and stuns on a failure
  rule: "npcs: Swat Officer"
  cast:
    swat: {npc: swat-officer, at: [2, 5]}
    ann: {at: [12, 5]}
    bob: {at: [12, 6]}
  order: [swat, ann, bob]
  steps:
    - {by: swat, do: throw, with: flashbang, target: [12, 5], dice: {d20: [10, 12, 13], d4: [4]},
       expect: {ann: {hp: 16, has: [stunned, deafened]}, bob: {hp: 16, lacks: [stunned]}}}

- name: a heavy fires one rocket
  rule: "npcs: Heavy Weapons"
  cast:
    heavy: {npc: heavy-weapons-rocket-launcher, at: [2, 5]}
    ann: {at: [22, 5]}
  steps:
    - {by: heavy, do: use, feature: rocket-launcher, target: [22, 5], dice: {d20: [13], d8: [2, 2, 2, 2, 2, 2, 2, 2]}, expect: {ann: {hp: 12}}}
    - {by: heavy, do: use, feature: rocket-launcher, target: [22, 5], expect: {refused: true}}

- name: a bounty hunter's mark adds 2d6, and being hit raises Defense for the turn
  rule: "npcs: Bounty Hunter"
  cast:
    hunter: {npc: bounty-hunter, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [hunter, ann]
  steps:
    - {by: hunter, do: use, feature: relentless-hunter, target: ann}
    - {by: hunter, do: attack, target: ann, with: bat, dice: {d20: [10], d8: [1], d6: [2, 3]}, expect: {ann: {hp: 10}}}
    - {by: hunter, do: end-turn}
    - {by: ann, do: attack, target: hunter, with: unarmed-strike, dice: {d20: [15], d4: [1]}, expect: {hunter: {has: [wary]}}}
    - {by: ann, do: end-turn, expect: {hunter: {lacks: [wary]}}}

- name: a bouncer grapples after a hit, and tosses whoever is held
  rule: "npcs: Bouncer"
  cast:
    bouncer: {npc: bouncer, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [bouncer, ann]
  steps:
    - {by: bouncer, do: use, feature: toss, target: ann, expect: {refused: true}}
    - {by: bouncer, do: attack, target: ann, with: unarmed-strike, answers: [{by: bouncer, take: grapple}], dice: {d20: [10, 10, 10], d4: [1]}, expect: {ann: {has: [grappled]}}}
    - {by: bouncer, do: use, feature: toss, target: ann, expect: {ann: {at: [7, 5], lacks: [grappled]}}}

- name: a bodyguard takes a bullet, and has a second action once
  rule: "npcs: Bodyguard"
  cast:
    ann: {at: [2, 5], holding: [9mm-pistol]}
    client: {npc: civilian, at: [8, 5]}
    guard: {npc: bodyguard, at: [9, 5]}
  order: [ann, guard, client]
  steps:
    - {by: ann, do: attack, target: client, with: 9mm-pistol, answers: [{by: guard, take: take-a-bullet}], dice: {d20: [10], d10: [9]}, expect: {client: {hp: 4}, guard: {hp: 50}}}
    - {by: ann, do: end-turn}
    - {by: guard, do: dodge}
    - {by: guard, do: use, feature: extreme-effort}
    - {by: guard, do: dash, expect: {guard: {movementLeft: 60}}}
    - {by: guard, do: use, feature: extreme-effort, expect: {refused: true}}

- name: a guard's flashlight blinds in poor light
  rule: "npcs: Security Guard"
  map: {visibility: poor}
  cast:
    guard: {npc: security-guard, at: [2, 5]}
    ann: {at: [6, 5]}
  order: [guard, ann]
  steps:
    - {by: guard, do: use, feature: spotlight, target: ann, dice: {d20: [10]}, expect: {ann: {has: [blinded]}}}

- name: a reckless attacker has advantage, and gives it
  rule: "npcs: Barbarian Warrior"
  cast:
    brute: {npc: barbarian-warrior, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [brute, ann]
  steps:
    - {by: brute, do: use, feature: reckless-attack}
    - {by: brute, do: attack, target: ann, with: sword, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}
    - {by: brute, do: end-turn}
    - {by: ann, do: attack, target: brute, with: unarmed-strike, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}

- name: a kickboxer's second punch has advantage after a hit, and a submission needs no roll
  rule: "npcs: Kickboxer"
  cast:
    boxer: {npc: kickboxer, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [boxer, ann]
  steps:
    - {by: boxer, do: attack, target: ann, with: unarmed-strike, dice: {d20: [10], d6: [1]}}
    - {by: boxer, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}
    - {by: boxer, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: boxer, do: grapple, target: ann, dice: {d20: [10, 10]}}
    - {by: boxer, do: use, feature: submission, target: ann, dice: {d6: [4]}, expect: {ann: {hp: 9}}}
    - {by: boxer, do: use, feature: submission, target: ann, expect: {refused: true}}

- name: a slasher rises again once
  rule: "npcs: Slasher"
  cast:
    ann: {at: [2, 5]}
    slasher: {npc: slasher, at: [8, 5], hp: 5}
  order: [ann, slasher]
  steps:
    - {do: damage, target: slasher, amount: 9, type: fire, expect: {slasher: {hp: 0}}}
    - {by: ann, do: end-turn, expect: {turn: slasher, slasher: {hp: 20, status: up, lacks: [prone]}}}
    - {do: damage, target: slasher, amount: 20, type: fire, expect: {slasher: {status: dead}}}

- name: a champion's critical hit on a 19 heartens an ally
  rule: "npcs: Ancient Champion"
  cast:
    champion: {npc: ancient-champion, at: [4, 5]}
    warrior: {npc: ancient-warrior, at: [6, 5]}
    ann: {at: [5, 5]}
  order: [champion, warrior, ann]
  steps:
    - {by: champion, do: attack, target: ann, with: spear, dice: {d20: [19], d8: [1, 1]}, expect: {attack: {critical: true}}}
    - {by: champion, do: end-turn}
    - {by: warrior, do: attack, target: ann, with: spear, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}

- name: a ninja's shuriken hurt and distract only those who fail the save
  rule: "npcs: Ninja"
  cast:
    ninja: {npc: ninja, at: [2, 5]}
    ann: {at: [10, 5]}
    bob: {at: [10, 6]}
  order: [ninja, ann, bob]
  steps:
    - {by: ninja, do: use, feature: shuriken-storm, target: [10, 5], dice: {d20: [11, 12], d4: [3]}, expect: {ann: {hp: 17, has: [distracted]}, bob: {hp: 20, lacks: [distracted]}}}
    - {by: ninja, do: end-turn, expect: {ann: {lacks: [distracted]}}}

- name: a sword master's first cut adds 3d6, and two bonus strikes can trip or push
  rule: "npcs: Sword Master"
  cast:
    master: {npc: sword-master, at: [4, 5]}
    ann: {at: [5, 5], maxHp: 50}
  order: [master, ann]
  steps:
    - {by: master, do: attack, target: ann, with: sword, dice: {d20: [10], d8: [1], d6: [1, 1, 1]}, expect: {ann: {hp: 41}}}
    - {by: master, do: attack, target: ann, with: sword, dice: {d20: [10], d8: [1]}, expect: {ann: {hp: 35}}}
    - {by: master, do: attack, target: ann, with: unarmed-strike, answers: [{by: master, take: technique, with: trip}], dice: {d20: [10, 16], d6: [1]}, expect: {ann: {has: [prone]}}}
    - {by: master, do: attack, target: ann, with: unarmed-strike, answers: [{by: master, take: technique, with: shove}], dice: {d20: [10, 2, 16], d6: [1]}, expect: {ann: {at: [8, 5]}}}

- name: a sword initiate dashes as a bonus action
  rule: "npcs: Sword Initiate"
  cast:
    initiate: {npc: sword-initiate, at: [4, 5]}
  order: [initiate]
  steps:
    - {by: initiate, do: dodge}
    - {by: initiate, do: dash, expect: {initiate: {movementLeft: 60}}}

- name: Parkour crosses rough ground at full speed
  rule: "npcs: Thief"
  map: {difficult: [[3, 5], [4, 5]]}
  cast:
    thief: {npc: thief, at: [2, 5]}
  order: [thief]
  steps:
    - {by: thief, do: move, path: [[3, 5], [4, 5]], expect: {thief: {movementLeft: 20}}}

- name: an officer grapples and cuffs in one Multiattack
  rule: "npcs: Police Officer"
  cast:
    officer: {npc: police-officer, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [officer, ann]
  steps:
    - {by: officer, do: use, feature: cuff-em, target: ann, expect: {refused: true}}
    - {by: officer, do: grapple, target: ann, dice: {d20: [15, 2]}}
    - {by: officer, do: use, feature: cuff-em, target: ann, dice: {d20: [11]}, expect: {ann: {has: [cuffed]}}}
    - {by: officer, do: attack, target: ann, with: nightstick, expect: {refused: true}}
    - {by: officer, do: end-turn}
    - {by: ann, do: attack, target: officer, with: unarmed-strike, dice: {d20: [2, 18]}, expect: {attack: {mode: disadvantage}}}

- name: a chief has an officer grapple, and later cuff, with a reaction
  rule: "npcs: Police Chief/FBI Manager"
  cast:
    chief: {npc: police-chief-fbi-manager, at: [4, 5]}
    cop: {npc: beat-cop, at: [6, 5]}
    ann: {at: [5, 5]}
  order: [chief, cop]
  steps:
    - {by: chief, do: attack, target: ann, with: nightstick, dice: {d20: [2]}}
    - {by: chief, do: use, feature: book-em, target: cop, answers: [{by: cop, take: book-em, with: grapple}], dice: {d20: [15, 2]}, expect: {ann: {has: [grappled]}}}
    - {by: chief, do: end-turn}
    - {by: cop, do: end-turn}
    - {by: chief, do: attack, target: ann, with: nightstick, dice: {d20: [2]}}
    - {by: chief, do: use, feature: book-em, target: cop, answers: [{by: cop, take: book-em, with: cuff-em}], dice: {d20: [11]}, expect: {ann: {has: [cuffed]}}}

- name: a slasher steps out of a blast and stays standing
  rule: "npcs: Slasher"
  cast:
    ann: {at: [2, 5], holding: [fragmentation-grenade]}
    slasher: {npc: slasher, at: [13, 5]}
  order: [ann, slasher]
  steps:
    - {by: ann, do: throw, with: fragmentation-grenade, target: [10, 5], dice: {d20: [10]},
       answers: [{by: slasher, take: dive-for-cover, path: [[14, 5], [15, 5]]}], expect: {slasher: {hp: 95, lacks: [prone]}}}
