import { expect, test } from 'vitest';
import { GM_SEAT, PLAYERS } from '../../src/game.ts';
import { Staged, scene } from '../rules/staged.ts';

const GRENADE = 'fragmentation-grenade';

function withNoMap() {
  const table = new Staged({
    map: { mapless: true },
    cast: {
      ann: { at: [1, 1], holding: ['9mm-pistol'], carrying: [GRENADE, 'assault-carbine'] },
      goon: { npc: 'goon', at: [5, 1] },
    },
  });
  table.play({ do: 'add-npc', scene, npc: 'goon', near: [7, 1], hidden: true });
  table.dice = (sides) => (sides === 20 ? 19 : 2);
  return table;
}

const cuesOf = ({ events }, audience) =>
  events.filter(({ to }) => to.includes(audience)).flatMap(({ card }) => card.cues ?? []);

test('with no map, a shot runs from creature to creature, and only the GM sees an NPC’s figure', () => {
  const table = withNoMap();
  table.play({ do: 'attack', by: 'ann', with: '9mm-pistol', target: 'goon' }, 'ann');
  expect(cuesOf(table, PLAYERS)).toEqual([
    { is: 'shot', scene, from: 'ann', to: 'goon' },
    { is: 'callout', scene, at: 'goon', text: 'Hurt', tone: 'harm' },
  ]);
  expect(cuesOf(table, GM_SEAT)[1].text).toBe(`−${26 - table.who('goon').now.hp}`);
});

test('with no map, a blast goes off on each one caught, but for players not on one who is hidden', () => {
  const table = withNoMap();
  const lurker = Object.values(table.state.creatures).find(({ hidden }) => hidden).id;
  table.play({ do: 'throw', by: 'ann', with: GRENADE, target: 'goon', caught: ['goon', lurker], swap: true });
  while (table.prompt) table.answer(table.prompt.questions.find(({ answer }) => !answer).creature, { take: false });
  const blasts = (audience) => cuesOf(table, audience).filter(({ is }) => is === 'blast');
  expect(blasts(GM_SEAT).map(({ at }) => at)).toEqual(['goon', lurker]);
  expect(blasts(PLAYERS)).toMatchObject([{ at: 'goon', thrownFrom: 'ann' }]);
});

test('with no map, suppressive fire draws a tracer to each one under it', () => {
  const table = withNoMap();
  table.play({ do: 'start-combat', scene, creatures: ['ann'] });
  table.play({ do: 'suppress-named', by: 'ann', with: 'assault-carbine', caught: ['goon'], swap: true }, 'ann');
  expect(cuesOf(table, PLAYERS)).toContainEqual({ is: 'shot', scene, from: 'ann', to: 'goon' });
});
