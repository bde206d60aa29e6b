import { addDice, diceText, parseDice } from '../../../../engine/dice.ts';
import { type Ability, DAMAGE_TYPES, type Id, idOf, SIZES, titleOf } from '../../../../model/index.ts';
import type { Trait } from '../../../npcs/traits/define.ts';
import type { Figures, MonsterAttack } from './block.ts';
import { SCHOOLS } from './gambits.ts';
import {
  code,
  greed,
  impersonation,
  lonely,
  macGuffin,
  nemesis,
  partnership,
  retreat,
  technologyReliant,
  territorial,
} from './judged.ts';
import { cooperative, darkvision, feedsOn, flanker, resists, unharmedBy, weakTo } from './natures.ts';
import { charmed, dragsIn, drivesBack, inflicts } from './riders.ts';
import { SLOTS } from './slots.ts';
import {
  backStab,
  banes,
  combinedAttack,
  compassion,
  exposedAttack,
  flank,
  frontalAssault,
  isolation,
  killer,
  overwhelmingDamage,
  pointBlank,
  pride,
  sightReliant,
  smallWeakPoint,
  vengeful,
} from './vulnerabilities.ts';

/** The book's 25, with a Bane for each kind of weapon. */
export const VULNERABILITIES: Trait[] = [
  backStab,
  ...banes,
  code,
  combinedAttack,
  compassion,
  exposedAttack(),
  flank,
  frontalAssault,
  greed,
  impersonation,
  isolation,
  killer,
  lonely,
  macGuffin,
  nemesis,
  overwhelmingDamage,
  partnership,
  pointBlank,
  pride,
  retreat,
  sightReliant,
  smallWeakPoint,
  technologyReliant,
  territorial,
  vengeful,
];

/** A monster part way through its templates, which change it in place. */
export type Growing = Figures &
  Required<Pick<Figures, 'size' | 'speed' | 'modes' | 'toHit' | 'tough' | 'traits'>> & { school?: string };

/** One way to take a tier. `attack` is the one that it is for, where that matters. */
export interface Way {
  id: Id;
  label: string;
  apply(monster: Growing, attack: MonsterAttack | undefined, tier: number): unknown;
}

export interface Template {
  id: Id;
  name: string;
  summary: string;
  tiers: number;
  /** What its first tier adds to the CR, and each later one if that differs. */
  cr: [first: number, later?: number];
  isForAttack?: boolean;
  /** It cannot be taken together with this one. */
  excludes?: Id;
  ways(tier: number, monster: Growing): Way[];
}

/** Where the book sets no limit. */
const MOST_TIERS = 6;

const way = (label: string, apply: Way['apply']): Way => ({ id: idOf(label), label, apply });

const template = (
  name: string,
  summary: string,
  cr: Template['cr'],
  ways: Template['ways'],
  rest: Partial<Template> = {},
): Template => ({ id: idOf(name), name, summary, cr, ways, tiers: MOST_TIERS, ...rest });

const always =
  (apply: Way['apply']): Template['ways'] =>
  () => [way('Usual', apply)];

function resize(monster: Growing, steps: number): void {
  monster.size = SIZES[SIZES.indexOf(monster.size) + steps] ?? monster.size;
}

function raise(
  monster: Growing,
  by: Partial<Record<'ac' | 'hp' | 'speed' | 'toHit' | 'tough' | 'attacksPerRound', number>>,
): void {
  for (const [figure, amount] of Object.entries(by) as [keyof typeof by, number][])
    monster[figure] = Math.max(0, monster[figure] + amount);
}

/** Each time, the next of these takes the place of the last. */
function climb(monster: Growing, ladder: readonly Trait[]): void {
  const next = ladder[ladder.findIndex((rung) => monster.traits.includes(rung)) + 1];
  if (next) monster.traits = [...monster.traits.filter((one) => !ladder.includes(one)), next];
}

const riding = (rider: Trait, label: string): Way =>
  way(
    label,
    (_, attack) => attack && Object.assign(attack, { riders: [...new Set([...(attack.riders ?? []), rider])] }),
  );

const HARMS: [Id, Ability, string?][] = [
  [charmed.id, 'cha', charmed.name],
  ['sickened', 'con'],
  ['blinded', 'dex'],
  ['deafened', 'dex'],
  ['incapacitated', 'int'],
  ['restrained', 'str'],
  ['frightened', 'wis'],
];

const harms = HARMS.map(([condition, ability, name = titleOf(condition)]) => ({
  name,
  rider: inflicts(condition, ability, '1d6 rounds, or until it saves'),
}));

const DARKVISIONS = Array.from({ length: MOST_TIERS }, (_, tier) => darkvision(20 * (tier + 1)));

const RESISTANCES = DAMAGE_TYPES.map((type) => ({ type, ladder: [resists(type), unharmedBy(type), feedsOn(type)] }));

const WEAKNESSES = [...VULNERABILITIES, ...DAMAGE_TYPES.map((type) => weakTo(type))];

const NEW_MODES = [
  ['fly', 10],
  ['burrow', 10],
  ['swim', 20],
] as const;

const fasterModes = (monster: Growing): Way[] =>
  NEW_MODES.filter(([mode]) => monster.modes[mode]).map(([mode]) =>
    way(`${titleOf(mode)} +10 ft`, ({ modes }) => Object.assign(modes, { [mode]: (modes[mode] ?? 0) + 10 })),
  );

export const TEMPLATES: Template[] = [
  template(
    'Big',
    'One size larger, and 50 more hit points.',
    [0.5],
    always((it) => [resize(it, 1), raise(it, { hp: 50 })]),
    { tiers: 3, excludes: 'little' },
  ),
  template(
    'Controlling',
    'One attack pushes or pulls its target 15 ft.',
    [0.5],
    () => [riding(drivesBack, 'Pushes'), riding(dragsIn, 'Pulls')],
    { tiers: 2, isForAttack: true },
  ),
  template(
    'Cooperative',
    'Half cover beside an ally; then 3d6 more damage when flanking.',
    [0.5],
    always((it, _, tier) => it.traits.push(tier === 1 ? cooperative : flanker)),
    { tiers: 2 },
  ),
  template(
    'Dark-Dwelling',
    'Sees 20 ft farther in the dark.',
    [0.5],
    always((it) => climb(it, DARKVISIONS)),
  ),
  template(
    'Deadly',
    'One more attack a round, and one more damage die for one attack.',
    [1],
    always((it, attack) => {
      raise(it, { attacksPerRound: 1 });
      if (attack) attack.damage = diceText(addDice(parseDice(attack.damage), 1));
    }),
    { isForAttack: true },
  ),
  template(
    'Harmful',
    'One attack calls for a save, or gives a condition for 1d6 rounds.',
    [0.5],
    () => harms.map(({ name, rider }) => riding(rider, name)),
    { isForAttack: true },
  ),
  template(
    'Little',
    'One size smaller, and Defense +2.',
    [1],
    always((it) => [resize(it, -1), raise(it, { ac: 2 })]),
    { tiers: 2, excludes: 'big' },
  ),
  template('Mobile', 'Speed +5 ft or a new way to move; then +10 ft to any speed.', [0.5, 1], (tier, monster) =>
    tier === 1
      ? [
          way('Speed +5 ft', (it) => raise(it, { speed: 5 })),
          ...NEW_MODES.map(([mode, feet]) =>
            way(`${titleOf(mode)} ${feet} ft`, ({ modes }) => Object.assign(modes, { [mode]: feet })),
          ),
        ]
      : [way('Speed +10 ft', (it) => raise(it, { speed: 10 })), ...fasterModes(monster)],
  ),
  template(
    'Nimble',
    'Defense +1, and +2 to hit.',
    [1],
    always((it) => raise(it, { ac: 1, toHit: 2 })),
  ),
  template(
    'Resistant',
    'Takes half of one type of damage. The same type again is immunity, and then healing.',
    [0.5],
    () => RESISTANCES.map(({ type, ladder }) => way(titleOf(type), (it) => climb(it, ladder))),
  ),
  template(
    'Slow',
    'Defense −1, and speed −5 ft.',
    [-1],
    always((it) => raise(it, { ac: -1, speed: -5 })),
  ),
  template(
    'Tough',
    'Defense +1, 40 more hit points, and Armor Value +1.',
    [1],
    always((it) => raise(it, { ac: 1, hp: 40, tough: 1 })),
  ),
  template('Vulnerable', 'Takes double damage of one type, or by a Vulnerability.', [-1], (_, { traits }) =>
    WEAKNESSES.filter((one) => !traits.includes(one)).map((one) => way(one.name, (it) => it.traits.push(one))),
  ),
  template(
    'Wily',
    'Three gambits a day from one school: of levels 1–3, then 4–6, then 7–9.',
    [1],
    (tier, { school }) =>
      Object.entries(SCHOOLS)
        .filter(([name]) => !school || school === name)
        .map(([name, gambits]) =>
          way(name, (it) =>
            Object.assign(it, {
              school: name,
              traits: [...it.traits, ...SLOTS.slice(tier - 1, tier), ...(gambits[tier - 1] ?? [])],
            }),
          ),
        ),
    { tiers: 3 },
  ),
];

/** All that a template can give, which the catalogue has to hold. */
export const TEMPLATE_TRAITS: Trait[] = [
  drivesBack,
  dragsIn,
  cooperative,
  flanker,
  ...DARKVISIONS,
  ...harms.map(({ rider }) => rider),
  ...RESISTANCES.flatMap(({ ladder }) => ladder),
  ...WEAKNESSES,
  ...SLOTS,
  ...Object.values(SCHOOLS).flat(2),
];
