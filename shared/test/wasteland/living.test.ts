import { expect, test } from 'vitest';
import { ARMOR } from '../../src/content/packs/wasteland/living/armor.ts';
import { BUNDLES } from '../../src/content/packs/wasteland/living/bundles.ts';
import { FINDS } from '../../src/content/packs/wasteland/living/finds.ts';
import { GEAR } from '../../src/content/packs/wasteland/living/gear.ts';
import { MODS } from '../../src/content/packs/wasteland/living/personal.ts';
import { TRINKETS } from '../../src/content/packs/wasteland/living/trinkets.ts';
import { WEAPONS } from '../../src/content/packs/wasteland/living/weapons.ts';
import { TRADES, WARES } from '../../src/content/packs/wasteland/living/worth.ts';
import { has, Item, inspirationOf, newCampaign } from '../../src/game.ts';
import { content } from '../scenario/content.ts';
import { seededDice, Table } from '../table.ts';
import { Camp, carried, inStash, scene } from './camp.ts';

const facesIn = (rows) => rows.reduce((total, { faces }) => total + faces, 0);
const ruin = (pickings = { tries: 1 }, setup) => new Camp(setup).gm({ do: 'set-pickings', scene, pickings });
const smith = (...items) => new Camp({ cast: { ann: { at: [1, 1], skills: ['mechanics'] } } }).stock({}, ...items);

test('each table fills the die that the text gives it', () => {
  expect([FINDS, GEAR.supplies, GEAR.toolkits, GEAR.wheels].map(facesIn)).toEqual([100, 100, 20, 8]);
  expect(Object.values(WEAPONS).map(facesIn)).toEqual([8, 6, 10, 10, 6]);
  expect(Object.values(ARMOR).map(facesIn)).toEqual([8, 6, 6, 6, 6]);
  expect([new Set(TRINKETS).size, MODS.length, GEAR.supplies.length]).toEqual([100, 43, 53]);
});

test('every ware, kit and part is a sound item, under a name of its own', () => {
  const parts = MODS.flatMap(({ part }) => (Array.isArray(part) ? part : []));
  for (const id of [...WARES.map((ware) => ware.id), ...Object.values(TRADES).flatMap(({ kits }) => kits), ...parts])
    expect(Item.safeParse(content.items.get(id)).success, id).toBe(true);
  const names = [...content.items.values()].map(({ name }) => name);
  expect(
    WARES.filter(({ item }) => item && names.filter((name) => name === item.name).length > 1).map(({ id }) => id),
  ).toEqual([]);
});

test('Penetration and Armor Values follow the stated rule', () => {
  const figures = (key, ...ids) => ids.map((id) => content.items.get(`waste-${id}`)[key]);
  expect(figures('pv', 'axe', 'maul', 'light-pistol', 'old-shotgun', 'old-carbine', 'old-rifle')).toEqual([
    1, 2, 2, 3, 3, 4,
  ]);
  expect(figures('av', 'trash-armor', 'bone-armor', 'tactical-vest', 'riot-gear', 'power-armor')).toEqual([
    1, 2, 3, 4, 5,
  ]);
});

test('a campaign without the pack has none of it', () => {
  const table = new Table(newCampaign('Test'));
  expect(table.world.content.items.has('waste-axe')).toBe(false);
  expect(table.send({ do: 'set-material', material: 'wood', units: 1 }).reason).toMatch(/needs a pack/);
});

test('scavenging is Perception at DC 15 and the d100, once for each hero, side by side', () => {
  const table = ruin().ann({ do: 'scavenge' }, 15, 39, 8);
  expect(table.stash.gear).toEqual([{ id: 'waste-old-rifle', item: 'waste-old-rifle', hands: 0, rounds: 30 }]);
  expect(table.send({ do: 'scavenge', by: 'ann' }, 'ann').reason).toMatch(/nothing more here/);
  table.rolling(14).play({ do: 'scavenge', by: 'bob' }, 'bob');
  expect([table.stash.gear.length, table.minutes]).toEqual([1, 10]);
  table.ann({ do: 'unstash', gear: 'waste-old-rifle' });
  expect(table.view('bob').stashes.stash.gear).toEqual([]);
  expect(table.send({ do: 'set-pack', pack: 'wasteland', on: false }).reason).toMatch(/still has Old Rifle/);
});

test('undo gives back the try, the find and the time', () => {
  const table = ruin().ann({ do: 'scavenge' }, 20, 1, 6);
  expect(table.stash.materials.money).toBe(6);
  table.play({ do: 'undo', action: table.lastId });
  expect([table.stash, table.minutes, table.state.sites[scene].tried]).toEqual([undefined, 0, {}]);
});

test('a search names its find, and one for a personalized item is at DC 20 or more', () => {
  const table = ruin({ tries: 3, searchDc: 5 }).ann({ do: 'scavenge', for: 'simple-melee-weapon' }, 5, 8);
  table.ann({ do: 'scavenge', for: 'personalized-item' }, 19);
  table.ann({ do: 'scavenge', for: 'personalized-item' }, 20, 2, 1, 4, 2);
  expect(table.log).toContain('Wood Club');
  expect(table.log).toContain('Axe (Personalized, Covered in Spikes)');
  expect(table.minutes).toBe(30);
});

test('whatever the dice do, every kind of find can be stored', () => {
  const table = ruin(
    { tries: 20, searchDc: 1, weathered: true },
    { cast: { ann: { at: [1, 1], int: 30, level: 10, expertise: ['investigation'] } } },
  );
  table.dice = seededDice(8);
  for (const id of [...FINDS.map((find) => find.id), ...Array(15).fill('personalized-item')]) {
    table.play({ do: 'set-pickings', scene, pickings: table.state.sites[scene].pickings, afresh: true });
    table.play({ do: 'scavenge', by: 'ann', for: id });
  }
  expect(table.stash.gear.length).toBeGreaterThan(25);
});

test('an hour’s foraging at DC 15 finds 1d4 units', () => {
  const table = ruin({ forage: 'meat' }).ann({ do: 'forage' }, 14).ann({ do: 'forage' }, 15, 4);
  expect([table.stash.materials.meat, table.minutes]).toEqual([4, 120]);
  table.stock({}, 'waste-cooking-kit').ann({ do: 'cook', raw: 'meat' });
  expect(table.stash.materials).toEqual({ meat: 0, food: 2 });
});

test('a fancy outfit is salvaged for 5 cloth in 5 minutes, with the right tools', () => {
  const table = new Camp().stock({}, 'waste-fancy-outfit');
  const salvage = { do: 'salvage', by: 'ann', thing: inStash('waste-fancy-outfit') };
  expect(table.send(salvage).reason).toMatch(/Weaving Kit/);
  table.stock({}, 'waste-weaving-kit').ann(salvage);
  expect([table.stash.materials.cloth, table.minutes, table.stash.gear.length]).toEqual([5, 5, 1]);
});

test('a wild source gives a unit a minute until it is gone', () => {
  const table = ruin({ source: { material: 'metal', units: 12 } })
    .stock({}, 'mechanics-kit')
    .ann({ do: 'strip-source', units: 12 });
  expect([table.stash.materials.metal, table.minutes, table.state.sites[scene].pickings]).toEqual([12, 12, {}]);
});

test('crafting takes the cost in units and hours, at DC 10 + cost, and a quarter of it to try again', () => {
  const table = smith('mechanics-kit').stock({ metal: 13 });
  expect(table.send({ do: 'craft', by: 'bob', item: 'waste-axe' }).reason).toMatch(/proficiency in Mechanics/);
  table.ann({ do: 'craft', item: 'waste-axe' }, 17);
  expect([table.stash.materials.metal, table.minutes, table.stash.gear.length]).toEqual([3, 600, 1]);
  table.ann({ do: 'craft', item: 'waste-axe' }, 18);
  expect([table.stash.materials.metal, table.minutes, table.stash.gear[1].item, table.stash.unfinished]).toEqual([
    0,
    780,
    'waste-axe',
    [],
  ]);
});

test('repair is a unit and half an hour for each hit point, and a Broken weapon works once it is whole', () => {
  const table = smith('mechanics-kit', 'waste-axe').stock({ metal: 3 }).mark(inStash('waste-axe'), 'broken');
  table.ann({ do: 'unstash', gear: 'waste-axe' }).gm({ do: 'place', target: 'goon', at: [2, 1] });
  const [swing, mend] = [
    { do: 'attack', by: 'ann', target: 'goon', with: 'waste-axe' },
    { do: 'mend-item', thing: carried('waste-axe') },
  ];
  expect(table.ann(mend).send(swing).reason).toMatch(/broken/);
  table.stock({ metal: 9 }).ann(mend);
  expect([table.stash.materials.metal, table.minutes]).toEqual([7, 150]);
  table.ann(swing, 2);
});

test('fresh food ends Hunger, and gives advantage on Endurance for a day', () => {
  const table = new Camp({ systems: ['hunger-and-thirst'] }).stock({ food: 1 });
  table.gm({ do: 'expose', scene, targets: ['ann'], peril: 'hunger' }).ann({ do: 'consume', what: 'food' });
  expect(table.who('ann').now.effects.map(({ feature }) => feature)).toEqual(['waste-well-fed']);
  expect(table.ann({ do: 'check', skill: 'endurance' }, 3, 12).lastRoll.total).toBe(12);
  expect(has(table.wait(1439).who('ann'), 'waste-well-fed')).toBe(true);
  expect(has(table.wait(1).who('ann'), 'waste-well-fed')).toBe(false);
});

test('old food sickens for a day on a failed DC 10 save', () => {
  const table = new Camp().stock({}, 'waste-old-food').ann({ do: 'consume', what: inStash('waste-old-food') }, 9);
  expect([0, 720, 1440].map((minutes) => has((minutes ? table.wait(minutes) : table).who('ann'), 'sickened'))).toEqual([
    false,
    true,
    false,
  ]);
});

test('a Well-Rested hero holds two inspirations', () => {
  const table = ruin({ haven: true }, { systems: ['inspiration'] });
  const inspire = { do: 'inspire', target: 'ann', gift: 'advantage' };
  expect(table.gm(inspire).send(inspire).reason).toMatch(/already/);
  table.gm({ do: 'rest', scene, kind: 'long' }).gm(inspire);
  expect(table.send(inspire).reason).toMatch(/already/);
  const spend = () =>
    inspirationOf(table.ann({ do: 'spend-inspiration' }).ann({ do: 'check', skill: 'stealth' }, 1, 2).who('ann'))?.is;
  expect([spend(), spend()]).toEqual(['held', undefined]);
});

test('ammunition found as a material goes by the d10 of the martial ranged weapons', () => {
  const found = (face) => ruin().ann({ do: 'scavenge' }, 20, 86, 1, face).stash.gear[0].item;
  expect(
    [2, 3, 5, 7, 8, 9, 10]
      .map(found)
      .join(' ')
      .replaceAll(/waste-|-rounds/g, ''),
  ).toBe('arrows carbine heavy-pistol light-pistol rifle shotgun submachine-gun');
  expect(['rifle', 'shotgun'].map((gun) => content.items.get(`waste-${gun}-rounds`).bulk)).toEqual([1, 0]);
});

test('each of the seven packs unpacks into the stash and the ledger', () => {
  const table = new Camp();
  const counts = BUNDLES.map(({ id }) => {
    const before = table.stash?.gear.length ?? 0;
    return table.stock({}, id).ann({ do: 'consume', what: inStash(id) }).stash.gear.length - before;
  });
  expect([counts, table.stash.materials]).toEqual([
    [15, 22, 14, 16, 16, 15, 14],
    { batteries: 18, medicine: 5, fuel: 2 },
  ]);
});

test('neither a failed craft nor a full stomach keeps the pack from being turned off', () => {
  const table = smith('mechanics-kit').stock({ metal: 10, food: 1 });
  table.ann({ do: 'craft', item: 'waste-axe' }, 1).ann({ do: 'consume', what: 'food' });
  expect([table.stash.unfinished, has(table.who('ann'), 'waste-well-fed')]).toEqual([['waste-axe'], true]);
  expect(table.gm({ do: 'set-pack', pack: 'wasteland', on: false }).who('ann').now.effects).toEqual([]);
});
