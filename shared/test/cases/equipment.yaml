- name: a net restrains without damage, until a DC 10 check
  rule: "equipment: net"
  cast:
    ann: { at: [1, 1], holding: [net] }
    goon: { npc: goon, at: [3, 1] }
  steps:
    - {
        by: ann,
        do: attack,
        target: goon,
        with: net,
        dice: { d20: [15] },
        expect: { goon: { hp: 26, has: [restrained] }, ann: { holding: [] } },
      }
    - { by: goon, do: escape, dice: { d20: [2] }, expect: { goon: { has: [restrained] } } }
    - { by: goon, do: escape, dice: { d20: [10] }, expect: { goon: { lacks: [restrained] } } }

- name: handcuffs take a grapple and a contest, outlast the grapple, and are picked at DC 20
  rule: "environment: Applying and Escaping Restraints"
  cast:
    ann: { at: [1, 1], carrying: [handcuffs] }
    foe: { at: [2, 1], side: foes }
  steps:
    - { by: ann, do: restrain, target: foe, with: handcuffs, expect: { refused: true } }
    - { by: ann, do: grapple, target: foe, dice: { d20: [15, 2] } }
    - {
        by: ann,
        do: restrain,
        target: foe,
        with: handcuffs,
        dice: { d20: [5, 5] },
        expect: { foe: { lacks: [restrained] } },
      }
    - { by: ann, do: restrain, target: foe, with: handcuffs, dice: { d20: [6, 5] } }
    - { by: ann, do: release, target: foe, expect: { foe: { has: [restrained] } } }
    - { by: foe, do: escape, skill: athletics, dice: { d20: [20] }, expect: { foe: { has: [restrained] } } }
    - { by: foe, do: escape, skill: sleight-of-hand, dice: { d20: [20] }, expect: { foe: { has: [restrained] } } }
    - { by: foe, do: escape, skill: security, dice: { d20: [20] }, expect: { foe: { lacks: [restrained] } } }

- name: zip ties go on the helpless without a roll, and a blade cuts them
  rule: "environment: Applying and Escaping Restraints"
  cast:
    foe: { at: [2, 1], side: foes, carrying: [zip-ties] }
    ann: { at: [1, 1], conditions: [stunned] }
    bob: { at: [1, 2], carrying: [knife] }
  steps:
    - { by: foe, do: restrain, target: ann, with: zip-ties, expect: { ann: { has: [restrained] } } }
    - { by: bob, do: untie, target: ann, expect: { ann: { lacks: [restrained] } } }

- name: a Burning hero puts out the flames with the best of three checks
  rule: "core: Burning"
  cast: { ann: { at: [1, 1], wis: 14, skills: [survival], conditions: [burning] } }
  steps:
    - { by: ann, do: put-out, dice: { d20: [5] }, expect: { ann: { has: [burning] } } }
    - { by: ann, do: put-out, dice: { d20: [6] }, expect: { ann: { lacks: [burning] } } }

- name: a tranquilizer knocks out on a failed save, and first aid with a kit allows another
  rule: "combat: First Aid"
  cast:
    foe: { at: [6, 1], side: foes, holding: [tranquilizer-rifle] }
    ann: { at: [1, 1] }
    bob: { at: [1, 2], carrying: [first-aid-kit] }
  steps:
    - {
        by: foe,
        do: attack,
        target: ann,
        with: tranquilizer-rifle,
        dice: { d20: [15, 15] },
        expect: { ann: { hp: 19, has: [intoxication-3, unconscious] } },
      }
    - { by: bob, do: first-aid, target: ann, treatment: ward-off-poison, dice: { d20: [16] } }
    - { by: bob, do: first-aid, target: ann, dice: { d20: [16, 2, 16] }, expect: { ann: { lacks: [intoxication] } } }

- name: medical care rerolls low Hit Dice
  rule: "combat: Medical Care During Rest"
  cast:
    ann: { at: [1, 1], level: 2, hp: 1 }
    bob: { at: [1, 2], carrying: [first-aid-kit] }
  steps:
    - { do: rest, kind: short, hitDice: { ann: 2 }, care: { medic: ann }, expect: { refused: true } }
    - {
        do: rest,
        kind: short,
        hitDice: { ann: 2 },
        care: { medic: bob },
        dice: { d20: [10], d8: [4, 5, 7] },
        expect: { ann: { hp: 13, hitDice: 0 } },
      }

- name: a fire suit takes 10 off fire damage
  rule: "combat: Damage Reduction"
  cast: { ann: { at: [1, 1], carrying: [fire-suit] } }
  steps:
    - { do: damage, target: ann, amount: 15, type: fire, expect: { ann: { hp: 15 } } }

- name: goggles stop pepper spray from blinding
  rule: "equipment: blinding"
  cast:
    foe: { at: [3, 1], side: foes, holding: [pepper-spray] }
    ann: { at: [1, 1], carrying: [safety-goggles] }
  steps:
    - {
        by: foe,
        do: attack,
        target: ann,
        with: pepper-spray,
        dice: { d20: [15], d4: [1] },
        expect: { ann: { lacks: [blinded] } },
      }

- name: armor-piercing rounds pierce brick and deal a smaller die
  rule: "equipment: Ammunition"
  map: { walls: [{ from: [6, 0], to: [6, 8], cover: half, av: 2 }] }
  cast:
    ann: { at: [1, 3], holding: [9mm-pistol] }
    goon: { npc: goon, at: [6, 3] }
  steps:
    - { by: ann, do: reload, load: slugs, expect: { refused: true } }
    - { by: ann, do: reload, load: armor-piercing }
    - {
        by: ann,
        do: attack,
        target: goon,
        with: 9mm-pistol,
        dice: { d20: [9], d8: [8] },
        expect: { attack: { cover: none }, goon: { hp: 18 } },
      }

- name: slugs lose a shotgun's advantage
  rule: "equipment: Ammunition"
  cast:
    ann: { at: [1, 3], holding: [pump-shotgun] }
    goon: { npc: goon, at: [4, 3] }
  steps:
    - { by: ann, do: reload, load: slugs }
    - {
        by: ann,
        do: attack,
        target: goon,
        with: pump-shotgun,
        dice: { d20: [2] },
        expect: { attack: { mode: normal } },
      }

- name: a belt takes an action to load, and sets the capacity
  rule: "equipment: belt"
  cast: { ann: { at: [1, 3], holding: [light-machine-gun] } }
  order: [ann]
  steps:
    - { by: ann, do: reload, belt: 200, expect: { ann: { rounds: 200 } } }
    - { by: ann, do: dodge, expect: { refused: true } }

- name: crouching makes a shield total cover, but a small one only with other cover
  rule: "equipment: Shield"
  cast:
    ann: { at: [1, 1], holding: [tactical-shield] }
    bob: { at: [1, 5], holding: [round-shield] }
    foe: { at: [8, 3], side: foes, holding: [slingshot] }
  order: [ann, bob, foe]
  steps:
    - { by: ann, do: crouch }
    - { by: ann, do: move, path: [[2, 1]], expect: { refused: true } }
    - { by: ann, do: end-turn }
    - { by: bob, do: crouch }
    - { by: bob, do: end-turn }
    - { by: foe, do: attack, target: ann, with: slingshot, expect: { refused: true } }
    - { by: foe, do: attack, target: bob, with: slingshot, dice: { d20: [2] }, expect: { attack: { cover: half } } }

- name: a breakable object gives way after one hit
  rule: "equipment: breakable-object"
  cast:
    ann: { at: [1, 1] }
    goon: { npc: goon, at: [2, 1] }
  steps:
    - { by: ann, do: grab, item: breakable-object }
    - {
        by: ann,
        do: attack,
        target: goon,
        with: breakable-object,
        dice: { d20: [15], d6: [4] },
        expect: { goon: { hp: 22 } },
      }
    - { by: ann, do: attack, target: goon, with: breakable-object, expect: { refused: true } }

- name: an axe opens 5 feet of a light wall, which a knife cannot
  rule: "combat: Destroying Cover"
  map: { walls: [{ from: [3, 0], to: [3, 8], cover: total, av: 1 }] }
  cast: { ann: { at: [2, 3], holding: [fire-axe, knife] } }
  steps:
    - { by: ann, do: smash, with: knife, at: [3, 3.2], expect: { refused: true } }
    - { by: ann, do: smash, with: fire-axe, at: [3, 6.5], expect: { refused: true } }
    - { by: ann, do: smash, with: fire-axe, at: [3, 3.2], dice: { d20: [1] } }
    - { by: ann, do: move, path: [[3, 3]], expect: { refused: true } }
    - { by: ann, do: smash, with: fire-axe, at: [3, 3.2], dice: { d20: [2] } }
    - { by: ann, do: move, path: [[3, 3], [3, 4]] }
    - { by: ann, do: move, path: [[2, 4]], expect: { refused: true } }

- name: a shot breaks glass against Defense 5
  rule: "combat: Defense"
  map: { walls: [{ from: [3, 0], to: [3, 8], cover: total, av: 0, transparent: true }] }
  cast: { ann: { at: [1, 3], holding: [9mm-pistol] } }
  steps:
    - {
        by: ann,
        do: smash,
        with: 9mm-pistol,
        at: [3, 3.5],
        dice: { d20: [2] },
        expect: { attack: { defense: 5, hit: false } },
      }
    - { by: ann, do: smash, with: 9mm-pistol, at: [3, 3.5], dice: { d20: [3] }, expect: { ann: { rounds: 19 } } }
    - { by: ann, do: move, path: [[2, 3], [3, 3]] }

- name: firing blind round a corner has disadvantage, and leaves the shooter in cover
  rule: "combat: Firing Blind From Behind Total Cover"
  map: { walls: [{ from: [3, 0], to: [3, 4], cover: total, av: 4 }] }
  cast:
    ann: { at: [2, 3], holding: [9mm-pistol] }
    foe: { at: [9, 3], side: foes, holding: [9mm-pistol] }
  steps:
    - { by: ann, do: attack, target: foe, with: 9mm-pistol, expect: { refused: true } }
    - {
        by: ann,
        do: attack,
        target: foe,
        with: 9mm-pistol,
        using: [blind],
        dice: { d20: [19, 12], d10: [5] },
        expect: { attack: { mode: disadvantage, hit: true }, foe: { hp: 15 }, ann: { at: [2, 3] } },
      }
    - { by: foe, do: attack, target: ann, with: 9mm-pistol, expect: { refused: true } }

- name: a launcher sends a grenade past throwing range, and has to be reloaded
  rule: "combat: Thrown Explosives"
  cast:
    ann:
      {
        at: [1, 1],
        holding: [assault-rifle],
        carrying: [integrated-grenade-launcher, fragmentation-grenade, smoke-grenade],
      }
    goon: { npc: goon, at: [30, 1] }
  steps:
    - { by: ann, do: throw, with: fragmentation-grenade, target: [30, 1], expect: { refused: true } }
    - {
        by: ann,
        do: throw,
        with: fragmentation-grenade,
        launcher: integrated-grenade-launcher,
        target: [30, 1],
        dice: { d20: [3, 9], d8: [2, 2, 2, 2] },
        expect: { goon: { hp: 18 }, ann: { holding: [assault-rifle] } },
      }
    - {
        by: ann,
        do: throw,
        with: smoke-grenade,
        launcher: integrated-grenade-launcher,
        target: [30, 1],
        expect: { refused: true },
      }
    - { by: ann, do: reload, with: integrated-grenade-launcher }
    - {
        by: ann,
        do: throw,
        with: smoke-grenade,
        launcher: integrated-grenade-launcher,
        target: [30, 1],
        dice: { d20: [3] },
        expect: { ann: { sees: [] } },
      }

- name: a rocket is rolled against a creature's Defense, and fires once
  rule: "combat: Rocket Launchers"
  cast:
    ann: { at: [1, 1], str: 15, holding: [rocket-launcher] }
    goon: { npc: goon, at: [20, 1] }
  steps:
    - {
        by: ann,
        do: attack,
        target: goon,
        with: rocket-launcher,
        dice: { d20: [20, 9], d8: [1, 1, 1, 1, 1, 1, 1, 1] },
        notOffered: [{ by: goon, take: dive-for-cover }],
        expect: { attack: { defense: 11, critical: false }, goon: { hp: 18 } },
      }
    - { by: ann, do: attack, target: goon, with: rocket-launcher, expect: { refused: true } }

- name: a rocket needs 10 against a spot, and opens concrete
  rule: "combat: Rocket Launchers"
  map: { walls: [{ from: [10, 0], to: [10, 40], cover: total, av: 4 }] }
  cast:
    ann: { at: [1, 5], str: 15, holding: [rocket-launcher] }
    goon: { npc: goon, at: [20, 5] }
  steps:
    - { by: ann, do: attack, target: [12, 5], with: rocket-launcher, expect: { refused: true } }
    - {
        by: ann,
        do: attack,
        target: [9, 5],
        with: rocket-launcher,
        dice: { d20: [8] },
        expect: { attack: { defense: 10, hit: true }, ann: { sees: [goon] } },
      }

- name: a mine goes off underfoot and stops the move
  rule: "environment: Land Mine"
  cast:
    ann: { at: [3, 1], carrying: [blast-mine] }
    goon: { npc: goon, at: [6, 2] }
  steps:
    - { by: ann, do: plant, with: blast-mine, at: [4, 2] }
    - {
        by: goon,
        do: move,
        path: [[5, 2], [4, 2], [3, 2]],
        dice: { d6: [3, 4], d20: [14] },
        expect: { goon: { hp: 19, at: [4, 2] } },
      }

- name: a steel jaw trap wounds and holds
  rule: "environment: Steel Jaw Trap"
  cast: { ann: { at: [1, 1] } }
  steps:
    - { do: place-device, item: steel-jaw-trap, at: [2, 1] }
    - {
        by: ann,
        do: move,
        path: [[2, 1], [3, 1]],
        dice: { d8: [5] },
        expect: { ann: { hp: 15, at: [2, 1], has: [restrained] } },
      }
    - { by: ann, do: escape, dice: { d20: [12] }, expect: { ann: { lacks: [restrained] } } }

- name: an incendiary grenade burns through a wall in a round for each point of Armor Value
  rule: "equipment: incendiary-grenade"
  map: { walls: [{ from: [5, 0], to: [5, 40], cover: total, av: 2 }] }
  cast:
    ann: { at: [1, 5], carrying: [incendiary-grenade] }
    bob: { at: [9, 5] }
  order: [ann]
  steps:
    - { by: ann, do: throw, with: incendiary-grenade, target: [4, 5], dice: { d20: [10] } }
    - { by: ann, do: end-turn, expect: { ann: { sees: [] } } }
    - { by: ann, do: end-turn, expect: { ann: { sees: [bob] } } }

- name: awkward armor and shield together cost 10 feet once
  rule: "equipment: awkward"
  cast:
    ann: {at: [2, 2], armor: modern-combat-armor, holding: [riot-shield]}
    foe: {at: [9, 9], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: save, ability: dex, dc: 10, dice: {d20: [15, 3]}, expect: {roll: {mode: disadvantage}, ann: {movementLeft: 20}}}
    - {by: ann, do: check, skill: acrobatics, dc: 10, dice: {d20: [15, 3]}, expect: {roll: {mode: disadvantage}}}
    - {by: ann, do: check, skill: stealth, dc: 10, dice: {d20: [15]}, expect: {roll: {mode: normal}}}

- name: a riot shield is half cover from a blade
  rule: "equipment: Shield"
  cast:
    foe: {at: [3, 2], side: foes, holding: [machete]}
    ann: {at: [2, 2], holding: [riot-shield]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: machete, dice: {d20: [2]}, expect: {attack: {cover: half, defense: 16}}}
    - {by: foe, do: end-turn}

- name: a shield stops arrows and no bullet that outdoes it
  rule: "equipment: Shield"
  cast:
    foe: {at: [9, 2], side: foes, holding: [modern-bow]}
    foe2: {at: [2, 9], side: foes, holding: [9mm-pistol]}
    ann: {at: [2, 2], holding: [riot-shield]}
  order: [foe, foe2, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: modern-bow, dice: {d20: [2]}, expect: {attack: {cover: three-quarters, defense: 20}}}
    - {by: foe, do: end-turn}
    - {by: foe2, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {cover: none, defense: 12}}}

- name: a small shield is half cover from an arrow
  rule: "equipment: small"
  cast:
    foe: {at: [9, 2], side: foes, holding: [modern-bow]}
    ann: {at: [2, 2], holding: [round-shield]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: modern-bow, dice: {d20: [2]}, expect: {attack: {cover: half}}}
    - {by: foe, do: end-turn, expect: {ann: {movementLeft: 30}}}

- name: a shield in the pack covers nobody
  rule: "equipment: Shield"
  cast:
    foe: {at: [9, 2], side: foes, holding: [modern-bow]}
    ann: {at: [2, 2], carrying: [riot-shield]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: modern-bow, dice: {d20: [2]}, expect: {attack: {cover: none}}}
