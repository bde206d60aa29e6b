- name: a curse adds a d6 to each wound, and wears off in eight hours
  rule: "npcs: Mummy"
  # the fist deals 1+1+3 and 3 psychic; then 2 cold and 4 psychic
  cast:
    mummy: {npc: mummy, at: [4, 5]}
    ann: {at: [5, 5]}
  steps:
    - {by: mummy, do: attack, target: ann, with: cursed-fist, dice: {d20: [10, 2], d6: [1, 1, 1, 1, 1]}, expect: {ann: {hp: 12}}}
    - {do: damage, target: ann, amount: 2, type: cold, dice: {d6: [4]}, expect: {ann: {hp: 6}}}
    - {do: rest, kind: short, expect: {ann: {has: [cursed]}}}
    - {do: rest, kind: long, expect: {ann: {lacks: [cursed]}}}

- name: a second curse adds eight hours
  rule: "npcs: Mummy"
  cast:
    mummy: {npc: mummy, at: [4, 5]}
    ann: {at: [5, 5]}
  steps:
    - {by: mummy, do: attack, target: ann, with: cursed-fist, dice: {d20: [10, 2], d6: [1, 1, 1, 1, 1]}}
    - {by: mummy, do: attack, target: ann, with: cursed-fist, dice: {d20: [10, 2], d6: [1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 3}}}
    - {do: rest, kind: long, expect: {ann: {has: [cursed]}}}
    - {do: rest, kind: long, expect: {ann: {lacks: [cursed]}}}

- name: a curse's own damage fells only once
  rule: "npcs: Mummy"
  cast:
    ann: {hp: 3, conditions: [cursed]}
    bystander: {npc: civilian, at: [5, 5], hp: 2, conditions: [cursed]}
  steps:
    - {do: damage, target: ann, amount: 1, type: cold, dice: {d6: [4]}, expect: {ann: {status: dying, deathSaves: [0, 0]}}}
    - {do: damage, target: bystander, amount: 1, type: cold, dice: {d6: [1]}, expect: {bystander: {status: dead}}}

- name: the cursed make death saves with disadvantage
  rule: "npcs: Mummy"
  cast:
    bob: {at: [5, 5]}
    ann: {hp: 0, conditions: [cursed]}
  order: [bob, ann]
  steps:
    - {by: bob, do: end-turn, dice: {d20: [15, 5]}, expect: {ann: {deathSaves: [0, 1]}}}

- name: armor stops a mummy's fist, but not its psychic damage
  rule: "npcs: Mummy"
  cast:
    mummy: {npc: mummy, at: [4, 5]}
    ann: {at: [5, 5], hp: 7, armor: leather-jacket}
  steps:
    - {by: mummy, do: attack, target: ann, with: cursed-fist, dice: {d20: [10, 15, 15], d6: [1, 1, 1, 1, 1]}, expect: {ann: {hp: 4, armorDamaged: true}}}

- name: a bite and its poison are one wound, which can kill outright
  rule: "npcs: Snake, Venomous"
  # ann: a critical 1 and 2 poison cost two death saves in all; bob: 1 and 8 poison beat his maximum of 8
  cast:
    snake: {npc: snake-venomous, at: [4, 5]}
    ann: {at: [5, 5], hp: 0}
    bob: {at: [3, 5], hp: 0, maxHp: 8}
  steps:
    - {by: snake, do: attack, target: ann, with: bite, dice: {d20: [10, 10, 2], d4: [1, 1]}, expect: {ann: {status: dying, deathSaves: [0, 2]}}}
    - {by: snake, do: attack, target: bob, with: bite, dice: {d20: [10, 10, 2], d4: [4, 4]}, expect: {bob: {status: dead}}}

- name: a ghoul's stench sickens an enemy who starts a turn beside it
  rule: "npcs: Ghoul"
  cast:
    ghoul: {npc: ghoul, at: [4, 5]}
    ann: {at: [5, 5]}
    bob: {at: [6, 5]}
  order: [ghoul, ann, bob]
  steps:
    - {by: ghoul, do: end-turn, dice: {d20: [11]}, expect: {ann: {has: [sickened]}}}
    - {by: ann, do: end-turn, expect: {bob: {lacks: [sickened]}}}

- name: with no map, closing on a ghoul meets its stench
  rule: "npcs: Ghoul"
  map: {mapless: true}
  cast:
    ann: {at: [1, 1]}
    ghoul: {npc: ghoul, at: [4, 5]}
  order: [ann, ghoul]
  steps:
    - {by: ann, do: shift, feet: 10, toward: ghoul}
    - {by: ann, do: shift, feet: 15, toward: ghoul, dice: {d20: [11]}, expect: {ann: {has: [sickened]}}}

- name: with no map, closing 20 ft is a charge
  rule: "npcs: Goat"
  map: {mapless: true}
  cast:
    goat: {npc: goat, at: [2, 5]}
    ann: {at: [7, 5]}
  order: [goat, ann]
  steps:
    - {by: goat, do: shift, feet: 10, toward: ann}
    - {by: goat, do: shift, feet: 15, toward: ann}
    - {by: goat, do: attack, target: ann, with: ram, dice: {d20: [10, 10], d4: [1, 3]}, expect: {ann: {hp: 15, has: [prone]}}}

- name: a mummy lord reacts three times between its turns, and once in a turn
  rule: "npcs: Mummy Lord"
  cast:
    lord: {npc: mummy-lord, at: [5, 5]}
    ann: {at: [4, 5]}
    bob: {at: [6, 5]}
    cal: {at: [5, 4]}
    dee: {at: [5, 6]}
  order: [ann, bob, cal, dee, lord]
  steps:
    - {by: ann, do: move, path: [[3, 5]], answers: [{by: lord, take: opportunity-attack}], dice: {d20: [2]}}
    - {by: ann, do: move, path: [[4, 5]], notOffered: [{by: lord, take: blinding-dust}]}
    - {by: ann, do: end-turn}
    - {by: bob, do: move, path: [[7, 5]], answers: [{by: lord, take: opportunity-attack}], dice: {d20: [2]}}
    - {by: bob, do: end-turn}
    - {by: cal, do: move, path: [[5, 3]], answers: [{by: lord, take: opportunity-attack}], dice: {d20: [2]}}
    - {by: cal, do: end-turn}
    - {by: dee, do: move, path: [[5, 7]], notOffered: [{by: lord, take: opportunity-attack}]}

- name: an ancient vampire rolls two initiatives, and takes a whole turn on each
  rule: "npcs: Vampire, Ancient"
  cast:
    vampire: {npc: vampire-ancient, at: [4, 5], hp: 50}
    ann: {at: [9, 5]}
  steps:
    - {do: start-combat, dice: {d20: [1, 15, 12]}, expect: {order: [vampire, ann, vampire], vampire: {hp: 70}}}
    - {by: vampire, do: dodge}
    - {by: vampire, do: end-turn, expect: {turn: ann}}
    - {by: ann, do: end-turn, expect: {turn: vampire, round: 1, vampire: {hp: 90}}}
    - {by: vampire, do: dodge}
    - {by: vampire, do: end-turn, expect: {turn: vampire, round: 2}}
    - {do: reorder, target: vampire, place: 2, expect: {order: [vampire, ann, vampire]}}
    - {do: set-initiative, target: vampire, initiative: 13, expect: {order: [vampire, vampire, ann]}}
    - {do: leave-combat, target: vampire, expect: {order: [ann], turn: ann, round: 2}}

- name: a god joins a fight with three initiatives
  rule: "npcs: God From Beyond"
  cast:
    ann: {at: [30, 5]}
    god: {npc: god-from-beyond, at: [2, 2]}
  order: [ann]
  steps:
    - {do: join-combat, target: god, dice: {d20: [3, 2, 1]}, expect: {order: [ann, god, god, god]}}

- name: a drone has no initiative, and gets a turn for its operator's action
  rule: "npcs: Drone"
  cast:
    drone: {npc: drone, at: [4, 5], side: heroes}
    ann: {at: [1, 1]}
    goon: {npc: goon, at: [20, 5]}
  steps:
    - {do: start-combat, dice: {d20: [15, 2]}, expect: {order: [ann, goon]}}
    - {by: drone, do: move, path: [[5, 5]], expect: {refused: true}}
    - {by: drone, do: use, feature: remote-controlled}
    - {by: drone, do: move, path: [[5, 5]], expect: {drone: {movementLeft: 115}}}
    - {by: drone, do: dodge}
    - {by: ann, do: dodge, expect: {refused: true}}
    - {by: drone, do: use, feature: remote-controlled, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: drone, do: move, path: [[6, 5]], expect: {refused: true}}
    - {by: drone, do: use, feature: remote-controlled, expect: {refused: true}}

- name: one attack of an officer's two can be a grenade, and a long rest brings both grenades back
  rule: "npcs: Officer"
  cast:
    officer: {npc: officer, at: [2, 5]}
    ann: {at: [2, 9]}
  order: [officer]
  steps:
    - {by: officer, do: throw, with: grenade, target: [12, 5], dice: {d20: [10]}}
    - {by: officer, do: throw, with: grenade, target: [12, 5], expect: {refused: true}}
    - {by: officer, do: attack, target: ann, with: 9mm-semi-auto-pistol, dice: {d20: [2]}}
    - {by: officer, do: end-turn}
    - {by: officer, do: attack, target: ann, with: 9mm-semi-auto-pistol, dice: {d20: [2]}}
    - {by: officer, do: throw, with: grenade, target: [12, 5], dice: {d20: [10]}}
    - {do: end-combat, scene: first-scene}
    - {do: rest, kind: short}
    - {by: officer, do: throw, with: grenade, target: [12, 5], expect: {refused: true}}
    - {do: rest, kind: long}
    - {by: officer, do: throw, with: grenade, target: [12, 5], dice: {d20: [10]}}
    - {by: officer, do: throw, with: grenade, target: [12, 5], dice: {d20: [10]}}
    - {by: officer, do: throw, with: grenade, target: [12, 5], expect: {refused: true}}

- name: one attack of an ultimate badass's three can be suppressive fire
  rule: "npcs: Ultimate Badass"
  cast:
    badass: {npc: ultimate-badass, at: [2, 5]}
    ann: {at: [2, 15], defense: 20}
  order: [badass, ann]
  steps:
    - {by: badass, do: attack, target: ann, with: machine-gun, dice: {d20: [2]}}
    - {by: badass, do: suppress, with: machine-gun, area: [[10, 4], [10, 5]]}
    - {by: badass, do: suppress, with: machine-gun, area: [[10, 4], [10, 5]], expect: {refused: true}}
    - {by: badass, do: attack, target: ann, with: machine-gun, dice: {d20: [2]}}
    - {by: badass, do: attack, target: ann, with: machine-gun, expect: {refused: true}}

- name: aiming for the head takes disadvantage, and gets past Undead Fortitude
  rule: "npcs: Zombie"
  cast:
    ann: {at: [2, 5], holding: [9mm-pistol]}
    bob: {at: [2, 7], holding: [9mm-pistol], conditions: [sickened]}
    zombie: {npc: zombie, at: [8, 5], hp: 2}
  steps:
    - {by: bob, do: attack, target: zombie, with: 9mm-pistol, using: [aim-for-the-head], expect: {refused: true}}
    - {by: ann, do: attack, target: zombie, with: 9mm-pistol, using: [aim-for-the-head], dice: {d20: [18, 15], d10: [2]},
       expect: {attack: {mode: disadvantage}, zombie: {status: dead}}}

- name: aiming for the head also gets past an elite warrior's armor
  rule: "npcs: Zombie, Elite Warrior"
  cast:
    ann: {at: [2, 5], holding: [9mm-pistol]}
    zombie: {npc: zombie-elite-warrior, at: [8, 5], hp: 2}
  steps:
    - {by: ann, do: attack, target: zombie, with: 9mm-pistol, dice: {d20: [18, 19], d10: [2]}, expect: {zombie: {hp: 2, armorDamaged: true}}}
    - {by: ann, do: attack, target: zombie, with: 9mm-pistol, using: [aim-for-the-head], dice: {d20: [18, 18], d10: [2]}, expect: {zombie: {status: dead}}}

- name: a bounty hunter learns the moves of one attacker only
  rule: "npcs: Bounty Hunter"
  cast:
    ann: {at: [5, 5], holding: [knife]}
    bob: {at: [3, 5]}
    hunter: {npc: bounty-hunter, at: [4, 5]}
  order: [bob, ann, hunter]
  steps:
    - {by: bob, do: ready, trigger: she hits}
    - {by: bob, do: end-turn}
    - {by: ann, do: attack, target: hunter, with: knife, dice: {d20: [15], d4: [1]}}
    - {by: ann, do: off-hand, target: hunter, with: unarmed-strike, dice: {d20: [2]}, expect: {attack: {defense: 19}}}
    - {by: bob, do: fire-readied}
    - {by: bob, do: attack, target: hunter, with: unarmed-strike, dice: {d20: [2]}, expect: {attack: {defense: 15}}}

- name: a swarm gains no hit points of either kind
  rule: "npcs: Swarm of Bats"
  cast:
    bats: {npc: swarm-of-bats, hp: 5}
  steps:
    - {do: heal, target: bats, amount: 3, expect: {bats: {hp: 5}}}
    - {do: temp-hp, target: bats, amount: 3, expect: {bats: {tempHp: 0}}}

- name: a thief who steps into view stays hidden until the turn ends
  rule: "npcs: Thief"
  map: {walls: [{from: [5, 0], to: [5, 6], cover: total, av: 4}]}
  cast:
    thief: {npc: thief, at: [4, 4]}
    ann: {at: [9, 4]}
  order: [thief, ann]
  steps:
    - {by: thief, do: hide, dice: {d20: [15]}}
    - {by: thief, do: move, path: [[4, 5], [4, 6], [4, 7], [5, 7], [6, 7]], expect: {ann: {sees: []}}}
    - {by: thief, do: end-turn, expect: {ann: {sees: [thief]}}}

- name: a keen sense helps any Perception check that it could serve
  rule: "npcs: Dog"
  cast:
    dog: {npc: dog}
  steps:
    - {by: dog, do: check, skill: perception, dice: {d20: [2, 9]}, expect: {roll: {mode: advantage}}}

- name: keen eyes keep track of a hider, and a keen nose does not
  rule: "npcs: Bird of Prey"
  # poor light takes 5 off both passive scores, and only the bird's eyes give it back
  map: {visibility: poor}
  cast:
    ann: {at: [9, 5]}
    dog: {npc: dog, at: [2, 5]}
    bird: {npc: bird-of-prey, at: [2, 7]}
  steps:
    - {by: ann, do: hide, dice: {d20: [11]}, expect: {ann: {lacks: [hiding]}}}
    - {do: remove, target: bird}
    - {by: ann, do: hide, dice: {d20: [11]}, expect: {ann: {has: [hiding]}}}

- name: a hunter has advantage to track its quarry, but not to search for others
  rule: "npcs: Bounty Hunter"
  cast:
    hunter: {npc: bounty-hunter, at: [4, 5]}
    ann: {at: [9, 5]}
  steps:
    - {by: hunter, do: use, feature: relentless-hunter, target: ann}
    - {by: hunter, do: check, skill: survival, dice: {d20: [2, 9]}, expect: {roll: {mode: advantage}}}
    - {by: hunter, do: search, dice: {d20: [2]}, expect: {roll: {mode: normal}}}
    - {do: edit-creature, target: ann, hidden: true}
    - {by: hunter, do: search, dice: {d20: [2, 9]}, expect: {roll: {mode: advantage}}}

- name: an enraged queen shrinks to Huge
  rule: "npcs: Alien Bug Queen"
  cast:
    ann: {at: [6, 3]}
    queen: {npc: alien-bug-queen, at: [2, 2], hp: 94}
  order: [ann, queen]
  steps:
    - {by: ann, do: move, path: [[5, 3]], expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: queen, do: end-turn}
    - {by: ann, do: move, path: [[5, 3]], expect: {ann: {at: [5, 3]}}}

- name: a count flies as a bat, and falls when it changes back
  rule: "npcs: Vampire, Ancient"
  cast:
    count: {npc: vampire-ancient-count, at: [4, 5]}
  steps:
    - {by: count, do: move, mode: fly, path: [[5, 5]], expect: {refused: true}}
    - {by: count, do: use, feature: shapechange}
    - {by: count, do: change-height, to: 10, mode: fly, expect: {count: {height: 10, movementLeft: 30}}}
    - {by: count, do: use, feature: shapechange, expect: {count: {height: 0, lacks: [bat-form]}}}

- name: mist drifts into an enemy's space, and its only action is to change back
  rule: "npcs: Vampire, Ancient"
  cast:
    count: {npc: vampire-ancient-count, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [count]
  steps:
    - {by: count, do: use, feature: turn-to-mist}
    - {by: count, do: use, feature: turn-to-mist, expect: {refused: true}}
    - {by: count, do: move, path: [[5, 5]], expect: {count: {at: [5, 5], movementLeft: 15}}}
    - {do: damage, target: count, amount: 9, type: acid, expect: {count: {hp: 136}}}
    - {by: count, do: end-turn}
    - {by: count, do: dodge, expect: {refused: true}}
    - {by: count, do: use, feature: turn-to-mist, expect: {count: {lacks: [mist-form]}}}
    - {by: count, do: dodge, expect: {refused: true}}

- name: a count at 0 escapes as mist, until the sun finds it
  rule: "npcs: Vampire, Ancient"
  cast:
    count: {npc: vampire-ancient-count, at: [4, 5], hp: 5}
  order: [count]
  steps:
    - {do: damage, target: count, amount: 9, type: slashing, expect: {count: {hp: 0, status: up, has: [mist-form]}}}
    - {by: count, do: use, feature: turn-to-mist, expect: {refused: true}}
    - {by: count, do: move, path: [[5, 5]]}
    - {by: count, do: end-turn, expect: {count: {hp: 0}}}
    - {by: count, do: use, feature: sunlight-hypersensitivity}
    - {by: count, do: end-turn, expect: {count: {status: dead}}}

- name: a plague of insects slows, dims, and bites on entering and as a turn starts
  rule: "npcs: Mummy Lord"
  cast:
    lord: {npc: mummy-lord, at: [2, 5]}
    ann: {at: [20, 5], holding: [9mm-pistol]}
  order: [lord, ann]
  steps:
    - {by: lord, do: use, feature: plague-of-insects, target: [15, 5]}
    - {by: lord, do: end-turn}
    - {by: ann, do: move, path: [[19, 5]], dice: {d20: [15], d10: [1, 1, 1, 1]}, expect: {ann: {hp: 16, movementLeft: 20}}}
    - {by: ann, do: move, path: [[20, 5], [19, 5]], expect: {ann: {hp: 16}}}
    - {by: ann, do: attack, target: lord, with: 9mm-pistol, dice: {d20: [2, 3]}, expect: {attack: {mode: disadvantage}}}
    - {by: ann, do: end-turn}
    - {by: lord, do: end-turn, dice: {d20: [16], d10: [1, 1, 1, 1]}, expect: {ann: {hp: 14}}}

- name: with no map, a plague of insects bites until its victim moves 20 ft
  rule: "npcs: Mummy Lord"
  map: {mapless: true}
  cast:
    lord: {npc: mummy-lord, at: [2, 5]}
    ann: {at: [20, 5], speed: 40}
  order: [lord, ann]
  steps:
    - {by: lord, do: use, feature: plague-of-insects, target: ann}
    - {by: lord, do: end-turn, dice: {d20: [15], d10: [1, 1, 1, 1]}, expect: {ann: {hp: 16}}}
    - {by: ann, do: shift, feet: 20, expect: {ann: {movementLeft: 0}}}
    - {by: ann, do: end-turn}
    - {by: lord, do: end-turn, expect: {ann: {hp: 16}}}

- name: a SWAT officer's shield is three-quarters cover in melee too
  rule: "npcs: Swat Officer"
  cast:
    ann: {at: [4, 5]}
    swat: {npc: swat-officer, at: [5, 5]}
  steps:
    - {by: ann, do: attack, target: swat, with: unarmed-strike, dice: {d20: [17]}, expect: {attack: {cover: three-quarters, hit: false}}}

- name: an alien hunter's device outlasts its killer
  rule: "npcs: Alien Hunter"
  cast:
    ann: {at: [2, 5], holding: [9mm-pistol]}
    bob: {at: [10, 5]}
    alien: {npc: alien-hunter, at: [8, 5], hp: 1}
  order: [ann, bob, alien]
  steps:
    - {by: ann, do: attack, target: alien, with: 9mm-pistol, dice: {d20: [15], d10: [3]}}
    - {by: ann, do: end-turn}
    - {do: damage, target: ann, amount: 99, type: cold, expect: {ann: {status: dead}}}
    - {by: bob, do: end-turn, dice: {d20: [13], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {bob: {hp: 10}}}

- name: an alien hunter's device goes off when the fight ends
  rule: "npcs: Alien Hunter"
  cast:
    ann: {at: [2, 5], holding: [9mm-pistol]}
    alien: {npc: alien-hunter, at: [8, 5], hp: 1}
  order: [ann, alien]
  steps:
    - {by: ann, do: attack, target: alien, with: 9mm-pistol, dice: {d20: [15], d10: [3]}}
    - {do: end-combat, scene: first-scene, dice: {d20: [14], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 15}}}

- name: an alien bug is slowed by dragging something Large
  rule: "npcs: Alien Bug"
  cast:
    bug: {npc: alien-bug, at: [5, 5]}
    camel: {npc: camel, at: [7, 5], side: heroes}
  order: [bug, camel]
  steps:
    - {by: bug, do: grapple, target: camel, dice: {d20: [19, 1]}}
    - {by: bug, do: move, path: [[4, 5]], expect: {bug: {movementLeft: 30}}}

- name: a shark holds its breath on land, and not in water
  rule: "npcs: Shark"
  map: {water: [[2, 2]]}
  cast:
    wet: {npc: shark, at: [2, 2]}
    dry: {npc: shark, at: [9, 9]}
  order: [wet, dry]
  steps:
    - {by: wet, do: end-turn, expect: {wet: {lacks: [holding-breath]}}}
    - {by: dry, do: end-turn, expect: {dry: {has: [holding-breath]}}}

- name: a mummy lord dives as sand that nothing harms, or in the ordinary way
  rule: "npcs: Mummy Lord"
  cast:
    ann: {at: [2, 5], holding: [fragmentation-grenade]}
    bob: {at: [12, 12], holding: [fragmentation-grenade]}
    cal: {at: [15, 4]}
    lord: {npc: mummy-lord, at: [14, 5]}
  order: [ann, bob, cal, lord]
  steps:
    - {by: ann, do: throw, with: fragmentation-grenade, target: [10, 5], dice: {d20: [10, 20], d4: [4, 4]},
       answers: [{by: lord, take: dive-for-cover, path: [[15, 5], [16, 5], [17, 5], [18, 5]]}, {by: cal, take: opportunity-attack}],
       expect: {lord: {at: [18, 5], hp: 137, lacks: [prone, whirling-sand]}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: throw, with: fragmentation-grenade, target: [18, 9], dice: {d20: [10]},
       answers: [{by: lord, take: dive-for-cover, with: dive-for-cover, path: [[18, 4]]}], expect: {lord: {at: [18, 4], has: [prone]}}}

- name: someone cuffed to an object stays within 5 ft of it
  rule: "npcs: Police Officer"
  cast:
    officer: {npc: police-officer, at: [4, 5]}
    ann: {at: [5, 5]}
  steps:
    - {by: officer, do: grapple, target: ann, dice: {d20: [15, 2]}}
    - {by: officer, do: use, feature: cuff-em, target: ann, answers: [{by: officer, take: cuff-em, with: anchor}], dice: {d20: [2]}}
    - {by: officer, do: release, target: ann}
    - {by: ann, do: move, path: [[6, 5]]}
    - {by: ann, do: move, path: [[7, 5]], expect: {refused: true}}
    - {do: force-move, target: ann, from: officer, feet: 10, expect: {ann: {at: [6, 5]}}}

- name: a shove in place of the bonus attack takes the bonus action
  rule: "npcs: Spy"
  cast:
    spy: {npc: spy, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [spy, ann]
  steps:
    - {by: spy, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}}
    - {by: spy, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}}
    - {by: spy, do: shove, target: ann, dice: {d20: [2, 19]}}
    - {by: spy, do: use, feature: know-weakness, target: ann, expect: {refused: true}}

- name: a mummy's glare is not an attack that a shove can replace
  rule: "npcs: Mummy"
  cast:
    mummy: {npc: mummy, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [mummy, ann]
  steps:
    - {by: mummy, do: shove, target: ann, dice: {d20: [2, 19]}}
    - {by: mummy, do: attack, target: ann, with: cursed-fist, expect: {refused: true}}

- name: an elephant that passes up its stomp can take it later in the turn
  rule: "npcs: Elephant"
  cast:
    elephant: {npc: elephant, at: [2, 4]}
    ann: {at: [9, 5], maxHp: 50}
  order: [elephant, ann]
  steps:
    - {by: elephant, do: move, path: [[3, 4], [4, 4], [5, 4], [6, 4]]}
    - {by: elephant, do: attack, target: ann, with: gore, dice: {d20: [10, 15], d8: [1, 1, 1]}}
    - {by: elephant, do: attack, target: ann, with: stomp, dice: {d20: [2, 10], d10: [2, 2, 2]}, expect: {ann: {hp: 29}}}
    - {by: elephant, do: attack, target: ann, with: stomp, expect: {refused: true}}
