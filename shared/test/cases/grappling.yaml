- name: a Grappled creature that is Prone cannot stand
  rule: "core: Grappled"
  cast:
    ann: {at: [2, 2]}
    foe: {at: [3, 2], side: foes, conditions: [prone]}
  order: [ann, foe]
  steps:
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 2]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: stand, expect: {refused: true}}

- name: a grapple ends when the holder is stunned
  rule: "core: Grappled"
  cast:
    ann: {at: [2, 2]}
    foe: {at: [3, 2], side: foes}
    foe2: {at: [1, 2], side: foes, holding: [stun-gun]}
  order: [ann, foe, foe2]
  steps:
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 2]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: foe2, do: attack, target: ann, with: stun-gun, dice: {d20: [15, 2], d4: [1]}, expect: {ann: {has: [stunned]}, foe: {lacks: [grappled]}}}

- name: shoving the holder away breaks its grapple
  rule: "core: Grappled"
  cast:
    ann: {at: [2, 2]}
    foe: {at: [3, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 2]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: shove, target: ann, dice: {d20: [15, 2]}, expect: {ann: {at: [1, 2]}, foe: {lacks: [grappled], movementLeft: 30}}}

- name: a tied escape holds, and a won one frees
  rule: "combat: Grapple"
  cast:
    ann: {at: [2, 2], dex: 18}
    foe: {at: [3, 2], side: foes, dex: 14}
  order: [ann, foe]
  steps:
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 2]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: escape, target: ann, dice: {d20: [8, 10]}, expect: {foe: {has: [grappled]}}}
    - {by: foe, do: dash, expect: {refused: true}}
    - {by: foe, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: foe, do: escape, target: ann, dice: {d20: [9, 10]}, expect: {foe: {lacks: [grappled], movementLeft: 30}}}

- name: a free hand keeps the pistol that it wrests away
  rule: "combat: Disarm"
  cast:
    ann: {at: [2, 2]}
    foe: {at: [3, 2], side: foes, holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {by: ann, do: disarm, target: foe, dice: {d20: [15, 2]}, expect: {foe: {holding: []}, ann: {holding: [9mm-pistol]}}}

- name: two pistols leave no way to disarm
  rule: "combat: Disarm"
  cast:
    ann: {at: [2, 2], holding: [9mm-pistol, 9mm-pistol]}
    foe: {at: [3, 2], side: foes, holding: [9mm-pistol]}
  order: [ann, foe]
  steps:
    - {by: ann, do: disarm, target: foe, expect: {refused: true}}

- name: a full wall stops a shove
  rule: "combat: Shove or Trip"
  map: {walls: [{from: [4, 0], to: [4, 40], cover: total, av: 4}]}
  cast:
    ann: {at: [2, 2]}
    foe: {at: [3, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: shove, target: foe, dice: {d20: [15, 2]}, expect: {foe: {at: [3, 2]}}}

- name: a diagonal shove goes on along the diagonal
  rule: "combat: Shove or Trip"
  cast:
    ann: {at: [2, 2]}
    foe: {at: [3, 3], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: shove, target: foe, dice: {d20: [15, 2]}, expect: {foe: {at: [4, 4]}}}

- name: a Tiny captive is carried at full speed
  rule: "combat: Grapple"
  cast:
    ann: {at: [6, 5]}
    cat: {at: [7, 5], npc: mostly-harmless-animal}
  order: [ann, cat]
  steps:
    - {by: ann, do: grapple, target: cat, dice: {d20: [15, 2]}}
    - {by: ann, do: move, path: [[5, 5], [4, 5]], expect: {ann: {movementLeft: 20}}}

- name: holding a whip gives no 15-foot grapple
  rule: "combat: Grapple"
  cast:
    ann: {at: [2, 2], holding: [whip]}
    foe: {at: [5, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: grapple, target: foe, expect: {refused: true}}

- name: one free hand holds one captive
  rule: "combat: Grapple"
  cast:
    ann: {at: [2, 2], holding: [machete]}
    foe: {at: [3, 2], side: foes}
    foe2: {at: [1, 2], side: foes}
  order: [ann, foe, foe2]
  steps:
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 2]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: foe2, do: end-turn}
    - {by: ann, do: grapple, target: foe2, expect: {refused: true}}

- name: the wolf has nothing to be disarmed of
  rule: "combat: Disarm"
  cast:
    ann: {at: [2, 2], holding: [machete]}
    npc: {at: [3, 2], npc: wolf}
  order: [ann, npc]
  steps:
    - {by: ann, do: disarm, target: npc, expect: {refused: true}}

- name: the auto turret has nothing to be disarmed of
  rule: "combat: Disarm"
  cast:
    ann: {at: [2, 2], holding: [machete]}
    npc: {at: [3, 2], npc: auto-turret}
  order: [ann, npc]
  steps:
    - {by: ann, do: disarm, target: npc, expect: {refused: true}}

- name: the kickboxer has nothing to be disarmed of
  rule: "combat: Disarm"
  cast:
    ann: {at: [2, 2], holding: [machete]}
    npc: {at: [3, 2], npc: kickboxer}
  order: [ann, npc]
  steps:
    - {by: ann, do: disarm, target: npc, expect: {refused: true}}

- name: a disarmed soldier has lost the carbine
  rule: "combat: Disarm"
  cast:
    ann: {at: [2, 2]}
    npc: {at: [3, 2], npc: soldier}
  order: [ann, npc]
  steps:
    - {by: ann, do: disarm, target: npc, dice: {d20: [18, 2]}, expect: {ann: {holding: [assault-carbine]}}}
    - {by: ann, do: end-turn}
    - {by: npc, do: attack, target: ann, with: assault-carbine, expect: {refused: true}}
