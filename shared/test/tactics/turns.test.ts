import { describe, expect, test } from 'vitest';
import { has } from '../../src/game.ts';
import { alternativesFor, suggestAnswer, suggestTurn, withoutSteps } from '../../src/tactics/index.ts';
import { Staged } from '../rules/staged.ts';

/** The first of the cast has the turn. */
const fight = (cast, map = {}, more = {}) => new Staged({ map, cast, order: Object.keys(cast), ...more });

const first = (table) => table.who(Object.values(table.state.encounters)[0].turn);
const commandsOf = (table, wishes) => suggestTurn(first(table), wishes).map(({ command }) => command);
const verbsOf = (table, wishes) => commandsOf(table, wishes).map((command) => command.do);
const find = (table, verb, wishes) => commandsOf(table, wishes).find((command) => command.do === verb);

const PISTOL = { dex: 16, holding: ['9mm-pistol'] };
const wall = (from, to, cover = 'total') => ({ from, to, cover, av: 4 });

describe('a suggested turn', () => {
  test('takes cover, and makes every attack of a Multiattack', () => {
    const table = fight(
      { gangster: { npc: 'gangster', at: [10, 8] }, ann: { ...PISTOL, at: [1, 5] } },
      { walls: [wall([9, 4], [9, 7], 'half')] },
    );
    const steps = suggestTurn(first(table));
    expect(steps.map(({ command }) => command.do)).toEqual(['move', 'attack', 'attack']);
    expect(steps[0].text).toMatch(/^Move \d+ ft into cover$/);
    const [x, y] = steps[0].command.path.at(-1);
    expect([x, y >= 4 && y <= 6]).toEqual([9, true]);
    expect(steps[1]).toMatchObject({ text: 'Shoot ann with the Pocket Pistol', detail: '70% to hit · 1d6+3' });
  });

  test('finishes the wounded, unless the GM picks another target', () => {
    const table = fight({
      enforcer: { npc: 'enforcer', at: [10, 5] },
      ann: { ...PISTOL, at: [2, 1] },
      bo: { ...PISTOL, at: [2, 9], hp: 9 },
    });
    expect(find(table, 'attack').target).toBe('bo');
    expect(find(table, 'attack', { target: 'ann' }).target).toBe('ann');
  });

  test('leaves the fallen alone', () => {
    const table = fight({ goon: { npc: 'goon', at: [5, 5] }, ann: { at: [6, 5], hp: 0 }, bo: { at: [9, 5] } });
    expect(find(table, 'attack').target).toBe('bo');
  });

  test('closes in, and dashes when that is not enough', () => {
    const dog = (x) => fight({ dog: { npc: 'dog', at: [x, 5] }, ann: { at: [1, 5] } });
    expect(verbsOf(dog(7))).toEqual(['move', 'attack']);
    expect(verbsOf(dog(30))).toEqual(['move', 'dash', 'move']);
  });

  test('follows its role: a melee NPC comes on firing, where a ranged one keeps its distance', () => {
    const turnOf = (npc) => suggestTurn(first(fight({ npc: { npc, at: [12, 5] }, ann: { ...PISTOL, at: [2, 5] } })));
    expect(turnOf('enforcer').map(({ text }) => text)).toEqual([
      'Move 30 ft toward ann',
      'Shoot ann with the Concealed Pistol',
    ]);
    expect(turnOf('sniper')[0].command.do).not.toBe('move');
  });

  test('prefers a clear shot to one through a friend', () => {
    const table = fight({
      gangster: { npc: 'gangster', at: [10, 5] },
      goon: { npc: 'goon', at: [8, 5] },
      ann: { at: [4, 5] },
      bo: { at: [10, 11] },
    });
    expect(find(table, 'attack', { plan: 'stay' }).target).toBe('bo');
  });

  test('with no map, closes the stated range', () => {
    const table = fight({ dog: { npc: 'dog' }, ann: { at: [5, 5] } }, { mapless: true });
    expect(commandsOf(table)).toMatchObject([{ do: 'shift', feet: 25, toward: 'ann' }, { do: 'attack' }]);
  });

  test('stands up, reloads and fires', () => {
    const table = fight({ ann: { ...PISTOL, rounds: 0, conditions: ['prone'] }, goon: { npc: 'goon', at: [15, 0] } });
    expect(verbsOf(table).filter((verb) => verb !== 'move')).toEqual(['stand', 'reload', 'attack']);
  });

  const gang = {
    a: { npc: 'enforcer', at: [12, 4] },
    b: { npc: 'enforcer', at: [12, 5] },
    c: { npc: 'enforcer', at: [12, 6] },
  };
  const grenadier = { ...PISTOL, at: [3, 5], carrying: ['fragmentation-grenade'] };

  test('throws at a cluster, but never with a friend in the blast', () => {
    const [thrown] = suggestTurn(first(fight({ ann: grenadier, ...gang }))).filter(
      ({ command }) => command.do === 'throw',
    );
    expect(thrown.detail).toBe('Catches a, b and c');
    const crowded = fight({ ann: grenadier, bo: { at: [13, 5] }, ...gang });
    expect(verbsOf(crowded, { plan: 'throw' })).not.toContain('throw');
  });

  test('keeps its grenade for more than one, unless the GM asks', () => {
    const table = fight({ ann: grenadier, a: gang.a });
    expect(verbsOf(table)).not.toContain('throw');
    expect(verbsOf(table, { plan: 'throw' })).toContain('throw');
  });

  test('suppresses a row of opponents and then stays put, but never through a friend', () => {
    const gunner = { at: [3, 5], holding: ['assault-carbine'] };
    expect(verbsOf(fight({ ann: gunner, ...gang })).at(-1)).toBe('suppress');
    const blocked = fight({ ann: gunner, bo: { at: [11, 5] }, bea: { at: [11, 4] }, cy: { at: [11, 6] }, ...gang });
    expect(verbsOf(blocked, { plan: 'suppress' })).not.toContain('suppress');
  });

  test('goes to a friend who is about to die', () => {
    const table = fight({
      ann: { ...PISTOL, at: [2, 2], carrying: ['first-aid-kit'] },
      bo: { at: [5, 2], hp: 0, maxHp: 40 },
      goon: { npc: 'goon', at: [30, 30] },
    });
    expect(commandsOf(table).slice(0, 2)).toMatchObject([{ do: 'move' }, { do: 'first-aid', target: 'bo' }]);
  });

  test('uses a feature that it finds to help, on the right side', () => {
    const table = fight({
      spy: { npc: 'spy', at: [8, 5] },
      goon: { npc: 'goon', at: [9, 9] },
      ann: { at: [2, 5], maxHp: 60 },
    });
    const verbs = verbsOf(table);
    expect(find(table, 'use')).toMatchObject({ target: 'ann' });
    expect(verbs.indexOf('use')).toBeLessThan(verbs.indexOf('attack'));
  });

  test('plays a hero’s talents: a second action, a mark that grants an attack, and an option that hits harder', () => {
    const turnOf = (hero, at) =>
      commandsOf(fight({ ann: { level: 3, str: 18, dex: 16, wis: 14, ...hero }, foe: { npc: 'elephant', at } }));
    const gunner = { holding: ['hunting-rifle'] };
    const marks = turnOf({ class: 'hunter', ...gunner }, [9, 0]);
    expect(marks).toContainEqual({ do: 'use', by: 'ann', feature: 'hunters-mark', target: 'foe' });
    const presses = turnOf({ class: 'commando', holding: ['machete'] }, [1, 0]).map((it) => it.feature ?? it.do);
    expect(presses.slice(0, 3)).toEqual(['attack', 'extra-effort', 'attack']);
    const swing = turnOf({ class: 'brawler', holding: ['machete'] }, [1, 0]).find((it) => it.do === 'attack');
    expect(swing.using).toContain('power-attack');
  });

  test('spends nothing on aiming in a turn in which it will throw', () => {
    const sleuth = { ...grenadier, class: 'sleuth', level: 3, wis: 16 };
    const table = fight({ ann: sleuth, ...gang });
    expect(find(table, 'attack', { plan: 'attack' }).using).toEqual(['weak-spot']);
    expect(verbsOf(table, { plan: 'throw' }).filter((verb) => verb !== 'move')).toEqual(['throw']);
  });

  test('is the same wherever an opponent is that it cannot see', () => {
    const turnWith = (at) =>
      suggestTurn(
        first(
          fight(
            { gangster: { npc: 'gangster', at: [5, 5] }, ann: { ...PISTOL, at: [1, 1] }, bo: { ...PISTOL, at, hp: 1 } },
            { walls: [wall([8, 0], [8, 40])] },
          ),
        ),
      );
    expect(turnWith([8, 5])).toEqual(turnWith([30, 30]));
  });

  test('knowing of nobody, it stays where it is and searches', () => {
    const table = fight({ goon: { npc: 'goon', at: [5, 5] }, ann: { at: [9, 5] } }, { walls: [wall([8, 0], [8, 12])] });
    expect(verbsOf(table)).toEqual(['search']);
    expect(alternativesFor(first(table)).targets).toEqual([]);
  });

  test('opens a door to reach an opponent that it has heard', () => {
    const table = fight(
      { ann: { ...PISTOL, at: [11, 5] }, dog: { npc: 'dog', at: [5, 5] }, goon: { npc: 'goon', at: [20, 5] } },
      { walls: [wall([8, 0], [8, 5]), wall([8, 6], [8, 40])] },
    );
    const door = { id: 'door', scene: table.who('ann').now.scene, from: [8, 5], to: [8, 6], av: 2, open: false };
    table.state = { ...table.state, doors: { door } };
    table.rolling(2).play({ do: 'attack', by: 'ann', with: '9mm-pistol', target: 'goon' });
    table.play({ do: 'end-turn', by: 'ann' });
    expect(verbsOf(table)).toEqual(['move', 'use-door', 'move', 'attack']);
  });

  test('offers only the plans that are open, and says what a dropped step spoils', () => {
    const table = fight({ dog: { npc: 'dog', at: [7, 5] }, ann: { at: [1, 5] } });
    expect(alternativesFor(first(table)).plans.map(({ name }) => name)).toEqual([
      'Attack',
      'Stay put',
      'Advance',
      'Take cover',
    ]);
    const [, bite] = withoutSteps(first(table), suggestTurn(first(table)), [0]);
    expect(bite.refusal).toMatch(/^ann is 30 ft away/);
  });

  test('in a chase, takes the way to gain ground that suits it best', () => {
    const table = fight(
      { ann: { str: 20, dex: 6, skills: ['athletics'], expertise: ['athletics'] }, goon: { npc: 'goon', at: [1, 0] } },
      {},
      { chase: { dc: 13, rounds: 1, prey: ['ann'], predator: ['goon'] } },
    );
    const option = (id, skill) => ({ id, name: id, attempt: [{ is: 'check', skill }] });
    const options = [option('tumble', 'acrobatics'), option('sprint', 'athletics')];
    const pick = { id: 'alley', name: 'Alley', kind: 'hazard', trials: [{ is: 'save', ability: 'str' }], options };
    table.rolling(10).play({ do: 'complication', scene: table.who('ann').now.scene, pick });
    expect(commandsOf(table)).toEqual([{ do: 'gain-ground', by: 'ann', option: 'sprint' }]);
  });
});

test('in a chase, a passenger takes the wheel from a fallen driver', () => {
  const cast = {
    ann: {},
    bo: { hp: 0 },
    goon: { npc: 'goon', at: [9, 0] },
    car: { vehicle: 'common-car', at: [3, 3], speed: 'stopped', driver: 'bo', passengers: ['ann'] },
  };
  const chase = { dc: 13, rounds: 4, prey: ['ann', 'bo'], predator: ['goon'] };
  const table = new Staged({ cast, order: ['ann', 'bo', 'goon'], chase });
  table.play({ do: 'complication', scene: table.who('ann').now.scene });
  expect(commandsOf(table)).toMatchObject([{ do: 'take-wheel' }, { do: 'change-speed', speed: 'low' }]);
});

describe('a suggested answer', () => {
  const answerAll = (table) => {
    for (const { creature } of table.prompt.questions) {
      const question = table.prompt.questions.find((one) => one.creature === creature);
      table.answer(creature, suggestAnswer(table.world, table.prompt, question));
    }
  };

  test('dives when that gets it clear, and not when it would only fall Prone in the blast', () => {
    const table = fight({
      ann: { at: [1, 10], dex: 16, holding: ['fragmentation-grenade'] },
      edge: { npc: 'enforcer', at: [14, 10] },
      middle: { npc: 'enforcer', at: [10, 10] },
    });
    table.dice = (sides) => (sides === 20 ? 15 : 1);
    table.play({ do: 'throw', by: 'ann', with: 'fragmentation-grenade', target: [10, 10] });
    const before = table.who('edge').now.hp;
    answerAll(table);
    expect([table.who('edge').now.hp, has(table.who('edge'), 'prone')]).toEqual([before, true]);
    expect(has(table.who('middle'), 'prone')).toBe(false);
  });

  test('takes an opportunity attack with its hardest weapon', () => {
    const table = fight({ ann: { at: [5, 5] }, goon: { npc: 'goon', at: [6, 5] } });
    table.play({ do: 'move', by: 'ann', path: [[4, 5]] });
    expect(suggestAnswer(table.world, table.prompt, table.prompt.questions[0])).toEqual({
      take: true,
      with: 'improvised-weapon',
    });
  });
});
