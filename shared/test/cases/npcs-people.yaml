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
    - {by: boss, do: use, feature: coordinated-maneuvers}
    - {by: boss, do: use, feature: coordinated-maneuvers}
    - {by: boss, do: use, feature: coordinated-maneuvers, expect: {refused: true}}
    - {do: rest, kind: long}
    - {by: boss, do: use, feature: coordinated-maneuvers}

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

- name: a soldier suppresses with the printed damage
  rule: "npcs: Soldier"
  cast:
    soldier: {at: [2, 10], npc: soldier}
    ann: {at: [12, 10]}
  order: [soldier, ann]
  steps:
    - {by: soldier, do: suppress, with: assault-carbine, area: [[12, 10], [12, 11]], dice: {d12: [5]}, expect: {ann: {hp: 13}, soldier: {rounds: 10, movementLeft: 20}}}

- name: a punk piles on beside an ally
  rule: "npcs: punk"
  cast:
    npc: {at: [3, 2], npc: punk}
    ann: {at: [2, 2], maxHp: 100}
    pal: {at: [1, 2], npc: punk}
  order: [npc, ann, pal]
  steps:
    - {by: npc, do: attack, target: ann, with: improvised-weapon, dice: {d20: [2, 9], d6: [3]}, expect: {attack: {mode: advantage}, ann: {hp: 96}}}

- name: a goon swings, then punches with its modifier, and no more
  rule: "npcs: goon"
  cast:
    npc: {at: [3, 2], npc: goon}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: improvised-weapon, dice: {d20: [8], d8: [3]}, expect: {ann: {hp: 95}}}
    - {by: npc, do: attack, target: ann, with: unarmed-strike, dice: {d20: [8], d4: [3]}, expect: {ann: {hp: 90}}}
    - {by: npc, do: attack, target: ann, with: unarmed-strike, expect: {refused: true}}

- name: a goon cannot swing twice
  rule: "npcs: goon"
  cast:
    npc: {at: [3, 2], npc: goon}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: improvised-weapon, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: improvised-weapon, expect: {refused: true}}

- name: a thief strikes a vital spot beside an ally
  rule: "npcs: thief"
  cast:
    npc: {at: [3, 2], npc: thief}
    ann: {at: [2, 2], maxHp: 100}
    pal: {at: [1, 2], npc: punk}
  order: [npc, ann, pal]
  steps:
    - {by: npc, do: attack, target: ann, with: unarmed-strike, dice: {d20: [10], d6: [1, 2, 3]}, expect: {ann: {hp: 91}}}

- name: an enforcer trades 5 to hit for 5 damage
  rule: "npcs: enforcer"
  cast:
    npc: {at: [3, 2], npc: enforcer}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: brass-knuckles, using: [power-attack], dice: {d20: [11]}, expect: {attack: {hit: false}}}
    - {by: npc, do: attack, target: ann, with: brass-knuckles, using: [power-attack], dice: {d20: [12], d6: [2]}, expect: {ann: {hp: 90}}}

- name: an enforcer shoots only once
  rule: "npcs: enforcer"
  cast:
    npc: {at: [8, 2], npc: enforcer}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: concealed-pistol, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: concealed-pistol, expect: {refused: true}}

- name: an assassin makes a critical hit of a shot at the surprised, and then stays put
  rule: "npcs: assassin"
  cast:
    npc: {at: [8, 2], npc: assassin}
    ann: {at: [2, 2], maxHp: 100}
  steps:
    - {do: start-combat, surprised: [ann], dice: {d20: [15, 2]}}
    - {by: npc, do: attack, target: ann, with: sniper-rifle, dice: {d20: [2, 10], d8: [1, 1, 1, 1], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {attack: {critical: true}, ann: {hp: 84}}}
    - {by: npc, do: move, path: [[9, 2]], expect: {refused: true}}

- name: a sniper who has walked cannot fire
  rule: "npcs: sniper"
  cast:
    npc: {at: [8, 2], npc: sniper}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: move, path: [[9, 2]]}
    - {by: npc, do: attack, target: ann, with: sniper-rifle, expect: {refused: true}}

- name: a sniper fires at the printed bonus though weak
  rule: "npcs: sniper"
  cast:
    npc: {at: [8, 2], npc: sniper}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: sniper-rifle, dice: {d20: [7], d8: [1, 1]}, expect: {attack: {mode: normal}, ann: {hp: 95}}}

- name: two leaders give one die, on saves as well
  rule: "npcs: gangster"
  cast:
    npc: {at: [3, 2], npc: gangster}
    ann: {at: [2, 2], maxHp: 100}
    boss: {at: [8, 8], npc: officer}
    chief: {at: [9, 9], npc: general}
  order: [npc, ann, boss, chief]
  steps:
    - {by: npc, do: save, ability: str, dc: 10, dice: {d20: [5], d4: [3]}, expect: {roll: {total: 10}}}

- name: a Deafened ally gets no Orders
  rule: "npcs: gangster"
  cast:
    npc: {at: [3, 2], npc: gangster, conditions: [deafened]}
    ann: {at: [2, 2], maxHp: 100}
    boss: {at: [8, 8], npc: officer}
  order: [npc, ann, boss]
  steps:
    - {by: npc, do: attack, target: ann, with: large-knife, dice: {d20: [2]}}

- name: a spy is never surprised
  rule: "npcs: spy"
  cast:
    npc: {at: [8, 2], npc: spy}
    ann: {at: [2, 2], maxHp: 100}
  steps:
    - {do: start-combat, surprised: [npc], dice: {d20: [15, 2]}}
    - {by: npc, do: move, path: [[9, 2]]}

- name: a ranger sprays at the printed DC
  rule: "npcs: park-ranger"
  cast:
    npc: {at: [4, 2], npc: park-ranger}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: pepper-spray, dice: {d20: [10, 11], d4: [2]}, expect: {ann: {hp: 98, has: [blinded]}}}

- name: a bounty hunter marks for two more dice on every hit
  rule: "npcs: bounty-hunter"
  cast:
    npc: {at: [8, 2], npc: bounty-hunter}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: use, feature: relentless-hunter, target: ann}
    - {by: npc, do: attack, target: ann, with: rifle, dice: {d20: [10], d12: [1], d6: [1, 1]}, expect: {ann: {hp: 94}}}
    - {by: npc, do: attack, target: ann, with: rifle, dice: {d20: [10], d12: [1], d6: [1, 1]}, expect: {ann: {hp: 88}}}

- name: a heavy throws one grenade at the printed DC
  rule: "npcs: heavy-weapons"
  cast:
    npc: {at: [16, 2], npc: heavy-weapons}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: throw, target: [2, 2], with: grenade, dice: {d20: [10, 12], d8: [2, 2, 2, 2]}, expect: {ann: {hp: 92}}}
    - {by: npc, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: npc, do: throw, target: [2, 2], with: grenade, expect: {refused: true}}

- name: a heavy fires a machine gun on the move
  rule: "npcs: heavy-weapons"
  cast:
    npc: {at: [8, 2], npc: heavy-weapons}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: move, path: [[9, 2]]}
    - {by: npc, do: attack, target: ann, with: machine-gun, dice: {d20: [7], d10: [1, 1]}, expect: {attack: {mode: normal}, ann: {hp: 95}}}

- name: a soldier in awkward armor makes Dexterity saves at disadvantage
  rule: "npcs: soldier"
  cast:
    npc: {at: [3, 2], npc: soldier}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: save, ability: dex, dc: 10, dice: {d20: [15, 3]}, expect: {roll: {mode: disadvantage}}}

- name: a soldier bursts for two dice
  rule: "npcs: soldier"
  cast:
    npc: {at: [8, 2], npc: soldier}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: assault-carbine, using: [burst], dice: {d20: [8, 9], d12: [1, 2]}, expect: {ann: {hp: 95}, npc: {rounds: 27}}}

- name: a veteran scores no critical hit on a 19 in melee
  rule: "npcs: veteran"
  cast:
    npc: {at: [3, 2], npc: veteran}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: knife, dice: {d20: [19], d4: [1]}, expect: {attack: {critical: false}}}

- name: a slasher cuts twice and then grabs
  rule: "npcs: slasher"
  cast:
    npc: {at: [3, 2], npc: slasher}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: machete, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: machete, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: metal-claw, dice: {d20: [10], d8: [1, 1]}, expect: {ann: {hp: 94, has: [grappled]}}}

- name: the ultimate badass makes a critical hit on 18
  rule: "npcs: ultimate-badass"
  cast:
    npc: {at: [3, 2], npc: ultimate-badass}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: unarmed-strike, dice: {d20: [18], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 87}}}

- name: a sword expert adds a die to the first cut alone
  rule: "npcs: sword-expert"
  cast:
    npc: {at: [3, 2], npc: sword-expert}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: sword, dice: {d20: [10], d8: [1], d6: [2]}, expect: {ann: {hp: 93}}}
    - {by: npc, do: attack, target: ann, with: sword, dice: {d20: [10], d8: [1]}, expect: {ann: {hp: 88}}}
    - {by: npc, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: unarmed-strike, expect: {refused: true}}

- name: a lieutenant has advantage with a shotgun up close and no Orders for itself
  rule: "npcs: mob-lieutenant"
  cast:
    npc: {at: [8, 2], npc: mob-lieutenant}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: shotgun, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}

- name: an NPC with a gun in hand makes an opportunity attack with its knife
  rule: "npcs: soldier"
  cast:
    npc: {at: [3, 2], npc: soldier}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: end-turn}
    - {by: ann, do: move, path: [[1, 2]], answers: [{by: npc, take: opportunity-attack, with: knife}], dice: {d20: [10], d4: [1]}, expect: {ann: {hp: 97}}}

- name: a gangster may trade one attack for a trip
  rule: "npcs: gangster"
  cast:
    npc: {at: [3, 2], npc: gangster}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: trip, target: ann, dice: {d20: [15, 2]}}
    - {by: npc, do: attack, target: ann, with: large-knife, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}
    - {by: npc, do: attack, target: ann, with: large-knife, expect: {refused: true}}

- name: an officer reloads as a bonus action between two shots
  rule: "npcs: police-officer"
  cast:
    npc: {at: [8, 2], npc: police-officer, rounds: 1}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: 9mm-semi-auto-pistol, dice: {d20: [2]}}
    - {by: npc, do: reload, expect: {npc: {rounds: 21}}}
    - {by: npc, do: attack, target: ann, with: 9mm-semi-auto-pistol, dice: {d20: [2]}}

- name: a cop cuffs only whom it holds
  rule: "npcs: beat-cop"
  cast:
    npc: {at: [3, 2], npc: beat-cop}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: use, feature: cuff-em, target: ann, expect: {refused: true}}

- name: a long rest gives a police officer the taser back
  rule: "npcs: Police Officer"
  cast:
    npc: {at: [5, 2], npc: police-officer}
    ann: {at: [2, 2]}
  steps:
    - {by: npc, do: attack, target: ann, with: taser, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: taser, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: taser, expect: {refused: true}}
    - {do: rest, kind: long}
    - {by: npc, do: attack, target: ann, with: taser, dice: {d20: [2]}}

- name: a shaman lets an ally attack
  rule: "npcs: Ancient Shaman"
  cast:
    npc: {at: [3, 2], npc: ancient-shaman}
    ann: {at: [2, 2]}
    pal: {at: [1, 2], npc: ancient-warrior}
  order: [npc, ann, pal]
  steps:
    - {by: npc, do: attack, target: ann, with: spear, answers: [{by: pal, take: command, with: spear}], dice: {d20: [2, 10], d8: [3]}, expect: {ann: {hp: 16}}}

- name: a gang leader's attack calls in two allies, at its own target
  rule: "npcs: Gang Leader"
  cast:
    boss: {npc: gang-leader, at: [8, 2]}
    one: {npc: gangster, at: [2, 8]}
    two: {npc: gangster, at: [6, 6]}
    three: {npc: gangster, at: [12, 2]}
    bo: {at: [0, 5]}
    ann: {at: [2, 2]}
  order: [boss, one, two, three, ann, bo]
  steps:
    - {by: boss, do: attack, target: ann, with: smg, dice: {d20: [2, 10, 10], d6: [2, 2]},
       answers: [{by: one, take: get-em, with: pocket-pistol}, {by: two, take: get-em, with: pocket-pistol}, {by: three, take: get-em}],
       expect: {ann: {hp: 10}, bo: {hp: 20}}}

- name: a chief's last attack calls on an officer to grapple, but not on one who cannot react
  rule: "npcs: police-chief-fbi-manager"
  cast:
    chief: {npc: police-chief-fbi-manager, at: [4, 5]}
    cop: {npc: beat-cop, at: [6, 5]}
    dazed: {npc: beat-cop, at: [5, 6], conditions: [distracted]}
    ann: {at: [5, 5]}
  order: [chief, cop, dazed, ann]
  steps:
    - {by: chief, do: attack, target: ann, with: nightstick, dice: {d20: [2]}, notOffered: [{by: cop, take: book-em}]}
    - {by: chief, do: attack, target: ann, with: nightstick, dice: {d20: [2, 15, 2]}, answers: [{by: cop, take: book-em, with: grapple}],
       notOffered: [{by: dazed, take: book-em}], expect: {ann: {has: [grappled]}}}
