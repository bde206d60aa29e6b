import type { Feature } from '../../engine/features/feature.ts';
import {
  type Armor,
  type DamageType,
  type Explosive,
  type Id,
  idOf,
  type Property,
  type StatBlock,
  type Weapon,
} from '../../model/index.ts';
import type { Trait } from './traits/define.ts';

/** An attack, with the features that ride on it. */
export type NpcAttack =
  (Omit<Weapon, 'riders'> & { riders: Trait[] }) | (Omit<Explosive, 'riders'> & { riders: Trait[] });

type Modifiers = [str: number, dex: number, con: number, int: number, wis: number, cha: number];

export interface NpcEntry
  extends Pick<StatBlock, 'cr' | 'roles' | 'defense' | 'hp' | 'passivePerception'>,
    Partial<
      Pick<StatBlock, 'size' | 'type' | 'armor' | 'speed' | 'modes' | 'saves' | 'skills' | 'equipment' | 'multiattack'>
    > {
  icon: Id;
  modifiers: Modifiers;
  traits?: Trait[];
  attacks: NpcAttack[];
}

export interface Npc extends NpcEntry {
  id: Id;
  name: string;
  /** What it is a variant of. */
  base?: Id;
}

/** Unless it says otherwise, an NPC is a Medium person with a speed of 30. */
export const npc = (name: string, entry: NpcEntry): Npc => ({ id: idOf(name), name, ...entry });

/** A variant adds its traits, attacks, roles and skills to the base's, and replaces the rest and all of `instead`. */
export function variant(base: Npc, name: string, changes: Partial<NpcEntry>, instead: Partial<NpcEntry> = {}): Npc {
  const replaced = new Set(changes.attacks?.map(({ id }) => id));
  return {
    ...base,
    ...changes,
    id: idOf(name),
    name,
    base: base.id,
    roles: [...base.roles, ...(changes.roles ?? [])],
    skills: { ...base.skills, ...changes.skills },
    traits: [...(base.traits ?? []), ...(changes.traits ?? [])],
    attacks: [...base.attacks.filter(({ id }) => !replaced.has(id)), ...(changes.attacks ?? [])],
    ...instead,
  };
}

export const featuresIn = ({ traits = [], attacks }: Npc): Feature[] => [
  ...traits,
  ...attacks.flatMap(({ riders }) => riders),
];

const idsOf = (features: readonly Feature[]): Id[] => features.map(({ id }) => id);

/** The entry as plain data, which the GM can copy and edit. */
export function statBlockFrom({
  modifiers: [str, dex, con, int, wis, cha],
  traits = [],
  attacks,
  base: _,
  ...entry
}: Npc): StatBlock & { icon: Id } {
  return {
    size: 'medium',
    type: 'person',
    speed: 30,
    saves: {},
    skills: {},
    ...entry,
    modifiers: { str, dex, con, int, wis, cha },
    traits: idsOf(traits),
    attacks: attacks.map((attack) => ({ ...attack, riders: idsOf(attack.riders) })),
  };
}

interface Printed
  extends Partial<
    Pick<Weapon, 'versatileDamage' | 'reach' | 'rounds' | 'reload' | 'burstRounds' | 'properties' | 'natural'>
  > {
  toHit: number;
  pv?: number;
  /** As printed, its modifier included: "1d6+3". */
  damage?: string;
  type?: DamageType;
  saveDc?: number;
  range?: [normal: number, long?: number];
  riders?: Trait[];
}

function weapon(
  kind: Weapon['kind'],
  name: string,
  { toHit, saveDc, type, range, riders = [], properties = [], ...figures }: Printed,
): NpcAttack {
  return {
    is: 'weapon',
    id: idOf(name),
    name,
    kind,
    category: 'basic',
    damageType: type,
    printed: { toHit, saveDc },
    properties,
    riders,
    range: range && { normal: range[0], long: range[1] },
    ...figures,
  };
}

/** With a `range`, it can be thrown too. */
export const melee = (name: string, printed: Printed): NpcAttack => weapon('melee', name, { reach: 5, ...printed });

/** A fist, a bite or a claw: it cannot be disarmed. */
export const natural = (name: string, printed: Printed): NpcAttack => melee(name, { natural: true, ...printed });

export const ranged = (name: string, printed: Printed): NpcAttack =>
  weapon('ranged', name, { type: 'ballistic', ...printed });

export const AUTOMATIC: Pick<Printed, 'properties' | 'burstRounds'> = {
  properties: ['burst', 'full-auto'],
  burstRounds: 3,
};

export function grenade(
  name: string,
  { toHit, saveDc, type, radius, range = [80], properties = [], riders = [], pv, damage }: Printed & { radius: number },
): NpcAttack {
  return {
    is: 'explosive',
    kind: 'grenade',
    id: idOf(name),
    name,
    category: 'military',
    damage,
    damageType: type,
    pv,
    radius,
    riders,
    properties: ['grenade', ...properties],
    printed: { toHit, saveDc },
    range: { normal: range[0], long: range[1] },
  };
}

export const armor = (name: string, av: number, save: number, ...properties: Property[]): Armor & { save: number } => ({
  is: 'armor',
  kind: 'armor',
  id: idOf(name),
  name,
  category: 'basic',
  av,
  save,
  properties,
});

/** A Multiattack of so many attacks, each of them any of these: an attack's id, `melee`, `ranged` or `any`. */
export const times = (count: number, ...among: Id[]): Id[][] =>
  Array.from({ length: count }, () => (among.length ? among : ['any']));

/** A grenade is used up when thrown, so an NPC with two lists it twice. */
export const twoOf = (attack: NpcAttack): NpcAttack[] => [attack, attack];
