import { expect, test } from 'vitest';
import { chaseIn, companionId, content, encounterIn, maxHpOf, playerOf } from '../../src/game.ts';
import { completeBuild } from '../../src/rules/heroes/advice.ts';
import { blankBuild } from '../../src/rules/heroes/build.ts';
import { withRoof } from '../prep/roof.ts';
import { reloaded } from '../table.ts';
import { GOON, MARA, scene } from './sample.ts';

const PET = companionId(MARA);

function rebuild(table, heroClass, level) {
  table.play({
    do: 'rebuild-hero',
    target: MARA,
    build: completeBuild(content, { ...blankBuild(level), name: 'Mara Voss', class: heroClass }),
  });
  return table;
}

const withHunter = () => rebuild(withRoof(), 'hunter', 1);

test('a companion comes with its hero, and only that hero’s player plays it', () => {
  const table = withHunter();
  const check = { do: 'check', by: PET, skill: 'perception' };
  expect(playerOf(table.state, PET).id).toBe('ann');
  expect(table.view('bo').sheets[PET].is).toBe('npc');
  expect(table.send(check, 'bo').reason).toMatch(/not yours to play/);
  expect(table.send(check, 'ann').is).toBe('done');
  expect(reloaded(table.state).sheets[PET]).toEqual(table.state.sheets[PET]);
});

test('it grows with its hero and keeps its wounds, changes with the class, and leaves with it', () => {
  const table = withHunter();
  const pet = () => table.who(PET);
  const perLevel = maxHpOf(pet()) / 2;
  table.play({ do: 'damage', target: PET, amount: 3, type: 'slashing' });
  rebuild(table, 'hunter', 5);
  expect(pet().now.hp).toBe(perLevel * 6 - 3);
  rebuild(table, 'engineer', 5);
  expect(pet().sheet.custom.type).toBe('robot');
  rebuild(table, 'sleuth', 5);
  expect(table.state.creatures[PET]).toBeUndefined();
});

test('it follows its hero to another scene, is not copied with one, and can be fetched once removed', () => {
  const table = withHunter();
  const { name } = table.who(PET);
  table.play({ do: 'duplicate-scene', scene });
  expect(Object.values(table.state.creatures).filter((one) => one.name === name)).toHaveLength(1);
  table.play({ do: 'bring-party', scene: 'roof', near: [5, 5] });
  expect(table.who(PET).now.scene).toBe('roof');
  const feature = table.who(PET).sheet.npc;
  table.play({ do: 'remove', target: PET });
  table.play({ do: 'use', by: MARA, feature }, 'ann');
  expect(table.who(PET).now.scene).toBe('roof');
  table.play({ do: 'remove', target: MARA });
  expect(table.state.creatures[PET]).toBeUndefined();
});

test('it rolls no initiative until its hero leaves the fight', () => {
  const table = withHunter().fight(GOON, MARA);
  const order = () => encounterIn(table.world, scene).order.map(({ creature }) => creature);
  expect(order()).not.toContain(PET);
  table.play({ do: 'leave-combat', target: MARA });
  table.play({ do: 'next-turn', scene });
  expect(order()).toContain(PET);
});

test('it goes along on a chase and comes back from it, and is no runner', () => {
  const table = withHunter();
  const sides = [{ creatures: [GOON] }, { creatures: [MARA, PET] }];
  table.play({ do: 'start-chase', scene, sides, setting: 'streets', dc: 13, rounds: 3 });
  const stage = table.who(MARA).now.scene;
  expect(table.who(PET).now.scene).toBe(stage);
  expect(encounterIn(table.world, stage).slotless).toEqual([PET]);
  expect(chaseIn(table.world, stage).runners.map(({ creature }) => creature)).toEqual([GOON, MARA]);
  table.play({ do: 'drop-out', by: GOON });
  table.play({ do: 'close-chase', scene: stage, to: { scene: 'roof', near: [5, 5] } });
  expect(table.who(PET).now.scene).toBe('roof');
});
