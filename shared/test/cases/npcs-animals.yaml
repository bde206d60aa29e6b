- name: a goat's straight run adds a d4 and knocks down
  rule: "npcs: Goat"
  cast:
    goat: {npc: goat, at: [2, 5]}
    ann: {at: [7, 5]}
  order: [goat, ann]
  steps:
    - {by: goat, do: move, path: [[3, 5], [4, 5], [5, 5], [6, 5]]}
    - {by: goat, do: attack, target: ann, with: ram, dice: {d20: [10, 10], d4: [1, 3]}, expect: {ann: {hp: 15, has: [prone]}}}

- name: a run round a corner is no charge
  rule: "npcs: Goat"
  cast:
    goat: {npc: goat, at: [2, 2]}
    ann: {at: [6, 5]}
  order: [goat, ann]
  steps:
    - {by: goat, do: move, path: [[2, 3], [2, 4], [2, 5], [3, 5], [4, 5], [5, 5]]}
    - {by: goat, do: attack, target: ann, with: ram, dice: {d20: [10], d4: [1]}, expect: {ann: {hp: 18, lacks: [prone]}}}

- name: an elephant stomps only the Prone, and does so after a charge
  rule: "npcs: Elephant"
  cast:
    elephant: {npc: elephant, at: [2, 4]}
    ann: {at: [9, 5], maxHp: 50}
  order: [elephant, ann]
  steps:
    - {by: elephant, do: move, path: [[3, 4], [4, 4], [5, 4], [6, 4]]}
    - {by: elephant, do: attack, target: ann, with: stomp, expect: {refused: true}}
    - {by: elephant, do: attack, target: ann, with: gore, answers: [{by: elephant, take: trampling-charge}],
       dice: {d20: [10, 15, 2, 10], d8: [1, 1, 1], d10: [2, 2, 2]}, expect: {ann: {hp: 29, has: [prone]}}}

- name: a mule keeps its feet with advantage
  rule: "npcs: Mule"
  cast:
    dog: {npc: dog, at: [4, 5]}
    mule: {npc: mule, at: [5, 5], side: heroes}
  order: [dog, mule]
  steps:
    - {by: dog, do: attack, target: mule, with: bite, dice: {d20: [10, 2, 8], d6: [1]}, expect: {mule: {lacks: [prone]}}}

- name: a boar shrugs off one small killing blow
  rule: "npcs: Pig"
  cast:
    boar: {npc: wild-boar, at: [4, 5], hp: 5}
  steps:
    - {do: damage, target: boar, amount: 7, type: fire, expect: {boar: {hp: 1}}}
    - {do: damage, target: boar, amount: 1, type: fire, expect: {boar: {status: dead}}}

- name: a snake's poison is halved by a save
  rule: "npcs: Snake, Venomous"
  cast:
    snake: {npc: snake-venomous, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [snake, ann]
  steps:
    - {by: snake, do: attack, target: ann, with: bite, dice: {d20: [10, 10], d4: [3, 4]}, expect: {ann: {hp: 16}}}

- name: a bug's venom hurts as each turn starts, until a save
  rule: "npcs: Venomous Bug"
  cast:
    bug: {npc: venomous-bug, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [bug, ann]
  steps:
    - {by: bug, do: attack, target: ann, with: bite-or-sting, dice: {d20: [10, 10]}, expect: {ann: {hp: 19}}}
    - {by: bug, do: end-turn, dice: {d6: [4]}, expect: {ann: {hp: 15}}}
    - {by: ann, do: end-turn, dice: {d20: [11]}}
    - {by: bug, do: end-turn, expect: {ann: {hp: 15}}}

- name: a shark has advantage on the wounded
  rule: "npcs: Shark"
  cast:
    shark: {npc: shark, at: [3, 5]}
    ann: {at: [5, 5], hp: 19}
  order: [shark, ann]
  steps:
    - {by: shark, do: attack, target: ann, with: bite, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}

- name: a swarm at half its hit points rolls half its dice
  rule: "npcs: Swarm of Insects, Flying"
  # 1d4 and 4d4; then 1 and 2d4
  cast:
    wasps: {npc: swarm-of-insects-flying, at: [5, 5], hp: 15}
    ann: {at: [5, 5]}
  steps:
    - {by: wasps, do: attack, target: ann, with: stings, dice: {d20: [10], d4: [2, 1, 1, 1, 1]}, expect: {ann: {hp: 14}}}
    - {do: damage, target: wasps, amount: 1, type: fire}
    - {by: wasps, do: attack, target: ann, with: stings, dice: {d20: [10], d4: [2, 2]}, expect: {ann: {hp: 9}}}

- name: a tyrannosaurus holds what it bites, and lashes at someone else
  rule: "npcs: Dinosaur, Tyrannosaurus Rex"
  cast:
    rex: {npc: dinosaur-tyrannosaurus-rex, at: [2, 4]}
    ann: {at: [6, 4]}
    bob: {at: [6, 6]}
  order: [rex, ann, bob]
  steps:
    - {by: rex, do: attack, target: ann, with: bite, dice: {d20: [10], d12: [1, 1, 1, 1]}, expect: {ann: {hp: 9, has: [grappled, restrained]}}}
    - {by: rex, do: attack, target: ann, with: tail, expect: {refused: true}}
    - {by: rex, do: attack, target: bob, with: tail, dice: {d20: [10], d8: [1, 1, 1]}, expect: {bob: {hp: 10}}}

- name: a bird of prey flies off without provoking
  rule: "npcs: Bird of Prey"
  cast:
    hawk: {npc: bird-of-prey, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [hawk, ann]
  steps:
    - {by: hawk, do: move, path: [[3, 5], [2, 5]], notOffered: [{by: ann, take: opportunity-attack}], expect: {hawk: {at: [2, 5]}}}

- name: a swarm bites only in its own space, and can move into its prey's
  rule: "npcs: Swarm of Vermin"
  cast:
    rats: {npc: swarm-of-vermin, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [rats, ann]
  steps:
    - {by: rats, do: attack, target: ann, with: bites, expect: {refused: true}}
    - {by: rats, do: move, path: [[5, 5]]}
    - {by: rats, do: attack, target: ann, with: bites, dice: {d20: [10], d6: [1, 2]}, expect: {ann: {hp: 17}}}

- name: a great cat sees in the dark
  rule: "npcs: Great Cat"
  map: {visibility: none}
  cast:
    cat: {npc: great-cat, at: [2, 5]}
    ann: {at: [9, 5]}
  order: [cat, ann]
  steps:
    - {by: cat, do: end-turn, expect: {cat: {sees: [ann]}, ann: {sees: []}}}

- name: a bear that opens with its claws has no bonus attack with its bite
  rule: "npcs: Bear, Black"
  cast:
    bear: {npc: bear-black, at: [4, 5]}
    ann: {at: [5, 5]}
  order: [bear, ann]
  steps:
    - {by: bear, do: attack, target: ann, with: claws, dice: {d20: [2]}}
    - {by: bear, do: attack, target: ann, with: bite, expect: {refused: true}}

- name: a goat that runs 15 feet only rams
  rule: "npcs: goat"
  cast:
    npc: {at: [6, 2], npc: goat}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: move, path: [[5, 2], [4, 2], [3, 2]]}
    - {by: npc, do: attack, target: ann, with: ram, dice: {d20: [10], d4: [1]}, expect: {ann: {hp: 98}}}

- name: an elk tramples only the Prone
  rule: "npcs: elk"
  cast:
    npc: {at: [3, 2], npc: elk}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: hooves, expect: {refused: true}}

- name: a swarm of bats moves on the wing
  rule: "npcs: swarm-of-bats"
  cast:
    npc: {at: [3, 2], npc: swarm-of-bats}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: move, path: [[2, 2]]}
    - {by: npc, do: attack, target: ann, with: bites, dice: {d20: [10], d4: [1, 2]}, expect: {ann: {hp: 97}}}

- name: an octopus holds at 15 feet
  rule: "npcs: octopus-giant"
  cast:
    npc: {at: [5, 2], npc: octopus-giant}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: tentacles, dice: {d20: [10], d6: [1, 1]}, expect: {ann: {hp: 95, has: [grappled, restrained]}}}
    - {by: npc, do: end-turn}
    - {by: ann, do: escape, target: npc, dice: {d20: [18, 2]}, expect: {ann: {lacks: [grappled, restrained]}}}

- name: a swarm cannot lie down
  rule: "npcs: Swarm of Vermin"
  cast:
    npc: {at: [3, 2], npc: swarm-of-vermin}
    ann: {at: [9, 9]}
  order: [npc, ann]
  steps:
    - {by: npc, do: drop-prone, expect: {refused: true}}

- name: a venomous bug sickens and stings each turn until a save
  rule: "npcs: venomous-bug"
  cast:
    npc: {at: [3, 2], npc: venomous-bug}
    ann: {at: [2, 2], maxHp: 100}
  order: [npc, ann]
  steps:
    - {by: npc, do: attack, target: ann, with: bite-or-sting, dice: {d20: [10, 10]}, expect: {ann: {hp: 99, has: [sickened]}}}
    - {by: npc, do: end-turn, dice: {d6: [4]}, expect: {ann: {hp: 95}}}
    - {by: ann, do: end-turn, dice: {d20: [11]}, expect: {ann: {lacks: [sickened]}}}

- name: a swarm that dives does not land Prone
  rule: "npcs: Swarm of Vermin"
  cast:
    ann: {at: [2, 2]}
    npc: {at: [9, 9], npc: swarm-of-vermin}
  order: [ann, npc]
  steps:
    - {do: template, shape: {is: circle, centre: [8, 9], feet: 5}, condition: {is: sickened}, dive: true, answers: [{by: npc, take: dive-for-cover, path: [[10, 9]]}], expect: {npc: {at: [10, 9], lacks: [prone]}}}

- name: a variant goes by its own name, with or without its base's
  rule: "npcs: Wild Boar"
  cast:
    boar: {npc: pig-wild-boar, at: [2, 2]}
    mystic: {npc: cult-initiate-mystic, at: [4, 2]}
    zombie: {npc: runner, at: [6, 2]}
  order: [zombie, boar, mystic]
  steps:
    - {by: zombie, do: dash, expect: {zombie: {movementLeft: 60}}}
