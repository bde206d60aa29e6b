/** Turns the book's figures, which have no ability scores and no Penetration or Armor Values, into a stat block. */
import {
  type Ability,
  type DamageType,
  type Id,
  SIZES,
  type Size,
  type Skill,
  type StatBlock,
} from '../../../../model/index.ts';
import { armor, melee, type Npc, type NpcAttack, npc, ranged, times } from '../../../npcs/stat-block.ts';
import type { Trait } from '../../../npcs/traits/define.ts';

/** What a ranged attack is like, and its Penetration Value. The rest of the catalogue sets the scale. */
const PENETRATION = { mind: undefined, fumes: undefined, splash: 1, pistol: 2, shotgun: 3, rifle: 3, cannon: 5 };
export type Delivery = keyof typeof PENETRATION;

export interface MonsterAttack {
  name: string;
  damage: string;
  type: DamageType;
  /** `body` and `held` are melee. */
  by: Delivery | 'body' | 'held';
  range?: [normal: number, long?: number];
  /** A ranged attack that is a thing in its hands, and so can be taken from it. */
  held?: boolean;
  pv?: number;
  reach?: number;
  blindWithin?: number;
  riders?: Trait[];
}

export interface Figures extends Partial<Pick<StatBlock, 'size' | 'type' | 'speed' | 'modes'>> {
  icon: Id;
  cr: number;
  hp: number;
  ac: number;
  rolls: [proficient: number, unskilled: number, passive: number];
  /** If not its proficient roll. */
  toHit?: number;
  attacksPerRound: number;
  skills?: Skill[];
  saves?: Ability[];
  /** Its tiers of the Tough template. */
  tough?: number;
  /** If not by the rule. */
  av?: number;
  traits?: Trait[];
  attacks: MonsterAttack[];
}

const harming =
  (by: MonsterAttack['by']) =>
  (name: string, damage: string, type: DamageType, ...riders: Trait[]): MonsterAttack => ({
    name,
    damage,
    type,
    by,
    riders,
  });

export const body = harming('body');
export const held = harming('held');

export const shot = (
  name: string,
  by: Delivery,
  range: MonsterAttack['range'],
  damage: string,
  type: DamageType,
  ...riders: Trait[]
): MonsterAttack => ({ ...harming(by)(name, damage, type, ...riders), range });

export const gun: typeof shot = (...figures) => ({ ...shot(...figures), held: true });

const meleePenetration = (size: Size): number => Math.max(1, SIZES.indexOf(size) - 1);

function attackOf({ name, by, held: isHeld, blindWithin, ...attack }: MonsterAttack, figures: Figures): NpcAttack {
  const { size = 'medium', rolls, toHit = rolls[0] } = figures;
  const printed = { toHit, saveDc: attack.riders?.some(({ onHit }) => onHit) ? rolls[2] : undefined, ...attack };
  if (by === 'body' || by === 'held')
    return melee(name, { pv: meleePenetration(size), natural: by === 'body', ...printed });
  return {
    ...ranged(name, { pv: PENETRATION[by], natural: !isHeld, ...printed }),
    ...(blindWithin && { blindWithin }),
  };
}

const [ROBOT_AV, MOST_AV] = [2, 5];

function armorOf({ type, tough = 0, av }: Figures): StatBlock['armor'] {
  const value = av ?? Math.min(MOST_AV, tough + (type === 'robot' ? ROBOT_AV : 0));
  return value > 0
    ? armor({ robot: 'Plating', person: 'Scrap Armor' }[type as string] ?? 'Tough Hide', value, 0)
    : undefined;
}

/** By what it does best, which is how its suggested turns are chosen. */
function rolesOf({ attacks, tough = 0, cr }: Figures): StatBlock['roles'] {
  const isShooter = attacks.some(({ range }) => range?.[1]) || attacks.every(({ range }) => range);
  return [
    isShooter ? 'ranged' : 'melee',
    ...(tough > 0 ? (['hulk'] as const) : []),
    ...(cr < 1 ? (['fodder'] as const) : []),
  ];
}

/** Every ability modifier is its unskilled roll, so each check, save and initiative roll comes out as printed. */
export function monster(name: string, figures: Figures): Npc {
  const {
    icon,
    cr,
    hp,
    ac,
    size = 'medium',
    type = 'monster',
    speed = 30,
    modes,
    attacksPerRound,
    skills = [],
    saves = [],
    traits,
  } = figures;
  const [proficient, unskilled, passive] = figures.rolls;
  const trained = <Key extends string>(keys: Key[]): Partial<Record<Key, number>> =>
    Object.fromEntries(keys.map((key) => [key, proficient])) as Partial<Record<Key, number>>;
  return npc(name, {
    ...{ icon, cr, hp, size, type, speed, modes, traits },
    defense: ac,
    roles: rolesOf(figures),
    armor: armorOf(figures),
    modifiers: [unskilled, unskilled, unskilled, unskilled, unskilled, unskilled],
    skills: trained(skills),
    saves: trained(saves),
    passivePerception: passive,
    multiattack: attacksPerRound > 1 ? [times(attacksPerRound)] : undefined,
    attacks: figures.attacks.map((attack) => attackOf(attack, figures)),
  });
}
