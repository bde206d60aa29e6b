- name: Payback is owed only until the end of the next turn, and Tough as Nails lessens the blow
  rule: "classes: Payback, Tough as Nails"
  # 19-(4-2); 8+2+2 hits
  cast:
    foe: {side: foes, maxHp: 90, at: [6, 5]}
    ann: {class: commando, level: 2, at: [5, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [15], d4: [4]}, expect: {ann: {hp: 17}}}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [8], d4: [1]}, answers: [{by: ann, take: payback}],
       expect: {foe: {hp: 89}}}
    - {by: ann, do: off-hand, target: foe, with: unarmed-strike, dice: {d20: [8]}, notOffered: [{by: ann, take: payback}]}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, dice: {d20: [8]}, notOffered: [{by: ann, take: payback}],
       expect: {attack: {hit: false}}}

- name: Get Down pulls an ally behind the bodyguard's wall
  rule: "classes: Get Down"
  # the nearest square that the wall covers; 30+15 feet
  cast:
    ann: {class: bodyguard, at: [5, 5]}
    bob: {at: [5, 7]}
    foe: {side: foes, maxHp: 90, at: [14, 5]}
  map: {walls: [{from: [6, 5], to: [6, 7], cover: half, av: 5}]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: use, feature: get-down, target: bob, expect: {bob: {at: [5, 6]}, ann: {at: [5, 5], movementLeft: 45}}}

- name: Get Down gives up the bodyguard's own square when it is the best
  rule: "classes: Get Down"
  # 30-10 feet, and 15 less the step aside
  cast:
    ann: {class: bodyguard, at: [0, 5]}
    bob: {at: [0, 6]}
    foe: {side: foes, maxHp: 90, at: [14, 5]}
  map: {walls: [{from: [1, 5], to: [1, 6], cover: half, av: 5}]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: move, path: [[0, 4]]}
    - {by: ann, do: use, feature: get-down, target: bob, expect: {refused: true}}
    - {by: ann, do: move, path: [[0, 5]]}
    - {by: ann, do: use, feature: get-down, target: bob, expect: {bob: {at: [0, 5]}, ann: {movementLeft: 30}}}

- name: Get Down shares stated cover where there is no map
  rule: "classes: Get Down"
  # half cover is Defense 16
  cast:
    ann: {class: bodyguard}
    foe: {side: foes, maxHp: 90, holding: [9mm-pistol]}
    bob: {level: 1}
  map: {mapless: true}
  order: [ann, foe, bob]
  steps:
    - {by: ann, do: use, feature: get-down, target: bob, expect: {refused: true}}
    - {do: state-range, target: ann, cover: half}
    - {by: ann, do: use, feature: get-down, target: bob}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {defense: 16}}}

- name: Vigilance takes two bullets in one turn and no third, and Human Shield halves them
  rule: "classes: Take a Bullet, Vigilance, Human Shield"
  # 10 halved, less 4, twice, off 12+8x7
  cast:
    foe: {class: sharpshooter, level: 9, side: foes, at: [2, 5], holding: [9mm-pistol]}
    bob: {at: [8, 5]}
    ann: {class: bodyguard, level: 9, at: [8, 6]}
  order: [foe, bob, ann]
  steps:
    - {by: foe, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [15], d10: [10]}, answers: [{by: ann, take: take-a-bullet}],
       expect: {ann: {hp: 67}}}
    - {by: foe, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [15], d10: [10]}, answers: [{by: ann, take: take-a-bullet}],
       expect: {ann: {hp: 66}}}
    - {by: foe, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [15], d10: [10]}, notOffered: [{by: ann, take: take-a-bullet}],
       expect: {bob: {hp: 10}}}

- name: Come Get Some hampers attacks on others, and Human Shield halves that foe's hits
  rule: "classes: Come Get Some"
  # 10 halved, less 4, off 68
  cast:
    ann: {class: bodyguard, level: 9, at: [8, 9]}
    foe: {class: sharpshooter, level: 5, side: foes, at: [2, 5], holding: [9mm-pistol]}
    bob: {at: [8, 5]}
  order: [ann, foe, bob]
  steps:
    - {by: ann, do: use, feature: come-get-some, target: foe}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [2, 2]}, expect: {attack: {mode: disadvantage}}}
    - {by: foe, do: attack, target: ann, with: 9mm-pistol, dice: {d20: [15], d10: [10]}, expect: {ann: {hp: 67}}}
    - {by: foe, do: end-turn}
    - {by: bob, do: end-turn}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: bob, with: 9mm-pistol, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Come Get Some does nothing to a foe who cannot reach the bodyguard
  rule: "classes: Come Get Some"
  # a fist reaches 5 feet
  cast:
    ann: {class: bodyguard, level: 3, at: [2, 9]}
    foe: {side: foes, maxHp: 90, at: [7, 5]}
    bob: {at: [8, 5]}
  order: [ann, foe, bob]
  steps:
    - {by: ann, do: use, feature: come-get-some, target: foe}
    - {by: ann, do: end-turn}
    - {by: foe, do: attack, target: bob, with: unarmed-strike, dice: {d20: [2]}, expect: {attack: {mode: normal}}}

- name: Friendly Fire shoots past an ally in close combat, and never hits them
  rule: "classes: Friendly Fire"
  # Defense 12 in place of 16; the 1 rolls no damage
  cast:
    ann: {class: bodyguard, level: 3, at: [2, 5], holding: [9mm-pistol]}
    bob: {at: [7, 5]}
    foe: {side: foes, maxHp: 90, at: [8, 5]}
  order: [ann, bob, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [1]},
       expect: {attack: {cover: none, defense: 12}, bob: {hp: 20}}}

- name: Pin Them Down stops a diver for its next turn
  rule: "classes: Pin Them Down"
  # speed 0, then 30
  cast:
    ann: {class: bodyguard, level: 5, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[10, 5], [10, 6]], answers: [{by: foe, take: dive-for-cover, path: [[11, 5]]}]}
    - {by: ann, do: end-turn, expect: {foe: {movementLeft: 0}}}
    - {by: foe, do: end-turn}
    - {by: ann, do: end-turn, expect: {foe: {movementLeft: 30}}}

- name: Watch Your Six adds 1 to Defense, and Situational Awareness 2 in its place
  rule: "classes: Watch Your Six, Situational Awareness"
  # 10+2+1; 10+3+2
  cast:
    ann: {class: commando, at: [2, 5]}
    bob: {class: commando, level: 7, at: [4, 5]}
  order: [ann, bob]
  steps:
    - {by: ann, do: end-turn, expect: {ann: {defense: 13}, bob: {defense: 15}}}

- name: Fighting Spirit heals after the action is spent
  rule: "classes: Fighting Spirit"
  # 5+6
  cast:
    ann: {class: commando, at: [2, 5], hp: 5}
  order: [ann]
  steps:
    - {by: ann, do: dodge}
    - {by: ann, do: second-wind, hitDice: 1, dice: {d12: [6]}, expect: {ann: {hp: 11}}}

- name: Extra Effort gives one more action, but no second pair of attacks
  rule: "classes: Extra Effort"
  # two attacks and one; a short rest brings it back
  cast:
    ann: {class: commando, level: 5, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: use, feature: extra-effort}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: extra-effort, expect: {refused: true}}

- name: Maximum Effort allows a second Extra Effort, in another turn
  rule: "classes: Maximum Effort"
  # after suppressing, the Attack action still has both its attacks
  cast:
    ann: {class: commando, level: 7, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[2, 12], [3, 12]]}
    - {by: ann, do: use, feature: extra-effort}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: use, feature: extra-effort, expect: {refused: true}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: extra-effort}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: use, feature: extra-effort, expect: {refused: true}}

- name: Grenadier throws one-handed between two attacks, after the free draw
  rule: "classes: Grenadier"
  # 4d8 = 10
  cast:
    ann: {class: commando, level: 5, at: [2, 5], carrying: [9mm-pistol, fragmentation-grenade]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}
    - {by: ann, do: throw, with: fragmentation-grenade, target: [10, 5], dice: {d20: [10, 1], d8: [1, 2, 3, 4]},
       expect: {foe: {hp: 80}, ann: {holding: [9mm-pistol]}}}
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [2]}}

- name: Master of Arms adds a die to a shot and to suppressive fire
  rule: "classes: Master of Arms"
  # 2d10 = 3 each time
  cast:
    ann: {class: commando, level: 9, at: [2, 5], holding: [9mm-pistol]}
    foe: {side: foes, maxHp: 90, at: [10, 5]}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: 9mm-pistol, dice: {d20: [15], d10: [1, 2]}, expect: {foe: {hp: 87}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn}
    - {by: ann, do: suppress, with: 9mm-pistol, area: [[10, 5], [10, 6]], dice: {d10: [1, 2]}, expect: {foe: {hp: 84}}}

- name: Opportunist stops a foe who Disengages, and With Interest adds its dice
  rule: "classes: Opportunist, With Interest"
  # 1 and 2d6 = 7
  cast:
    foe: {side: foes, maxHp: 90, at: [6, 5]}
    ann: {class: scrapper, level: 5, at: [5, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: disengage}
    - {by: foe, do: move, path: [[7, 5], [8, 5]], dice: {d20: [15], d4: [1], d6: [3, 4]}, answers: [{by: ann, take: opportunity-attack, with: unarmed-strike}],
       expect: {foe: {hp: 82, at: [6, 5], movementLeft: 0}}}

- name: Opportunist answers an attack on an ally, and not one on the scrapper
  rule: "classes: Opportunist"
  # 2 misses; 15 hits for 3
  cast:
    foe: {side: foes, maxHp: 90, at: [6, 5]}
    ann: {class: scrapper, at: [5, 5]}
    bob: {at: [7, 5]}
  order: [foe, ann, bob]
  steps:
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [2]}, notOffered: [{by: ann, take: opportunity-attack}]}
    - {by: foe, do: off-hand, target: bob, with: unarmed-strike, dice: {d20: [2, 15], d4: [3]}, answers: [{by: ann, take: opportunity-attack}],
       expect: {foe: {hp: 87}}}

- name: With Interest follows a Payback that is declared before the roll
  rule: "classes: With Interest"
  # 8+2+2 hits for 1 and 1d6 = 4
  cast:
    foe: {side: foes, maxHp: 90, at: [6, 5]}
    ann: {class: scrapper, level: 3, at: [5, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: attack, target: ann, with: unarmed-strike, dice: {d20: [15], d4: [4]}}
    - {by: foe, do: end-turn}
    - {by: ann, do: attack, target: foe, with: unarmed-strike, using: [payback], dice: {d20: [8], d4: [1], d6: [4]}, notOffered: [{by: ann, take: payback}],
       expect: {foe: {hp: 85}}}

- name: a Frenzy can be ended, and Anger Issues allows a second
  rule: "classes: Frenzy, Anger Issues"
  # 54-(9-3) = 48; -(9-6) = 45; -3 = 42; then -6 three times, and -3 for the second Frenzy
  cast:
    foe: {side: foes, maxHp: 90, at: [2, 5]}
    ann: {class: scrapper, level: 7, at: [8, 5]}
  order: [foe, ann]
  steps:
    - {do: damage, target: ann, amount: 9, type: fire, answers: [{by: ann, take: frenzy}], expect: {ann: {hp: 48}}}
    - {do: damage, target: ann, amount: 9, type: fire, expect: {ann: {hp: 45}}}
    - {by: foe, do: end-turn, expect: {ann: {hp: 42}}}
    - {by: ann, do: use, feature: frenzy}
    - {do: damage, target: ann, amount: 9, type: fire, expect: {ann: {hp: 36}}}
    - {do: damage, target: ann, amount: 9, type: fire, answers: [{by: ann, take: frenzy}], expect: {ann: {hp: 30}}}
    - {by: ann, do: end-turn}
    - {by: foe, do: end-turn, expect: {ann: {hp: 27}}}
    - {by: ann, do: use, feature: frenzy}
    - {do: damage, target: ann, amount: 9, type: fire, notOffered: [{by: ann, take: frenzy}], expect: {ann: {hp: 21}}}

- name: a Frenzy ends when the scrapper drops
  rule: "classes: Frenzy"
  # healed to 5, she loses nothing as her turn starts
  cast:
    foe: {side: foes, maxHp: 90, at: [2, 5]}
    ann: {class: scrapper, level: 3, at: [8, 5], hp: 5}
  order: [foe, ann]
  steps:
    - {do: damage, target: ann, amount: 3, type: fire, answers: [{by: ann, take: frenzy}]}
    - {do: damage, target: ann, amount: 9, type: fire, expect: {ann: {status: dying}}}
    - {do: heal, target: ann, amount: 5}
    - {by: foe, do: end-turn, expect: {ann: {hp: 5}}}

- name: Indomitable rerolls one failed save
  rule: "classes: Indomitable"
  # 2, then 15
  cast:
    ann: {class: scrapper, level: 7, at: [8, 5]}
  order: [ann]
  steps:
    - {by: ann, do: save, ability: wis, dc: 12, dice: {d20: [2, 15]}, answers: [{by: ann, take: indomitable}],
       expect: {roll: {total: 15, success: true}}}
    - {by: ann, do: save, ability: wis, dc: 12, dice: {d20: [2]}, notOffered: [{by: ann, take: indomitable}],
       expect: {roll: {success: false}}}

- name: a trained bodyguard takes two blows, less the Tough feat's reduction
  rule: "feats: Tough Hero Training, Bodyguard Training, Advanced Bodyguard Training"
  # 4-2 twice
  cast:
    foe: {side: foes, maxHp: 90, at: [7, 5]}
    bob: {at: [8, 5]}
    ann: {features: [tough-hero-training, bodyguard-training, advanced-bodyguard-training], at: [9, 5]}
  order: [foe, bob, ann]
  steps:
    - {by: foe, do: attack, target: bob, with: unarmed-strike, dice: {d20: [15], d4: [4]}, answers: [{by: ann, take: take-a-bullet}],
       expect: {ann: {hp: 18}}}
    - {by: foe, do: off-hand, target: bob, with: unarmed-strike, dice: {d20: [15], d4: [4]}, answers: [{by: ann, take: take-a-bullet}],
       expect: {ann: {hp: 16}}}

- name: a trained commando has a quick Second Wind, 2 more Defense, and one Extra Effort a day
  rule: "feats: Commando Training, Advanced Commando Training"
  # 5+6; 12+2; two Dashes
  cast:
    ann: {features: [commando-training, advanced-commando-training], at: [2, 5], hp: 5}
  order: [ann]
  steps:
    - {by: ann, do: dash}
    - {by: ann, do: second-wind, hitDice: 1, dice: {d8: [6]}, expect: {ann: {hp: 11, defense: 14}}}
    - {by: ann, do: use, feature: extra-effort}
    - {by: ann, do: dash, expect: {ann: {movementLeft: 90}}}
    - {do: end-combat}
    - {do: rest, kind: short}
    - {do: start-combat, dice: {d20: [10]}}
    - {by: ann, do: use, feature: extra-effort, expect: {refused: true}}

- name: a trained scrapper punishes a Disengage and rerolls a save
  rule: "feats: Scrapper Training, Advanced Scrapper Training"
  # 15 hits for 1; the save is 2, then 15
  cast:
    foe: {side: foes, maxHp: 90, at: [6, 5]}
    ann: {features: [scrapper-training, advanced-scrapper-training], at: [5, 5]}
  order: [foe, ann]
  steps:
    - {by: foe, do: disengage}
    - {by: foe, do: move, path: [[7, 5]], dice: {d20: [15], d4: [1]}, answers: [{by: ann, take: opportunity-attack}],
       expect: {foe: {hp: 89, at: [6, 5]}}}
    - {by: ann, do: save, ability: wis, dc: 12, dice: {d20: [2, 15]}, answers: [{by: ann, take: indomitable}],
       expect: {roll: {success: true}}}
