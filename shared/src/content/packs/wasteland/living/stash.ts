import { defineFeature } from '../../../../engine/features/hooks.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { armorOf, type Combatant, required, type World } from '../../../../engine/world.ts';
import {
  type Gear,
  type Id,
  type Item,
  MOST_STASHED,
  MOST_UNITS,
  type RawMaterial,
  type Site,
  STASH,
  type Stash,
  type Whereabouts,
} from '../../../../model/index.ts';
import { freeGearId, isNatural, itemOfLoose, newGear, plainItemOf, useUp } from '../../../../rules/gear/gear.ts';
import { type Refusal, unless } from '../../../../rules/rule.ts';

export const [property, effect] = [defineFeature('property'), defineFeature('effect')];

const EMPTY: Stash = { id: STASH, materials: {}, gear: [], unfinished: [] };

export const stashOf = ({ state }: World): Stash => state.stashes[STASH] ?? EMPTY;

export const changeStash = (play: Play, change: Partial<Stash>): void =>
  play.put('stashes', { ...stashOf(play), ...change });

export const siteIn = ({ state }: World, scene: Id): Site =>
  state.sites[scene] ?? { id: scene, scene, pickings: {}, tried: {} };

export const changeSite = (play: Play, scene: Id, change: Partial<Site>): void =>
  play.put('sites', { ...siteIn(play, scene), ...change });

export const unitsOf = (world: World, material: RawMaterial): number => stashOf(world).materials[material] ?? 0;

/** The GM can allow work that the ledger does not cover, so it stops at 0. */
export function addUnits(play: Play, material: RawMaterial, units: number): void {
  const total = Math.max(0, Math.min(MOST_UNITS, unitsOf(play, material) + units));
  changeStash(play, { materials: { ...stashOf(play).materials, [material]: total } });
}

export const shortOf = (world: World, material: RawMaterial, units: number): Refusal =>
  unless(
    unitsOf(world, material) >= units,
    `That takes ${units} ${material}, and the party has ${unitsOf(world, material)}.`,
  );

export const stashIsFull = (world: World, coming = 1): Refusal =>
  unless(
    stashOf(world).gear.length + coming <= MOST_STASHED,
    `The stash holds ${MOST_STASHED} things. Take or salvage some first.`,
  );

export function putInStash(play: Play, gear: Gear): void {
  const owned = stashOf(play).gear;
  changeStash(play, { gear: [...owned, { ...gear, id: freeGearId(gear.item, owned), hands: 0 }] });
}

export const stockStash = (play: Play, item: Item): void =>
  putInStash(play, { ...newGear(item, []), ...(play.content.items.get(item.id) !== item && { custom: item }) });

export interface Thing {
  at: Whereabouts;
  item: Item;
  /** Who has it, unless it is in the stash. */
  holder?: Combatant;
  /** It is worn or in hand. */
  inUse: boolean;
}

/** It does not ask `carriedBy`, so the hooks that make up that list can ask this. */
export function thingsOn(holder: Combatant): Thing[] {
  const worn = holder.sheet.is === 'hero' && armorOf(holder);
  const carried = holder.now.gear.flatMap((gear): Thing[] => {
    const item = plainItemOf(holder, gear);
    return item && !isNatural(item) && !gear.fixed
      ? [{ at: { in: 'gear', id: gear.id }, item, holder, inUse: gear.hands > 0 }]
      : [];
  });
  return worn ? [{ at: { in: 'worn', id: worn.id }, item: worn, holder, inUse: true }, ...carried] : carried;
}

export const thingsStashed = (world: World): Thing[] =>
  stashOf(world).gear.flatMap((gear): Thing[] => {
    const item = itemOfLoose(world, gear);
    return item ? [{ at: { in: 'stash', id: gear.id }, item, inUse: false }] : [];
  });

export const thingsAtHand = (who: Combatant): Thing[] => [...thingsOn(who), ...thingsStashed(who.world)];

export const thingAmong = (things: readonly Thing[], where: Whereabouts): Thing =>
  required(
    things.find(({ at }) => at.in === where.in && at.id === where.id),
    'That thing is no longer there.',
  );

export const thingAt = (who: Combatant, where: Whereabouts): Thing => thingAmong(thingsAtHand(who), where);

export const bears = (item: Item, rider: Id): boolean => !!item.riders?.includes(rider);

export const thingsWith = (who: Combatant, rider: Id): Thing[] =>
  thingsOn(who).filter(({ item }) => bears(item, rider));

export const withRider = <T extends Item>(item: T, rider: Id, pick?: Id): T => ({
  ...item,
  riders: [...(item.riders ?? []), rider],
  ...(pick && { work: { ...item.work, picks: { ...item.work?.picks, [rider]: pick } } }),
});

export const withoutRider = <T extends Item>(item: T, rider: Id): T => ({
  ...item,
  riders: item.riders?.filter((id) => id !== rider),
});

export const pickOn = (item: Item | undefined, rider: Id): Id | undefined => item?.work?.picks?.[rider];

export function rework(play: Play, { at, holder }: Thing, custom: Item): void {
  const changed = (all: readonly Gear[]): Gear[] => all.map((gear) => (gear.id === at.id ? { ...gear, custom } : gear));
  if (!holder) changeStash(play, { gear: changed(stashOf(play).gear) });
  else if (at.in === 'worn') play.update('sheets', holder.id, (it) => Object.assign(it, { customArmor: custom }));
  else play.change(holder, (it) => Object.assign(it, { gear: changed(holder.now.gear) }));
}

export function remove(play: Play, { at, holder }: Thing): void {
  if (!holder) changeStash(play, { gear: stashOf(play).gear.filter(({ id }) => id !== at.id) });
  else if (at.in === 'gear') useUp(play, holder, at.id);
  else {
    play.update('sheets', holder.id, (it) => Object.assign(it, { armor: undefined, customArmor: undefined }));
    play.change(holder, (it) => Object.assign(it, { armorDamaged: false }));
  }
}

export function destroy(play: Play, holder: Combatant, thing: Thing): void {
  tell(play, words`${holder}’s ${thing.item.name} falls apart.`);
  remove(play, thing);
}
