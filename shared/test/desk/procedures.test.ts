import { describe, expect, test } from 'vitest';
import { dcsByLevel, encounterIn, has, TRAVEL, timeNow, travelMinutes, turnIn } from '../../src/game.ts';
import { Desk, scene } from './desk.ts';

const pair = { hero: 'ann', npc: 'goon' };

test.each([
  [1, [13, 17], [11, 13], [12, 15]],
  [4, [13, 18], [11, 14], [13, 16]],
  [5, [14, 20], [11, 14], [13, 17]],
  [8, [15, 21], [12, 15], [14, 18]],
  [10, [16, 23], [12, 15], [14, 19]],
])('the DCs of level %i', (level, ...dcs) => {
  const trials = [
    { is: 'check', skill: 'stealth' },
    { is: 'check', ability: 'str' },
    { is: 'save', ability: 'dex' },
  ];
  expect(trials.map((trial) => dcsByLevel(level, trial))).toEqual(dcs);
});

describe('travel', () => {
  test('takes what the table says, and moves the clock', () => {
    for (const [method, { hour, shift, day }] of Object.entries(TRAVEL))
      expect([hour, shift, day].map((miles) => travelMinutes({ method, miles }))).toEqual([
        60,
        480,
        day > shift ? 1440 : 480,
      ]);
    const table = new Desk();
    const start = timeNow(table.world);
    table.play({ do: 'travel', method: 'car', miles: 900 });
    expect(timeNow(table.world) - start).toBe(26 * 60);
  });

  test('is refused in a fight, and past a year', () => {
    expect(new Desk({ order: ['ann'] }).send({ do: 'travel', method: 'car', miles: 5 }).reason).toMatch(/fight/);
    expect(new Desk().send({ do: 'travel', method: 'walking', miles: 20_000 }).reason).toMatch(/over a year/);
  });
});

describe('a hack', () => {
  const steps = [
    { goal: 'Get in', dc: 20 },
    { goal: 'Copy the accounts', dc: 15 },
    { goal: 'Start the sprinklers', dc: 25 },
  ];
  const begun = () => new Desk({ cast: { ann: { at: [1, 1], int: 18 } } }).begin({ is: 'hack', hero: 'ann', steps });

  test('goes as the book’s example does: in, the data, but not the sprinklers', () => {
    const table = begun();
    expect(table.seenBy('ann')).not.toContain('sprinklers');
    table.roll('ann', 18).roll('ann', 12).roll('ann', 20);
    expect(table.log).toMatch(/succeeds: Get in.*succeeds: Copy the accounts.*fails: Start the sprinklers.*is over/s);
    expect(table.request).toBeUndefined();
  });

  test('ends when access fails', () => {
    const table = begun().roll('ann', 15);
    expect([table.lastLine, table.request]).toEqual(['Without access, the hack ends there.', undefined]);
  });

  test('against a hacker is three contests', () => {
    const table = new Desk().begin({ is: 'hacker-duel', ...pair });
    table.roll('ann', 20, 1).roll('ann', 1, 20).roll('ann', 20, 1);
    expect(table.log).toMatch(/gets in unnoticed.*is traced.*takes control/s);
    expect(table.request).toBeUndefined();
  });
});

describe('a social contest', () => {
  test('sets the book’s rolls against each other', () => {
    const table = new Desk().begin({ is: 'social', ...pair, approach: 'sell' }).roll('ann', 20, 1);
    expect(JSON.stringify(table.lastRoll.title)).toContain('Intelligence (Vehicles)');
    expect(table.lastLine).toMatch(/makes a deal with/);
  });

  test('is lost on a tie with a save', () => {
    const cast = { thug: { at: [4, 4], npc: 'goon' } };
    const { total } = new Desk({ cast })
      .begin({ is: 'social', ...pair, approach: 'favor' })
      .roll('ann', 1, 10).lastRoll;
    const table = new Desk({ cast }).begin({ is: 'social', ...pair, approach: 'favor' }).roll('ann', total, 10);
    expect(table.lastLine).toMatch(/refuses/);
  });

  test('against a DC leaves the NPC’s dice alone, and never names a hidden one', () => {
    const table = new Desk();
    table.play({ do: 'edit-creature', target: 'goon', hidden: true });
    table.events = [];
    table.begin({ is: 'social', ...pair, approach: 'lie', dc: 12 });
    expect(table.seenBy('ann')).not.toMatch(/goon/i);
    table.roll('ann', 12);
    expect(table.seenBy('ann')).not.toMatch(/goon/i);
    expect(table.seenBy('ann')).toContain('believes');
  });
});

describe('a standoff', () => {
  test('by stare is won by a champion, or lost by a group', () => {
    expect(new Desk().begin({ is: 'stare-down', ...pair }).roll('ann', 20, 1).lastLine).toBe(
      'The opponents back down.',
    );
    const table = new Desk().begin({ is: 'group-stare-down', creatures: ['ann', 'bob', 'goon'], dc: 13 }, 20);
    expect(table.roll('ann', 20).roll('bob', 1).lastLine).toMatch(/call for surrender/);
  });

  test('by duel gives the winner the first turn', () => {
    const table = new Desk().begin({ is: 'duel', ...pair, trial: { is: 'check', skill: 'endurance' } });
    table.roll('ann', 1, 20);
    expect(encounterIn(table.world, scene).order.map(({ creature }) => creature)).toEqual(['goon', 'ann']);
    expect(turnIn(table.world, scene)).toBe('goon');
  });

  test('over a hostage can be talked out', () => {
    const table = new Desk().begin({ is: 'hostage', ...pair, approach: 'intimidate' }).roll('ann', 20, 1);
    expect(table.lastLine).toMatch(/lets the hostage go/);
  });

  const shot = { is: 'hostage-shot', ...pair, hostage: 'bob', with: '9mm-pistol' };
  const holding = (hp) => new Desk({ cast: { bob: { at: [6, 1] }, goon: { npc: 'goon', at: [5, 1], hp } } });

  test('over a hostage ends if the one attack drops the villain', () => {
    const table = holding(1).begin(shot, 19, 10);
    expect([table.lastLine, encounterIn(table.world, scene)]).toEqual([expect.stringMatching(/is free/), undefined]);
  });

  test('over a hostage turns on the hostage if it does not, and then to combat', () => {
    const table = holding(5).begin(shot, 2, 2, 10, 10, 10);
    expect(table.log).toMatch(/carries out the threat.*Combat starts/s);
    expect(table.events.filter(({ card, to }) => card.kind === 'attack' && to.includes('gm'))).toHaveLength(2);
  });

  test('needs a hero and an NPC', () => {
    const procedure = { is: 'stare-down', hero: 'ann', npc: 'bob' };
    expect(new Desk().send({ do: 'run-procedure', scene, procedure }).reason).toMatch(/one NPC/);
  });
});

describe('a landslide', () => {
  const slide = { is: 'landslide', dc: 13, severity: 'deadly', escape: true, burial: 'failed-save' };
  const buried = () => new Desk().begin(slide).roll('ann', 20).roll('bob', 1).roll('bob', 1, 3, 4);

  test('batters and buries whoever cannot outrun it, until someone digs', () => {
    const table = buried();
    expect([table.who('ann').now.hp, table.who('bob').now.hp]).toEqual([20, 13]);
    table.roll('ann', 1).roll('bob', 1);
    expect(has(table.who('bob'), 'restrained')).toBe(true);
    table.roll('ann', 20).roll('bob', 1);
    expect([has(table.who('bob'), 'restrained'), table.request]).toEqual([false, undefined]);
  });

  test('deals half on a save, and can call for a Strength save against burial', () => {
    const table = new Desk().begin({ ...slide, escape: false, burial: 'strength-save', creatures: ['ann'] });
    table.roll('ann', 20, 3, 4).roll('ann', 1);
    expect([table.who('ann').now.hp, has(table.who('ann'), 'restrained')]).toEqual([17, true]);
  });

  test('ends in rescue when the GM calls off the digging', () => {
    const table = buried();
    table.play({ do: 'withdraw-roll', request: table.request.id });
    expect(has(table.who('bob'), 'restrained')).toBe(false);
  });

  test('asks nothing more of a hero who is removed', () => {
    const table = buried().roll('bob', 1);
    table.play({ do: 'remove', target: 'ann' });
    expect(table.request.asked).toEqual([{ creature: 'bob' }]);
  });
});
