- name: a turret ignores poison, fails Dexterity saves, and shorts out at 5 electrical damage
  rule: "npcs: Auto Turret"
  cast:
    turret: {npc: auto-turret, at: [2, 5]}
    ann: {at: [8, 5]}
  order: [turret, ann]
  steps:
    - {do: damage, target: turret, amount: 9, type: poison, expect: {turret: {hp: 19}}}
    - {by: turret, do: save, ability: dex, dc: 2, expect: {roll: {success: false}}}
    - {do: damage, target: turret, amount: 4, type: electrical, expect: {turret: {lacks: [shorted-out]}}}
    - {do: damage, target: turret, amount: 5, type: electrical}
    - {by: turret, do: attack, target: ann, with: turret, dice: {d20: [2, 18]}, expect: {attack: {mode: disadvantage}}}

- name: an alien bug bleeds on its neighbours, and whoever cut it cannot dive
  rule: "npcs: Alien Bug"
  cast:
    ann: {at: [4, 5], holding: [machete]}
    bob: {at: [7, 7]}
    bug: {npc: alien-bug, at: [5, 5]}
  order: [ann, bob, bug]
  steps:
    - {by: ann, do: attack, target: bug, with: machete, dice: {d20: [15, 11], d6: [3], d8: [5]},
       answers: [{by: bob, take: dive-for-cover, path: [[8, 7]]}], notOffered: [{by: ann, take: dive-for-cover}],
       expect: {ann: {hp: 15}, bob: {hp: 20}, bug: {hp: 49}}}

- name: an alien hunter blows up as its killer's next turn ends
  rule: "npcs: Alien Hunter"
  cast:
    ann: {at: [2, 5], holding: [9mm-pistol]}
    bob: {at: [30, 5]}
    alien: {npc: alien-hunter, at: [8, 5], hp: 1}
  order: [ann, bob, alien]
  steps:
    - {by: ann, do: attack, target: alien, with: 9mm-pistol, dice: {d20: [15], d10: [3]}, expect: {alien: {status: dead}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [13], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 10}, bob: {hp: 20}}}

- name: a net restrains until a Strength check
  rule: "npcs: Alien Hunter"
  cast:
    alien: {npc: alien-hunter, at: [2, 5]}
    ann: {at: [6, 5]}
  order: [alien, ann]
  steps:
    - {by: alien, do: attack, target: ann, with: net-launcher, dice: {d20: [10]}, expect: {ann: {hp: 20, has: [restrained]}}}
    - {by: alien, do: end-turn}
    - {by: ann, do: use, feature: netted, dice: {d20: [15]}, expect: {ann: {lacks: [restrained]}}}

- name: an entity's aura strikes whoever comes near, and its tentacle burns and grabs
  rule: "npcs: Entity From Beyond"
  cast:
    ann: {at: [1, 5]}
    entity: {npc: entity-from-beyond, at: [5, 5]}
  order: [ann, entity]
  steps:
    - {by: ann, do: move, path: [[2, 5], [3, 5]], dice: {d20: [13], d6: [1, 2]}, expect: {ann: {hp: 17, has: [distracted]}}}
    - {by: ann, do: end-turn}
    - {by: entity, do: attack, target: ann, with: tentacle, dice: {d20: [10], d6: [1, 2]}, expect: {ann: {hp: 10, has: [grappled]}}}

- name: a queen at half her hit points leaves her egg sac, and scents prey for her brood
  rule: "npcs: Alien Bug Queen"
  cast:
    ann: {at: [10, 5]}
    queen: {npc: alien-bug-queen, at: [2, 2], hp: 94}
    bug: {npc: alien-bug, at: [11, 5]}
  order: [ann, queen, bug]
  steps:
    - {by: ann, do: end-turn, expect: {queen: {movementLeft: 40}}}
    - {by: queen, do: use, feature: pheromones, target: ann}
    - {by: queen, do: end-turn}
    - {by: bug, do: attack, target: ann, with: bite, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}

- name: a psychic scream sickens on a failed save
  rule: "npcs: God From Beyond"
  cast:
    god: {npc: god-from-beyond, at: [2, 2]}
    ann: {at: [30, 5]}
  order: [god, ann]
  steps:
    - {by: god, do: use, feature: psychic-scream, target: ann, dice: {d20: [19], d6: [1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 14, has: [sickened]}}}

- name: a super mutant's fist knocks back, and fire frightens a sewer mutant
  rule: "npcs: Super Mutant"
  cast:
    brute: {npc: super-mutant, at: [4, 5]}
    skulk: {npc: sewer-mutant, at: [20, 5]}
    ann: {at: [5, 5]}
  order: [brute, skulk, ann]
  steps:
    - {by: brute, do: attack, target: ann, with: huge-fists, dice: {d20: [10, 14], d8: [1]}, expect: {ann: {at: [7, 5], has: [prone]}}}
    - {do: damage, target: skulk, amount: 1, type: fire, expect: {skulk: {has: [frightened]}}}

- name: a vampire's claws can grapple in place of damage, which opens the way to a bite
  rule: "npcs: Vampire, Fledgling"
  cast:
    vampire: {npc: vampire-fledgling, at: [4, 5]}
    ann: {at: [5, 5]}
  steps:
    - {by: vampire, do: attack, target: ann, with: claws, answers: [{by: vampire, take: grapple}], dice: {d20: [10]}, expect: {ann: {hp: 20, has: [grappled]}}}
    - {by: vampire, do: attack, target: ann, with: bite, dice: {d20: [10], d6: [1, 1, 1]}, expect: {ann: {hp: 14, maxHp: 17}}}
    - {do: rest, kind: long, expect: {ann: {hp: 20, maxHp: 20}}}

- name: a vampire regenerates in the dark, and burns in the sun
  rule: "npcs: Vampire, Experienced"
  cast:
    ann: {at: [9, 5]}
    vampire: {npc: vampire-experienced, at: [4, 5], hp: 50}
  order: [ann, vampire]
  steps:
    - {by: ann, do: end-turn, expect: {vampire: {hp: 60}}}
    - {by: vampire, do: use, feature: sunlight-hypersensitivity}
    - {by: vampire, do: end-turn}
    - {by: ann, do: end-turn, expect: {vampire: {hp: 40, has: [burning]}}}

- name: hypnosis lasts until a save at the end of a turn
  rule: "npcs: Vampire, Experienced"
  cast:
    vampire: {npc: vampire-experienced-hypnotic, at: [4, 5]}
    ann: {at: [9, 5]}
  order: [vampire, ann]
  steps:
    - {by: vampire, do: use, feature: hypnosis, target: ann, dice: {d20: [13]}, expect: {ann: {has: [hypnotized-14]}}}
    - {by: vampire, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [14]}, expect: {ann: {lacks: [hypnotized-14]}}}

- name: a zombie bites only whom it holds, and with advantage
  rule: "npcs: Zombie"
  cast:
    zombie: {npc: zombie, at: [4, 5]}
    ann: {at: [5, 5]}
  steps:
    - {by: zombie, do: attack, target: ann, with: bite, expect: {refused: true}}
    - {by: zombie, do: attack, target: ann, with: swipe, answers: [{by: zombie, take: grapple}], dice: {d20: [10, 10, 5], d4: [1]}}
    - {by: zombie, do: attack, target: ann, with: bite, dice: {d20: [2, 10], d6: [2]}, expect: {attack: {mode: advantage}, ann: {hp: 15}}}

- name: one bloater's burst sets off another
  rule: "npcs: Zombie, Bloater"
  # Fortitude fails; 6 damage, on which the second fails both saves; then 5 damage to ann
  cast:
    one: {npc: zombie-bloater, at: [4, 5], hp: 1}
    two: {npc: zombie-bloater, at: [6, 5], hp: 1}
    ann: {at: [8, 5]}
  steps:
    - {do: damage, target: one, amount: 9, type: cold, dice: {d20: [1, 1, 1, 1], d6: [3, 3, 2, 3]}, expect: {two: {status: dead}, ann: {hp: 15}}}

- name: a skeleton turns bullets, and clubs cost it Defense until it rests
  rule: "npcs: Reanimated Skeleton"
  cast:
    bones: {npc: reanimated-skeleton, at: [4, 5]}
  steps:
    - {do: damage, target: bones, amount: 6, type: ballistic, expect: {bones: {hp: 12, defense: 13}}}
    - {do: damage, target: bones, amount: 1, type: bludgeoning, expect: {bones: {defense: 12}}}
    - {do: damage, target: bones, amount: 1, type: bludgeoning}
    - {do: damage, target: bones, amount: 1, type: bludgeoning}
    - {do: damage, target: bones, amount: 1, type: bludgeoning, expect: {bones: {defense: 10}}}
    - {do: rest, kind: short, expect: {bones: {defense: 13}}}

- name: a ghoul's stench sickens whoever steps up to it
  rule: "npcs: Ghoul"
  cast:
    ann: {at: [2, 5]}
    ghoul: {npc: ghoul, at: [4, 5]}
  order: [ann, ghoul]
  steps:
    - {by: ann, do: move, path: [[3, 5]], dice: {d20: [11]}, expect: {ann: {has: [sickened]}}}

- name: a mummy glares and then strikes, and a save holds against later glares
  rule: "npcs: Mummy"
  # 6 is 5 short of DC 11; the fist deals 1+1+3 and 3 psychic
  cast:
    mummy: {npc: mummy, at: [4, 5]}
    ann: {at: [9, 5]}
    bob: {at: [3, 5]}
  order: [mummy]
  steps:
    - {by: mummy, do: use, feature: dreadful-glare, target: ann, dice: {d20: [6]}, expect: {ann: {has: [frightened, paralyzed]}}}
    - {by: mummy, do: attack, target: bob, with: cursed-fist, dice: {d20: [10, 11], d6: [1, 1, 1, 1, 1]}, expect: {bob: {hp: 12, has: [cursed]}}}
    - {by: mummy, do: attack, target: bob, with: cursed-fist, expect: {refused: true}}
    - {by: mummy, do: end-turn}
    - {by: mummy, do: use, feature: dreadful-glare, target: bob, dice: {d20: [11]}}
    - {by: mummy, do: end-turn, expect: {ann: {lacks: [paralyzed]}}}
    - {by: mummy, do: use, feature: dreadful-glare, target: bob, expect: {bob: {lacks: [frightened]}}}

- name: a mummy lord answers an approach with dust, and a wound with a word
  rule: "npcs: Mummy Lord"
  cast:
    ann: {at: [2, 5]}
    lord: {npc: mummy-lord, at: [4, 5]}
    bob: {at: [12, 5], holding: [9mm-pistol]}
    cal: {at: [3, 6]}
  order: [ann, lord, bob, cal]
  steps:
    - {by: ann, do: move, path: [[3, 5]], answers: [{by: lord, take: blinding-dust}], dice: {d20: [15, 16]}, expect: {ann: {has: [blinded]}}}
    - {by: ann, do: end-turn}
    - {by: lord, do: use, feature: whirlwind-of-sand, target: [7, 5], answers: [{by: cal, take: opportunity-attack}], dice: {d20: [20], d4: [4, 4]}, expect: {lord: {at: [7, 5], hp: 137}}}
    - {by: lord, do: end-turn}
    - {by: bob, do: attack, target: lord, with: 9mm-pistol, answers: [{by: lord, take: blasphemous-word}], dice: {d20: [18, 15], d10: [3]}, expect: {bob: {has: [stunned]}}}

- name: a werewolf shrugs off 10 of a bullet, and has no claws as a human
  rule: "npcs: Werewolf"
  cast:
    wolf: {npc: werewolf, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [wolf]
  steps:
    - {do: damage, target: wolf, amount: 12, type: ballistic, expect: {wolf: {hp: 43}}}
    - {by: wolf, do: attack, target: ann, with: claws, dice: {d20: [2]}}
    - {by: wolf, do: attack, target: ann, with: claws, expect: {refused: true}}
    - {by: wolf, do: attack, target: ann, with: bite, dice: {d20: [2]}}
    - {by: wolf, do: end-turn, expect: {wolf: {hp: 45}}}
    - {by: wolf, do: use, feature: shapechanger, answers: [{by: wolf, take: shapechanger, with: human}], expect: {wolf: {defense: 12, movementLeft: 30}}}
    - {by: wolf, do: end-turn}
    - {by: wolf, do: attack, target: ann, with: claws, expect: {refused: true}}

- name: fire breath follows the dive of whoever it is aimed at
  rule: "npcs: Demon, Major"
  cast:
    demon: {npc: demon-major, at: [2, 5]}
    ann: {at: [5, 5]}
  order: [demon, ann]
  steps:
    - {by: demon, do: use, feature: fire-breath, target: ann, answers: [{by: ann, take: dive-for-cover, path: [[5, 6], [5, 7], [5, 8]]}],
       dice: {d20: [15], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {ann: {at: [5, 8], hp: 10}}}

- name: a licker's tongue grabs and reels in
  rule: "npcs: Zombie, Licker"
  cast:
    licker: {npc: zombie-licker, at: [2, 5]}
    ann: {at: [5, 5]}
  order: [licker, ann]
  steps:
    - {by: licker, do: attack, target: ann, with: tongue, dice: {d20: [10], d6: [1]}, expect: {ann: {at: [3, 5], has: [grappled]}}}

- name: a god teleports through a wall
  rule: "npcs: God From Beyond"
  map: {walls: [{from: [10, 0], to: [10, 40], cover: total, av: 4}]}
  cast:
    god: {npc: god-from-beyond, at: [2, 2]}
  order: [god]
  steps:
    - {by: god, do: use, feature: teleport, target: [8, 2], expect: {refused: true}}
    - {by: god, do: use, feature: teleport, target: [20, 2], expect: {god: {at: [20, 2]}}}

- name: a critical claw doubles the fire dice too
  rule: "npcs: demon-minor"
  cast:
    npc: {at: [3, 2], npc: demon-minor}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: claws, dice: {d20: [20], d6: [1, 1], d10: [2, 2]}, expect: {ann: {hp: 92}}}

- name: a major demon breathes fire and waits for a 6
  rule: "npcs: demon-major"
  cast:
    npc: {at: [6, 2], npc: demon-major}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: use, feature: fire-breath, target: ann, dice: {d20: [16], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 2]}, expect: {ann: {hp: 95}}}
    - {by: npc, do: end-turn}
    - {by: ann, do: end-turn, dice: {d6: [5]}}
    - {by: npc, do: use, feature: fire-breath, target: ann, expect: {refused: true}}
    - {by: npc, do: end-turn}
    - {by: ann, do: end-turn, dice: {d6: [6]}}

- name: a bloater bursts when it falls
  rule: "npcs: zombie-bloater"
  cast:
    npc: {at: [3, 2], npc: zombie-bloater}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {do: damage, target: npc, amount: 30, type: slashing, pv: 1, dice: {d20: [2, 13], d6: [3, 4]}, expect: {npc: {status: dead}, ann: {hp: 97}}}

- name: a glare failed by 5 paralyzes
  rule: "npcs: mummy"
  cast:
    npc: {at: [8, 2], npc: mummy}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: use, feature: dreadful-glare, target: ann, dice: {d20: [6]}, expect: {ann: {has: [frightened, paralyzed]}, npc: {hp: 58}}}
    - {by: npc, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: npc, do: end-turn, expect: {ann: {lacks: [frightened, paralyzed]}}}

- name: a fledgling vampire claws twice and no more
  rule: "npcs: vampire-fledgling"
  cast:
    npc: {at: [3, 2], npc: vampire-fledgling}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: claws, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: claws, dice: {d20: [2]}}
    - {by: npc, do: attack, target: ann, with: claws, expect: {refused: true}}

- name: an alien hunter nets its prey twice
  rule: "npcs: alien-hunter"
  cast:
    npc: {at: [6, 2], npc: alien-hunter}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: net-launcher, dice: {d20: [10]}, expect: {ann: {hp: 100, has: [restrained]}}}
    - {by: npc, do: attack, target: ann, with: net-launcher, dice: {d20: [1, 1]}}
    - {by: npc, do: attack, target: ann, with: net-launcher, expect: {refused: true}}

- name: a vampire that drains the last of a maximum kills
  rule: "npcs: vampire-fledgling"
  cast:
    npc: {at: [3, 2], npc: vampire-fledgling}
    ann: {at: [2, 2], maxHp: 3, conditions: [restrained]}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: bite, dice: {d20: [2, 10], d6: [1, 1, 1]}, expect: {ann: {status: dead}}}
