import {
  type Condition,
  type Creature,
  type Gear,
  type Id,
  type Item,
  idOf,
  type Sheet,
  type State,
} from '../../model/index.ts';
import type { Sourced } from '../modifiers.ts';
import type { Play } from '../play.ts';
import { rosterOf } from '../roster.ts';
import {
  armorOf,
  type Combatant,
  type Content,
  combatant,
  isSecret,
  statBlockOf,
  systemsOn,
  type World,
} from '../world.ts';
import type { Activity } from './activation.ts';
import { extrasOf } from './extras.ts';
import type { Bearer, Behaviour, Feature } from './feature.ts';
import type { Knacks } from './knacks.ts';
import type { Moments, Stages, Verdicts } from './stages.ts';

export const defineFeature =
  (kind: Feature['kind']) =>
  (
    name: string,
    summary: string,
    behaviour: Behaviour & Partial<Pick<Feature, 'id' | 'automated' | 'optional'>> = {},
  ): Feature => ({
    id: idOf(name),
    name,
    kind,
    summary,
    automated: true,
    optional: false,
    ...behaviour,
  });

type Held = Omit<Bearer, 'self'>;

function deriveFeatures(who: Combatant): Held[] {
  const { now, sheet, world } = who;
  const held: Held[] = [];
  const add = (id: Id, effect?: Held['effect']): void => {
    const feature = world.content.features.get(id);
    if (sheet.is === 'hero' && sheet.off?.includes(id)) return;
    // A talent that comes by two ways counts once.
    if (!feature || (!effect && held.some((one) => one.feature === feature && !one.effect))) return;
    held.push({ feature: effect && feature.tailored ? { ...feature, ...feature.tailored(effect) } : feature, effect });
    for (const included of feature.includes ?? []) add(included.id, effect);
  };
  const itemOf = (gear: Gear): Item | undefined => gear.custom ?? world.content.items.get(gear.item);
  const shields = now.gear.filter(({ hands }) => hands > 0).map(itemOf);
  // Armor and a shield that are both awkward count once. A stat block's speed already allows for them.
  const worn = new Set([armorOf(who), ...shields].flatMap((item) => (item?.is === 'armor' ? item.properties : [])));
  // Kit that is carried is taken to be in use, unless it is cargo.
  const kit = new Set(
    (now.helm ? [] : now.gear).map(itemOf).flatMap((item) => (item?.is === 'kit' && item.riders) || []),
  );

  const own = sheet.is === 'hero' ? sheet.features : (sheet.is === 'glimpse' ? sheet : statBlockOf(who))?.traits;
  for (const id of sheet.is === 'vehicle' ? ['vehicle', 'tires', ...(sheet.block.traits ?? [])] : (own ?? [])) add(id);
  if (sheet.is === 'hero') held.push(...extrasOf(sheet).map((feature) => ({ feature })));
  for (const id of [...worn, ...kit]) add(id);
  for (const item of [armorOf(who), ...shields]) if (item?.is === 'armor') for (const id of item.riders ?? []) add(id);
  for (const gear of now.helm ? [] : now.gear)
    for (const id of itemOf(gear)?.riders ?? []) {
      const lent = world.content.features.get(id)?.lentWhile;
      if (lent === 'carried' || (lent === 'held' && gear.hands > 0)) add(id);
    }
  if (sheet.is !== 'vehicle') for (const { everyone } of systemsOn(world)) if (everyone) add(everyone.id);
  for (const system of systemsOn(world)) for (const { id } of listOf<Feature>(system.gives?.(who))) add(id);
  for (const effect of now.effects) add(effect.feature, effect);
  const staysAwake = now.status !== 'dead' && held.some(({ feature }) => feature.awakeAtZero);
  if (now.status !== 'up' && !staysAwake) add('unconscious');
  // The list grows as it is read, since an implied condition can imply another.
  for (const entry of held) {
    for (const { condition } of listOf<{ condition: Condition }>(entry.feature.implies?.({ ...entry, self: who }))) {
      if (!held.some(({ feature }) => feature.id === condition)) add(condition);
    }
  }
  return held;
}

interface Derived extends Pick<Creature, 'effects' | 'status'> {
  sheet: Sheet | undefined;
  campaigns: State['campaigns'];
  content: Content;
  held: Held[];
  /** Those that have each hook, sifted when it is first asked for. */
  byHook: Map<keyof Behaviour, Held[]>;
}

/** By the creature's gear, which unlike its record is still the same after a step or a wound. */
const derived = new WeakMap<Creature['gear'], Derived>();

function derivedIn(world: World, { id, gear, effects, status }: Creature, sheet: Sheet | undefined): Derived {
  const { content, state } = world;
  const { campaigns } = state;
  const last = derived.get(gear);
  const isCurrent = last?.effects === effects && last.status === status && last.sheet === sheet;
  if (isCurrent && last.campaigns === campaigns && last.content === content) return last;
  const fresh = {
    effects,
    status,
    sheet,
    campaigns,
    content,
    held: deriveFeatures(combatant(world, id)),
    byHook: new Map(),
  };
  derived.set(gear, fresh);
  return fresh;
}

const derivedOf = (who: Combatant): Derived => derivedIn(who.world, who.now, who.sheet);

const NONE: Held[] = [];

function heldWith({ held, byHook }: Derived, hook: keyof Behaviour): Held[] {
  // Most NPCs have no features at all.
  let having = held.length > 0 ? byHook.get(hook) : NONE;
  if (!having) {
    having = held.filter(({ feature }) => feature[hook]);
    byHook.set(hook, having.length > 0 ? having : NONE);
  }
  return having;
}

const heldBy = (who: Combatant): Held[] => derivedOf(who).held;

const borneBy = (self: Combatant, held: readonly Held[]): Bearer[] =>
  held.map(({ feature, effect }) => ({ feature, effect, self }));

/** Its own traits, talents, conditions and effects, with those that they imply. */
export const featuresOf = (who: Combatant): Bearer[] => borneBy(who, heldBy(who));

/** Those of its features that have this hook, found without looking at the rest. */
export const featuresHaving = (who: Combatant, hook: keyof Behaviour): Bearer[] =>
  borneBy(who, heldWith(derivedOf(who), hook));

interface Sifted extends Pick<State, 'sheets' | 'campaigns'> {
  content: Content;
  byHook: Map<keyof Behaviour, Id[]>;
}

/** By a roster's cast. */
const sifted = new WeakMap<object, Sifted>();

/** Those in a scene who are up, in the open, and have a feature with this hook. Most have none, and cost nothing. */
export function bearersOf(world: World, scene: Id, hook: keyof Behaviour): Combatant[] {
  const { content, state } = world;
  const { records, cast } = rosterOf(state.creatures, scene);
  let last = sifted.get(cast);
  if (last?.sheets !== state.sheets || last.campaigns !== state.campaigns || last.content !== content) {
    last = { sheets: state.sheets, campaigns: state.campaigns, content, byHook: new Map() };
    sifted.set(cast, last);
  }
  let ids = last.byHook.get(hook);
  if (!ids) {
    const hasHook = (one: Creature): boolean => heldWith(derivedIn(world, one, state.sheets[one.id]), hook).length > 0;
    ids = records.filter((one) => one.status === 'up' && hasHook(one)).map(({ id }) => id);
    last.byHook.set(hook, ids);
  }
  return ids.map((id) => combatant(world, id)).filter((who) => !isSecret(who));
}

/** An item's properties and riders, as its wielder's features for one attack. */
export const featuresOfItem = (self: Combatant, item: Item): Bearer[] =>
  [...item.properties, ...(item.riders ?? [])]
    .map((id) => self.world.content.features.get(id))
    .filter((feature) => !!feature)
    .map((feature) => ({ self, feature }));

export const featuresWith = (who: Combatant, item?: Item): Bearer[] => [
  ...(item ? featuresOfItem(who, item) : []),
  ...featuresOf(who),
];

/** Its effect's source is the lender. Two auras of one kind count once. A hidden NPC lends nothing, since the log would name it. */
function lentTo(who: Combatant): Bearer[] {
  const lent = new Map<Id, Bearer>();
  for (const other of bearersOf(who.world, who.now.scene, 'aura')) {
    if (other === who) continue;
    for (const bearer of featuresOf(other)) {
      const feature = bearer.feature.aura?.({ ...bearer, other: who });
      if (feature) lent.set(feature.id, { self: who, feature, effect: { feature: feature.id, source: other.id } });
    }
  }
  return [...lent.values()];
}

const listOf = <T>(some: unknown): T[] => (Array.isArray(some) ? some.filter(Boolean) : some ? [some] : []) as T[];

const TAKES_AURAS: ReadonlySet<keyof Stages> = new Set(['check', 'save', 'deathSave', 'attack', 'attacked', 'damage']);

/** Everything that a creature's features contribute at one stage, each under its feature's name. */
export function collect<S extends keyof Stages>(
  who: Combatant,
  stage: S,
  facts: Stages[S][0],
  item?: Item,
): Sourced<Stages[S][1]>[] {
  const own = featuresHaving(who, stage);
  if (own.length === 0 && !item && !TAKES_AURAS.has(stage)) return [];
  const bearers = [...(item ? featuresOfItem(who, item) : []), ...own, ...(TAKES_AURAS.has(stage) ? lentTo(who) : [])];
  const all: Sourced<Stages[S][1]>[] = [];
  for (const { self, feature, effect } of bearers) {
    const hook = feature[stage] as ((at: Bearer & Stages[S][0]) => unknown) | undefined;
    const given = hook?.({ self, feature, effect, ...facts });
    if (!given) continue;
    const source = effect?.level ? `${feature.name} ${effect.level}` : feature.name;
    for (const one of listOf<Stages[S][1]>(given)) all.push({ ...one, source, feature: feature.id });
  }
  return all;
}

export function trigger<M extends keyof Moments>(
  play: Play,
  who: Combatant,
  moment: M,
  facts: Moments[M],
  item?: Item,
): void {
  for (const bearer of [...(item ? featuresOfItem(who, item) : []), ...featuresHaving(who, moment)]) {
    const hook = bearer.feature[moment] as ((at: Bearer & Moments[M] & { play: Play }) => unknown) | undefined;
    hook?.({ ...bearer, ...facts, play });
  }
}

export function verdictOf<V extends keyof Verdicts>(
  play: Play,
  among: readonly Combatant[],
  moment: V,
  facts: Verdicts[V][0],
): Verdicts[V][1] | undefined {
  for (const bearer of among.flatMap((who) => featuresHaving(who, moment))) {
    const hook = bearer.feature[moment] as
      | ((at: Bearer & Verdicts[V][0] & { play: Play }) => Verdicts[V][1] | false | undefined)
      | undefined;
    const verdict = hook?.({ ...bearer, ...facts, play });
    if (verdict) return verdict;
  }
  return undefined;
}

export const has = (who: Combatant, id: Id): boolean => heldBy(who).some(({ feature }) => feature.id === id);

/** The feature that rules this out, if any does. */
export const forbidding = (who: Combatant, activity: Activity, despite?: Id): Feature | undefined =>
  heldBy(who).find(({ feature }) => feature.id !== despite && feature.forbids?.includes(activity))?.feature;

/** What each of its features that has this knack says. */
export const knacksOf = <K extends keyof Knacks>(who: Combatant, knack: K): NonNullable<Knacks[K]>[] =>
  heldWith(derivedOf(who), knack).map(({ feature }: { feature: Knacks }) => feature[knack] as NonNullable<Knacks[K]>);

export const hasKnack = (who: Combatant, knack: keyof Knacks): boolean => heldWith(derivedOf(who), knack).length > 0;

/** These, with all that they include, bring, teach and spend. */
export function withTheirKin(features: readonly Feature[]): Feature[] {
  const all = new Set(features);
  for (const { includes = [], brings = [], teaches = [], spends } of all)
    for (const kin of [...includes, ...brings, ...teaches, ...(spends ? [spends] : [])]) all.add(kin);
  return [...all];
}
