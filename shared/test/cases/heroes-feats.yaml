- name: a feat gives advantage on its own checks, when claimed
  rule: "feats: Minor"
  # each keeps the 15 of 3 and 15; unclaimed, one die
  cast:
    ann:
      at: [0, 0]
      features: [animal-whisperer, global-contacts, great-cook, impersonator, language-expert, seductive, scout, poison-specialist]
  steps:
    - {by: ann, do: check, skill: survival, using: [animal-whisperer], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: streetwise, using: [global-contacts], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: persuasion, using: [great-cook], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: performance, using: [impersonator], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: social-sciences, using: [language-expert], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: deception, using: [seductive], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: security, using: [scout], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: medicine, using: [poison-specialist], dice: {d20: [3, 15]}, expect: {roll: {total: 15}}}
    - {by: ann, do: check, skill: survival, dice: {d20: [3]}, expect: {roll: {mode: normal}}}
    - {by: ann, do: check, ability: str, using: [animal-whisperer], expect: {refused: true}}

- name: Whale adds Wealth Level, and has advantage to bribe
  # 10 + 4
  cast:
    ann: {at: [0, 0], wealth: 4, features: [whale]}
  steps:
    - {by: ann, do: check, skill: persuasion, using: [whale, bribery], dice: {d20: [2, 10]}, expect: {roll: {total: 14}}}

- name: Jack of All Trades, Touch of Grace, Renaissance Thinking and Cross Training
  # level 9: proficiency 4, half 2; Intelligence +3, Constitution +1
  cast:
    ann: {at: [0, 0], level: 9, int: 16, con: 12, skills: [insight, athletics], saves: [str], features: [jack-of-all-trades, touch-of-grace, renaissance-thinking, cross-training-constitution]}
  steps:
    - {by: ann, do: check, skill: perception, dice: {d20: [10]}, expect: {roll: {total: 12}}}
    - {by: ann, do: check, ability: wis, dice: {d20: [10]}, expect: {roll: {total: 10}}}
    - {by: ann, do: check, skill: insight, dice: {d20: [10]}, expect: {roll: {total: 17}}}
    - {by: ann, do: check, skill: athletics, dice: {d20: [10]}, expect: {roll: {total: 15}}}
    - {by: ann, do: save, ability: dex, dice: {d20: [10]}, expect: {roll: {total: 12}}}
    - {by: ann, do: save, ability: str, dice: {d20: [10]}, expect: {roll: {total: 14}}}

- name: Snatch Victory turns a 1 into a 20, and Fortune’s Fool rerolls three times
  cast:
    ann: {at: [0, 0], features: [snatch-victory]}
    bob: {at: [1, 0], features: [fortunes-fool]}
  steps:
    - {by: ann, do: save, ability: dex, dice: {d20: [1]}, answers: [{by: ann, take: snatch-victory}], expect: {roll: {total: 20}}}
    - {by: ann, do: save, ability: dex, dice: {d20: [1]}, notOffered: [{by: ann, take: snatch-victory}]}
    - {by: bob, do: save, ability: dex, dice: {d20: [9, 4]}, answers: [{by: bob, take: fortunes-fool}], expect: {roll: {total: 4}}}
    - {by: bob, do: check, ability: dex, dice: {d20: [9, 14]}, answers: [{by: bob, take: fortunes-fool}]}
    - {by: bob, do: attack, target: ann, with: unarmed-strike, dice: {d20: [9, 2]}, answers: [{by: bob, take: fortunes-fool}]}
    - {by: bob, do: check, ability: dex, dice: {d20: [9]}, notOffered: [{by: bob, take: fortunes-fool}]}

- name: Lead by Example gives the group advantage, only from the front
  cast:
    ann: {at: [0, 0], features: [lead-by-example]}
    bob: {at: [1, 0]}
    cal: {at: [2, 0]}
  steps:
    - {do: ask-roll, trial: {is: check, skill: stealth}, dc: 10, group: challenge}
    - {do: ask-roll, trial: {is: check, skill: stealth}, dc: 10, group: challenge}
    - {by: ann, do: roll-requested, request: command-1.request.1, dice: {d20: [10]}}
    - {by: bob, do: roll-requested, request: command-1.request.1, dice: {d20: [2, 11]}, expect: {roll: {total: 11}}}
    - {by: bob, do: roll-requested, request: command-2.request.1, dice: {d20: [2]}}
    - {by: ann, do: roll-requested, request: command-2.request.1, dice: {d20: [10]}}
    - {by: cal, do: roll-requested, request: command-2.request.1, dice: {d20: [2]}, expect: {roll: {mode: normal}}}

- name: Hardy, Great Cook and Healthy
  # 20 + 2 × 6 hit points; three 1s heal 2 × Constitution 2 each; a meal gives 2 dice back, once
  cast:
    ann: {at: [0, 0], level: 6, con: 14, hp: 1, features: [hardy, great-cook, healthy]}
  steps:
    - {by: ann, do: second-wind, hitDice: 3, dice: {d8: [1, 1, 1]}, expect: {ann: {maxHp: 32, hp: 13, hitDice: 3}}}
    - {by: ann, do: use, feature: great-cook, expect: {ann: {hitDice: 5}}}
    - {by: ann, do: use, feature: great-cook, expect: {ann: {hitDice: 5}}}

- name: Battlefield Medic revives, and patches up once between rests
  # 1 hit point, then d8 4; with no kit, Survival 14 fails DC 15
  cast:
    ann: {at: [0, 0], carrying: [first-aid-kit], features: [battlefield-medic]}
    bob: {at: [1, 0], level: 3}
    cal: {at: [1, 1], features: [battlefield-medic]}
  steps:
    - {do: damage, target: bob, amount: 20, type: fire}
    - {by: ann, do: first-aid, target: bob, dice: {d20: [10]}, expect: {bob: {hp: 1}}}
    - {by: cal, do: use, feature: battlefield-medic, target: bob, dice: {d20: [14]}, expect: {bob: {hp: 1}}}
    - {by: ann, do: use, feature: battlefield-medic, target: bob, dice: {d20: [10], d8: [4]}, expect: {bob: {hp: 5}}}
    - {by: ann, do: use, feature: battlefield-medic, target: bob, expect: {refused: true}}
    - {do: rest, kind: short}
    - {by: cal, do: use, feature: battlefield-medic, target: bob, dice: {d20: [15, 10], d8: [4]}, expect: {bob: {hp: 9}}}

- name: Die Hard is stable at once, and Resistant takes 5 off poison
  cast:
    ann: {at: [0, 0], features: [die-hard, resistant]}
  steps:
    - {do: damage, target: ann, amount: 8, type: poison, expect: {ann: {hp: 17}}}
    - {do: damage, target: ann, amount: 17, type: fire, expect: {ann: {status: stable}}}
    - {do: damage, target: ann, amount: 1, type: fire, expect: {ann: {status: stable, deathSaves: [0, 1]}}}

- name: Walking Dead fights on at 0 hit points, and still makes death saves
  cast:
    foe: {at: [5, 0], side: foes}
    ann: {at: [0, 0], conditions: [exhaustion-1], holding: [knife], features: [walking-dead]}
  order: [foe, ann]
  steps:
    - {do: damage, target: ann, amount: 20, type: fire, expect: {ann: {status: dying, has: [prone, exhaustion-3], lacks: [unconscious], holding: [knife]}}}
    - {by: foe, do: end-turn, dice: {d20: [4]}, expect: {ann: {deathSaves: [0, 1]}}}
    - {by: ann, do: move, path: [[1, 0]], expect: {ann: {at: [1, 0]}}}
    - {by: ann, do: dodge}
    - {do: heal, target: ann, amount: 3, expect: {ann: {status: up, has: [exhaustion-1]}}}

- name: Resilient has advantage against a stun gun
  cast:
    foe: {at: [1, 0], side: foes, holding: [stun-gun]}
    ann: {at: [0, 0], features: [resilient]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: stun-gun, dice: {d20: [15, 2, 18], d4: [1]}, expect: {ann: {lacks: [stunned]}}}

- name: Fast Feet runs 40 ft, and dashes over rubble
  # 40 − 10 for rubble; + 40 − 5
  map: {difficult: [[1, 0], [2, 0]]}
  cast:
    ann: {at: [0, 0], features: [fast-feet]}
  order: [ann]
  steps:
    - {by: ann, do: move, path: [[1, 0]], expect: {ann: {movementLeft: 30}}}
    - {by: ann, do: dash}
    - {by: ann, do: move, path: [[2, 0]], expect: {ann: {movementLeft: 65}}}

- name: Fast Feet and Free Running have advantage in a foot chase
  cast:
    ann: {features: [fast-feet, free-running]}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 3, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: challenge, skill: athletics, dice: {d20: [2, 14]}, expect: {roll: {total: 14}}}
    - {by: ann, do: check, skill: acrobatics, dice: {d20: [2, 14]}, expect: {roll: {total: 14}}}

- name: Free Running jumps from a standstill, climbs at full speed and hops down
  # 30 − 10 − 15
  cast:
    ann: {at: [0, 0], features: [free-running]}
  order: [ann]
  steps:
    - {by: ann, do: jump, to: [2, 0]}
    - {by: ann, do: change-height, to: 15, expect: {ann: {movementLeft: 5}}}
    - {by: ann, do: use, feature: free-running, expect: {ann: {height: 0, hp: 20, lacks: [prone]}}}
    - {do: set-height, target: ann, height: 20}
    - {by: ann, do: use, feature: free-running, expect: {refused: true}}

- name: Tumbling crawls through a foe and stands up for nothing
  cast:
    ann: {at: [0, 0], conditions: [prone], features: [tumbling]}
    foe: {at: [1, 0], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: move, path: [[1, 0], [2, 0]], expect: {ann: {movementLeft: 20}}}
    - {by: ann, do: stand, expect: {ann: {movementLeft: 20}}}

- name: Guerrilla shoots in the gloom, and stays hidden until a shot hits
  map: {visibility: poor}
  cast:
    ann: {at: [0, 0], holding: [9mm-pistol], features: [guerrilla]}
    foe: {at: [5, 0], side: foes}
  steps:
    - {by: ann, do: hide, dice: {d20: [18]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}, ann: {has: [hiding]}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2, 15], d10: [1]}, expect: {ann: {lacks: [hiding]}}}

- name: Defensive Driving avoids crashes, and steadies its vehicle against a hazard
  # the vehicle's save: 10 + Constitution 1 + 2
  cast:
    ann: {features: [defensive-driving]}
    car: {vehicle: {str: 2, dex: 0, con: 1, av: 2, size: huge}, speed: mid, driver: ann}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 3, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: con, handling: {own: true}, dice: {d20: [2, 10]}, expect: {roll: {total: 13}}}
    - {do: risk-crash, target: car, dc: 10, dice: {d20: [2, 15]}, expect: {roll: {success: true}}}

- name: Racer tunes its vehicle, and has advantage against a complication
  # Defense 10 + the vehicle's Dexterity 1 + 2, under the driver's +6
  cast:
    ann: {dex: 18, skills: [vehicles], features: [racer]}
    car: {vehicle: {str: 2, dex: 1, con: 1, av: 2, size: huge}, speed: mid, driver: ann}
    goon: {npc: goon}
  order: [ann, goon]
  chase: {dc: 13, rounds: 3, prey: [ann], predator: [goon]}
  steps:
    - {do: complication, kind: challenge, skill: vehicles, dice: {d20: [2, 10]}, expect: {roll: {mode: advantage}, car: {defense: 13}}}

- name: Gunner shoots straight from a moving car
  cast:
    ann: {holding: [9mm-pistol], features: [gunner]}
    bob: {}
    car: {vehicle: {str: 2, dex: 1, con: 1, av: 2, size: huge}, at: [0, 0], speed: mid, driver: bob, passengers: [ann]}
    foe: {at: [9, 0], side: foes}
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Artful Dodger strikes after a Dodge, with no ability modifier
  cast:
    ann: {at: [0, 0], dex: 16, holding: [knife], features: [artful-dodger]}
    foe: {at: [1, 0], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: off-hand, target: foe, with: knife, expect: {refused: true}}
    - {by: ann, do: dodge}
    - {by: ann, do: off-hand, target: foe, with: knife, dice: {d20: [15], d4: [3]}, expect: {foe: {hp: 17}}}

- name: Awesome Reflexes sends a knife back, or fails and is attacked
  # DC 12; d4 3 + Dexterity 2
  cast:
    foe: {at: [4, 0], side: foes, dex: 14, holding: [knife, dagger]}
    ann: {at: [0, 0], features: [awesome-reflexes]}
  steps:
    - {by: foe, do: attack, target: ann, with: knife, dice: {d20: [12], d4: [3]}, answers: [{by: ann, take: awesome-reflexes}], expect: {foe: {hp: 15}, ann: {hp: 20}}}
    - {by: foe, do: attack, target: ann, with: dagger, dice: {d20: [11, 15], d4: [3]}, answers: [{by: ann, take: awesome-reflexes}], expect: {ann: {hp: 15}}}

- name: Blind Fighting neither gives nor suffers an edge when Blinded
  cast:
    ann: {at: [0, 0], conditions: [blinded], features: [blind-fighting]}
    foe: {at: [1, 0], side: foes}
  steps:
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}, expect: {attack: {mode: normal}}}
    - {by: ann, do: attack, target: [1, 0], with: unarmed-strike, dice: {d20: [15], d4: [1]}, expect: {attack: {mode: normal}}}

- name: Skirmisher leaves a foe that it hit, and slips another’s swing
  cast:
    ann: {at: [1, 1], features: [skirmisher]}
    foe: {at: [0, 1], side: foes}
    pal: {at: [0, 0], side: foes}
  order: [ann, foe, pal]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15], d4: [1]}}
    - by: ann
      do: move
      path: [[2, 1]]
      dice: {d20: [18]}
      answers: [{by: pal, take: opportunity-attack}, {by: ann, take: skirmisher}]
      notOffered: [{by: foe, take: opportunity-attack}]
      expect: {ann: {hp: 20}}

- name: Harrier parries, and shoots after disengaging
  # 11 + 2 against Defense 12 + 2
  cast:
    foe: {at: [1, 0], side: foes}
    ann: {at: [0, 0], holding: [machete, 9mm-pistol], features: [harrier]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [11]}, answers: [{by: ann, take: harrier}], expect: {attack: {hit: false, defense: 14}}}
    - {by: foe, do: end-turn}
    - {by: ann, do: disengage}
    - {by: ann, do: move, path: [[0, 1], [0, 2]]}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [15], d10: [4]}, expect: {foe: {hp: 16}}}

- name: Blade Master slows, and a critical hit spoils the foe’s aim
  cast:
    ann: {at: [0, 0], holding: [machete], features: [blade-master]}
    foe: {at: [1, 0], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [20], d6: [1, 1]}, answers: [{by: ann, take: blade-master}]}
    - {by: ann, do: end-turn, expect: {foe: {movementLeft: 20}}}
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2, 19]}, expect: {attack: {mode: disadvantage}}}
    - {by: foe, do: end-turn, expect: {foe: {lacks: [hamstrung, gashed]}}}

- name: Brute knocks a foe aside once a turn, and a critical hit opens it up
  cast:
    ann: {at: [1, 1], features: [brute]}
    foe: {at: [2, 1], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [20], d4: [1, 1]}, answers: [{by: ann, take: brute, with: south}], expect: {foe: {at: [2, 2]}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, dice: {d20: [2, 15], d4: [1]}, notOffered: [{by: ann, take: brute}], expect: {attack: {mode: advantage}}}

- name: Impaler rerolls one die, and rolls a critical hit twice
  # 1 becomes 4; then the better of 1 + 2 and 3 + 4
  cast:
    ann: {at: [0, 0], holding: [dagger], features: [impaler]}
    foe: {at: [1, 0], side: foes}
  steps:
    - {by: ann, do: attack, target: foe, with: dagger, dice: {d20: [15], d4: [1, 4]}, answers: [{by: ann, take: impaler}], expect: {foe: {hp: 16}}}
    - {by: ann, do: attack, target: foe, with: dagger, dice: {d20: [20], d4: [1, 2, 3, 4]}, expect: {foe: {hp: 9}}}

- name: Grappler has advantage on its foe, and pins until it lets go
  cast:
    ann: {at: [0, 0], features: [grappler]}
    foe: {at: [1, 0], side: foes}
  steps:
    - {by: ann, do: use, feature: pin, target: foe, expect: {refused: true}}
    - {by: ann, do: grapple, target: foe, dice: {d20: [15, 2]}}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [2, 3]}, expect: {attack: {mode: advantage}}}
    - {by: ann, do: use, feature: pin, target: foe, expect: {ann: {has: [restrained]}, foe: {has: [restrained]}}}
    - {by: ann, do: release, target: foe, expect: {ann: {lacks: [restrained]}, foe: {lacks: [restrained]}}}

- name: Punisher hits a foe who is getting up
  cast:
    foe: {at: [1, 0], side: foes, conditions: [prone]}
    ann: {at: [0, 0], features: [punisher]}
  order: [foe, ann]
  steps:
    - {by: foe, do: stand, dice: {d20: [2, 15], d4: [3]}, answers: [{by: ann, take: opportunity-attack}], expect: {foe: {hp: 17, lacks: [prone]}}}

- name: Punisher fells a foe before its shove
  cast:
    foe: {at: [1, 0], side: foes, hp: 1}
    ann: {at: [0, 0], features: [punisher]}
  order: [foe, ann]
  steps:
    - {by: foe, do: shove, target: ann, dice: {d20: [15], d4: [3]}, answers: [{by: ann, take: opportunity-attack}], expect: {foe: {hp: 0}}}

- name: Power Slam trips with advantage, and hurts
  # d4 2 + Strength 3
  cast:
    ann: {at: [0, 0], str: 16, features: [power-slam]}
    foe: {at: [1, 0], side: foes}
  steps:
    - {by: ann, do: trip, target: foe, dice: {d20: [2, 15, 10], d4: [2]}, answers: [{by: ann, take: power-slam}], expect: {foe: {hp: 15, has: [prone]}}}

- name: Sweeping Attack swings at every foe in reach
  # d12 + Strength 3 each
  cast:
    ann: {at: [1, 1], str: 16, holding: [sledgehammer], features: [sweeping-attack]}
    foe: {at: [2, 1], side: foes}
    pal: {at: [0, 1], side: foes}
    far: {at: [4, 1], side: foes}
    bob: {at: [1, 0]}
  order: [ann, foe, pal, far, bob]
  steps:
    - {by: ann, do: attack, target: foe, with: sledgehammer, using: [sweeping-attack], dice: {d20: [15, 15], d12: [2, 4]}, expect: {foe: {hp: 15}, pal: {hp: 13}}}

- name: Sticky Fingers picks the pocket of a foe just hit, with advantage
  cast:
    ann: {at: [0, 0], features: [sticky-fingers]}
    foe: {at: [1, 0], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [15], d4: [1]}}
    - {by: ann, do: use, feature: sticky-fingers, target: foe, dice: {d20: [2, 12]}, expect: {roll: {total: 12}}}

- name: Pack Rat gets out a second thing with a bonus action
  cast:
    ann: {at: [0, 0], carrying: [knife, dagger], features: [pack-rat]}
  order: [ann]
  steps:
    - {by: ann, do: draw, gear: knife}
    - {by: ann, do: draw, gear: dagger}
    - {by: ann, do: dodge}

- name: Fast Hands reloads a pistol for nothing and a revolver as a bonus action, and strips a gun
  cast:
    ann: {at: [0, 0], holding: [9mm-pistol], rounds: 0, features: [fast-hands]}
    bob: {at: [1, 0], holding: [heavy-revolver], rounds: 0, features: [fast-hands]}
  order: [ann, bob]
  steps:
    - {by: ann, do: dodge}
    - {by: ann, do: reload, expect: {ann: {rounds: 21}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: reload, expect: {bob: {rounds: 6}}}
    - {by: bob, do: use, feature: fast-hands, expect: {bob: {holding: []}}}

- name: Gunfighter shoots point-blank, and fires a burst from a pistol
  cast:
    ann: {at: [0, 0], holding: [9mm-pistol], features: [gunfighter]}
    foe: {at: [1, 0], side: foes}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: gunfighter}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, using: [burst], dice: {d20: [15, 15], d10: [1, 2]}, expect: {foe: {hp: 17}, ann: {rounds: 18}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, using: [burst], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Perfect Pitch lands a grenade with no roll
  cast:
    ann: {at: [0, 0], carrying: [smoke-grenade], features: [perfect-pitch]}
  steps:
    - {by: ann, do: throw, with: smoke-grenade, target: [12, 0], expect: {attack: {hit: true}}}

- name: Pinning Fire follows a foe who dives, and then one who runs
  # the damage is rolled once: 4, in each of two turns
  cast:
    ann: {at: [0, 5], holding: [9mm-pistol], features: [pinning-fire]}
    foe: {at: [8, 5], side: foes}
  order: [ann, foe]
  steps:
    - by: ann
      do: suppress
      with: 9mm-pistol
      area: [[8, 5], [8, 6]]
      dice: {d10: [4]}
      answers: [{by: ann, take: pinning-fire}, {by: foe, take: dive-for-cover, path: [[8, 4], [8, 3]]}]
      expect: {foe: {hp: 16}}
    - {by: ann, do: end-turn}
    - {by: foe, do: move, path: [[8, 2], [8, 1]], expect: {foe: {hp: 12}}}

- name: Perfect Shot goes through a line of foes until it misses
  # one d12 of 5 for all
  cast:
    ann: {at: [0, 0], holding: [hunting-rifle], features: [perfect-shot]}
    one: {at: [3, 0], side: foes}
    off-line: {at: [4, 2], side: foes}
    two: {at: [6, 0], side: foes}
    three: {at: [8, 0], side: foes}
    four: {at: [9, 0], side: foes}
  steps:
    - by: ann
      do: attack
      target: one
      with: hunting-rifle
      using: [perfect-shot]
      dice: {d20: [15, 15, 2], d12: [5]}
      expect: {one: {hp: 15}, two: {hp: 15}, three: {hp: 20}, four: {hp: 20}, off-line: {hp: 20}}

- name: Signature Weapon shrugs off one disadvantage, cows, and is hard to take
  cast:
    ann: {at: [0, 0], holding: [9mm-pistol], carrying: [knife], features: [signature-weapon]}
    foe: {at: [1, 0], side: foes}
  steps:
    - {by: ann, do: use, feature: signature-weapon, choices: [9mm-pistol]}
    - {by: ann, do: use, feature: signature-weapon, choices: [knife], expect: {refused: true}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}
    - {by: ann, do: check, skill: intimidation, dice: {d20: [2, 9]}, expect: {roll: {total: 9}}}
    - {by: foe, do: disarm, target: ann, dice: {d20: [10, 2, 15]}, expect: {ann: {holding: [9mm-pistol]}}}

- name: Poison Specialist coats a knife for one wound, and Resistant shrugs some of it off
  # d4 1, then 2d6 of 8 less 5, on a save that fails even with advantage
  cast:
    ann: {at: [0, 0], holding: [knife], features: [poison-specialist]}
    foe: {at: [1, 0], side: foes, features: [resistant]}
  steps:
    - {by: ann, do: use, feature: poison-specialist}
    - {by: ann, do: attack, target: foe, with: knife, dice: {d20: [15, 2, 3], d4: [1], d6: [4, 4]}, expect: {foe: {hp: 16}}}
    - {by: ann, do: attack, target: foe, with: knife, dice: {d20: [15], d4: [1]}, expect: {foe: {hp: 15}}}
    - {by: ann, do: use, feature: poison-specialist, choices: [moderate-tranquilizer-dose]}
    - {by: ann, do: attack, target: foe, with: knife, dice: {d20: [15, 2, 3], d4: [1]}, expect: {foe: {has: [intoxication-2]}}}
