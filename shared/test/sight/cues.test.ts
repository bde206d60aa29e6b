import { expect, test } from 'vitest';
import { combatant, GM_SEAT, mayWatchDrag, weaponsOf } from '../../src/game.ts';
import { House, MARA, row, scene } from './house.ts';

const cuesOf = (house, seat, ...kinds) =>
  house
    .cards(seat)
    .flatMap(({ cues = [] }) => cues)
    .filter(({ is }) => kinds.length === 0 || kinds.includes(is));

const gist = ({ is, text }) => text ?? is;

/** Mara stands well back from the open door, and sees only a strip of the eastern room. */
function withGangster(at, more, face = 15) {
  const house = new House({ door: { open: true }, at: [2, 5] });
  const id = house.add('gangster', at, more);
  house.dice = (sides) => (sides === 20 ? face : 1);
  house.events = [];
  return { house, id };
}

test('a walk past a doorway is cued only as far as the party saw it', () => {
  const { house, id } = withGangster([12, 1]);
  const path = [2, 3, 4, 5, 6, 7, 8, 9].map((y) => [12, y]);
  const seen = path.filter((square) => withGangster(square).house.knows(id));
  house.play({ do: 'move', by: id, path });
  expect(cuesOf(house, GM_SEAT)).toMatchObject([{ is: 'walk', who: id, path: [[12, 1], ...path] }]);
  expect(seen.length).toBeLessThan(4);
  expect(cuesOf(house, 'ann')).toMatchObject([{ is: 'walk', who: id, path: seen, looks: { name: 'Gangster' } }]);
});

test('a walk that nobody sees is not cued', () => {
  const { house, id } = withGangster([12, 0]);
  house.play({ do: 'move', by: id, path: row(0, 13, 15) });
  expect(house.cards()).toEqual([]);
});

test('an NPC’s damage is a figure for the GM, and a word for players', () => {
  const { house, id } = withGangster([6, 5]);
  const before = house.state.creatures[id].hp;
  house.mara({ do: 'attack', with: '9mm-pistol', target: id, swap: true });
  expect(cuesOf(house, GM_SEAT).map(gist)).toEqual(['shot', `−${before - house.state.creatures[id].hp}`]);
  expect(cuesOf(house, 'ann')).toEqual([
    { is: 'shot', scene, from: [2.5, 5.5], to: [6.5, 5.5] },
    { is: 'callout', scene, at: [6.5, 5.5], text: 'Hurt', tone: 'harm' },
  ]);
});

test('a hero’s damage is a figure for everyone', () => {
  const { house, id } = withGangster([3, 5], {}, 19);
  const before = house.state.creatures[MARA].hp;
  house.play({
    do: 'attack',
    by: id,
    with: weaponsOf(combatant(house.world, id)).find(({ item }) => item.kind === 'melee').gear.id,
    swap: true,
    target: MARA,
  });
  expect(cuesOf(house, 'ann').map(gist)).toEqual(['swing', `−${before - house.state.creatures[MARA].hp}`]);
});

test.each([2, 19])('a blind shot at a lurker looks like one at nobody (d20 shows %i)', (face) => {
  const { house } = withGangster([6, 5], { hidden: true }, face);
  house.mara({ do: 'attack', with: '9mm-pistol', target: [6, 5], swap: true });
  expect(cuesOf(house, 'ann').map(gist)).toEqual(['shot']);
  expect(cuesOf(house, GM_SEAT)).toHaveLength(2);
});

test('a blast is cued for players only where they can see it go off', () => {
  const { house, id } = withGangster([12, 1]);
  house.play({ do: 'give', target: id, item: 'fragmentation-grenade' });
  house.play({ do: 'throw', by: id, with: 'fragmentation-grenade', target: [18, 0], swap: true });
  expect(cuesOf(house, GM_SEAT, 'blast')).toMatchObject([{ at: [18.5, 0.5], thrownFrom: [12.5, 1.5] }]);
  expect(cuesOf(house, 'ann')).toEqual([]);
});

test('a blast in sight does not show where an unseen hand threw it from', () => {
  const { house, id } = withGangster([12, 0]);
  house.play({ do: 'give', target: id, item: 'fragmentation-grenade' });
  house.play({ do: 'throw', by: id, with: 'fragmentation-grenade', target: [18, 5], swap: true });
  expect(cuesOf(house, 'ann')).toEqual([{ is: 'blast', scene, at: [18.5, 5.5], radius: 4 }]);
});

test.each([
  ['a token in sight, held in sight', [6, 5], [7.5, 5.5], true],
  ['a token in sight, held out of sight', [6, 5], [12.5, 0.5], false],
  ['a token out of sight, held in sight', [12, 0], [7.5, 5.5], false],
])('whether a player may watch the drag of %s', (_, from, at, isWatched) => {
  const { house, id } = withGangster(from);
  const watches = (seat) => mayWatchDrag(house.world, house.state.seats[seat], { scene, at, drag: { token: id } });
  expect([watches('ann'), watches(GM_SEAT)]).toEqual([isWatched, true]);
});
