- name: what lasts a minute is over when the clock has moved a minute on
  rule: "rulings: The clock"
  cast:
    ann: {at: [2, 2]}
    bob: {at: [4, 2]}
  steps:
    - {do: set-condition, target: ann, condition: sickened, level: 1, turns: 10}
    - {do: set-condition, target: bob, condition: sickened, level: 1, turns: 11}
    - {do: advance-clock, minutes: 1, expect: {ann: {lacks: [sickened]}, bob: {has: [sickened]}}}
    - {do: advance-clock, minutes: 1, expect: {bob: {lacks: [sickened]}}}

- name: the clock stands still in a fight
  rule: "rulings: The clock"
  cast:
    ann: {at: [2, 2]}
  order: [ann]
  steps:
    - {do: advance-clock, minutes: 1, expect: {refused: true}}
