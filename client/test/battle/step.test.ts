import { describe, expect, test } from 'vitest';
import { stillInHand } from '../../src/battle/tools/situation.ts';
import { FRESH_TEMPLATE, templateAt } from '../../src/battle/tools/templates.ts';
import { IDLE } from '../../src/battle/tools/tool.ts';
import { facesIn } from '../../src/hud/prompts/faces.ts';
import { clickAt } from '../../src/map/stage/pointer.ts';
import { desk, GANGSTER, GOON, MARA, TOBIAS } from './desk.ts';

const tapAt = (at, more = {}) => ({ ...clickAt(at), ...more });
const tap = (x, y, more?) => tapAt([x + 0.5, y + 0.5], more);
const drag = ([x, y], [toX, toY]) => [
  { is: 'drag-start', at: [x + 0.5, y + 0.5] },
  { is: 'drag-end', at: [toX + 0.5, toY + 0.5] },
];
const pick = (creature) => ({ is: 'pick', creature });

describe('moving', () => {
  test('a click walks there, and a finger has to touch twice', () => {
    const { feed, now } = desk(MARA);
    feed(IDLE, tap(12, 10));
    const touched = feed(IDLE, tap(13, 10, { touch: true }));
    expect(now(MARA).at).toEqual([12, 10]);
    feed(touched.tool, tap(13, 10, { touch: true }));
    expect(now(MARA).at).toEqual([13, 10]);
  });

  test('the chosen mode prices the move, and one that the creature lacks is ignored', () => {
    const { feed, fight, hand, now } = desk(MARA);
    fight(MARA);
    hand.mode = 'climb';
    feed(IDLE, tap(12, 10));
    expect(now(MARA)).toMatchObject({ mode: 'climb', spent: { feet: 10 } });
    hand.mode = 'fly';
    expect(feed(IDLE, tap(13, 10)).send.mode).toBeUndefined();
  });

  test('a click too far away says why, where the GM’s drag places the token', () => {
    const { feed, fight } = desk(MARA);
    fight(MARA);
    expect(feed(IDLE, tap(19, 10))).toMatchObject({ send: undefined, say: expect.stringContaining('has 30 ft') });
    expect(feed(IDLE, ...drag([11, 10], [19, 10])).send).toEqual({ do: 'place', target: MARA, at: [19, 10] });
  });

  test('dragging any square of a mount is its rider’s move, and takes both', () => {
    const { feed, play, addNpc, now } = desk(MARA);
    const horse = addNpc('horse', [12, 9], 'heroes');
    play({ do: 'mount', by: MARA, target: horse });
    expect(feed(IDLE, ...drag([13, 10], [14, 10])).send).toMatchObject({ do: 'move', by: MARA });
    expect([now(horse).at, now(MARA).at, now(MARA).riding]).toEqual([[13, 9], [13, 9], horse]);
  });
});

describe('aiming', () => {
  test('the GM’s click selects a foe, but on a hero’s turn it aims, and a second fires', () => {
    const { feed, fight } = desk(MARA);
    expect(feed(IDLE, tap(18, 8)).select).toBe(GANGSTER);
    fight(MARA);
    const aimed = feed(IDLE, tap(18, 8));
    expect(aimed).toEqual({ tool: { is: 'aiming', with: '9mm-pistol', using: [], target: GANGSTER } });
    expect(feed(aimed.tool, tap(15, 7)).send).toBeUndefined();
    expect(feed(aimed.tool, tap(18, 8, { button: 'secondary' }))).toEqual({ tool: IDLE });
    expect(feed(aimed.tool, tap(18, 8)).send).toMatchObject({ do: 'attack', target: GANGSTER });
  });

  test('a suppressed row is straight, and no wider than the gun covers', () => {
    const { feed, fight } = desk(MARA);
    fight(MARA);
    const { tool } = feed({ is: 'suppressing', with: '9mm-pistol' }, tap(14, 9), tap(15, 13));
    expect(feed(tool, tap(14, 10)).send.area).toEqual([
      [14, 9],
      [14, 10],
    ]);
  });

  test('a launcher goes with the grenade', () => {
    const { feed, play } = desk(TOBIAS);
    play({ do: 'give', target: TOBIAS, item: 'grenade-launcher' });
    const tool = { is: 'throwing', with: 'fragmentation-grenade', launcher: 'grenade-launcher' };
    expect(feed(tool, tap(12, 9), tap(12, 9)).send).toMatchObject({ do: 'throw', launcher: 'grenade-launcher' });
  });

  test('a smash keeps the very point that was clicked, and a refusal keeps the tool', () => {
    const { feed } = desk(MARA);
    const last = feed({ is: 'smashing', with: 'knife' }, tapAt([18.1, 8.5]), tap(18, 8));
    expect(last).toEqual({
      tool: { is: 'smashing', with: 'knife', at: [18.1, 8.5] },
      say: expect.stringContaining('reaches 5 ft'),
    });
  });

  test('a tool is dropped when its gear or its target leaves the table', () => {
    const { situation, play } = desk(MARA);
    const tool = { is: 'aiming', with: 'knife', using: [], target: GOON };
    expect(stillInHand(tool, situation())).toBe(tool);
    play({ do: 'remove', target: GOON });
    expect(stillInHand(tool, situation())).toBe(IDLE);
    play({ do: 'take-gear', target: MARA, gear: 'knife' });
    expect(stillInHand({ ...tool, target: GANGSTER }, situation())).toBe(IDLE);
  });
});

describe('templates', () => {
  const cone = { ...FRESH_TEMPLATE, shape: 'cone' };

  test('a cone takes its start, its direction, and a second click there', () => {
    const { send } = desk().feed(cone, tap(15, 7), tap(12, 9), tap(12, 7), tap(12, 7));
    expect(send.shape).toEqual({ is: 'cone', from: GOON, toward: [12, 7], feet: 15 });
  });

  test('another click on its start lets go of it', () => {
    expect(desk().feed(cone, tap(15, 7), tap(12, 7), tap(15, 7), tap(14, 9)).tool).toEqual({ ...cone, from: [14, 9] });
  });

  test('mistyped dice are named, and the settings are kept', () => {
    const tool = { ...FRESH_TEMPLATE, effect: { damage: { dice: '3d', type: 'fire' } } };
    expect(desk().feed(tool, tap(14, 9), tap(14, 9))).toEqual({
      tool: { ...tool, at: [14, 9] },
      say: expect.stringContaining('2d6+3'),
    });
  });

  test('while dives are awaited, a click sends the diver there', () => {
    const { feed, now } = desk();
    feed({ ...FRESH_TEMPLATE, feet: 5, effect: { ...FRESH_TEMPLATE.effect, dive: true } }, tap(11, 10), tap(11, 10));
    expect(feed(IDLE, tap(20, 10)).say).toBe('Mara Voss cannot dive there.');
    feed(IDLE, tap(13, 10));
    expect(now(MARA)).toMatchObject({ at: [13, 10], hp: 28 });
  });
});

describe('with no map', () => {
  function board() {
    const at = desk(MARA);
    at.play({ do: 'new-scene', name: 'Alley', mapless: true });
    at.play({ do: 'add-hero', scene: '', hero: MARA, near: [0, 0] });
    return { ...at, goon: at.addNpc('goon', [0, 0]) };
  }

  test('a card is aimed at, then shot', () => {
    const { feed, fight, goon } = board();
    fight(MARA);
    expect(feed(IDLE, pick(goon), pick(goon)).send).toMatchObject({ do: 'attack', target: goon });
  });

  test('an area catches the cards that are left chosen', () => {
    const { feed, situation, goon } = board();
    const { tool } = feed(FRESH_TEMPLATE, pick(MARA), pick(goon), pick(MARA));
    expect(templateAt(situation(), tool).shape).toEqual({ is: 'named', caught: [goon] });
  });

  test('a tool that wants a square takes a card’s', () => {
    const { feed, situation, now, goon } = board();
    const command = (centre) => ({ do: 'lay-cloud', scene: situation().scene.id, is: 'smoke', centre, radius: 10 });
    const { send } = feed({ is: 'choosing', choice: { label: 'Smoke', wants: 'square', command } }, pick(goon));
    expect(send.centre).toEqual(now(goon).at);
  });
});

test.each([
  ['352', 6, [3, 5, 2]],
  ['3 5+2', 6, [3, 5, 2]],
  ['12, 7', 20, [12, 7]],
  ['0 10 4', 10, [10, 10, 4]],
])('“%s” on d%i is read as %j', (typed, sides, faces) => {
  expect(facesIn(typed, sides)).toEqual(faces);
});

test('a finger sees what a chosen area covers before it commits', () => {
  const { feed, situation } = desk(MARA);
  const command = (centre) => ({ do: 'lay-cloud', scene: situation().scene.id, is: 'smoke', centre, radius: 10 });
  const tool = { is: 'choosing', choice: { label: 'Smoke', wants: 'square', radius: 10, command } };
  const touched = feed(tool, tap(12, 10, { touch: true }), tap(13, 10, { touch: true }));
  expect(touched).toEqual({ tool: { ...tool, planned: [13, 10] } });
  expect(feed(touched.tool, tap(13, 10, { touch: true })).send).toEqual(command([13, 10]));
});
