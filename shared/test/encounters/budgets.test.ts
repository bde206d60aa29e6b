import { describe, expect, test } from 'vitest';
import { MAKER_ARMOR, MAKER_WEAPONS, makeNpc, matchupIn, RATINGS, yardsticksIn } from '../../src/content/encounters.ts';
import { dailyBudget, xpOf } from '../../src/content/packs/toolkit/encounters/xp.ts';
import { content, ROLES, StatBlock, viewFor } from '../../src/game.ts';
import { opponentValue } from '../../src/rules/encounters/budget.ts';
import { suggestTurn } from '../../src/tactics/index.ts';
import { averageOf } from '../../src/tactics/matchups.ts';
import { Staged, scene } from '../rules/staged.ts';

const many = (count, one) => Array(count).fill(one);
const cast = { ann: { at: [0, 0], level: 2 }, goon: { npc: 'goon', at: [5, 0] } };
const { world } = new Staged({ cast, systems: ['tiers', 'xp-budgets'] });
const [opponents, xp] = yardsticksIn(world).map(
  ({ measure }) =>
    (levels, foes, allies = []) =>
      measure(world, { levels, foes, allies }),
);

describe('the opponent budget', () => {
  test('the book’s examples: two average fights for five heroes of level 2', () => {
    for (const foes of [many(10, { cr: 1 / 4 }), [{ cr: 1 }, ...many(4, { cr: 1 / 4 })]])
      expect(opponents(many(5, 2), foes)).toMatchObject({ value: 5, difficulty: 'Average' });
  });

  test.each([
    [11, 'Trivial'],
    [12, 'Easy'],
    [18, 'Average'],
    [20, 'Hard'],
    [27, 'Hard'],
    [28, 'Very hard'],
    [36, 'Very hard'],
    [37, 'Deadly'],
  ])('%i foes worth a third each are %s for six heroes', (count, difficulty) => {
    expect(opponents(many(6, 1), many(count, { cr: 1 / 8 })).difficulty).toBe(difficulty);
  });

  test('allies come off the value, and a tier multiplies it', () => {
    expect(opponents([2], [{ cr: 1, tier: 'boss' }], [{ cr: 1 / 4 }]).value).toBe(5.5);
  });

  test('every row rises and every column falls, past the table’s ends too', () => {
    for (let level = 1; level <= 10; level++)
      for (const [place, cr] of RATINGS.entries()) {
        expect(opponentValue(level, cr)).toBeLessThanOrEqual(opponentValue(level, RATINGS[place + 1] ?? 16));
        if (level > 1) expect(opponentValue(level, cr)).toBeLessThanOrEqual(opponentValue(level - 1, cr));
      }
    expect([opponentValue(10, 1 / 4), opponentValue(10, 15), opponentValue(1, 5)]).toEqual([0, 10, 12]);
  });

  test('a scene counts its hidden foes, and not its dead', () => {
    const table = new Staged({ cast: { ...cast, dead: { npc: 'goon', at: [6, 0], hp: 0 } } });
    table.play({ do: 'add-npc', scene, npc: 'gangster', near: [9, 9], hidden: true });
    expect(matchupIn(table.world, scene)).toMatchObject({ levels: [2], foes: [{ id: 'goon' }, { id: 'gangster' }] });
    expect(yardsticksIn(table.world)).toHaveLength(1);
  });
});

describe('XP budgets', () => {
  test('the book’s examples: the budgets of level 3, and five orcs at level 5', () => {
    expect(xp(many(4, 3), []).bands.map(({ upTo }) => upTo)).toEqual([300, 600, 900, 1600, undefined]);
    expect(xp(many(4, 5), [{ cr: 3 }, ...many(4, { cr: 2 })])).toMatchObject({ value: 1500, difficulty: 'Medium' });
  });

  test('the printed daily budgets are those of one hero', () => {
    expect([1, 3, 5, 7, 10].map((level) => dailyBudget([level]))).toEqual([350, 1050, 3500, 5250, 8400]);
  });

  test('a CR that the table lacks is interpolated or extended', () => {
    expect([0, 1 / 2, 10, 12].map(xpOf)).toEqual([25, 38, 6000, 9600]);
  });

  test('the day counts each fight and its latecomers, in secret, until a long rest', () => {
    const table = new Staged({ cast: { ...cast, goon: { npc: 'orc', at: [5, 0] } }, systems: ['xp-budgets'] });
    table.play({ do: 'start-combat', scene });
    table.play({ do: 'add-npc', scene, npc: 'orc', near: [9, 9] });
    table.play({ do: 'end-combat', scene });
    table.play({ do: 'rest', scene, kind: 'short' });
    expect(table.state.ledgers.ledger.xp).toBe(300);
    expect(viewFor(table.state, 'ann').ledgers).toEqual({});
    table.play({ do: 'rest', scene, kind: 'long' });
    expect(table.state.ledgers).toEqual({});
  });
});

describe('the NPC maker', () => {
  const make = (concept) =>
    makeNpc(content, { name: 'Made', cr: 1, roles: [], size: 'medium', type: 'person', ...concept });
  const damageOf = ({ attacks, multiattack }) => averageOf(attacks[0].damage) * (multiattack?.[0].length ?? 1);

  test('the book’s example: a CR 1 NPC has +4 to hit, from a modifier of +2', () => {
    expect(make({})).toMatchObject({ defense: 13, hp: 30, modifiers: { dex: 2 }, saves: { dex: 3 } });
    expect(make({}).attacks[0].printed.toHit).toBe(4);
  });

  test('roles lean on the figures, no further than the book allows, and armor costs hit points', () => {
    expect(make({ cr: 5, roles: ['hulk'] })).toMatchObject({ defense: 12, hp: 126 });
    expect(make({ cr: 5, roles: ['hulk', 'killer', 'support'] }).defense).toBe(11);
    expect(MAKER_ARMOR.map((armor) => make({ armor }).hp)).toEqual([25, 25, 20, 20]);
  });

  test.each([
    [0, 1],
    [1 / 8, 3],
    [1 / 2, 8],
    [3, 20],
    [8, 40],
    [15, 75],
  ])('CR %d deals about %i a round, whatever its weapon', (cr, damage) => {
    for (const weapon of [undefined, ...MAKER_WEAPONS])
      expect(Math.abs(damageOf(make({ cr, weapon })) - damage)).toBeLessThanOrEqual(Math.max(0.5, damage / 10));
  });

  test('every CR, role and type gives a valid stat block', () => {
    for (const cr of RATINGS)
      for (const roles of [...ROLES.map((role) => [role]), [...ROLES]])
        for (const type of StatBlock.shape.type.options)
          expect(StatBlock.safeParse(make({ cr, roles, type })).error).toBeUndefined();
  });

  test.each(ROLES)('a %s is kept, placed, and attacks', (role) => {
    const table = new Staged({ cast: { ann: { at: [0, 0], hp: 90, maxHp: 90 } } });
    const { icon, ...block } = make({ cr: 3, roles: [role] });
    table.play({ do: 'keep-npc', block, icon });
    table.play({ do: 'add-npc', scene, npc: Object.keys(table.state.copies)[0], near: [4, 0] });
    table.rolling(1, 20).play({ do: 'start-combat', scene });
    const turn = suggestTurn(table.who(Object.values(table.state.encounters)[0].turn));
    expect(turn.map(({ command }) => command.do)).toContain('attack');
  });
});
