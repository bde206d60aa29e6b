import { parseDice } from '../../engine/dice.ts';
import type { Content } from '../../engine/world.ts';
import { type Id, idOf, type StatBlock, type Weapon } from '../../model/index.ts';
import { proficiencyFor } from '../../rules/creatures/stats.ts';
import { columnOf } from '../../rules/encounters/budget.ts';
import { taser } from './arms.ts';
import { melee, type NpcAttack, natural, npc, ranged, statBlockFrom, times } from './stat-block.ts';
import type { Trait } from './traits/define.ts';
import { command } from './traits/leadership.ts';
import { quickness } from './traits/routines.ts';
import { vanish } from './traits/senses.ts';
import { takeABullet } from './traits/toughness.ts';

type Role = StatBlock['roles'][number];

export interface Concept extends Pick<StatBlock, 'name' | 'cr' | 'roles' | 'size' | 'type'> {
  /** One of `MAKER_WEAPONS`. Without it, whichever suits its role and its damage. */
  weapon?: Id;
  /** One of `MAKER_ARMOR`. */
  armor?: Id;
}

type Row = [defense: number, hp: number, attack: number, damage: number, dc: number, save: number];

/** Typical NPC Stats, in the order of `RATINGS`. */
const TYPICAL: Row[] = [
  [12, 3, 2, 1, 9, 1],
  [12, 9, 3, 3, 10, 2],
  [13, 15, 3, 5, 11, 2],
  [13, 25, 4, 8, 12, 3],
  [13, 30, 4, 10, 12, 3],
  [13, 45, 5, 15, 13, 4],
  [14, 60, 5, 20, 13, 4],
  [14, 75, 6, 25, 14, 5],
  [14, 90, 6, 30, 14, 5],
  [15, 105, 7, 35, 15, 6],
  [15, 115, 7, 40, 15, 6],
  [15, 125, 8, 40, 16, 7],
  [16, 135, 8, 45, 16, 7],
  [16, 150, 9, 50, 17, 8],
  [16, 165, 9, 55, 17, 8],
  [17, 180, 10, 60, 18, 9],
  [17, 195, 10, 65, 18, 9],
  [17, 210, 11, 70, 19, 10],
  [18, 225, 11, 75, 19, 10],
];

/** Hit points and damage move by a share of the typical figure, and the rest by points. */
type Leaning = Partial<Record<'defense' | 'hp' | 'attack' | 'damage' | 'dc', number>>;

const BY_ROLE: Record<Role, Leaning & { trait?: Trait }> = {
  fodder: { defense: 1, hp: -0.25 },
  hulk: { defense: -2, hp: 0.4 },
  killer: { defense: -1, hp: -0.25, attack: 1, damage: 0.25 },
  leader: { hp: -0.1, attack: -1, damage: -0.15, trait: command },
  loner: { trait: quickness },
  melee: {},
  ranged: {},
  shadow: { trait: vanish },
  support: { defense: -1, damage: -0.25, dc: 1 },
  tank: { defense: 2, hp: 0.1, attack: -1, damage: -0.25, trait: takeABullet },
};

/** How far the book lets each figure stray, however many roles pull at it. */
const LEEWAY: Required<Leaning> = { defense: 3, hp: 0.5, attack: 2, damage: 0.5, dc: 2 };

const HAND_WEAPONS = ['knife', 'machete', 'fire-axe', 'large-metal-club', 'sledgehammer', 'two-handed-sword'];
const GUNS = [
  'pocket-38-pistol',
  'concealed-carry-pistol',
  '9mm-pistol',
  'pump-shotgun',
  'assault-rifle',
  'sniper-rifle',
];

export const MAKER_WEAPONS: readonly Id[] = [...GUNS, ...HAND_WEAPONS];
export const MAKER_ARMOR: readonly Id[] = [
  'leather-jacket',
  'light-ballistic-vest',
  'medium-ballistic-vest',
  'heavy-ballistic-vest',
];

/** What a human's abilities can add to a weapon's dice. */
const [LEAST_MODIFIER, USUAL_MODIFIER, MOST_MODIFIER] = [-2, 3, 5];

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

function averageOf(dice = '1d6'): number {
  const { count, sides } = parseDice(dice);
  return (count * (sides + 1)) / 2;
}

/** The weapon's own dice if a human modifier gets there, and otherwise more of them, or a flat figure below them. */
function diceFor(own = '1d6', damage: number): string {
  const { count: usual, sides } = parseDice(own);
  const each = (sides + 1) / 2;
  if (damage < usual * each + LEAST_MODIFIER || damage < 2) return String(Math.max(1, Math.round(damage)));
  const count = Math.max(usual, Math.ceil((damage - MOST_MODIFIER) / each));
  const modifier = Math.round(damage - count * each);
  return `${count}d${sides}${modifier > 0 ? `+${modifier}` : modifier || ''}`;
}

function attackWith(weapon: Weapon | undefined, toHit: number, damage: number): NpcAttack {
  if (!weapon) return natural('Strike', { toHit, pv: 1, damage: diceFor('1d6', damage), type: 'bludgeoning' });
  const { name, pv, damageType: type, range, rounds, reload } = weapon;
  const printed = { toHit, pv, type, damage: diceFor(weapon.damage, damage) };
  return weapon.kind === 'ranged' && range
    ? ranged(name, { ...printed, rounds, reload, range: [range.normal, range.long] })
    : melee(name, printed);
}

/** A stat block that can be played as it is, by the book's figures for a CR and its advice for each role. */
export function makeNpc({ items }: Content, concept: Concept): StatBlock & { icon: Id } {
  const { name, cr, roles, size, type } = concept;
  const [defense, hp, attack, damage, dc, save] = TYPICAL[columnOf(cr)] as Row;
  const lean = (figure: keyof Leaning): number =>
    clamp(
      roles.reduce((total, role) => total + (BY_ROLE[role][figure] ?? 0), 0),
      -LEEWAY[figure],
      LEEWAY[figure],
    );
  const [toHit, perRound] = [attack + lean('attack'), damage * (1 + lean('damage'))];
  const weaponsAmong = (ids: readonly Id[]): Weapon[] =>
    ids.map((id) => items.get(id)).filter((item) => item?.is === 'weapon');

  const mostAttacks = roles.includes('fodder') ? 1 : Math.min(4, 2 + Math.floor(cr / 4));
  const attacksWith = (weapon?: Weapon): number =>
    clamp(Math.round(perRound / (averageOf(weapon?.damage) + USUAL_MODIFIER)), 1, mostAttacks);
  const misfit = (weapon: Weapon): number =>
    Math.abs(perRound / attacksWith(weapon) - averageOf(weapon.damage) - USUAL_MODIFIER);
  const isBrawler = roles.includes('melee') && !roles.includes('ranged');
  const isArmed = type === 'person' || (type === 'robot' && !isBrawler) || roles.includes('ranged');
  const suitable = concept.weapon ? [concept.weapon] : !isArmed ? [] : isBrawler ? HAND_WEAPONS : GUNS;
  const [weapon] = weaponsAmong(suitable).sort((a, b) => misfit(a) - misfit(b));
  const count = attacksWith(weapon);
  const main = attackWith(weapon, toHit, perRound / count);
  const isShooter = main.kind === 'ranged';
  const [sidearm] = weaponsAmong(type === 'person' ? ['knife'] : []);

  const proficiency = proficiencyFor(cr);
  const best = clamp(toHit - proficiency, 0, save);
  const [fair, wits] = [Math.floor(best / 2), type === 'animal' ? -4 : 0];
  const worn = items.get(concept.armor ?? '');
  const armor = worn?.is === 'armor' ? { ...worn, properties: [], save: proficiency } : undefined;
  const skill = roles.includes('shadow') ? 'stealth' : roles.includes('leader') ? 'intimidation' : 'athletics';
  const made = npc(name, {
    icon: { person: isShooter ? 'balaclava' : 'fist', animal: 'paw', monster: 'demon', robot: 'robot' }[type],
    ...{ cr, roles, size, type },
    ...(armor && { armor }),
    defense: defense + lean('defense'),
    hp: Math.max(1, Math.round(hp * (1 + lean('hp'))) - (armor ? (armor.av >= 3 ? 10 : 5) : 0)),
    modifiers: [
      isShooter ? 0 : best,
      isShooter ? best : fair,
      roles.includes('hulk') ? best : fair,
      wits,
      fair,
      roles.includes('leader') ? best : 0,
    ],
    saves: { [isShooter ? 'dex' : 'str']: save, ...(roles.includes('tank') && { con: save }) },
    skills: { [skill]: attack },
    passivePerception: 10 + fair,
    traits: roles.flatMap((role) => BY_ROLE[role].trait ?? []),
    attacks: [
      main,
      ...(isShooter ? [attackWith(sidearm, toHit - 2, Math.min(perRound / count / 2, 5))] : []),
      ...(roles.includes('support') ? [taser(toHit, dc + lean('dc'))] : []),
    ],
    ...(count > 1 && { multiattack: [times(count, main.id)] }),
  });
  return { ...statBlockFrom(made), id: `made-${idOf(name)}` };
}
