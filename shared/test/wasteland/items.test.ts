import { expect, test } from 'vitest';
import { featuresOf, hasKnack } from '../../src/engine/features/hooks.ts';
import { armorOf, defenseOf, has, planAttack, speedOf } from '../../src/game.ts';
import { weaponsOf } from '../../src/rules/gear/gear.ts';
import { Camp, carried, scene } from './camp.ts';

const PLENTY = Object.fromEntries(
  ['metal', 'cloth', 'chemicals', 'plastic', 'electronics', 'batteries', 'wood', 'leather'].map((one) => [one, 50]),
);
const HIT = 19;

/** Ann holds or wears it. Bob, beside her, is the target. */
function equipped(id, ann = {}, systems = []) {
  const isArmor = /armor|vest|gear/.test(id);
  const cast = {
    ann: { at: [1, 1], level: 3, maxHp: 100, ...(isArmor ? { armor: id } : { holding: [id] }), ...ann },
    bob: { at: [2, 1], maxHp: 100, side: 'foes', holding: ['waste-axe'] },
  };
  const table = new Camp({ cast, systems });
  return Object.assign(table, {
    thing: isArmor ? { in: 'worn', id } : carried(id),
    it: () => (isArmor ? armorOf(table.who('ann')) : table.item(id)),
    attack: (...faces) => table.ann({ do: 'attack', target: 'bob', with: id }, ...faces),
    attacked: (...faces) => table.gm({ do: 'attack', by: 'bob', target: 'ann', with: 'waste-axe' }, ...faces),
    lost: (who) => 100 - table.who(who).now.hp,
    mode: (skill, using) => {
      table.dice = () => 1;
      table.play({ do: 'check', by: 'ann', skill, using });
      return table.lastRoll.mode;
    },
    plan: (ruling) => planAttack(table.who('ann'), { target: 'bob', with: id }, ruling),
  });
}

function attuned(id, ann) {
  const table = equipped(id, ann);
  return table.mark(table.thing, 'personalized').ann({ do: 'attune', thing: table.thing });
}

function modded(id, mod, { pick, parts = [], ann } = {}) {
  const table = attuned(id, ann).stock(PLENTY, ...parts);
  return table.ann({ do: 'install-mod', thing: table.thing, mod: `mod-${mod}`, pick });
}

const flawed = (id, flaw, pick) => {
  const table = equipped(id);
  return table.mark(table.thing, flaw, pick);
};

const harmFrom = (table, type) => table.gm({ do: 'damage', target: 'ann', amount: 10, type }).lost('ann');
const armsOf = (table) => weaponsOf(table.who('ann')).map(({ item }) => item.name);
const use = (table, mod, more, ...faces) => table.ann({ do: 'use', feature: `mod-${mod}`, ...more }, ...faces);
const [AXE, RIFLE, HIDE] = ['waste-axe', 'waste-old-rifle', 'waste-animal-hide-armor'];

test('Broken armor gives nothing until it is mended', () => {
  const table = flawed('waste-tactical-vest', 'broken');
  expect([table.it().av, harmFrom(table, 'ballistic')]).toEqual([0, 10]);
  table.gm({ do: 'mark-item', owner: 'ann', thing: table.thing, mark: 'broken', on: false });
  expect([table.it().av, harmFrom(table, 'ballistic')]).toEqual([3, 15]);
});

test('a Conspicuous weapon hampers Stealth only while it is drawn', () => {
  const table = flawed(AXE, 'conspicuous');
  expect(table.mode('stealth')).toBe('disadvantage');
  table.ann({ do: 'stash', gear: AXE }).ann({ do: 'unstash', gear: AXE });
  expect(table.mode('stealth')).toBe('normal');
});

test('a Harmful item deals 1 a day, an Infectious one calls for a save, and a Heavy one weighs half as much again', () => {
  expect(
    flawed(AXE, 'harmful')
      .wait(2 * 1440)
      .lost('ann'),
  ).toBe(2);
  const sick = flawed(AXE, 'infectious', 'plague');
  sick.dice = () => 1;
  sick.play({ do: 'advance-clock', minutes: 1440 });
  expect(sick.who('ann').now.effects[0].ailment.id).toBe('plague');
  expect(flawed(RIFLE, 'heavy').it().bulk).toBe(3);
});

test('a Ruined weapon or armor lasts for one attack', () => {
  expect(flawed(AXE, 'ruined').attack(2).it()).toBeUndefined();
  expect(flawed(HIDE, 'ruined').attacked(2).it()).toBeUndefined();
});

test('Fragile armor goes with a critical hit, and Hefty armor slows the weak', () => {
  expect(equipped('waste-bone-armor').attacked(HIT, 1).it()).toBeDefined();
  expect(equipped('waste-bone-armor').attacked(20, 1, 1).it()).toBeUndefined();
  expect([12, 13].map((str) => speedOf(equipped('waste-riot-gear', { str }).who('ann')))).toEqual([20, 30]);
});

test('Power Armor uses a battery a day', () => {
  const table = equipped('waste-power-armor').stock({ batteries: 1 });
  expect([1, 2].map(() => speedOf(table.wait(1440).who('ann')))).toEqual([30, 20]);
});

test('Spray gives one free attack on a neighbour of the target', () => {
  const cast = {
    ann: { at: [1, 1], holding: ['waste-old-shotgun'] },
    bob: { at: [5, 2], side: 'foes', maxHp: 50 },
    goon: { npc: 'goon', at: [5, 1] },
  };
  const table = new Camp({ cast, order: ['ann', 'bob', 'goon'] });
  const shot = (target) => ({ do: 'attack', by: 'ann', target, with: 'waste-old-shotgun' });
  expect(table.ann(shot('bob'), HIT, 1).send(shot('bob')).is).toBe('refused');
  expect(table.ann(shot('goon'), HIT, 1).send(shot('bob')).is).toBe('refused');
});

test('wear and tear takes a hit point a month, but not from what is Well-Made', () => {
  expect(
    equipped(AXE, {}, ['wear-and-tear'])
      .wait(60 * 1440)
      .it().work.wear,
  ).toBe(2);
  const table = modded(AXE, 'well-made').gm({ do: 'set-system', system: 'wear-and-tear', on: true });
  expect(table.wait(60 * 1440).it().work.wear).toBeUndefined();
});

test('attuning takes 8 hours, and its bonus and its limit of mods go by level', () => {
  const added = (level) => attuned(AXE, { level }).attack(HIT, 1).lost('bob') - 1;
  expect([attuned(AXE).minutes, ...[3, 4, 9].map(added)]).toEqual([480, 0, 1, 2]);
  expect(defenseOf(attuned(HIDE, { level: 4 }).who('ann')) - defenseOf(equipped(HIDE, { level: 4 }).who('ann'))).toBe(
    1,
  );
  const table = modded(AXE, 'weighted');
  expect([table.stash.materials.metal, table.minutes]).toEqual([48, 960]);
  expect(table.send({ do: 'install-mod', by: 'ann', thing: table.thing, mod: 'mod-flashy' }).reason).toMatch(
    /limit of mods is 1/,
  );
});

const always = (table, offer) => table.ann({ do: 'set-standing', offer, answer: 'always' });
const claimed = (skill, mod) => (table) => table.mode(skill, [`mod-${mod}`]);
const fight = (table) => {
  table.dice = () => 3;
  table.play({ do: 'start-combat', scene });
  return table;
};

test.each([
  [
    'ceremonial',
    AXE,
    (t) =>
      fight(t.gm({ do: 'set-hp', target: 'bob', hp: 91 }).gm({ do: 'edit-creature', target: 'bob', side: 'heroes' }))
        .gm({ do: 'end-combat', scene }, 4)
        .lost('bob'),
    5,
  ],
  [
    'personal-history',
    AXE,
    (t) =>
      t
        .gm({ do: 'set-hp', target: 'ann', hp: 90 })
        .gm({ do: 'rest', scene, kind: 'short', hitDice: { ann: 2 } }, 1, 1)
        .lost('ann'),
    6,
  ],
  [
    'aquatic',
    HIDE,
    (t) => [t.it().bulk, hasKnack(t.who('ann'), 'holdsBreath'), t.stash.gear],
    [4, true, []],
    { parts: ['swim-goggles'] },
  ],
  ['bandoleers', HIDE, (t) => hasKnack(t.who('ann'), 'reloadsFreely'), true],
  ['camouflaged', HIDE, claimed('stealth', 'camouflaged'), 'advantage', { pick: 'snow' }],
  ['comfy', HIDE, (t) => has(t.gm({ do: 'rest', scene, kind: 'long' }).who('ann'), 'well-rested'), true],
  [
    'darkened',
    HIDE,
    (t) => [t.mode('stealth'), t.gm({ do: 'edit-scene', scene, visibility: 'poor' }).mode('stealth')],
    ['normal', 'advantage'],
  ],
  ['dense', HIDE, (t) => [t.it().av, t.it().bulk], [2, 1.5]],
  [
    'fitted',
    HIDE,
    (t) => t.gm({ do: 'damage', target: 'ann', amount: 100, type: 'cold', pv: 1 }, 1).lastRoll.terms.at(-1),
    { label: 'Fitted', value: 2 },
  ],
  ['flame-proof', HIDE, (t) => harmFrom(t, 'fire'), 5],
  ['integrated-weapon', HIDE, armsOf, ['Unarmed Strike', 'Integrated Knife'], { pick: 'knife', parts: ['knife'] }],
  ['leaded', HIDE, (t) => harmFrom(t, 'radiation'), 5],
  ['lightweight', HIDE, (t) => t.it().bulk, 0.5],
  ['mountaineers', HIDE, claimed('athletics', 'mountaineers'), 'advantage'],
  ['muffled', HIDE, claimed('stealth', 'muffled'), 'advantage'],
  ['pocketed', HIDE, (t) => featuresOf(t.who('ann')).flatMap(({ feature }) => feature.carriesMore ?? []), [3]],
  ['shiny', HIDE, (t) => t.attacked(2, 2).lastRoll.mode, 'disadvantage'],
  ['sleek', HIDE, (t) => speedOf(t.who('ann')), 35],
  ['slippery', HIDE, (t) => t.gm({ do: 'grapple', by: 'bob', target: 'ann' }, 5, 1, 9).lastRoll.mode, 'advantage'],
  ['spiked', HIDE, armsOf, ['Unarmed Strike', 'Armor Spikes']],
  ['trauma-plates', 'waste-tactical-vest', (t) => t.it().av, 4, { parts: ['waste-ceramic-plates'] }],
  [
    'weapon-brace',
    HIDE,
    (t) =>
      planAttack(t.who('ann'), { target: 'bob', with: RIFLE }).modifiers.find(({ source }) => source === 'Weapon Brace')
        .value,
    1,
    { ann: { holding: [RIFLE] } },
  ],
  ['aerodynamic', 'waste-combat-knife', (t) => t.it().range, { normal: 20, long: 120 }],
  ['balanced', AXE, (t) => t.it().properties, ['versatile', 'finesse']],
  ['covered-in-spikes', AXE, (t) => t.attack(HIT, 1, 4).lost('bob'), 5],
  [
    'crazy-damage',
    AXE,
    (t) => [always(t, 'mod-crazy-damage').attack(HIT, 1, 6).lost('bob'), t.stash.materials.batteries],
    [7, 49],
    { pick: 'electrical' },
  ],
  ['dead-aim', RIFLE, (t) => [t.plan().mode, use(t, 'dead-aim').plan().mode], ['disadvantage', 'normal']],
  [
    'espionage',
    AXE,
    (t) => {
      fight(t.ann({ do: 'stash', gear: AXE }).ann({ do: 'unstash', gear: AXE }));
      return t.attack(2).who('ann').now.spent.draw;
    },
    false,
    { ann: { dex: 20 } },
  ],
  ['hard-hitting', AXE, (t) => always(t, 'mod-hard-hitting').attack(HIT, 1, 14).who('bob').now.at, [3, 1]],
  [
    'longer-range',
    RIFLE,
    (t) => [
      t.it().range.long,
      t
        .plan({ feet: 300 })
        .modifiers.filter(({ source }) => source.startsWith('Long'))
        .map(({ value }) => value),
    ],
    [2000, [-2]],
  ],
  ['mounted-blade', RIFLE, armsOf, ['Old Rifle', 'Unarmed Strike', 'Mounted Blade']],
  [
    'multi-tool',
    AXE,
    (t) => t.ann({ do: 'salvage', thing: t.thing }).stash.materials.metal,
    55,
    { pick: 'mechanics-kit', parts: ['mechanics-kit'] },
  ],
  ['reaching', AXE, (t) => t.it().reach, 10],
  [
    'sawed-off',
    'waste-old-shotgun',
    (t) => [t.it().properties, t.it().riders.includes('waste-spray')],
    [['loud', 'light'], false],
  ],
  ['silenced', RIFLE, (t) => t.it().properties, ['two-handed']],
  ['telescoping', 'waste-wood-club', (t) => t.it().versatileDamage, '1d8'],
  [
    'tether',
    RIFLE,
    (t) => has(use(t, 'tether', { target: 'bob' }, 20, 1).who('bob'), 'restrained'),
    true,
    { parts: ['rope'] },
  ],
  ['toxic', AXE, (t) => has(t.attack(HIT, 1, 15).attack(HIT, 1).who('bob'), 'inured'), true, { pick: 'plague' }],
  ['unusual-ammo', RIFLE, (t) => use(t, 'unusual-ammo').plan().attack.weapon.damageType, 'fire', { pick: 'fire' }],
  [
    'night-vision',
    RIFLE,
    (t) => [hasKnack(use(t, 'night-vision').who('ann'), 'seesInDark'), t.stash.materials.batteries],
    [true, 49],
  ],
  ['weighted', AXE, (t) => t.attack(HIT, HIT, 1).lost('bob'), 3],
])('the mod %s', (mod, item, probe, expected, setup = {}) => {
  expect(probe(modded(item, mod, setup))).toEqual(expected);
});

test('a night scope takes a battery for each fight', () => {
  const table = use(modded(RIFLE, 'night-vision'), 'night-vision');
  table.dice = () => 10;
  table.play({ do: 'start-combat', scene });
  table.play({ do: 'end-combat', scene });
  expect(hasKnack(table.who('ann'), 'seesInDark')).toBe(false);
  expect(use(table, 'night-vision').stash.materials.batteries).toBe(48);
});

test('whoever shakes off one Toxic weapon’s disease still saves against another’s', () => {
  const table = modded(AXE, 'toxic', { pick: 'plague' }).attack(HIT, 1, 15);
  const thing = carried('waste-staff');
  table.gm({ do: 'give', target: 'ann', item: thing.id }).mark(thing, 'personalized').ann({ do: 'attune', thing });
  table.ann({ do: 'install-mod', thing, mod: 'mod-toxic', pick: 'zombie-virus' });
  table.ann({ do: 'attack', target: 'bob', with: thing.id }, HIT, 1, 15);
  expect(table.who('bob').now.effects.filter(({ feature }) => feature === 'inured')).toHaveLength(2);
});
