import { describe, expect, test } from 'vitest';
import {
  campaignOf,
  combatant,
  isExplored,
  NOWHERE,
  newCampaign,
  planAttack,
  Region,
  sees,
  viewChangesBetween,
  viewFor,
  whyUnseeing,
  worldOf,
} from '../../src/game.ts';
import { ENFORCER, GANGSTER, GOON, LOOKOUT, ROBBER, Sample } from '../table/sample.ts';
import { DOOR, House, MARA, row, scene, wall } from './house.ts';

const paint = (house, squares, explored) => {
  const bounds = house.state.scenes[scene];
  const { runs } = Region.of(bounds).with([squares.map(([x, y]) => y * bounds.columns + x)]);
  return house.play({ do: 'paint-fog', scene, squares: runs, explored });
};
const why = (house) => whyUnseeing(worldOf(house.view), house.state.seats.ann)?.cause;

test('in the sample every hero sees the whole gang, and nobody the Lookout', () => {
  const table = new Sample();
  const gang = [GOON, GANGSTER, ENFORCER, ROBBER];
  for (const hero of ['mara-voss', 'jun-okada', 'tobias-kerr', 'ines-rocha'])
    expect(
      gang.filter((id) => sees(table.who(hero), table.who(id))),
      hero,
    ).toEqual(gang);
  expect(Object.keys(table.view('ann').creatures)).toEqual(expect.arrayContaining(gang));
  expect(table.view('ann').creatures[LOOKOUT]).toBeUndefined();
});

describe('exploring', () => {
  test('ground stays when the door closes, and whoever stands on it goes', () => {
    const house = new House();
    const goon = house.add('goon', [15, 5]);
    expect([house.hasExplored([15, 5]), house.knows(goon), house.lines()]).toEqual([false, false, []]);
    house.mara({ do: 'use-door', door: house.door.id, open: true });
    expect([house.hasExplored([15, 5]), house.knows(goon)]).toEqual([true, true]);
    house.mara({ do: 'use-door', door: house.door.id, open: false });
    expect([house.hasExplored([15, 5]), house.knows(goon)]).toEqual([true, false]);
    expect(isExplored(house.view, 'elsewhere', [0, 0, 5, 5])).toBe(false);
  });

  test('it grows at every square of a move, and is neither in the deed nor undone', () => {
    const house = new House({ door: { open: true }, at: [8, 2] });
    expect(house.hasExplored([19, 5])).toBe(false);
    house.mara({ do: 'move', path: [3, 4, 5, 6, 7, 8].map((y) => [8, y]) });
    expect(house.hasExplored([19, 5])).toBe(true);
    expect(house.history.at(-1).before.map(({ kind }) => kind)).toEqual(['creatures']);
    house.play({ do: 'undo', action: house.lastId });
    expect(house.hasExplored([19, 5])).toBe(true);
  });

  test('walls and floors are cut to it, and the rest is not sent', () => {
    const layout = {
      floors: [{ kind: 'timber', at: [0, 0], size: [20, 10] }],
      props: [{ kind: 'crate', at: [10, 1], size: [1, 1] }],
      lights: [{ at: [12, 2], range: 3 }],
      difficult: [[10, 2]],
      rubble: { walls: [wall([1, 1], [1, 2])], props: [], doors: [] },
      revision: 7,
    };
    const house = new House({ layout, walls: [wall([5, 0], [18, 0]), wall([10, 3], [15, 3])] });
    expect(house.view.layouts[scene]).toEqual({
      id: scene,
      walls: [wall([5, 0], [10, 0]), wall([10, 0], [10, 5]), wall([10, 6], [10, 10])],
      floors: [{ kind: 'timber', at: [0, 0], size: [10, 10] }],
      ...{ props: [], lights: [], difficult: [], drawings: [] },
    });
  });

  test('a step sends the walls that it uncovers, and not those already known', () => {
    const posts = Array.from({ length: 40 }, (_, n) => wall([n / 4, 0], [n / 4, 0.2], { cover: 'half' }));
    const house = new House({ walls: [...posts, wall([15, 5], [15, 6])] });
    const before = house.view;
    house.mara({ do: 'use-door', door: house.door.id, open: true });
    const { lists } = viewChangesBetween(before, house.view).find(({ kind }) => kind === 'layouts');
    expect(lists.walls.flatMap(({ add = [] }) => add)).toEqual([wall([15, 5], [15, 6])]);
  });

  test('a path into the unknown is accepted, and stops at the wall', () => {
    const house = new House({ visibility: 'none', at: [5, 2] });
    house.mara({ do: 'move', path: row(2, 6, 12) });
    expect(house.lines()).toEqual(['Mara Voss moves 20 ft and stops short.']);
    expect(house.view.layouts[scene].walls).toEqual([wall([10, 2], [10, 3])]);
  });

  test('what changes out of sight stays as it was last seen, until it is seen again', () => {
    const house = new House({ door: { open: true }, at: [2, 5], walls: [wall([5, 0], [5, 4])] });
    const goon = house.add('gangster', [15, 5]);
    house.play({ do: 'place', target: MARA, at: [4, 0] });
    const before = house.view;
    house.events = [];
    house.play({ do: 'move', by: goon, path: row(5, 14, 9) });
    house.play({ do: 'drop', by: goon, gear: 'pocket-pistol' });
    house.play({ do: 'use-door', by: goon, door: DOOR, open: false });
    expect([viewChangesBetween(before, house.view), house.lines()]).toEqual([[], []]);
    house.play({ do: 'place', target: MARA, at: [2, 5] });
    expect([house.door.open, Object.keys(house.view.loot).length]).toEqual([false, 1]);
  });

  test('an NPC that a seat plays is known in full, and lends its eyes', () => {
    const house = new House();
    const [dog, goon] = [house.add('dog', [12, 5], { hidden: true }), house.add('goon', [17, 5])];
    house.play({ do: 'hand-over', creature: dog, seat: 'ann' });
    expect([house.view.sheets[dog].is, house.knows(goon), house.hasExplored([19, 0])]).toEqual(['npc', true, true]);
  });
});

describe('the GM’s hand', () => {
  test('by hand, players see what is uncovered and whoever is in it, whatever the walls', () => {
    const house = new House({ fog: 'hand' });
    const [far, near] = [house.add('goon', [15, 5]), house.add('goon', [8, 5])];
    expect(why(house)).toBe('covered');
    paint(house, [[15, 5]], true);
    expect([house.knows(far), house.knows(near), house.hasExplored([8, 5])]).toEqual([true, false, false]);
    paint(house, [[15, 5]], false);
    expect(house.knows(far)).toBe(false);
  });

  test('with the fog off they see all but what is hidden', () => {
    const house = new House({ fog: 'off', door: { secret: true } });
    const [goon, lurker] = [house.add('goon', [15, 5]), house.add('goon', [8, 5], { hidden: true })];
    expect([house.knows(goon), house.knows(lurker), house.hasExplored([19, 9])]).toEqual([true, false, true]);
    expect(house.door).toBeUndefined();
  });

  test('undoing a stroke or a reset keeps what was explored since', () => {
    const house = new House({ walls: [wall([15, 0], [15, 10])] });
    paint(house, [[19, 0]], true);
    const stroke = house.lastId;
    house.play({ do: 'reset-fog', scene });
    const reset = house.lastId;
    expect([house.hasExplored([19, 0]), house.hasExplored([0, 0])]).toEqual([false, true]);
    for (const open of [true, false]) house.play({ do: 'set-door', door: DOOR, open });
    house.play({ do: 'undo', action: reset });
    expect([house.hasExplored([19, 0]), house.hasExplored([13, 5])]).toEqual([true, true]);
    house.play({ do: 'undo', action: stroke });
    expect([house.hasExplored([19, 0]), house.hasExplored([13, 5])]).toEqual([false, true]);
  });

  test('a stroke off the map, or a player’s, is refused', () => {
    const house = new House();
    const stroke = { do: 'paint-fog', scene, squares: [0, 201], explored: true };
    expect(house.send(stroke).reason).toBe('That is off the map.');
    expect(house.send({ ...stroke, squares: [0, 200] }, 'ann').reason).toBe('Only the GM can do that.');
  });
});

describe('light', () => {
  const hampering = (world, target) =>
    planAttack(combatant(world, MARA), { target, with: '9mm-pistol' }).modifiers.flatMap(({ is, source }) =>
      is === 'disadvantage' ? [source] : [],
    );

  test('a lamp is bright to half its range and dim beyond, and walls stop it', () => {
    const house = new House({ visibility: 'none', at: [7, 9], layout: { lights: [{ at: [8.5, 2.5], range: 6 }] } });
    const [bright, dim, dark] = [6, 3, 1].map((x) => house.add('goon', [x, 2]));
    expect([bright, dim, dark].map((id) => house.knows(id))).toEqual([true, true, false]);
    expect([bright, dim].map((id) => hampering(house.world, id))).toEqual([[], ['Poor visibility']]);
    house.play({ do: 'place', target: MARA, at: [13, 2] });
    expect([house.hasExplored([11, 2]), why(house)]).toEqual([false, 'darkness']);
  });

  test('a preview agrees with the roll although the lamp itself has not been found', () => {
    const layout = { lights: [{ at: [12.5, 5.5], range: 12 }] };
    const house = new House({ visibility: 'none', door: { open: true }, at: [8, 0], layout });
    const goon = house.add('goon', [7, 5]);
    expect(house.view.layouts[scene].lights).toEqual([]);
    expect([house.world, worldOf(house.view)].map((world) => hampering(world, goon))).toEqual([[], []]);
  });

  test('a flashlight lights the room while it is on, and shows its holder', () => {
    const house = new House({ visibility: 'none' });
    const goon = house.add('goon', [2, 5]);
    house.play({ do: 'give', target: MARA, item: 'flashlight' });
    const isMutual = () => [house.knows(goon), sees(combatant(house.world, goon), combatant(house.world, MARA))];
    expect(isMutual()).toEqual([false, false]);
    house.mara({ do: 'use', feature: 'kit-flashlight' });
    expect([...isMutual(), why(house)]).toEqual([true, true, undefined]);
    house.mara({ do: 'use', feature: 'kit-flashlight' });
    expect(isMutual()).toEqual([false, false]);
  });

  test('a flare and night vision overcome darkness, and neither overcomes haze', () => {
    for (const help of [
      { do: 'lay-cloud', scene, is: 'light', centre: [3, 5], radius: 10 },
      { do: 'give', target: MARA, item: 'night-vision-devices' },
    ]) {
      const house = new House({ visibility: 'none' });
      const goon = house.add('goon', [2, 5]);
      house.play(help);
      expect(house.knows(goon)).toBe(true);
      house.play({ do: 'edit-scene', scene, haze: true });
      expect([house.knows(goon), why(house)]).toEqual([false, 'smoke']);
    }
  });

  test('smoke is seen, and hides what is behind it', () => {
    const house = new House();
    const goon = house.add('goon', [1, 5]);
    house.play({ do: 'lay-cloud', scene, is: 'smoke', centre: [5, 5], radius: 10 });
    house.play({ do: 'reset-fog', scene });
    expect([house.knows(goon), house.hasExplored([1, 5]), Object.keys(house.view.areas).length]).toEqual([
      false,
      false,
      1,
    ]);
    house.play({ do: 'place', target: MARA, at: [5, 5] });
    expect(why(house)).toBe('smoke');
  });
});

test.each([
  ['blinded', { do: 'set-condition', target: MARA, condition: 'blinded', level: 1 }],
  ['unconscious', { do: 'set-hp', target: MARA, hp: 0 }],
])('a player whose hero is %s sees nobody, and is told why', (cause, command) => {
  const house = new House();
  const goon = house.add('goon', [5, 5]);
  expect(why(house)).toBeUndefined();
  house.play(command);
  expect([house.knows(goon), why(house)]).toEqual([false, cause]);
  house.play({ do: 'give-up-hero', hero: MARA });
  expect(why(house)).toBe('no-hero');
});

test('with no hero on a map, a player has an empty placeholder', () => {
  const view = viewFor(newCampaign('Secret plans'), 'ann');
  expect([campaignOf(view).scene, Object.keys(view.scenes)]).toEqual([NOWHERE, [NOWHERE]]);
  expect(whyUnseeing(worldOf(view), { heroes: [] }).cause).toBe('no-scene');
});
