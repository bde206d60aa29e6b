import {
  type Armor,
  type Creature,
  type Effect,
  type HeroSheet,
  type Id,
  type Item,
  type Kind,
  type Peril,
  principalId,
  type Records,
  type Sheet,
  type StatBlock,
  type State,
  type TableEntry,
  type VehicleBlock,
} from '../model/index.ts';
import type { EquipmentPack, Feat, HeroClass, Origin } from './careers.ts';
import type { Feature } from './features/feature.ts';
import type { Pack, System } from './packs.ts';
import { rosterOf } from './roster.ts';
import type { Rules } from './rule.ts';

export interface ReadyHero {
  id: Id;
  name: string;
  sheet: Omit<HeroSheet, 'id'>;
  holding: Id[];
  carrying: Id[];
}

export interface Content {
  features: ReadonlyMap<Id, Feature>;
  items: ReadonlyMap<Id, Item>;
  npcs: ReadonlyMap<Id, StatBlock & { icon: Id }>;
  heroes: ReadonlyMap<Id, ReadyHero>;
  classes: ReadonlyMap<Id, HeroClass>;
  feats: ReadonlyMap<Id, Feat>;
  backgrounds: ReadonlyMap<Id, Origin>;
  professions: ReadonlyMap<Id, Origin>;
  equipmentPacks: ReadonlyMap<Id, EquipmentPack>;
  complications: ReadonlyMap<Id, TableEntry>;
  vehicles: ReadonlyMap<Id, VehicleBlock>;
  perils: ReadonlyMap<Id, Peril>;
  systems: ReadonlyMap<Id, System>;
  /** What follows from a request that is a step of a set piece. */
  sequel: NonNullable<System['sequel']>;
  /** Those that are part of this catalogue, and the rules of their commands. */
  packs: ReadonlyMap<Id, Pack>;
  rules: Partial<Rules>;
}

/** All that a rule may read: the true state or a seat's view of it, and the catalogue. */
export interface World {
  readonly state: State;
  readonly content: Content;
  /** A running command keeps its own combatants. A weak map would keep it alive until the next full collection. */
  readonly met?: Map<Id, Combatant>;
}

export const systemsOn = ({ state, content }: World): System[] =>
  (state.campaigns.campaign?.systems ?? []).flatMap((id) => content.systems.get(id) ?? []);

/** A command named something that is not there. Not even the GM can allow that. */
export class Missing extends Error {}

export function required<T>(value: T | undefined, refusal: string): T {
  if (value === undefined) throw new Missing(refusal);
  return value;
}

const NOUNS: Partial<Record<Kind, string>> = {
  creatures: 'creature',
  sheets: 'creature',
  scenes: 'scene',
  layouts: 'scene',
  doors: 'door',
  loot: 'item',
  areas: 'area',
  devices: 'device',
  requests: 'request for a roll',
  copies: 'copy',
};

export const recordOf = <K extends Kind>(world: World, kind: K, id: Id): Records[K] =>
  (world.state[kind][id] as Records[K] | undefined) ??
  required<Records[K]>(undefined, `That ${NOUNS[kind] ?? 'record'} is not on the table.`);

/** A creature in a world. It always reads the latest record, so a rule can hold one across its own changes. */
export class Combatant {
  // The rules read these two more than all else together, and comparing is far quicker than looking up.
  #creatures?: State['creatures'];
  #sheets?: State['sheets'];
  #now?: Creature;
  #sheet?: Sheet;

  constructor(
    readonly world: World,
    readonly id: Id,
  ) {}

  get now(): Creature {
    const { creatures } = this.world.state;
    if (this.#now && this.#creatures === creatures) return this.#now;
    this.#now = creatures[this.id] ?? recordOf(this.world, 'creatures', this.id);
    this.#creatures = creatures;
    return this.#now;
  }

  get sheet(): Sheet {
    const { sheets } = this.world.state;
    if (this.#sheet && this.#sheets === sheets) return this.#sheet;
    this.#sheet = sheets[this.id] ?? recordOf(this.world, 'sheets', this.id);
    this.#sheets = sheets;
    return this.#sheet;
  }

  get name(): string {
    return this.now.name;
  }
}

const known = new WeakMap<World, Map<Id, Combatant>>();

/** One object for each creature of a world, so that `===` compares them. */
function met(world: World, id: Id): Combatant {
  let all = world.met ?? known.get(world);
  if (!all) {
    all = new Map();
    known.set(world, all);
  }
  let who = all.get(id);
  if (!who) {
    who = new Combatant(world, id);
    all.set(id, who);
  }
  return who;
}

export const combatant = (world: World, id: Id): Combatant =>
  met(world, (world.state.creatures[id] ?? recordOf(world, 'creatures', id)).id);

export const maybeCombatant = (world: World, id: Id | null | undefined): Combatant | undefined =>
  id && world.state.creatures[id] ? met(world, id) : undefined;

/** Every creature's bare record, in whichever scene, in no order. */
export const creaturesOf = ({ state }: World): Creature[] => Object.values(state.creatures);

/** In the order in which they roll. With `isWanted`, only those whose records it picks. */
export function everyoneIn(world: World, scene: Id, isWanted?: (creature: Creature) => boolean): Combatant[] {
  const found: Combatant[] = [];
  for (const creature of rosterOf(world.state.creatures, scene).records)
    if (!isWanted || isWanted(creature)) found.push(met(world, creature.id));
  return found;
}

export function statBlockOf({ sheet, world }: Combatant): StatBlock | undefined {
  return sheet.is === 'npc' ? (sheet.custom ?? world.content.npcs.get(sheet.npc)) : undefined;
}

export function armorOf(who: Combatant): Armor | undefined {
  const { sheet, world } = who;
  const worn =
    sheet.is === 'hero' && sheet.armor
      ? (sheet.customArmor ?? world.content.items.get(sheet.armor))
      : statBlockOf(who)?.armor;
  return worn?.is === 'armor' ? worn : undefined;
}

export const isHero = (who: Combatant): boolean => who.sheet.is === 'hero';

export const isPerson = (who: Combatant): boolean => isHero(who) || statBlockOf(who)?.type === 'person';
export const isRobot = (who: Combatant): boolean => statBlockOf(who)?.type === 'robot';

/** The first, if it has the same from several sources. */
export const effectOn = ({ now }: Combatant, id: Id): Effect | undefined =>
  now.effects.find(({ feature }) => feature === id);

type Sheets = Readonly<Record<Id, Pick<Sheet, 'id' | 'is'>>>;

const parties = new WeakMap<Sheets, { seats: State['seats']; members: ReadonlySet<Id> }>();

export function partyIds({ sheets, seats }: { sheets: Sheets; seats: State['seats'] }): ReadonlySet<Id> {
  const last = parties.get(sheets);
  if (last?.seats === seats) return last.members;
  const heroes = Object.values(sheets).flatMap(({ id, is }) => (is === 'hero' || principalId(id) !== id ? [id] : []));
  const members = new Set([...heroes, ...Object.values(seats).flatMap((seat) => seat.heroes)].sort());
  parties.set(sheets, { seats, members });
  return members;
}

/** A hero, a companion, or an NPC that a seat plays. Players know all about it, and see what it sees. */
export const isOfParty = (who: Combatant): boolean => partyIds(who.world.state).has(who.id);

/** Without a scene, wherever they are. */
export function partyIn(world: World, scene?: Id): Combatant[] {
  const party: Combatant[] = [];
  for (const id of partyIds(world.state)) {
    const who = maybeCombatant(world, id);
    if (who && (!scene || who.now.scene === scene)) party.push(who);
  }
  return party;
}

/** It is hiding from the party, and changes none of their rolls until it acts. */
export const isSecret = (who: Combatant): boolean => who.now.hidden && !isOfParty(who);
