- name: the highway adds the car's Strength, and only its driver can Brace or floor it
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {str: 3, dex: 1, con: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: city-roads/highway, dice: {d20: [16]}, expect: {roll: {total: 23}, points: {prey: 2}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: brace, expect: {refused: true}}
    - {by: bob, do: gain-ground, option: bury-the-needle, expect: {refused: true}}

- name: tight alleyways cap the driver's bonus at the car's Dexterity, before Loss of Control
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {str: 3, dex: 1, con: 2, size: huge}, speed: high, driver: ann, passengers: [bob], conditions: [loss-of-control-1]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: city-roads/tight-alleyways, dice: {d20: [14]}, expect: {roll: {total: 13}}}

- name: a vehicle's own save has nothing of the driver's, and a Gargantuan one rides over branches
  cast:
    ann: {con: 20, saves: [con]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {con: 2, size: gargantuan}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: back-roads/fallen-branches, dice: {d20: [3, 11]}, expect: {roll: {mode: advantage, total: 13}}}

- name: potholes hamper a Medium vehicle
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {dex: 1, size: medium}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: city-roads/potholes, dice: {d20: [18, 10]}, expect: {roll: {mode: disadvantage, total: 13}}}

- name: a dirt road is no trouble to an All-Terrain vehicle, and hampers its pursuer
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {dex: 1, size: huge, properties: [all-terrain]}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: back-roads/dirt-road, dice: {d20: [11]}, expect: {roll: {mode: normal, total: 12}}}
    - {by: ann, do: gain-ground, option: hammer-over-the-ruts, dice: {d20: [10, 20, 2]}, expect: {points: {prey: 1, predator: 0}}}

- name: a passenger navigates for the driver, and gives up the next action
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {str: 3, dex: 1, con: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: city-roads/heavy-traffic, answers: [{by: bob, take: navigate}], dice: {d20: [14]}, expect: {roll: {total: 18}, points: {prey: 1}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: dodge, expect: {refused: true}}
    - {by: bob, do: end-turn, expect: {bob: {lacks: [navigating]}}}

- name: a Gargantuan vehicle cannot thread through an accident
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {size: gargantuan}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: city-roads/ongoing-accident, dice: {d20: [13]}}
    - {by: ann, do: gain-ground, option: thread-between-the-wrecks, expect: {refused: true}}

- name: a side gets one try at spooking the deer
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {str: 3, dex: 1, con: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, pick: back-roads/deer-in-the-headlights, dice: {d20: [13]}}
    - {by: ann, do: gain-ground, option: honk-it-into-their-lane, dice: {d20: [20, 1]}, expect: {points: {prey: 1}}}
    - {by: ann, do: end-turn}
    - {by: bob, do: gain-ground, option: honk-it-into-their-lane, expect: {refused: true}}

- name: a stopped car gives one point a round, and after two its crew is out
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {str: 3, dex: 1, con: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: set-vehicle, target: car, speed: stopped}
    - {do: complication, kind: hazard, ability: con, rollers: []}
    - {by: ann, do: end-turn}
    - {by: bob, do: end-turn, expect: {points: {predator: 1}}}
    - {by: goon, do: end-turn}
    - {do: complication, kind: hazard, ability: con, rollers: []}
    - {by: ann, do: end-turn, expect: {droppedOut: [ann, bob], winner: predator}}

- name: a passenger who lies low costs nothing
  cast:
    ann: {dex: 14, skills: [vehicles]}
    bob: {wis: 18}
    goon: {npc: goon}
    car: {vehicle: {str: 3, dex: 1, con: 2, size: huge}, speed: high, driver: ann, passengers: [bob]}
    van: {vehicle: {str: 0, dex: 0, con: 0, size: huge}, speed: high, driver: goon}
  order: [ann, bob, goon]
  chase: {dc: 13, rounds: 4, prey: [ann, bob], predator: [goon]}
  steps:
    - {do: complication, kind: hazard, ability: con, rollers: []}
    - {by: ann, do: end-turn}
    - {by: bob, do: drop-prone}
    - {by: bob, do: end-turn, expect: {points: {prey: 0, predator: 0}}}
