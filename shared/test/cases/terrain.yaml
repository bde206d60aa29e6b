- name: swimming is difficult for a person, and puts out flames
  rule: "combat: Normal and Difficult Movement"
  map: { water: [[2, 1], [3, 1]] }
  cast: { ann: { at: [1, 1], conditions: [burning] } }
  order: [ann]
  steps:
    - { by: ann, do: move, path: [[2, 1], [3, 1], [4, 1]], expect: { ann: { movementLeft: 5, lacks: [burning] } } }

- name: fins make swimming normal movement
  rule: "environment: Underwater Combat"
  map: { water: [[2, 1], [3, 1]] }
  cast: { ann: { at: [1, 1], carrying: [swim-fins] } }
  order: [ann]
  steps:
    - { by: ann, do: move, path: [[2, 1], [3, 1]], expect: { ann: { movementLeft: 20 } } }

- name: an alligator runs 20 feet at most, and can then swim the 10 left of its fastest speed
  rule: "combat: Mixing Movement"
  map: { water: [[6, 1], [7, 1], [8, 1]] }
  cast: { gator: { npc: alligator, at: [1, 1] } }
  order: [gator]
  steps:
    - { by: gator, do: move, path: [[2, 1], [3, 1], [4, 1], [5, 1], [5, 2]], expect: { refused: true } }
    - { by: gator, do: move, path: [[2, 1], [3, 1], [4, 1], [5, 1], [6, 1], [7, 1], [8, 1]], expect: { refused: true } }
    - {
        by: gator,
        do: move,
        path: [[2, 1], [3, 1], [4, 1], [5, 1], [6, 1], [7, 1]],
        expect: { gator: { movementLeft: 0 } },
      }

- name: climbing 10 feet costs 20, and a person cannot fly
  rule: "combat: Normal and Difficult Movement"
  cast: { ann: { at: [1, 1] } }
  order: [ann]
  steps:
    - { by: ann, do: change-height, to: 10, mode: fly, expect: { refused: true } }
    - { by: ann, do: change-height, to: 20, expect: { refused: true } }
    - { by: ann, do: change-height, to: 10, expect: { ann: { height: 10, movementLeft: 10 } } }

- name: a flyer passes over rough ground and opponents, and its height counts in reach and range
  rule: "combat: Flying and Other Special Movement"
  map: { difficult: [[2, 1]] }
  cast:
    bird: { npc: bird-of-prey, at: [1, 1] }
    ann: { at: [3, 1], holding: [knife, taser] }
  order: [bird, ann]
  steps:
    - { by: bird, do: change-height, to: 20 }
    - { by: bird, do: move, path: [[2, 1], [3, 1]], expect: { bird: { at: [3, 1], movementLeft: 30 } } }
    - { by: bird, do: end-turn }
    - { by: ann, do: grapple, target: bird, expect: { refused: true } }
    - { by: ann, do: attack, target: bird, with: taser, expect: { refused: true } }

- name: a blast is a ball, which misses a flyer above its rim
  rule: "combat: Flying and Other Special Movement"
  # 15 ft out and 15 ft up is 21 ft from the centre
  cast:
    ann: { at: [1, 1], carrying: [fragmentation-grenade] }
    high: { npc: bird-of-prey, at: [11, 1] }
    low: { npc: bird-of-prey, at: [9, 1] }
  steps:
    - { do: set-height, target: high, height: 15 }
    - { do: set-height, target: low, height: 15 }
    - {
        by: ann,
        do: throw,
        with: fragmentation-grenade,
        target: [8, 1],
        dice: { d20: [10, 20], d8: [1, 1, 1, 1] },
        expect: { high: { hp: 6 }, low: { hp: 4 } },
      }

- name: a stunned flyer falls, for 1d8 in every 10 feet
  rule: "environment: Falling"
  cast: { bird: { npc: bird-of-prey, at: [1, 1] } }
  steps:
    - { do: set-height, target: bird, height: 25 }
    - {
        do: set-condition,
        target: bird,
        condition: stunned,
        level: 1,
        dice: { d8: [2, 3] },
        expect: { bird: { hp: 1, height: 0, has: [prone] } },
      }

- name: a fall of 10 feet is harmless
  rule: "environment: Falling"
  cast: { ann: { at: [1, 1] } }
  steps:
    - { do: fall, target: ann, feet: 10, expect: { ann: { hp: 20, lacks: [prone] } } }

- name: a run-up of 10 feet carries a jump over rough ground and a low wall
  rule: "combat: Jumping"
  map: { difficult: [[4, 1]], walls: [{ from: [5, 0], to: [5, 3], cover: half, av: 3 }] }
  cast: { ann: { at: [1, 1], str: 14 } }
  order: [ann]
  steps:
    - { by: ann, do: jump, to: [3, 1], expect: { refused: true } }
    - { by: ann, do: move, path: [[2, 1], [3, 1]] }
    - { by: ann, do: jump, to: [6, 1], expect: { refused: true } }
    - { by: ann, do: jump, to: [5, 1], expect: { ann: { at: [5, 1], movementLeft: 10 } } }

- name: forced movement provokes nothing, and a pull stops beside the puller
  rule: "combat: Opportunity Attack"
  cast:
    ann: { at: [2, 1] }
    goon: { npc: goon, at: [1, 1] }
  order: [ann, goon]
  steps:
    - {
        do: force-move,
        target: ann,
        from: goon,
        feet: 15,
        notOffered: [{ by: goon, take: opportunity-attack }],
        expect: { ann: { at: [5, 1] } },
      }
    - { do: force-move, target: ann, from: goon, feet: 30, pull: true, expect: { ann: { at: [2, 1], lacks: [prone] } } }

- name: a rider moves at the mount's speed, shoots from it with disadvantage, and it takes no turn
  rule: "environment: Mounts In Combat"
  cast:
    ann: { at: [1, 1], holding: [9mm-pistol] }
    horse: { npc: horse, side: heroes, at: [2, 1] }
    goon: { npc: goon, at: [12, 1] }
  order: [ann, horse, goon]
  steps:
    - { by: ann, do: mount, target: horse, expect: { ann: { at: [2, 1], movementLeft: 60 } } }
    - { by: ann, do: direct-mount, action: dash }
    - {
        by: ann,
        do: move,
        path: [[3, 1], [4, 1]],
        expect: { ann: { at: [4, 1], movementLeft: 110 }, horse: { at: [4, 1] } },
      }
    - {
        by: ann,
        do: attack,
        target: goon,
        with: 9mm-pistol,
        dice: { d20: [2, 19] },
        expect: { attack: { mode: disadvantage, cover: none } },
      }
    - { by: ann, do: end-turn, expect: { turn: goon } }
    - { do: set-hp, target: horse, hp: 0, expect: { ann: { has: [prone] } } }

- name: under water only piercing blows, aquatic guns and no fire work properly
  rule: "environment: Underwater Combat"
  map: { underwater: true }
  cast:
    ann: { at: [1, 1], holding: [knife, dagger] }
    bob: { at: [5, 1], holding: [9mm-pistol, harpoon-gun] }
    goon: { npc: goon, at: [2, 1] }
  steps:
    - {
        by: ann,
        do: attack,
        target: goon,
        with: knife,
        dice: { d20: [2, 2] },
        expect: { attack: { mode: disadvantage } },
      }
    - { by: ann, do: attack, target: goon, with: dagger, dice: { d20: [2] }, expect: { attack: { mode: normal } } }
    - { by: bob, do: attack, target: goon, with: 9mm-pistol, expect: { refused: true } }
    - { by: bob, do: attack, target: goon, with: harpoon-gun, dice: { d20: [2] } }
    - { by: bob, do: check, skill: perception, dice: { d20: [2, 9] }, expect: { roll: { mode: disadvantage } } }
    - { do: damage, target: ann, amount: 5, type: fire, expect: { ann: { hp: 20 } } }

- name: out of breath, a failed check drops to 0, and three failed saves kill with no death save
  rule: "environment: Suffocation"
  cast: { ann: { at: [1, 1] } }
  order: [ann]
  steps:
    - { do: set-air, target: ann, air: false, rounds: 1 }
    - { by: ann, do: end-turn }
    - { by: ann, do: end-turn, dice: { d20: [15] }, expect: { ann: { hp: 20 } } }
    - { by: ann, do: end-turn, dice: { d20: [14] }, expect: { ann: { hp: 0, status: dying } } }
    - { by: ann, do: end-turn, dice: { d20: [14] } }
    - { by: ann, do: end-turn, dice: { d20: [15] } }
    - { by: ann, do: end-turn, dice: { d20: [14] }, expect: { ann: { status: dying } } }
    - { by: ann, do: end-turn, dice: { d20: [14] }, expect: { ann: { status: dead } } }

- name: poor visibility hampers Perception, and night vision lifts it
  rule: "environment: Visibility"
  map: { visibility: poor }
  cast:
    ann: { at: [1, 1] }
    bob: { at: [3, 1], carrying: [night-vision-devices] }
  steps:
    - { by: ann, do: check, skill: perception, dice: { d20: [2, 9] }, expect: { roll: { mode: disadvantage } } }
    - { by: bob, do: check, skill: perception, dice: { d20: [2] }, expect: { roll: { mode: normal } } }

- name: an ambush surprises those whose passive Perception is below the leader's Stealth
  rule: "combat: Step 1: Surprise"
  cast:
    ann: { at: [1, 1] }
    goon: { npc: goon, at: [8, 1] }
    horse: { npc: horse, at: [8, 4] }
  steps:
    - {
        do: start-combat,
        ambush: { leader: ann },
        dice: { d20: [10, 15, 9, 8] },
        expect: { goon: { has: [surprised] }, horse: { lacks: [surprised] }, ann: { lacks: [surprised] } },
      }

- name: a cone catches those ahead of it, and a save spares them its condition and half its damage
  rule: "combat: Area of Effect"
  cast:
    goon: { npc: goon, at: [1, 3] }
    ann: { at: [3, 4] }
    bob: { at: [4, 3] }
    cat: { at: [2, 4] }
  steps:
    - {
        do: template,
        shape: { is: cone, from: goon, toward: [5, 3], feet: 15 },
        damage: { dice: 2d6, type: fire },
        save: { ability: dex, dc: 12 },
        condition: { is: burning },
        dice: { d6: [3, 4], d20: [11, 12] },
        notOffered: [{ by: ann, take: dive-for-cover }],
        expect:
          { ann: { hp: 13, has: [burning] }, bob: { hp: 17, lacks: [burning] }, cat: { hp: 20 }, goon: { hp: 26 } },
      }

- name: a line can be dived out of
  rule: "combat: Dive For Cover"
  cast: { ann: { at: [4, 3] }, bob: { at: [5, 3] } }
  steps:
    - {
        do: template,
        shape: { is: line, from: [1, 3], toward: [2, 3], feet: 30 },
        condition: { is: blinded },
        dive: true,
        answers: [{ by: ann, take: dive-for-cover, path: [[4, 4]] }],
        expect: { ann: { lacks: [blinded] }, bob: { has: [blinded] } },
      }

- name: smoke that the GM lays blocks sight
  rule: "environment: Visibility"
  cast: { ann: { at: [1, 3] }, bob: { at: [9, 3] } }
  steps:
    - { do: lay-cloud, is: smoke, centre: [5, 3], radius: 10, expect: { ann: { sees: [] } } }
