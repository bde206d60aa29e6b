import { describe, expect, test } from 'vitest';
import {
  attackSums,
  campaignOf,
  combatant,
  defenseOf,
  defenseSum,
  has,
  maxHpOf,
  newCampaign,
  seatPlayer,
  speedOf,
  speedSum,
  termsOf,
  totalOf,
  weaponsOf,
} from '../../src/game.ts';
import { Table } from '../table.ts';

const [by, target] = ['mara-voss', 'mara-voss'];

/** Ann plays a hero with Strength 10, Dexterity 16 and 20 hit points, and every die shows 4. */
function seated(changes = {}) {
  const table = new Table(seatPlayer(newCampaign('Test'), 'ann', 'Ann').state, () => 4);
  const { scene } = campaignOf(table.state);
  for (const hero of [by, 'jun-okada']) table.play({ do: 'add-hero', scene, hero, near: [2, 2] });
  table.play({ do: 'pick-hero', hero: by }, 'ann');
  const { state } = table;
  const sheet = {
    ...{ id: by, is: 'hero', concept: 'Test', level: 3, maxHp: 20, defense: 14, speed: 30, hitDie: 8, wealth: 2 },
    scores: { str: 10, dex: 16, con: 14, int: 10, wis: 10, cha: 10 },
    ...{ saves: [], skills: ['stealth'], expertise: [], equipment: ['basic'], features: [] },
    ...changes,
  };
  table.state = {
    ...state,
    sheets: { ...state.sheets, [by]: sheet },
    creatures: { ...state.creatures, [by]: { ...state.creatures[by], hp: 20, gear: [] } },
  };
  const ann = (command) => table.send({ by, ...command }, 'ann');
  const told = () => table.events.filter(({ to }) => to.includes('gm')).at(-1).card;
  return { table, scene, ann, told, mara: () => combatant(table.world, by) };
}

const extra = (name, gives) => ({ name, bonuses: Object.entries(gives).map(([to, gives]) => ({ to, gives })) });

describe('what is written onto a sheet', () => {
  test('counts in rolls under its own name, until it is switched off', () => {
    const { table, ann, told } = seated();
    const boots = extra('Soft Boots', { stealth: 2, 'dex-checks': 'advantage', 'dex-saves': 1 });
    ann({ do: 'write-feature', extra: boots });
    expect(told().text.join('')).toContain('Stealth +2, Dexterity checks advantage, Dexterity saves +1');
    table.play({ do: 'adjust', target, extra: extra('Limp', { checks: -1 }) });
    ann({ do: 'check', skill: 'stealth' });
    expect(told()).toMatchObject({ mode: 'advantage', total: 4 + 3 + 2 + 2 - 1 });
    expect(told().terms.map(({ label }) => label)).toEqual(['Dexterity', 'Proficiency', 'Soft Boots', 'Limp (GM)']);
    ann({ do: 'save', ability: 'dex' });
    expect(told()).toMatchObject({ mode: 'normal', total: 4 + 3 + 1 });
    ann({ do: 'write-feature', was: boots.name, extra: { ...boots, off: true } });
    ann({ do: 'roll-initiative' });
    expect(told()).toMatchObject({ mode: 'normal', total: 4 + 3 - 1 });
  });

  test('changes figures, whose sums add up to what the rules use', () => {
    const { table, ann, mara } = seated();
    const bonuses = { defense: 1, speed: 5, 'hit-points': 6, 'melee-attacks': 1, 'ranged-attacks': 9, damage: 2 };
    ann({ do: 'write-feature', extra: extra('Wired', bonuses) });
    table.play({ do: 'set-condition', target, condition: 'encumbered', level: 1 });
    expect([defenseOf(mara()), speedOf(mara()), maxHpOf(mara()), mara().now.hp]).toEqual([15, 17, 26, 26]);
    expect([totalOf(defenseSum(mara())), totalOf(speedSum(mara()))]).toEqual([15, 17]);
    const { toHit, damage } = attackSums(mara(), weaponsOf(mara())[0]);
    expect(termsOf(toHit).filter(({ label }) => label === 'Wired')).toEqual([{ label: 'Wired', value: 1 }]);
    expect(damage.terms).toContainEqual({ label: 'Wired', value: 2 });
    ann({ do: 'write-feature', was: 'Wired' });
    expect(mara().now.hp).toBe(20);
  });

  test.each([
    [{ do: 'write-notes', by: 'jun-okada', notes: 'Mine' }, 'Jun Okada is not yours to play.'],
    [{ do: 'write-feature', was: 'Limp' }, 'Mara Voss has nothing called Limp.'],
    [
      { do: 'write-feature', extra: extra('Frail', { 'hit-points': -20 }) },
      'That would leave Mara Voss with no hit points.',
    ],
    [{ do: 'switch-feat', feat: 'influence', on: false }, 'Mara Voss has no such feat.'],
    [{ do: 'spend-hit-die' }, 'Mara Voss is unhurt.'],
    [
      { do: 'write-item', item: { is: 'kit', id: 'ring', name: 'Ring', properties: [], riders: ['charm'] } },
      'Only the GM can give an item the rider “charm”.',
    ],
  ])('is refused: %j', (command, reason) => {
    const { table, ann } = seated({ features: ['influence'] });
    table.play({ do: 'adjust', target, extra: extra('Limp', { speed: -5 }) });
    expect(ann(command)).toEqual({ is: 'refused', reason });
    expect(table.send({ do: 'adjust', target, was: 'Limp' }, 'ann').reason).toBe('Only the GM can do that.');
  });
});

test('a Hit Die heals outside a fight', () => {
  const { table, ann, mara } = seated();
  table.play({ do: 'set-hp', target, hp: 5 });
  ann({ do: 'spend-hit-die' });
  expect(mara().now).toMatchObject({ hp: 5 + 4 + 2, hitDiceSpent: 1 });
});

test('bulk over the limit encumbers, and over twice the limit restrains, only where the table counts it', () => {
  const { table, ann, mara } = seated();
  const crate = (bulk) => ({ is: 'kit', id: 'crate', name: 'Crate', properties: [], bulk });
  const plight = () => ['encumbered', 'restrained'].filter((condition) => has(mara(), condition));
  ann({ do: 'write-item', item: crate(6) });
  expect(plight()).toEqual([]);
  table.play({ do: 'set-system', system: 'bulk', on: true });
  expect(plight()).toEqual(['encumbered']);
  const under = (bulk) => ann({ do: 'write-item', gear: 'crate', item: crate(bulk) }) && plight();
  expect([5, 10, 11].map(under)).toEqual([[], ['encumbered'], ['encumbered', 'restrained']]);
  table.play({ do: 'adjust', target, extra: extra('Trolley', { 'bulk-limit': 1 }) });
  expect(plight()).toEqual(['encumbered']);
  ann({ do: 'discard', gear: 'crate' });
  expect(plight()).toEqual([]);
});

test('the GM sets a pool, and an answer that is remembered stands', () => {
  const { table, ann, mara } = seated({ class: 'leader', features: ['influence', 'charm'] });
  expect(table.send({ do: 'set-uses', target, feature: 'influence', left: 4 }).reason).toBe('Influence goes up to 3.');
  table.play({ do: 'set-uses', target, feature: 'influence', left: 2 });
  ann({ do: 'check', skill: 'persuasion' });
  table.play({ do: 'answer', prompt: table.prompt.id, creature: by, answer: { take: true, remember: true } }, 'ann');
  ann({ do: 'check', skill: 'persuasion' });
  expect(table.prompt).toBeUndefined();
  expect(mara().now).toMatchObject({ standing: { charm: 'always' }, used: { influence: 3 } });
});
