import { GM_SEAT, viewFor, worldOf } from '@setpiece/shared';
import { expect, test } from 'vitest';
import { House, MARA, scene } from '../../shared/test/sight/house.ts';
import { callFor } from '../src/effects/calls.ts';
import { placeOn, setWay, takeWay } from '../src/map/tokens/ways.ts';

function callsIn({ state }) {
  return ['ann', GM_SEAT].map((seat) =>
    callFor({ world: worldOf(viewFor(state, seat)), scene: state.scenes[scene], seat: state.seats[seat] }),
  );
}

test('a seat is called for its turn, the turn before, and a roll, whoever is unseen between', () => {
  const house = new House();
  const [seen, unseen] = [house.add('goon', [2, 2]), house.add('goon', [15, 2])];
  expect(callsIn(house)).toEqual([undefined, undefined]);
  house.play({ do: 'start-combat', scene, review: true });
  for (const [place, target] of [seen, unseen, MARA].entries()) house.play({ do: 'reorder', target, place });
  house.play({ do: 'begin-combat', scene });
  expect(callsIn(house)).toEqual(['You are next', 'Your turn']);
  house.play({ do: 'next-turn', scene });
  expect(callsIn(house)).toEqual(['You are next', 'Your turn']);
  house.play({ do: 'next-turn', scene });
  expect(callsIn(house)).toEqual(['Your turn', 'You are next']);
  house.play({ do: 'ask-roll', scene, creatures: [MARA], trial: { is: 'check', skill: 'perception' } });
  expect(callsIn(house)).toEqual(['Waiting for you', 'You are next']);
});

test('a token takes up its way from where it is, and is not drawn across an unseen stretch', () => {
  const squares = [0, 1, 2, 6].map((x) => [x, 0]);
  setWay(['goon'], squares, [6, 0]);
  const way = [[48, 0], ...takeWay('goon', [288, 0], [48, 0])];
  expect([0, 0.25, 0.5, 0.75, 1].map((share) => placeOn(way, share)[0])).toEqual([48, 72, 96, 96, 288]);
});
