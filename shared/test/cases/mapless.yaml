- name: the sides start 30 feet apart, and the GM's range and cover count
  rule: "combat: Maps or Mapless"
  map: { mapless: true }
  cast:
    ann: { at: [0, 0], holding: [9mm-pistol] }
    goon: { npc: goon, at: [1, 0] }
  steps:
    - { by: ann, do: move, path: [[0, 1]], expect: { refused: true } }
    - { by: ann, do: grapple, target: goon, expect: { refused: true } }
    - {
        by: ann,
        do: attack,
        target: goon,
        with: 9mm-pistol,
        dice: { d20: [2] },
        expect: { attack: { mode: normal, cover: none } },
      }
    - { do: state-range, target: goon, feet: 150, cover: half }
    - {
        by: ann,
        do: attack,
        target: goon,
        with: 9mm-pistol,
        dice: { d20: [2, 2] },
        expect: { attack: { mode: disadvantage, defense: 16 } },
      }
    - {
        by: ann,
        do: attack,
        target: goon,
        with: 9mm-pistol,
        ruling: { feet: 50, cover: none },
        dice: { d20: [2] },
        expect: { attack: { mode: normal, defense: 11 } },
      }
    - { do: state-range, target: goon, from: ann, cover: total }
    - { by: ann, do: attack, target: goon, with: 9mm-pistol, expect: { refused: true, ann: { sees: [] } } }

- name: closing in spends feet, and backing off provokes
  rule: "combat: Maps or Mapless"
  map: { mapless: true }
  cast:
    ann: { at: [0, 0] }
    goon: { npc: goon, at: [9, 0] }
  order: [ann, goon]
  steps:
    - { by: ann, do: shift, feet: 25, toward: goon, expect: { ann: { movementLeft: 5 } } }
    - { by: ann, do: trip, target: goon, dice: { d20: [2, 15] } }
    - { by: ann, do: shift, feet: 10, awayFrom: goon, expect: { refused: true } }
    - {
        by: ann,
        do: shift,
        feet: 5,
        awayFrom: goon,
        answers: [{ by: goon, take: opportunity-attack }],
        dice: { d20: [2] },
      }

- name: a grenade catches those who are named, and a dive needs no path
  rule: "combat: Dive For Cover"
  map: { mapless: true }
  cast:
    ann: { at: [0, 0], carrying: [fragmentation-grenade] }
    one: { npc: goon, at: [1, 0] }
    two: { npc: goon, at: [2, 0] }
    three: { npc: goon, at: [3, 0] }
  steps:
    - {
        by: ann,
        do: throw,
        with: fragmentation-grenade,
        target: one,
        caught: [two],
        answers: [{ by: two, take: dive-for-cover }],
        dice: { d20: [10, 2], d8: [2, 2, 2, 2] },
        expect: { one: { hp: 18 }, two: { hp: 26, has: [prone] }, three: { hp: 26 }, ann: { hp: 20 } },
      }

- name: suppressive fire hits those who are named, and a diver who stands up
  rule: "combat: Suppressive Fire"
  map: { mapless: true }
  cast:
    ann: { at: [0, 0], holding: [9mm-pistol] }
    two: { npc: goon, at: [2, 0] }
    one: { npc: goon, at: [1, 0] }
    three: { npc: goon, at: [3, 0] }
  order: [ann, two, one]
  steps:
    - { by: ann, do: suppress-named, with: 9mm-pistol, caught: [one, two, three], expect: { refused: true } }
    - {
        by: ann,
        do: suppress-named,
        with: 9mm-pistol,
        caught: [one, two],
        answers: [{ by: two, take: dive-for-cover }],
        dice: { d10: [6] },
        expect: { one: { hp: 20 }, two: { hp: 26 } },
      }
    - { by: ann, do: end-turn }
    - { by: two, do: stand, expect: { two: { hp: 20 } } }
