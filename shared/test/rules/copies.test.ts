import { expect, test } from 'vitest';
import { armorOf, campaignOf, carriedBy, content, defenseOf, has, isMapless, viewFor } from '../../src/game.ts';
import { Staged, scene } from './staged.ts';

const cast = {
  ann: { at: [1, 1], armor: 'leather-jacket', holding: ['9mm-pistol'] },
  goon: { npc: 'goon', at: [8, 1] },
};
const [goon, pistol] = [content.npcs.get('goon'), content.items.get('9mm-pistol')];

test('a kept NPC can be added again, and players never get its stat block', () => {
  const table = new Staged({ cast });
  table.play({ do: 'keep-npc', block: { ...goon, name: 'Bruiser', hp: 777 } });
  const [npc] = Object.keys(table.state.copies);
  expect(table.seenBy('ann')).not.toContain('Bruiser');
  table.play({ do: 'add-npc', scene, npc, near: [5, 5] });
  table.play({ do: 'discard-copy', copy: npc });
  expect(Object.values(table.state.creatures).find(({ name }) => name === 'Bruiser').hp).toBe(777);
  expect(table.seenBy('ann')).not.toContain('777');
});

test('every NPC and item of the catalogue can be copied, but not one with an unknown trait', () => {
  const table = new Staged({ cast });
  for (const block of content.npcs.values()) table.play({ do: 'edit-npc', target: 'goon', block });
  for (const item of content.items.values()) table.play({ do: 'edit-gear', target: 'ann', gear: '9mm-pistol', item });
  expect(table.send({ do: 'keep-npc', block: { ...goon, traits: ['wings'] } }).reason).toBe(
    'There is no trait “wings”.',
  );
});

test('editing a stat block changes one creature, and its attacks with it', () => {
  const table = new Staged({ cast });
  const attacks = [{ ...pistol, id: 'ray-gun', printed: { toHit: 9 } }];
  table.play({ do: 'edit-npc', target: 'goon', block: { ...goon, hp: 40, defense: 18, attacks } });
  const who = table.who('goon');
  expect([who.now.hp, defenseOf(who), who.now.gear]).toEqual([
    40,
    18,
    [{ id: 'ray-gun', item: 'ray-gun', hands: 1, rounds: 21 }],
  ]);
});

test('a kept item is secret until a hero carries it, and can be taken away', () => {
  const table = new Staged({ cast });
  table.play({ do: 'keep-item', item: { ...pistol, name: 'Golden Gun' } });
  const [item] = Object.keys(table.state.copies);
  table.play({ do: 'give', target: 'goon', item });
  expect(table.seenBy('ann')).not.toContain('Golden');
  table.play({ do: 'give', target: 'ann', item });
  table.play({ do: 'take-gear', target: 'ann', gear: '9mm-pistol' });
  expect(viewFor(table.state, 'ann').creatures.ann.gear.map(({ custom }) => custom.name)).toEqual(['Golden Gun']);
});

test('armor keeps its damage when it is taken off, until the GM mends it', () => {
  const table = new Staged({ cast });
  table.play({ do: 'set-armor', target: 'ann', damaged: true });
  table.play({ do: 'give', target: 'ann', item: 'modern-combat-armor' });
  table.play({ do: 'wear', by: 'ann', gear: 'modern-combat-armor' }, 'ann');
  expect([armorOf(table.who('ann')).av, table.who('ann').now.armorDamaged, has(table.who('ann'), 'awkward')]).toEqual([
    3,
    false,
    true,
  ]);
  table.play({ do: 'wear', by: 'ann', gear: 'leather-jacket' }, 'ann');
  expect(table.who('ann').now.armorDamaged).toBe(true);
  table.play({ do: 'set-armor', target: 'ann', damaged: false });
  expect(table.who('ann').now.armorDamaged).toBe(false);
});

test('an improvised weapon deals the type that it was grabbed for', () => {
  const table = new Staged({ cast });
  const grab = { do: 'grab', by: 'ann', item: 'small-painful-thing' };
  expect(table.send({ ...grab, damageType: 'fire' }, 'ann').is).toBe('refused');
  table.play({ ...grab, damageType: 'slashing' }, 'ann');
  expect(carriedBy(table.who('ann'))[1].item.damageType).toBe('slashing');
});

test('a Deafening weapon also hampers Dexterity checks', () => {
  const table = new Staged({ cast });
  table.play({ do: 'edit-gear', target: 'ann', gear: '9mm-pistol', item: { ...pistol, properties: ['deafening'] } });
  table.rolling(15, 1, 2).play({ do: 'attack', by: 'ann', with: '9mm-pistol', target: 'goon' }, 'ann');
  table.rolling(5, 6).play({ do: 'check', by: 'goon', ability: 'dex' });
  expect(table.lastRoll.mode).toBe('disadvantage');
});

test('the GM creates a scene with no map, and it goes on the table', () => {
  const table = new Staged({ cast });
  table.play({ do: 'new-scene', name: 'Rooftop', mapless: true });
  expect(isMapless(table.world, campaignOf(table.state).scene)).toBe(true);
});
