- name: Crush takes a machete's blow past armor that would have held
  rule: "classes: Crush"
  # PV 1+1 against the leather jacket's AV 1: no armor save, and 3+3 fells her
  cast:
    ann: {class: brawler, at: [5, 5], str: 16, holding: [machete]}
    foe: {side: foes, at: [6, 5], hp: 2, armor: leather-jacket}
  order: [ann, foe]
  steps:
    - {by: ann, do: attack, target: foe, with: machete, dice: {d20: [15], d6: [3]}, expect: {foe: {status: dying}}}
