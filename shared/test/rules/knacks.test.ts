import { expect, test } from 'vitest';
import { defineFeature } from '../../src/engine/features/hooks.ts';
import { breathLeft, diveBudget, has, lacksAir, movementLeft, sees } from '../../src/game.ts';
import { content } from '../scenario/content.ts';
import { Staged, scene } from './staged.ts';

/** A fight in which the goon, whose turn it is, has one trait with these knacks. */
function gifted(knacks, { map, ann = [20, 20], block }: Record<string, object> = {}) {
  content.features.set('gift', defineFeature('trait')('Gift', 'For one test.', knacks));
  const table = new Staged({
    cast: { goon: { npc: 'goon', at: [1, 1] }, ann: { at: ann } },
    map,
    order: ['goon', 'ann'],
  });
  table.play({ do: 'edit-npc', target: 'goon', block: { ...content.npcs.get('goon'), traits: ['gift'], ...block } });
  return table;
}
const step = (to, mode?) => ({ do: 'move', by: 'goon', path: [to], mode });

test.each([
  [{ ignoresDifficultGround: true }, { difficult: [[2, 1]] }],
  [{ naturalModes: ['swim'] }, { water: [[2, 1]] }],
])('%o makes a difficult step cost 5 ft', (knacks, map) => {
  const table = gifted(knacks, { map });
  table.play(step([2, 1]));
  expect(movementLeft(table.who('goon'))).toBe(25);
});

test.each([
  ['fly', false],
  ['run', true],
])('a flyby by way of %s provokes: %s', (mode, provokes) => {
  const table = gifted({ unprovoking: 'flying' }, { ann: [0, 1], block: { modes: { fly: 30 } } });
  table.play(step([2, 1], mode));
  expect(!!table.prompt).toBe(provokes);
});

test('a swarm’s space is open both ways, also in a player’s view', () => {
  const table = gifted({ sharesSpace: true }, { ann: [2, 1] });
  table.play(step([2, 1]));
  table.play(step([3, 1]));
  table.play({ do: 'next-turn', scene });
  table.play({ do: 'move', by: 'ann', path: [[3, 1]] }, 'ann');
  expect(table.who('ann').now.at).toEqual([3, 1]);
});

test('dragging can be at full speed', () => {
  const table = gifted({ dragsFreely: true }, { ann: [0, 1] });
  table.rolling(20, 1).play({ do: 'grapple', by: 'goon', target: 'ann' });
  table.play(step([2, 1]));
  expect([movementLeft(table.who('goon')), table.who('ann').now.at]).toEqual([25, [1, 1]]);
});

test('a dive can be shorter and end upright', () => {
  const table = gifted({ dives: { feet: 10, staysUp: true } });
  table.play({
    do: 'template',
    scene,
    shape: { is: 'square', corner: [1, 1], feet: 10 },
    condition: { is: 'blinded' },
    dive: true,
  });
  table.answer('goon', { take: true });
  const goon = table.who('goon');
  expect([diveBudget(goon).feet, has(goon, 'prone'), has(goon, 'blinded')]).toEqual([10, false, false]);
});

test('night vision pierces darkness, but not fog', () => {
  const table = gifted({ seesInDark: true }, { map: { visibility: 'none' } });
  expect([sees(table.who('goon'), table.who('ann')), sees(table.who('ann'), table.who('goon'))]).toEqual([true, false]);
  table.play({ do: 'edit-scene', scene, haze: true });
  expect(sees(table.who('goon'), table.who('ann'))).toBe(false);
});

test('breath can last longer, or not be needed', () => {
  const map = { underwater: true };
  expect(breathLeft(gifted({ holdsBreath: (minutes) => minutes * 2 }, { map }).who('goon'))).toBe(40);
  const table = gifted({ breathes: 'water' }, { map });
  expect([lacksAir(table.who('goon')), lacksAir(table.who('ann'))]).toEqual([false, true]);
});

test('a burrower has total cover under the ground, and a hoverer does not fall', () => {
  const table = gifted({ hovers: true }, { ann: [2, 1], block: { modes: { burrow: 10, fly: 10 } } });
  table.play({ do: 'change-height', by: 'goon', to: -5 });
  const punch = { do: 'attack', by: 'ann', with: 'unarmed-strike', target: 'goon' };
  table.play({ do: 'next-turn', scene });
  expect(table.send(punch).reason).toMatch(/total cover/);
  table.play({ do: 'set-height', target: 'goon', height: 30 });
  table.play({ do: 'set-condition', target: 'goon', condition: 'stunned', level: 1 });
  expect(table.who('goon').now.height).toBe(30);
});
