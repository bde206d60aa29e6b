- name: a whip has advantage on the Prone from 15 feet and reaches no farther
  rule: "equipment: reach"
  cast:
    ann: {at: [2, 2], holding: [whip]}
    foe: {at: [5, 2], side: foes, conditions: [prone]}
    foe2: {at: [2, 6], side: foes}
  order: [ann, foe, foe2]
  steps:
    - {by: ann, do: attack, target: foe2, with: whip, expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: whip, dice: {d20: [3, 12], d4: [2]}, expect: {attack: {mode: advantage}, foe: {hp: 18}}}

- name: a shotgun has advantage to 30 feet and not at 35
  rule: "equipment: shot"
  cast:
    ann: {at: [2, 2], holding: [pump-shotgun]}
    foe: {at: [8, 2], side: foes, holding: [pump-shotgun]}
    bo: {at: [8, 9]}
  order: [ann, foe, bo]
  steps:
    - {by: ann, do: attack, target: foe, with: pump-shotgun, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: bo, with: pump-shotgun, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: both barrels spend two shells for a third die
  rule: "equipment: burst"
  cast:
    ann: {at: [2, 2], holding: [double-barrel-shotgun]}
    foe: {at: [6, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: double-barrel-shotgun, using: [burst], dice: {d20: [12], d6: [1, 2, 3]}, expect: {attack: {mode: normal}, foe: {hp: 14}, ann: {rounds: 0}}}

- name: a sledgehammer needs Strength 15
  rule: "equipment: heavy"
  cast:
    ann: {at: [2, 2], str: 14, holding: [sledgehammer]}
    foe: {at: [3, 2], side: foes, str: 15, holding: [sledgehammer]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: sledgehammer, dice: {d20: [2, 18]}, expect: {attack: {mode: disadvantage}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: sledgehammer, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: a weak shooter who has walked fires a heavy gun at disadvantage
  rule: "equipment: heavy"
  cast:
    ann: {at: [2, 2], holding: [sniper-rifle]}
    foe: {at: [9, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[3, 2]]}
    - {by: ann, do: attack, target: foe, with: sniper-rifle, dice: {d20: [2, 18]}, expect: {attack: {mode: disadvantage}}}

- name: an improvised weapon hampers only the untrained
  rule: "equipment: improvised"
  cast:
    ann: {at: [2, 2], untrained: true, holding: [small-painful-thing]}
    foe: {at: [3, 2], side: foes, holding: [small-painful-thing]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: small-painful-thing, dice: {d20: [11, 18]}, expect: {attack: {mode: disadvantage, hit: false}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: ann, with: small-painful-thing, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: a rifle cannot be fired with the other hand full
  rule: "equipment: two-handed"
  cast:
    ann: {at: [2, 2], holding: [assault-carbine, knife]}
    foe: {at: [9, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: assault-carbine, expect: {refused: true}}

- name: a thrown hatchet uses Strength and leaves the hand
  rule: "equipment: thrown"
  cast:
    ann: {at: [2, 2], str: 16, dex: 20, holding: [hatchet]}
    foe: {at: [6, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: hatchet, dice: {d20: [7], d6: [2]}, expect: {foe: {hp: 15}, ann: {holding: []}}}

- name: a thrown knife may use Dexterity and gains nothing from a Prone target
  rule: "equipment: thrown"
  cast:
    ann: {at: [2, 2], dex: 16, holding: [knife]}
    foe: {at: [6, 2], side: foes, conditions: [prone]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: knife, dice: {d20: [7], d4: [2]}, expect: {attack: {mode: normal}, foe: {hp: 15}}}

- name: a boomerang returns from a miss and not from a 1
  rule: "equipment: returning"
  cast:
    ann: {at: [2, 2], holding: [boomerang]}
    foe: {at: [6, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: boomerang, dice: {d20: [2]}, expect: {ann: {holding: [boomerang]}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: boomerang, dice: {d20: [1]}, expect: {ann: {holding: []}}}

- name: a boomerang that hits stays there
  rule: "equipment: returning"
  cast:
    ann: {at: [2, 2], holding: [boomerang]}
    foe: {at: [6, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: boomerang, dice: {d20: [15], d6: [2]}, expect: {ann: {holding: []}}}

- name: a taser adds no modifier and stuns against the weapon DC
  rule: "equipment: stunning"
  cast:
    ann: {at: [2, 2], dex: 16, holding: [taser]}
    foe: {at: [5, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: taser, dice: {d20: [10, 12], d4: [2]}, expect: {foe: {hp: 18, has: [stunned]}, ann: {rounds: 1}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, expect: {foe: {lacks: [stunned]}}}

- name: a taser does not stun a Large target
  rule: "equipment: stunning"
  cast:
    ann: {at: [2, 2], holding: [taser]}
    horse: {at: [5, 2], npc: horse}
  order: [ann, horse]
  steps:
    - {by: ann, do: attack, target: horse, with: taser, dice: {d20: [10], d4: [2]}, expect: {horse: {hp: 11, lacks: [stunned]}}}

- name: a taser has no reload
  rule: "equipment: taser"
  cast:
    ann: {at: [2, 2], rounds: 0, holding: [taser]}
    foe: {at: [5, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: reload, expect: {refused: true}}

- name: a stun gun swung with Strength still takes its DC from Dexterity
  rule: "equipment: stunning"
  cast:
    ann: {at: [2, 2], str: 18, holding: [stun-gun]}
    foe: {at: [3, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: stun-gun, dice: {d20: [6, 10], d4: [2]}, expect: {foe: {hp: 18, lacks: [stunned]}}}

- name: pepper spray blinds until a save at the end of a turn
  rule: "equipment: blinding"
  cast:
    ann: {at: [2, 2], dex: 14, holding: [pepper-spray]}
    foe: {at: [4, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: pepper-spray, dice: {d20: [10, 11], d4: [3]}, expect: {foe: {hp: 17, has: [blinded]}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, dice: {d20: [11]}, expect: {foe: {has: [blinded]}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, dice: {d20: [12]}, expect: {foe: {lacks: [blinded]}}}

- name: a blowgun deals 1 plus Dexterity, critical or not
  rule: "equipment: blowgun"
  cast:
    ann: {at: [2, 2], dex: 16, holding: [blowgun]}
    foe: {at: [6, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: blowgun, dice: {d20: [20]}, expect: {foe: {hp: 16}}}

- name: a stun on an opportunity attack halts the move and lasts through the next turn
  rule: "equipment: stunning"
  cast:
    ann: {at: [2, 2], holding: [stun-gun]}
    foe: {at: [3, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: end-turn}
    - {by: foe, do: move, path: [[4, 2]], answers: [{by: ann, take: opportunity-attack, with: stun-gun}], dice: {d20: [15, 2], d4: [1]}, expect: {foe: {at: [3, 2], has: [stunned]}}}
    - {by: foe, do: end-turn, expect: {foe: {has: [stunned]}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, expect: {foe: {lacks: [stunned]}}}

- name: a net is escaped with an action and Strength 10
  rule: "equipment: net"
  cast:
    ann: {at: [2, 2], holding: [net]}
    foe: {at: [4, 2], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: net, dice: {d20: [10]}}
    - {by: ann, do: end-turn}
    - {by: foe, do: escape, dice: {d20: [10]}, expect: {foe: {lacks: [restrained]}}}

- name: a spear held in both hands is thrown for its smaller die
  rule: "equipment: versatile"
  cast:
    ann: {at: [2, 2], holding: [spear]}
    foe: {at: [5, 2], side: foes}
  steps:
    - {by: ann, do: grip, gear: spear, hands: 2}
    - {by: ann, do: attack, target: foe, with: spear, dice: {d20: [15], d8: [5]}, expect: {foe: {hp: 15}}}
