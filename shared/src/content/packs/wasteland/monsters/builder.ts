import { sum } from '../../../../engine/dice.ts';
import {
  type Ability,
  type DamageType,
  type Id,
  idOf,
  leavingRoom,
  type Skill,
  type StatBlock,
  titleOf,
} from '../../../../model/index.ts';
import { statBlockFrom } from '../../../npcs/stat-block.ts';
import type { Trait } from '../../../npcs/traits/define.ts';
import { allLiving, spray, zone } from './areas.ts';
import { body, gun, type MonsterAttack, monster, shot } from './block.ts';
import { CORE_STATS, type CoreStats, coreStatsFor } from './core-stats.ts';
import { unconfirmed } from './natures.ts';
import { type Growing, TEMPLATES, type Template, type Way } from './templates.ts';

export interface Tier {
  template: Id;
  /** Without them, the first way, and the first attack. */
  way?: Id;
  attack?: 'melee' | 'ranged';
}

interface Named {
  /** Empty for the usual name. */
  name: string;
  type: DamageType;
}

export interface Recipe {
  name: string;
  /** The starting CR. */
  cr: number;
  type: StatBlock['type'];
  icon: Id;
  melee: Named;
  ranged?: Named & { shape: Shape };
  skills: Skill[];
  saves: Ability[];
  tiers: Tier[];
}

type Shaping = (name: string, type: DamageType, row: CoreStats) => MonsterAttack;

/** Armor is no help against what is breathed or felt. */
const spreadOf = (type: DamageType): 'fumes' | 'splash' =>
  ['necrotic', 'poison', 'psychic', 'radiation'].includes(type) ? 'fumes' : 'splash';

/** The ranges are those of the printed monsters' like weapons. */
export const SHAPES = {
  pistol: (name, type, { ranged }) => gun(name, 'pistol', [20, 60], ranged, type),
  rifle: (name, type, { ranged }) => gun(name, 'rifle', [40, 120], ranged, type),
  cannon: (name, type, { ranged }) => shot(name, 'cannon', [80, 240], ranged, type),
  spray: (name, type, { ranged, area }) => shot(name, spreadOf(type), [area], ranged, type, spray),
  blast: (name, type, { ranged, area }) => shot(name, spreadOf(type), [60], ranged, type, zone(area)),
  aura: (name, type, { ranged, area }) => shot(name, spreadOf(type), [area], ranged, type, allLiving),
} satisfies Record<string, Shaping>;
export type Shape = keyof typeof SHAPES;

const doubtfulHp = unconfirmed(
  'Core Hit Points',
  'Our copy of the table reads 100 lower for this starting CR, against the run of its column.',
);

export const BUILDER_TRAITS: Trait[] = [spray, allLiving, doubtfulHp, ...CORE_STATS.map(({ area }) => zone(area))];

/** A stat block's routine holds no more. */
const MOST_ATTACKS = 10;

/** The book asks half a CR more for a powerful area. We take that to be one of this many feet. */
const POWERFUL_AREA = 15;

const AREAS: readonly Shape[] = ['spray', 'blast', 'aura'];

/** One tier as it was taken, with the ways that were open to it. */
export interface Step {
  template: Template;
  tier: number;
  cr: number;
  ways: Way[];
  way: Way;
}

export interface Built {
  block: StatBlock & { icon: Id };
  steps: Step[];
  /** What the GM should know of how it came out. */
  notes: string[];
}

export function cannotAdd(
  { tiers }: Pick<Recipe, 'tiers'>,
  { id, name, tiers: most, excludes }: Template,
): string | undefined {
  const other = TEMPLATES.find((one) => one.id === excludes && tiers.some(({ template }) => template === excludes));
  if (other) return `A monster cannot be both ${other.name} and ${name}.`;
  return tiers.filter(({ template }) => template === id).length >= most ? `${name} has ${most} tiers.` : undefined;
}

function seedOf({ icon, type, melee, ranged, skills, saves }: Recipe, row: CoreStats): Growing {
  const meleeName = melee.name.trim() || 'Strike';
  const rangedName = ranged?.name.trim() || titleOf(ranged?.shape ?? '');
  // Attacks are told apart by ids made from their names.
  const distinct = idOf(rangedName) === idOf(meleeName) ? `${leavingRoom(rangedName, 10)} (Ranged)` : rangedName;
  return {
    ...{ icon, type, size: 'medium', speed: 30, modes: {}, tough: 0 },
    ...{ cr: row.cr, ac: row.ac, hp: row.hp, toHit: row.proficient, attacksPerRound: row.attacks },
    rolls: [row.proficient, row.unskilled, row.passive],
    saves: saves.slice(0, row.skills),
    skills: skills.slice(0, Math.max(0, row.skills - saves.length)),
    traits: row.isHpUnconfirmed ? [doubtfulHp] : [],
    attacks: [
      body(meleeName, row.melee, melee.type),
      ...(ranged ? [SHAPES[ranged.shape](distinct, ranged.type, row)] : []),
    ],
  };
}

/** A tier that `cannotAdd` refuses is passed over. */
export function buildMonster(recipe: Recipe): Built {
  const row = coreStatsFor(recipe.cr);
  const growing = seedOf(recipe, row);
  const steps: Step[] = [];
  for (const taken of recipe.tiers) {
    const template = TEMPLATES.find(({ id }) => id === taken.template);
    const earlier = steps.map((step) => ({ template: step.template.id }));
    if (!template || cannotAdd({ tiers: earlier }, template)) continue;
    const tier = earlier.filter((one) => one.template === template.id).length + 1;
    const ways = template.ways(tier, growing);
    const way = ways.find(({ id }) => id === taken.way) ?? ways[0];
    if (!way) continue;
    way.apply(growing, growing.attacks.at(taken.attack === 'ranged' ? -1 : 0), tier);
    const [first, later = first] = template.cr;
    steps.push({ template, tier, ways, way, cr: tier === 1 ? first : later });
  }
  const isPowerful = !!recipe.ranged && AREAS.includes(recipe.ranged.shape) && row.area >= POWERFUL_AREA;
  const exact = row.cr + (isPowerful ? 0.5 : 0) + sum(steps.map(({ cr }) => cr));
  const { cr } = coreStatsFor(exact);
  const attacksPerRound = Math.min(MOST_ATTACKS, growing.attacksPerRound);
  const block = statBlockFrom(monster(recipe.name, { ...growing, cr, attacksPerRound }));
  const notes = [
    isPowerful && `An area of ${row.area} ft adds half a CR.`,
    cr !== exact && `The CR comes to ${exact}, and counts as ${cr}.`,
    attacksPerRound < growing.attacksPerRound && `It makes ${MOST_ATTACKS} attacks at most.`,
    recipe.skills.length + recipe.saves.length > row.skills &&
      `Only ${row.skills} of its saves and skills count at this CR.`,
  ];
  // A name with no Latin letter or digit in it makes no id.
  const attacks = block.attacks.map((attack, place) => ({ ...attack, id: attack.id || `attack-${place + 1}` }));
  return {
    block: { ...block, id: block.id || 'monster', attacks },
    steps,
    notes: notes.filter((note) => note !== false),
  };
}
