import { describe, expect, test } from 'vitest';
import {
  buildMonster,
  CORE_STATS,
  cannotAdd,
  SHAPES,
  TEMPLATES,
} from '../../src/content/packs/wasteland/monsters/previews.ts';
import { VULNERABILITIES } from '../../src/content/packs/wasteland/monsters/templates.ts';
import { has, StatBlock } from '../../src/game.ts';
import { Staged } from '../rules/staged.ts';
import { content } from '../scenario/content.ts';

/** A tier is "template", "template way" or "template way ranged". */
const recipeOf = (cr, tiers = [], more = {}) => ({
  ...{ name: 'It', cr, type: 'monster', icon: 'skull', melee: { name: '', type: 'slashing' }, skills: [], saves: [] },
  tiers: tiers.map((tier) => tier.split(' ')).map(([template, way, attack]) => ({ template, way, attack })),
  ...more,
});
const build = (...recipe) => buildMonster(recipeOf(...recipe)).block;
const shooting = (shape) => ({ ranged: { name: '', type: 'fire', shape } });

/** A built monster of starting CR 5 (110 hit points, +6, 1d10+3, DC 14), with ann beside it. */
function staged(tiers, { cast, order, more } = {}) {
  const ann = { at: [6, 5], maxHp: 100, holding: ['9mm-pistol'] };
  const table = new Staged({ cast: { it: { npc: 'smart-one', at: [5, 5] }, ann, ...cast }, order });
  table.play({ do: 'set-pack', pack: 'wasteland', on: true });
  const { icon: _, ...block } = build(5, tiers, more);
  table.play({ do: 'edit-npc', target: 'it', block });
  const lost = (id, command, faces) => {
    const before = table.who(id).now.hp;
    table.rolling(...faces).play(command);
    return before - table.who(id).now.hp;
  };
  return Object.assign(table, {
    hurt: (type = 'cold') => lost('it', { do: 'damage', target: 'it', amount: 10, type }, []),
    hitBy: (by, weapon, ...faces) => lost('it', { do: 'attack', by, target: 'it', with: weapon }, faces),
    strikes: (...faces) => lost('ann', { do: 'attack', by: 'it', target: 'ann', with: 'strike' }, faces),
    uses: (feature, faces = [], more = {}) => table.rolling(...faces).play({ do: 'use', by: 'it', feature, ...more }),
    judge: (name, whom) =>
      table.play({ do: 'set-vulnerability', target: 'it', vulnerability: `vulnerable-${name}`, on: true, whom }),
  });
}

describe('core stats', () => {
  test('are 34 rows, of which only the hit points of CR 17 to 19 are marked', () => {
    expect(CORE_STATS).toHaveLength(34);
    expect(CORE_STATS.slice(4).map(({ hp }) => hp)).toEqual(Array.from({ length: 30 }, (_, step) => 30 + 20 * step));
    const marked = CORE_STATS.filter(({ cr }) => build(cr).traits.includes('unconfirmed-core-hit-points'));
    expect(marked.map(({ cr }) => cr)).toEqual([17, 18, 19]);
  });

  test('give rolls by training, as far as the row allows', () => {
    const { block, notes } = buildMonster(recipeOf(1, [], { saves: ['con', 'dex'], skills: ['stealth', 'athletics'] }));
    expect(block).toMatchObject({ defense: 13, hp: 30, passivePerception: 12, modifiers: { dex: 2, cha: 2 } });
    expect([block.saves, block.skills]).toEqual([{ con: 4, dex: 4 }, { stealth: 4 }]);
    expect(notes).toEqual(['Only 3 of its saves and skills count at this CR.']);
  });

  test('make a sound block of every row and shape, and of every way of every template', () => {
    const blocks = [
      ...CORE_STATS.flatMap(({ cr }) => Object.keys(SHAPES).map((shape) => build(cr, [], shooting(shape)))),
      ...TEMPLATES.flatMap(({ id, tiers }) =>
        buildMonster(recipeOf(0, [id])).steps[0].ways.flatMap((way) =>
          Array.from({ length: tiers }, (_, tier) => build(30, Array(tier + 1).fill(`${id} ${way.id}`))),
        ),
      ),
      build(1, [], {
        name: '怪物',
        melee: { name: '爪', type: 'acid' },
        ranged: { name: '炎', type: 'fire', shape: 'spray' },
      }),
    ];
    for (const block of blocks) {
      StatBlock.parse(block);
      const ids = [...block.traits, ...block.attacks.flatMap(({ riders }) => riders)];
      expect(ids.filter((id) => !content.features.has(id))).toEqual([]);
      expect(new Set(block.attacks.map(({ id }) => id)).size).toBe(block.attacks.length);
    }
  });
});

describe('templates', () => {
  test.each([
    ['biotechnical-cannon', 5, ['big', 'vulnerable', 'deadly']],
    ['fish-man', 7, ['nimble']],
    ['crazed-warlord', 17, ['tough', 'tough', 'vulnerable']],
    ['desperate-scavenger', 2, ['nimble', 'nimble', 'nimble', 'vulnerable']],
    ['big-one', 3, ['big', 'resistant', 'resistant', 'slow', 'slow', 'tough', 'vulnerable']],
    ['diamond-encrusted-lizard', 10, ['big', 'big', 'dark-dwelling', 'mobile', 'tough', 'tough', 'vulnerable']],
    ['fast-one', 2, ['mobile', 'mobile', 'nimble', 'resistant', 'resistant', 'vulnerable']],
  ])('give the printed Defense, hit points and size of %s', (id, cr, tiers) => {
    const { defense, hp, size } = content.npcs.get(id);
    expect(build(cr, tiers)).toMatchObject({ defense, hp, size });
  });

  test.each([
    [['big', 'big', 'big', 'big'], { cr: 6, size: 'gargantuan', hp: 260, attacks: [{ pv: 4 }] }],
    [['little', 'little', 'big'], { cr: 7, size: 'tiny', defense: 18, hp: 110 }],
    [['nimble', 'nimble'], { cr: 7, defense: 16, attacks: [{ printed: { toHit: 10 } }] }],
    [['tough'], { cr: 6, defense: 15, hp: 150, armor: { av: 1 } }],
    [['slow', 'slow'], { cr: 3, defense: 12, speed: 20 }],
    [['deadly'], { cr: 6, attacks: [{ damage: '2d10+3' }], multiattack: [[['any'], ['any'], ['any']]] }],
    [['mobile', 'mobile'], { cr: 6, speed: 45 }],
    [['mobile swim-20-ft', 'mobile swim-10-ft', 'mobile swim-10-ft'], { cr: 7, speed: 30, modes: { swim: 40 } }],
    [['dark-dwelling', 'dark-dwelling'], { cr: 6, traits: ['darkvision-40'] }],
    [['cooperative', 'cooperative'], { cr: 6, traits: ['cooperative', 'flanker'] }],
    [['vulnerable weak-to-cold'], { cr: 4, traits: ['weak-to-cold'] }],
    [['wily foresight', 'wily', 'wily'], { cr: 8, traits: ['gambits-1-3', 'gambits-4-6', 'gambits-7-9'] }],
  ])('%j at CR 5', (tiers, figures) => expect(build(5, tiers)).toMatchObject(figures));

  test('are 14, and say why one cannot be added', () => {
    const named = (id) => TEMPLATES.find((one) => one.id === id);
    expect(TEMPLATES).toHaveLength(14);
    expect(cannotAdd(recipeOf(1, ['big']), named('little'))).toBe('A monster cannot be both Big and Little.');
    expect(cannotAdd(recipeOf(1, ['little', 'little']), named('little'))).toBe('Little has 2 tiers.');
  });

  test('keep the CR from 0 to 30, and count a large area', () => {
    expect([build(0, ['slow']).cr, build(30, ['tough']).cr, build(0.5, ['big'], shooting('spray')).cr]).toEqual([
      0, 30, 1,
    ]);
    expect(build(7, ['big'], shooting('blast')).cr).toBe(8);
  });

  test('Controlling pushes, and pulls, 15 ft', () => {
    const pushing = staged(['controlling pushes']);
    pushing.strikes(15, 1);
    expect(pushing.who('ann').now.at).toEqual([9, 5]);
    const pulling = staged(['controlling pulls ranged'], { cast: { ann: { at: [12, 5] } }, more: shooting('rifle') });
    pulling.rolling(15, 1).play({ do: 'attack', by: 'it', target: 'ann', with: 'rifle' });
    expect(pulling.who('ann').now.at).toEqual([9, 5]);
  });

  test.each([
    ['charmed', 'monster-charmed', 'cha'],
    ['sickened', 'sickened', 'con'],
    ['blinded', 'blinded', 'dex'],
    ['deafened', 'deafened', 'dex'],
    ['incapacitated', 'incapacitated', 'int'],
    ['restrained', 'restrained', 'str'],
    ['frightened', 'frightened', 'wis'],
  ])('Harmful leaves its target %s for 1d6 rounds', (way, feature, ability) => {
    const table = staged([`harmful ${way}`], { order: ['it', 'ann'] });
    table.strikes(15, 1, 13, 4);
    expect(table.who('ann').now.effects).toMatchObject([
      { feature, saveEnds: { ability, dc: 14 }, ends: { turns: 4 } },
    ]);
  });

  test('Resistant halves, then stops, then heals', () => {
    const after = (tiers) => {
      const table = staged(Array(tiers).fill('resistant cold'));
      table.hurt('acid');
      return table.hurt('cold');
    };
    expect([1, 2, 3].map(after)).toEqual([5, 0, -10]);
  });

  test('a blast attacks each creature in its cube', () => {
    const cast = { ann: { at: [10, 5] }, bo: { at: [11, 6] }, cy: { at: [12, 5] } };
    const table = staged([], { cast, more: shooting('blast') });
    table.rolling(19, 3, 19, 5).play({ do: 'attack', by: 'it', target: 'ann', with: 'blast' });
    expect(['ann', 'bo', 'cy'].map((id) => table.who(id).now.hp)).toEqual([17, 15, 20]);
  });
});

describe('a Wily monster’s gambits', () => {
  test('Growl frightens, and Thrash adds 3d6 and knocks down', () => {
    const table = staged(['wily instinct']);
    table.uses('gambit-growl', [13]);
    table.uses('gambit-thrash');
    expect(table.strikes(15, 1, 2, 2, 2, 13)).toBe(10);
    expect([has(table.who('ann'), 'frightened'), has(table.who('ann'), 'prone')]).toEqual([true, true]);
  });

  test('Ignore the Pain gives 3d6 temporary hit points', () => {
    const table = staged(['wily daredevil']);
    table.uses('gambit-ignore-the-pain', [1, 2, 3]);
    expect(table.who('it').now.tempHp).toBe(6);
  });

  test('Desperate Swing hits once with no roll, and Painful Strikes stuns', () => {
    const table = staged(['wily slaying', 'wily']);
    table.uses('gambit-desperate-swing');
    expect([table.strikes(1, 1, 1, 1, 1, 1), table.strikes(2)]).toEqual([9, 0]);
    table.uses('gambit-painful-strikes');
    expect([table.strikes(15, 1, 1, 1, 1, 13), has(table.who('ann'), 'stunned')]).toEqual([7, true]);
    expect(table.who('it').now.used).toEqual({ 'gambits-1-3': 1, 'gambits-4-6': 1 });
  });

  test('Poisonous Weapons adds 2d6', () => {
    const table = staged(['wily wilderness', 'wily']);
    table.uses('gambit-poisonous-weapons');
    expect(table.strikes(15, 1, 3, 3)).toBe(10);
  });

  test('Bomb deals 10d8, and frightens', () => {
    const table = staged(['wily scrounge', 'wily'], { cast: { ann: { at: [15, 5] } } });
    table.uses('gambit-bomb', [...Array(10).fill(1), 1], { target: [15, 5] });
    table.answer('ann', { take: false });
    expect([table.who('ann').now.hp, has(table.who('ann'), 'frightened')]).toEqual([10, true]);
  });
});

describe('the Vulnerabilities that no printed monster has', () => {
  test('make 25 with the rest', () => {
    expect(new Set(VULNERABILITIES.map(({ name }) => name.split(':')[0])).size).toBe(25);
  });

  test.each(['code', 'impersonation'])('%s waits on the GM, and players are not told', (name) => {
    const table = staged([`vulnerable ${name}`]);
    expect(table.hurt()).toBe(10);
    table.judge(name);
    expect(table.hurt()).toBe(20);
    expect(table.seenBy('ann').toLowerCase()).not.toContain(name);
  });

  test('Bane doubles one kind of weapon', () => {
    const cast = { bo: { at: [12, 5], holding: ['9mm-pistol'] }, ann: { at: [5, 4] } };
    const taken = (bane) => {
      const table = staged([`vulnerable bane-${bane}`], { cast });
      return [
        table.hitBy('bo', '9mm-pistol', 19, 5),
        table.hitBy('ann', 'unarmed-strike', 19, 1),
        table.hurt('explosive'),
      ];
    };
    expect(['guns', 'fists', 'explosives', 'blades'].map(taken)).toEqual([
      [10, 1, 10],
      [5, 2, 10],
      [5, 1, 20],
      [5, 1, 10],
    ]);
  });

  test('Isolation holds with no ally within 30 ft', () => {
    const withAllyAt = (y) => staged(['vulnerable isolation'], { cast: { pal: { npc: 'goon', at: [5, y] } } }).hurt();
    expect([withAllyAt(11), withAllyAt(12)]).toEqual([10, 20]);
  });

  test('Lonely doubles what the one it is drawn to deals', () => {
    const table = staged(['vulnerable lonely']);
    expect(table.hitBy('ann', '9mm-pistol', 19, 19, 5)).toBe(5);
    table.judge('lonely', 'ann');
    expect(table.hitBy('ann', '9mm-pistol', 19, 19, 5)).toBe(10);
  });

  test('Partnership holds once its partner is down', () => {
    const table = staged(['vulnerable partnership'], { cast: { pal: { npc: 'goon', at: [1, 1] } } });
    expect(table.hurt()).toBe(10);
    table.play({ do: 'damage', target: 'pal', amount: 99, type: 'cold' });
    expect(table.hurt()).toBe(20);
  });

  test('Pride holds for a round after a miss', () => {
    const table = staged(['vulnerable pride'], { order: ['it', 'ann'] });
    table.strikes(15, 1);
    expect(table.hurt()).toBe(10);
    table.strikes(2);
    expect(table.hurt()).toBe(20);
    for (const by of ['it', 'ann']) table.play({ do: 'end-turn', by });
    expect(table.hurt()).toBe(10);
  });
});
