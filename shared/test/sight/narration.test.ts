import { describe, expect, test } from 'vitest';
import { campaignOf, OPPORTUNITY_ATTACK, seatPlayer, viewFor } from '../../src/game.ts';
import { House, MARA, row, scene, wall } from './house.ts';

function fight(house, ...first) {
  house.play({ do: 'start-combat', scene, review: true });
  for (const [place, target] of first.entries()) house.play({ do: 'reorder', target, place });
  house.play({ do: 'begin-combat', scene });
  house.events = [];
  house.dice = (sides) => Math.min(sides, 15);
}

/** Mara stands under a lamp, and the rest of the room is dark. */
const spotlit = () => new House({ visibility: 'none', layout: { lights: [{ at: [9.5, 5.5], range: 0.9 }] } });

test('a shot from the dark is explained without its shooter, weapon or range', () => {
  const house = spotlit();
  const gangster = house.add('gangster', [3, 5]);
  house.dice = (sides) => (sides === 20 ? 15 : 3);
  house.play({ do: 'attack', by: gangster, with: 'pocket-pistol', target: MARA });
  expect(house.lines()).toEqual([
    'Someone shoots Mara Voss',
    expect.any(String),
    expect.stringMatching(/^Mara Voss takes/),
  ]);
  expect(house.cards()[0].verdict.text).toBe('Hit');
  expect(JSON.stringify([house.cards(), house.view])).not.toMatch(/Gangster|Pocket|30 ft|rolled/);
  expect(house.lines('gm')).toContain('Gangster shoots Mara Voss');
});

test('a modifier does not name somebody in the dark, and a grappler is known by touch', () => {
  const house = spotlit();
  const goon = house.add('goon', [8, 5]);
  house.mara({ do: 'attack', with: '9mm-pistol', target: [2, 2] });
  expect(house.cards()[0].notes[0]).toContain('Someone unseen within 5 ft');
  const faces = [20, 1];
  house.dice = () => faces.shift();
  house.play({ do: 'grapple', by: goon, target: MARA });
  expect(house.lines()).toContain('Someone tries to grapple Mara Voss (Athletics)');
  expect(house.knows(goon)).toBe(true);
});

// Through the doorway Mara sees rows 4 to 6 of column 12.
test.each([
  ['all of it', [12, 5], row(5, 13, 15), ['Goon moves 15 ft.']],
  ['none of it', [12, 0], row(0, 13, 15), []],
  [
    'its end',
    [12, 2],
    [
      [12, 3],
      [12, 4],
      [12, 5],
      [13, 5],
    ],
    ['Goon comes into view and moves 10 ft.'],
  ],
  [
    'its start',
    [12, 5],
    [
      [12, 4],
      [12, 3],
    ],
    ['Goon moves 5 ft and is lost from sight.'],
  ],
  [
    'its middle',
    [12, 3],
    [
      [12, 4],
      [12, 5],
      [12, 6],
      [12, 7],
    ],
    ['Goon comes into view, moves 10 ft and is lost from sight.'],
  ],
])('players who see %s of a move are told that much', (_, at, path, lines) => {
  const house = new House({ door: { open: true }, at: [0, 5] });
  const goon = house.add('goon', at);
  house.events = [];
  house.play({ do: 'move', by: goon, path });
  expect(house.lines()).toEqual(lines);
});

test('a foe who is shot down behind a low wall is seen to die, and stays on the map', () => {
  const house = new House({ walls: [wall([4, 3], [4, 8], { cover: 'half' })] });
  const goon = house.add('goon', [3, 5]);
  house.play({ do: 'set-hp', target: goon, hp: 0 });
  expect([house.view.creatures[goon].status, house.lines().at(-1)]).toEqual(['dead', expect.stringContaining('Goon')]);
});

describe('the table does not wait on a creature that the players do not know of', () => {
  test('it dives if it can reach safety, and the GM can have it asked after all', () => {
    const house = new House({ at: [9, 9] });
    const lurker = house.add('goon', [2, 0], { hidden: true });
    house.play({ do: 'give', target: MARA, item: 'fragmentation-grenade' });
    house.dice = (sides) => Math.min(sides, 15);
    house.mara({ do: 'throw', with: 'fragmentation-grenade', target: [2, 3], swap: true });
    expect([house.prompt, house.lines().at(-1)]).toEqual([undefined, 'Nobody in sight is caught.']);
    expect(house.lines('gm').join()).toMatch(/Goon takes Dive for Cover without being asked.*is safe/);
    house.play({ do: 'overrule', action: house.lastId, ruling: { askAgain: true } });
    expect(house.prompt.questions.map(({ creature }) => creature)).toEqual([lurker]);
    expect(Object.values(house.view.prompts)).toMatchObject([{ title: 'The GM is deciding', questions: [] }]);
    expect(JSON.stringify(house.view.prompts)).not.toContain('hazard');
  });

  test.each([
    ['ask', false],
    ['always', true],
  ])('with the standing answer %s, whether it swings at a passer-by is %s', (answer, swings) => {
    const house = new House();
    const lurker = house.add('goon', [8, 4], { hidden: true });
    house.play({ do: 'set-standing', by: lurker, offer: OPPORTUNITY_ATTACK, answer });
    fight(house, MARA);
    house.dice = () => 2;
    house.mara({ do: 'move', path: row(5, 8, 5) });
    expect([house.prompt, house.state.creatures[MARA].at, house.knows(lurker)]).toEqual([undefined, [5, 5], swings]);
    expect(house.lines('gm').join().includes('passes up Opportunity Attack')).toBe(!swings);
  });

  test('the server rolls its dice, but on its own turn the GM does', () => {
    const house = new House();
    const lurker = house.add('goon', [15, 5]);
    fight(house, MARA, lurker);
    house.play({ do: 'edit-campaign', options: { physicalDice: 'everyone' } });
    house.play({ do: 'save', by: lurker, ability: 'dex' });
    expect(house.prompt).toBeUndefined();
    house.mara({ do: 'end-turn' });
    house.play({ do: 'save', by: lurker, ability: 'dex' });
    expect(house.prompt.title).toBe('Roll the dice');
  });
});

test('a hidden mummy’s glare tells players nothing', () => {
  const house = new House();
  const mummy = house.add('mummy', [7, 5], { hidden: true });
  house.play({ do: 'use', by: mummy, feature: 'dreadful-glare-11', target: MARA });
  expect([house.lines(), house.lines('gm').at(-1)]).toEqual([[], 'Mara Voss is unmoved by Mummy.']);
});

test('a boomerang comes back from a square whether or not it hit somebody there', () => {
  const house = new House();
  const lurker = house.add('goon', [6, 5], { hidden: true });
  house.play({ do: 'give', target: MARA, item: 'boomerang' });
  house.dice = (sides) => Math.min(sides, 18);
  const { hp } = house.state.creatures[lurker];
  house.mara({ do: 'attack', with: 'boomerang', target: [6, 5], swap: true });
  expect([house.state.creatures[lurker].hp < hp, house.state.loot]).toEqual([true, {}]);
});

test('a blind shot at a foe that the party sees shows its verdict', () => {
  const house = new House();
  const goon = house.add('goon', [5, 5]);
  house.dice = (sides) => Math.min(sides, 18);
  house.mara({ do: 'attack', with: '9mm-pistol', target: goon, using: ['blind'] });
  expect(house.cards().find(({ is }) => is === 'roll').verdict.text).toBe('Hit');
});

test('a split party hears its own scene, everybody’s talk, and its own handouts', () => {
  const house = new House();
  house.play({ do: 'new-scene', name: 'Roof' });
  const roof = campaignOf(house.state).scene;
  house.play({ do: 'add-hero', scene: roof, hero: 'jun-okada', near: [4, 4] });
  house.apply(seatPlayer(house.state, 'bo', 'Bo'));
  house.play({ do: 'pick-hero', hero: 'jun-okada' }, 'bo');
  house.play({ do: 'write-handout', title: 'Orders' });
  const handout = `${house.lastId}.handout.1`;
  house.events = [];
  house.play({ do: 'share-handout', handout, to: ['bo'] });
  house.play({ do: 'start-combat', scene: roof });
  house.mara({ do: 'drop-prone' });
  house.play({ do: 'say', text: 'Where are you?' }, 'bo');
  const [ann, bo] = ['ann', 'bo'].map((seat) => JSON.stringify([viewFor(house.state, seat), house.cards(seat)]));
  expect(ann).not.toMatch(/Roof|Combat starts|Orders/);
  expect(bo).not.toMatch(/"name":"House","columns"|drops Prone/);
  expect([ann, bo].map((heard) => heard.includes('Where are you?'))).toEqual([true, true]);
  expect(viewFor(house.state, 'bo').handouts[handout].to).toEqual(['bo']);
  expect(house.view.creatures['jun-okada'].at).toEqual([0, 0]);
});
