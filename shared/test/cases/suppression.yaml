- name: full auto sweeps 30 feet for 20 rounds and no more
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [assault-carbine]}
    foe: {at: [12, 13], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: assault-carbine, area: [[12, 7], [12, 13]], expect: {refused: true}}
    - {by: ann, do: suppress, with: assault-carbine, area: [[12, 8], [12, 13]], dice: {d12: [5]}, expect: {foe: {hp: 15}, ann: {rounds: 10}}}

- name: full auto needs 20 rounds even for a narrow row
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], rounds: 19, holding: [assault-carbine]}
    foe: {at: [12, 10], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: assault-carbine, area: [[12, 10], [12, 11]], expect: {refused: true}}

- name: a revolver cannot suppress
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [heavy-revolver]}
    foe: {at: [12, 10], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: heavy-revolver, area: [[12, 10], [12, 11]], expect: {refused: true}}

- name: a field of fire ends as its shooter starts again
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [12, 9], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: foe, do: move, path: [[12, 10]], expect: {foe: {hp: 20}}}

- name: shoving the shooter ends the field of fire
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [2, 9], side: foes}
    foe2: {at: [12, 9], side: foes}
  order: [ann, foe, foe2]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: end-turn}
    - {by: foe, do: shove, target: ann, dice: {d20: [15, 2]}}
    - {by: foe, do: end-turn}
    - {by: foe2, do: move, path: [[12, 10]], expect: {foe2: {hp: 20}}}

- name: being shoved into a field of fire hurts
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    bo: {at: [12, 8]}
    foe: {at: [12, 9], side: foes}
  order: [ann, bo, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: end-turn}
    - {by: bo, do: shove, target: foe, dice: {d20: [15, 2], d10: [6]}, expect: {foe: {hp: 14}}}

- name: moving inside a field of fire is not entering it
  rule: "rulings: Areas"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [12, 10], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]], dice: {d10: [6]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: move, path: [[12, 11], [12, 12]], expect: {foe: {hp: 14}}}

- name: a creature felled by a field of fire stops in it
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [12, 9], side: foes, hp: 2}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: end-turn}
    - {by: foe, do: move, path: [[12, 10], [12, 11], [12, 12]], dice: {d10: [6]}, expect: {foe: {at: [12, 10], status: dying}}}

- name: stunning the shooter ends the field of fire
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [2, 9], side: foes, holding: [stun-gun]}
    foe2: {at: [12, 9], side: foes}
  order: [ann, foe, foe2]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: stun-gun, dice: {d20: [15, 2], d4: [1]}}
    - {by: foe, do: end-turn}
    - {by: foe2, do: move, path: [[12, 10]], expect: {foe2: {hp: 20}}}

- name: disarming the shooter ends the field of fire
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [2, 9], side: foes}
    foe2: {at: [12, 9], side: foes}
  order: [ann, foe, foe2]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: end-turn}
    - {by: foe, do: disarm, target: ann, dice: {d20: [15, 2]}}
    - {by: foe, do: end-turn}
    - {by: foe2, do: move, path: [[12, 10]], expect: {foe2: {hp: 20}}}

- name: a blast that takes away shelter leaves the sheltered in the field of fire
  rule: "combat: Suppressive Fire"
  map: {walls: [{from: [12, 0], to: [12, 40], cover: half, av: 2}]}
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    bo: {at: [8, 16], holding: [tnt-stick]}
    foe: {at: [12, 10], side: foes, conditions: [prone]}
  order: [ann, bo, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: end-turn}
    - {by: bo, do: throw, target: [11, 11], with: tnt-stick, dice: {d20: [10, 2], d6: [1, 1, 1], d10: [5]}, expect: {foe: {hp: 12}}}

- name: stowing the gun ends the field of fire
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [12, 9], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: stow, gear: 9mm-pistol}
    - {by: ann, do: end-turn}
    - {by: foe, do: move, path: [[12, 10]], expect: {foe: {hp: 20}}}

- name: dropping the gun ends the field of fire
  rule: "combat: Suppressive Fire"
  cast:
    ann: {at: [2, 10], holding: [9mm-pistol]}
    foe: {at: [12, 9], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[12, 10], [12, 11]]}
    - {by: ann, do: drop, gear: 9mm-pistol}
    - {by: ann, do: end-turn}
    - {by: foe, do: move, path: [[12, 10]], expect: {foe: {hp: 20}}}

- name: lying behind a wall, a shooter can suppress only away from it
  rule: "combat: Suppressive Fire"
  map: {walls: [{from: [11, 0], to: [11, 40], cover: half, av: 4}]}
  cast:
    ann: {at: [10, 10], conditions: [prone], holding: [9mm-pistol]}
  order: [ann]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[16, 10], [16, 11]], expect: {refused: true}}
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[4, 10], [4, 11]], expect: {ann: {rounds: 13}}}
