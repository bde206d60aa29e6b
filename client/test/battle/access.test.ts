import { combatant, shelterAt } from '@setpiece/shared';
import { describe, expect, test } from 'vitest';
import { spoken } from '../../src/access/news.ts';
import { cycled, nudged, workNearestDoor } from '../../src/access/pointing.ts';
import { sightsOf } from '../../src/access/sights.ts';
import { bearingOf } from '../../src/access/words.ts';
import { IDLE } from '../../src/battle/tools/tool.ts';
import { desk, GANGSTER, GOON, MARA } from './desk.ts';

function marasTurn() {
  const mara = desk(MARA);
  mara.fight(MARA);
  return { ...mara, list: (heading) => new Map(sightsOf(mara.situation())).get(heading) };
}

describe('the cursor', () => {
  test('starts from the actor, stops at the edge, and lets go of a fixed aim', () => {
    const situation = marasTurn().situation();
    expect(nudged({ tool: IDLE }, [1, 0], situation).square).toEqual([12, 10]);
    expect(nudged({ tool: IDLE, square: [0, 3] }, [-1, 0], situation).square).toEqual([0, 3]);
    const { tool } = nudged(cycled({ tool: IDLE }, 1, situation), [0, 1], situation);
    expect(tool).toMatchObject({ is: 'aiming', target: undefined });
  });

  test('goes through the opponents nearest first, and back', () => {
    const situation = marasTurn().situation();
    const first = cycled({ tool: IDLE }, 1, situation);
    const second = cycled(first, 1, situation);
    expect([first, second, cycled(second, -1, situation)].map(({ tool }) => tool.target)).toEqual([
      GOON,
      GANGSTER,
      GOON,
    ]);
  });
});

describe('the list of what a hero sees', () => {
  test('north is up', () => {
    const { actor } = marasTurn().situation();
    const points = [
      [11.5, 0],
      [20, 10.5],
      [11.5, 20],
      [0, 10.5],
      [6.5, 5.5],
    ];
    expect(points.map((point) => bearingOf(actor, point))).toEqual(['north', 'east', 'south', 'west', 'north-west']);
  });

  test('gives distance, direction, cover and chance, and a move that goes as far as it can', () => {
    const { list, table, now } = marasTurn();
    const { text, deeds } = list('Opponents').find(({ id }) => id === GANGSTER);
    expect(text).toMatch(/^Gangster, .* 40 ft east\. 50% to hit with .*, against half cover\.$/);
    expect(deeds[0].label).toBe('Attack Gangster: 50%');
    table.play(deeds[1].command);
    expect(now(MARA).spent.feet).toBeGreaterThanOrEqual(25);
    expect(now(MARA).at[0]).toBeGreaterThanOrEqual(15);
  });

  test('leads to cover', () => {
    const { list, table, now } = marasTurn();
    const cover = () => shelterAt(combatant(table.world, MARA), now(MARA).at, combatant(table.world, GOON))?.grade;
    expect(cover()).toBeUndefined();
    table.play(list('Cover').at(-1).deeds[0].command);
    expect(cover()).toBe('total');
  });

  test('leads to a door, and then works it', () => {
    const { situation, table } = desk(MARA);
    const doors = () => new Map(sightsOf(situation())).get('Doors');
    const { id, deeds } = doors().find(({ text }) => text.startsWith('Closed'));
    expect(workNearestDoor({ tool: IDLE }, situation()).say).toBe('Mara Voss is next to no door.');
    table.play(deeds[0].command);
    const [open] = doors().find((door) => door.id === id).deeds;
    expect(workNearestDoor({ tool: IDLE }, situation()).send).toEqual(open.command);
    table.play(open.command);
    expect(table.state.doors[id].open).toBe(true);
  });
});

test('a roll is announced by its verdict and total', () => {
  const roll = { is: 'roll', title: [{ name: 'Mara', side: 'heroes' }, ' shoots Goon'], faces: [9], total: 14 };
  expect(spoken({ ...roll, verdict: { text: 'Miss' }, against: { value: 16 } })).toBe(
    'Mara shoots Goon. Miss. 14 against 16.',
  );
});
