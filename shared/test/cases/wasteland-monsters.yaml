- name: a crawler takes double from the side, and faces whom it attacks
  rule: "wasteland monsters: Flank"
  # it faces ann, the nearest, and then bo
  cast:
    it: {npc: acid-blooded-crawler, at: [5, 5]}
    ann: {at: [2, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [5, 10], maxHp: 100, holding: [9mm-pistol]}
    cy: {at: [12, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 65}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 55}}}
    - {by: cy, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 50}}}
    - {by: it, do: attack, target: bo, with: acid-stream, dice: {d20: [2]}, expect: {bo: {hp: 100}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 45}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 35}}}
    - {do: damage, target: it, amount: 10, type: acid, expect: {it: {hp: 35}}}

- name: an acid stream blinds
  rule: "wasteland monsters: Acid-Blooded Crawler"
  # DC 13, its Passive
  cast:
    it: {npc: acid-blooded-crawler, at: [5, 5]}
    ann: {at: [10, 5], maxHp: 100}
  steps:
    - {by: it, do: attack, target: ann, with: acid-stream, dice: {d20: [10, 13], d10: [4]}, expect: {ann: {hp: 96, lacks: [blinded]}}}
    - {by: it, do: attack, target: ann, with: acid-stream, dice: {d20: [10, 12], d10: [4]}, expect: {ann: {hp: 92, has: [blinded]}}}

- name: a turncoat takes double from behind
  rule: "wasteland monsters: Back Stab"
  cast:
    it: {npc: turncoat, at: [5, 5]}
    ann: {at: [2, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [10, 5], maxHp: 100, holding: [9mm-pistol]}
    cy: {at: [5, 10], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 45}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 35}}}
    - {by: cy, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 30}}}

- name: an inside-out man takes double from the front
  rule: "wasteland monsters: Frontal Assault"
  cast:
    it: {npc: inside-out-man, at: [5, 5]}
    ann: {at: [2, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [10, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 90}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 85}}}

- name: the charmed cannot attack an admonisher, who resists the mind and needs its rod
  rule: "wasteland monsters: Admonisher, MacGuffin"
  cast:
    it: {npc: admonisher, at: [5, 5]}
    ann: {at: [10, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: it, do: attack, target: ann, with: condemnation, dice: {d20: [10, 14], d12: [6]}, expect: {ann: {hp: 94, has: [monster-charmed]}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, expect: {refused: true}}
    - {do: damage, target: it, amount: 10, type: psychic, expect: {it: {hp: 125}}}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 115}}}
    - {by: it, do: drop, gear: ferula}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 95}}}

- name: a cannon is exposed from its shot until its next turn
  rule: "wasteland monsters: Exposed Attack"
  cast:
    it: {npc: biotechnical-cannon, at: [5, 5]}
    ann: {at: [15, 5], maxHp: 100}
  order: [it, ann]
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 150}}}
    - {by: it, do: attack, target: ann, with: head-cannon, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 130}}}
    - {by: it, do: end-turn}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 110}}}
    - {by: ann, do: end-turn}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 100}}}

- name: a city devourer strides over heroes and blasts all beneath it, and only that exposes it
  rule: "wasteland monsters: Tall, Exposed Attack"
  cast:
    it: {npc: city-devourer, at: [5, 5]}
    ann: {at: [9, 5], maxHp: 100}
    bo: {at: [9, 6], maxHp: 100}
    cy: {at: [10, 7], maxHp: 100}
  order: [it, ann, bo, cy]
  steps:
    - {by: it, do: attack, target: ann, with: stomp, dice: {d20: [10], d12: [1, 1]}, expect: {ann: {hp: 89}}}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 770}}}
    - {by: it, do: attack, target: ann, with: destructive-blast, expect: {refused: true}}
    - {by: it, do: move, path: [[6, 5]]}
    - {by: it, do: attack, target: ann, with: destructive-blast, dice: {d20: [10, 10], d12: [1, 1, 1, 2, 2, 2]}, expect: {ann: {hp: 86}, bo: {hp: 94}, cy: {hp: 100}}}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 750}}}

- name: a consumer's meal is Restrained until it saves
  rule: "wasteland monsters: Consumer"
  # DC 18
  cast:
    it: {npc: consumer, at: [5, 5]}
    ann: {at: [6, 5], maxHp: 100}
  order: [it, ann]
  steps:
    - {by: it, do: attack, target: ann, with: eat-whole, dice: {d20: [10, 17], d8: [1, 1]}, expect: {ann: {hp: 93, has: [restrained]}}}
    - {by: it, do: end-turn}
    - {by: ann, do: end-turn, dice: {d20: [18]}, expect: {ann: {lacks: [restrained]}}}

- name: a skeletal one takes double from a hit of over a quarter of its 30
  rule: "wasteland monsters: Overwhelming Damage"
  cast:
    it: {npc: skeletal-one, at: [5, 5]}
    ann: {at: [10, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [7]}, expect: {it: {hp: 23}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [8]}, expect: {it: {hp: 7}}}

- name: grunts cover each other, and fall apart without their leader
  rule: "wasteland monsters: Cooperative, Follower"
  # half cover is Defense 16
  cast:
    it: {npc: invasion-grunt, at: [5, 5]}
    pal: {npc: invasion-grunt, at: [5, 6]}
    boss: {npc: admonisher, at: [1, 15]}
    ann: {at: [12, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [13]}, expect: {attack: {cover: half, hit: false}}}
    - {do: damage, target: it, amount: 5, type: cold, expect: {it: {hp: 25}}}
    - {do: damage, target: boss, amount: 130, type: cold, expect: {boss: {hp: 0}}}
    - {do: damage, target: it, amount: 5, type: cold, expect: {it: {hp: 15}}}

- name: a grunt adds 3d6 only when an ally is on the far side
  rule: "wasteland monsters: Cooperative"
  cast:
    it: {npc: invasion-grunt, at: [5, 5]}
    pal: {npc: invasion-grunt, at: [7, 5]}
    ann: {at: [6, 5], maxHp: 100}
    bo: {at: [6, 6], maxHp: 100}
  steps:
    - {by: it, do: attack, target: ann, with: clawed-hand, dice: {d20: [15], d6: [1, 2, 2, 2]}, expect: {ann: {hp: 91}}}
    - {by: it, do: attack, target: bo, with: clawed-hand, dice: {d20: [15], d6: [1]}, expect: {bo: {hp: 97}}}

- name: a spray attacks each creature in its cone
  rule: "wasteland monsters: Pestilence Sprayer"
  # each who is hit saves against disease
  cast:
    it: {npc: pestilence-sprayer, at: [5, 5]}
    ann: {at: [7, 5], maxHp: 100}
    bo: {at: [8, 6], maxHp: 100}
    cy: {at: [3, 5], maxHp: 100}
    di: {at: [9, 5], maxHp: 100}
  steps:
    - {by: it, do: attack, target: ann, with: plague-spread, dice: {d20: [19, 5, 19, 15], d8: [3, 6]}, expect: {ann: {hp: 97}, bo: {hp: 94}, cy: {hp: 100}, di: {hp: 100}}}

- name: a pestilence sprayer takes double from a shot at arm's length
  rule: "wasteland monsters: Point Blank"
  cast:
    it: {npc: pestilence-sprayer, at: [5, 5]}
    ann: {at: [6, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [5, 1], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19, 19], d10: [5]}, expect: {it: {hp: 80}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 75}}}

- name: an overlord's shield halves three types, and it cannot forgive
  rule: "wasteland monsters: Planetary Overlord, Vengeful"
  cast:
    it: {npc: planetary-overlord, at: [5, 5]}
    ann: {at: [2, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [10, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {do: damage, target: it, amount: 10, type: fire, expect: {it: {hp: 445}}}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 440}}}
    - {do: damage, target: it, amount: 10, type: electrical, expect: {it: {hp: 435}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 425}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 420}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 410}}}

- name: an overlord makes seven attacks, and no eighth
  rule: "wasteland monsters: Planetary Overlord"
  cast:
    it: {npc: planetary-overlord, at: [5, 5]}
    ann: {at: [10, 5], maxHp: 100, defense: 30}
  order: [it, ann]
  steps:
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, dice: {d20: [2]}, expect: {ann: {hp: 100}}}
    - {by: it, do: attack, target: ann, with: rapidfire-plasma-slinger, expect: {refused: true}}

- name: a deer woman sees 20 ft in the dark
  rule: "wasteland monsters: Darkvision"
  map: {visibility: none}
  cast:
    it: {npc: deer-woman, at: [5, 5]}
    ann: {at: [9, 5], maxHp: 100}
    bo: {at: [5, 10], maxHp: 100}
  order: [it, ann, bo]
  steps:
    - {by: it, do: dodge, expect: {it: {sees: [ann]}}}

- name: a toxic one glows in the dark, and shrugs off radiation and half of the psychic
  rule: "wasteland monsters: Glowing, Radiation Native, Brainless"
  map: {visibility: none}
  cast:
    it: {npc: toxic-one, at: [5, 5]}
    pal: {npc: fast-one, at: [5, 15]}
    ann: {at: [12, 5], maxHp: 100}
  order: [ann, it, pal]
  steps:
    - {by: ann, do: dodge, expect: {ann: {sees: [it]}}}
    - {do: damage, target: it, amount: 10, type: radiation, expect: {it: {hp: 150}}}
    - {do: damage, target: it, amount: 10, type: psychic, expect: {it: {hp: 145}}}

- name: the GM lays open, and closes, the weakness of the tentacle bear
  rule: "wasteland monsters: Territorial"
  cast:
    it: {npc: tentacle-bear, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 130}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-territorial, on: true}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 110}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-territorial, on: false}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 100}}}

- name: the GM lays open, and closes, the weakness of the desperate scavenger
  rule: "wasteland monsters: Greed"
  cast:
    it: {npc: desperate-scavenger, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 40}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-greed, on: true}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 20}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-greed, on: false}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 10}}}

- name: the GM lays open, and closes, the weakness of the knife licker
  rule: "wasteland monsters: Knife Greed"
  cast:
    it: {npc: knife-licker, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 40}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-knife-greed, on: true}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 20}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-knife-greed, on: false}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 10}}}

- name: the GM lays open, and closes, the weakness of the hunter killer
  rule: "wasteland monsters: Technology Reliant"
  cast:
    it: {npc: hunter-killer, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 250}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-technology-reliant, on: true}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 230}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-technology-reliant, on: false}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 220}}}

- name: the GM lays open, and closes, the weakness of the eradicator
  rule: "wasteland monsters: Powered Armor"
  cast:
    it: {npc: eradicator, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 200}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-powered-armor, on: true}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 180}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-powered-armor, on: false}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 170}}}

- name: the GM lays open, and closes, the weakness of the diamond encrusted lizard
  rule: "wasteland monsters: Retreat"
  cast:
    it: {npc: diamond-encrusted-lizard, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 380}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-retreat, on: true}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 360}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-retreat, on: false}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 350}}}

- name: a fish man takes double on dry land
  rule: "wasteland monsters: Territorial"
  cast:
    it: {npc: fish-man, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 130}}}

- name: the half zombie takes double fire damage
  rule: "wasteland monsters: Fire Bad"
  cast:
    it: {npc: half-zombie, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 5, type: fire, expect: {it: {hp: 60}}}
    - {do: damage, target: it, amount: 5, type: necrotic, expect: {it: {hp: 55}}}

- name: the android takes double electrical damage
  rule: "wasteland monsters: Delicate Circuitry"
  cast:
    it: {npc: android, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 5, type: electrical, expect: {it: {hp: 10}}}
    - {do: damage, target: it, amount: 5, type: necrotic, expect: {it: {hp: 5}}}

- name: the metal tentacle knot takes double radiation damage
  rule: "wasteland monsters: Sensitive Parts"
  cast:
    it: {npc: metal-tentacle-knot, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 5, type: radiation, expect: {it: {hp: 190}}}
    - {do: damage, target: it, amount: 5, type: necrotic, expect: {it: {hp: 185}}}

- name: the overgrowth takes double fire damage
  rule: "wasteland monsters: Slash and Burn"
  cast:
    it: {npc: overgrowth, at: [5, 5]}
  steps:
    - {do: damage, target: it, amount: 5, type: fire, expect: {it: {hp: 240}}}
    - {do: damage, target: it, amount: 5, type: necrotic, expect: {it: {hp: 235}}}

- name: a half-zombie's clawing frightens
  rule: "wasteland monsters: Half-Zombie"
  # for 1d6 rounds
  cast:
    it: {npc: half-zombie, at: [5, 5]}
    ann: {at: [6, 5], maxHp: 100}
  order: [it, ann]
  steps:
    - {by: it, do: attack, target: ann, with: frantic-clawing, dice: {d20: [15, 11], d6: [1, 1]}, expect: {ann: {hp: 97, has: [frightened]}}}
    - {by: it, do: end-turn}
    - {by: ann, do: end-turn, expect: {ann: {lacks: [frightened]}}, dice: {d20: [1]}}

- name: an insectoid devourer sickens its first quarry, and takes double from her
  rule: "wasteland monsters: Killer"
  cast:
    it: {npc: insectoid-devourer, at: [5, 5]}
    ann: {at: [6, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [5, 1], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: it, do: attack, target: ann, with: radioactive-pincers, dice: {d20: [15, 12], d6: [1]}, expect: {ann: {hp: 96, has: [sickened]}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19, 19], d10: [5]}, expect: {it: {hp: 40}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 35}}}

- name: an overgrowth grows for a day with each kill
  rule: "wasteland monsters: Rampant Growth"
  cast:
    it: {npc: overgrowth, at: [5, 5]}
    ann: {at: [4, 5], maxHp: 100, hp: 5}
    bo: {at: [5, 4], maxHp: 100}
  steps:
    - {by: it, do: attack, target: ann, with: vine-curl, dice: {d20: [15], d8: [1, 1]}, expect: {ann: {hp: 0}, it: {has: [overgrown]}}}
    - {by: it, do: attack, target: bo, with: vine-curl, dice: {d20: [15], d8: [1, 1, 2, 2]}, expect: {bo: {hp: 89, has: [grappled]}}}
    - {do: heal, target: ann, amount: 5}
    - {do: advance-clock, minutes: 1439, expect: {it: {has: [overgrown]}}}
    - {do: advance-clock, minutes: 1, expect: {it: {lacks: [overgrown]}}}

- name: a radioactive brute takes double when two allies help, and not one
  rule: "wasteland monsters: Combined Attack"
  cast:
    it: {npc: radioactive-brute, at: [5, 5]}
    ann: {at: [12, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [13, 5], maxHp: 100}
    cy: {at: [13, 6], maxHp: 100}
  steps:
    - {by: bo, do: help, target: ann}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19, 2], d10: [5]}, expect: {it: {hp: 175}}}
    - {by: bo, do: help, target: ann}
    - {by: cy, do: help, target: ann}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19, 2], d10: [5]}, expect: {it: {hp: 165}}}

- name: a seer takes double from those below half their hit points
  rule: "wasteland monsters: Compassion"
  cast:
    it: {npc: seer, at: [5, 5]}
    ann: {at: [2, 5], maxHp: 100, holding: [9mm-pistol], hp: 49}
    bo: {at: [10, 5], maxHp: 100, holding: [9mm-pistol], hp: 50}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 40}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 35}}}

- name: a cryo blast roots its target
  rule: "wasteland monsters: Cryonics Redirector"
  cast:
    it: {npc: cryonics-redirector, at: [5, 5]}
    ann: {at: [8, 5], maxHp: 100}
  order: [it, ann]
  steps:
    - {by: it, do: attack, target: ann, with: cryo-blast, dice: {d20: [15, 12], d10: [4]}, expect: {ann: {hp: 96}}}
    - {by: it, do: end-turn, expect: {ann: {movementLeft: 0}}}

- name: a patrol eye takes double from whom it cannot see
  rule: "wasteland monsters: Sight-Reliant"
  cast:
    it: {npc: flying-patrol-eye, at: [5, 5]}
    ann: {at: [10, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 25}}}
    - {do: set-condition, target: it, condition: blinded, level: 1}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19, 2], d10: [5]}, expect: {it: {hp: 15}}}

- name: a laser platform cannot fire within 60 ft, and its core can be aimed at
  rule: "wasteland monsters: Small Weak Point"
  cast:
    it: {npc: laser-attack-platform, at: [5, 5]}
    ann: {at: [19, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [20, 8], maxHp: 100}
  steps:
    - {by: it, do: attack, target: ann, with: laser-strike, expect: {refused: true}}
    - {by: it, do: attack, target: bo, with: laser-strike, dice: {d20: [19], d8: [1, 1, 1, 1, 1]}, expect: {bo: {hp: 95}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 265}}}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, using: [vulnerable-small-weak-point], dice: {d20: [19, 19], d10: [5]}, expect: {it: {hp: 255}}}

- name: a primal scream falls on all the living within 20 ft
  rule: "wasteland monsters: Barenaked Brute"
  # not on the robot, the zombie or the far hero
  cast:
    it: {npc: barenaked-brute, at: [5, 5]}
    ann: {at: [6, 5], maxHp: 100}
    bo: {at: [1, 5], maxHp: 100}
    cy: {at: [5, 10], maxHp: 100}
    bot: {npc: android, at: [5, 3]}
    ghoul: {npc: fast-one, at: [5, 7]}
  steps:
    - {by: it, do: attack, target: ann, with: primal-scream, dice: {d20: [15, 15], d12: [3, 7]}, expect: {ann: {hp: 97}, bo: {hp: 93}, cy: {hp: 100}, bot: {hp: 20}, ghoul: {hp: 50}}}

- name: a warlord's nemesis is the first hero, until the GM names another
  rule: "wasteland monsters: Nemesis"
  cast:
    it: {npc: crazed-warlord, at: [5, 5]}
    ann: {at: [2, 5], maxHp: 100, holding: [9mm-pistol]}
    bo: {at: [10, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 420}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 415}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-nemesis, on: true, whom: bo}
    - {by: ann, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 410}}}
    - {by: bo, do: attack, target: it, with: 9mm-pistol, dice: {d20: [19], d10: [5]}, expect: {it: {hp: 400}}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-nemesis, on: true, whom: it, expect: {refused: true}}
    - {do: set-vulnerability, target: it, vulnerability: vulnerable-greed, on: true, expect: {refused: true}}

- name: a molotov burns for 1d6 a turn, and its thrower admires it
  rule: "wasteland monsters: Fire Breather"
  # halved, and then doubled
  cast:
    it: {npc: fire-breather, at: [5, 5]}
    ann: {at: [8, 5], maxHp: 100}
  order: [it, ann]
  steps:
    - {do: damage, target: it, amount: 10, type: fire, expect: {it: {hp: 65}}}
    - {by: it, do: attack, target: ann, with: masterful-molotov-cocktail, dice: {d20: [15, 12], d10: [4]}, expect: {ann: {hp: 96, has: [burning]}}}
    - {do: damage, target: it, amount: 10, type: fire, expect: {it: {hp: 55}}}
    - {by: it, do: end-turn, dice: {d6: [6]}, expect: {ann: {hp: 90}}}

- name: a warcar driver slams a car 15 ft aside, and is safe only aboard
  rule: "wasteland monsters: Warcar Driver"
  cast:
    it: {npc: warcar-driver, at: [5, 5]}
    pal: {npc: warcar-driver, at: [20, 20]}
    car: {vehicle: convoy-car, at: [5, 5], facing: 2, driver: it}
    van: {vehicle: convoy-car, at: [5, 7], facing: 2}
  steps:
    - {by: it, do: attack, target: van, with: vehicle-slam, dice: {d20: [19], d6: [2]}, expect: {van: {at: [5, 10]}}}
    - {do: damage, target: it, amount: 10, type: cold, expect: {it: {hp: 40}}}
    - {do: damage, target: pal, amount: 10, type: cold, expect: {pal: {hp: 30}}}
    - {by: pal, do: attack, target: it, with: vehicle-slam, expect: {refused: true}}

- name: a grease monkey patches a friend, and sends a car its Mobility ahead
  rule: "wasteland monsters: Grease Monkey"
  # tricks take no slot
  cast:
    it: {npc: grease-monkey, at: [5, 5]}
    pal: {npc: gun-nut, at: [4, 5]}
    car: {vehicle: convoy-car, at: [6, 5], facing: 2}
  steps:
    - {by: it, do: use, feature: gambit-patch, target: pal, expect: {pal: {tempHp: 10}}}
    - {by: it, do: use, feature: gambit-fuel-injection, target: pal, expect: {refused: true}}
    - {by: it, do: use, feature: gambit-fuel-injection, target: car, expect: {car: {at: [12, 5]}}}

- name: a grease monkey has three gambits a day
  rule: "wasteland monsters: Grease Monkey"
  cast:
    it: {npc: grease-monkey, at: [5, 5]}
    pal: {npc: warcar-driver, at: [5, 5]}
    car: {vehicle: convoy-car, at: [6, 5], facing: 2, driver: pal, conditions: [blown-tires]}
  steps:
    - {by: it, do: use, feature: gambit-fresh-coat-of-paint, target: car, dice: {d6: [4]}, expect: {car: {lacks: [blown-tires]}}}
    - {by: it, do: use, feature: gambit-machinehead, target: pal, expect: {it: {hp: 20}}}
    - {by: it, do: use, feature: gambit-tinker, expect: {it: {hp: 20}}}
    - {by: it, do: use, feature: gambit-tinker, expect: {refused: true}}

- name: a dead one hides among zombies alone, and can be shot in the head
  rule: "wasteland monsters: Cooperative, Head Shot"
  cast:
    it: {npc: dead-one, at: [5, 5]}
    man: {npc: gun-nut, at: [5, 6]}
    two: {npc: dead-one, at: [5, 15]}
    three: {npc: smart-one, at: [5, 16]}
    ann: {at: [12, 5], maxHp: 100, holding: [9mm-pistol]}
  steps:
    - {by: ann, do: attack, target: it, with: 9mm-pistol, using: [vulnerable-head-shot], dice: {d20: [10, 10], d10: [5]}, expect: {it: {hp: 5}}}
    - {by: ann, do: attack, target: two, with: 9mm-pistol, dice: {d20: [10]}, expect: {attack: {cover: half, hit: false}}}

- name: an exploding one bursts on the living as it falls, and not before
  rule: "wasteland monsters: Exploding One"
  # DC 16
  cast:
    it: {npc: exploding-one, at: [5, 5]}
    pal: {npc: fast-one, at: [5, 7]}
    ann: {at: [6, 5], maxHp: 100}
    bo: {at: [1, 5], maxHp: 100}
    cy: {at: [5, 11], maxHp: 100}
  steps:
    - {by: it, do: attack, target: ann, with: explode, expect: {refused: true}}
    - {do: damage, target: it, amount: 170, type: cold, dice: {d20: [10, 15, 10, 16], d8: [1, 2, 3, 4]}, expect: {it: {status: dead}, ann: {hp: 97, has: [frightened]}, bo: {hp: 93, lacks: [frightened]}, cy: {hp: 100}, pal: {hp: 50}}}

- name: the sight of a hot one spares the blind
  rule: "wasteland monsters: Hot One"
  cast:
    it: {npc: hot-one, at: [5, 5]}
    ann: {at: [8, 5], maxHp: 100}
    bo: {at: [2, 5], maxHp: 100, conditions: [blinded]}
  steps:
    - {by: it, do: attack, target: ann, with: frightening-sight, dice: {d20: [15, 14], d8: [1, 1]}, expect: {ann: {hp: 98, has: [frightened]}, bo: {hp: 100}}}

- name: a zombeast's howl spares the deaf
  rule: "wasteland monsters: Zombeast"
  cast:
    it: {npc: zombeast, at: [5, 5]}
    ann: {at: [8, 5], maxHp: 100}
    bo: {at: [2, 5], maxHp: 100, conditions: [deafened]}
  steps:
    - {by: it, do: attack, target: ann, with: horrific-howl, dice: {d20: [15, 14], d8: [1, 1]}, expect: {ann: {hp: 98, has: [frightened]}, bo: {hp: 100}}}

- name: an enforcer's whip drags its target in
  rule: "wasteland monsters: Enslavement Enforcer"
  cast:
    it: {npc: enslavement-enforcer, at: [5, 5]}
    ann: {at: [9, 5]}
  steps:
    - {by: it, do: attack, target: ann, with: compliance-whip, dice: {d20: [15], d6: [1]}, expect: {ann: {hp: 16, at: [6, 5]}}}
