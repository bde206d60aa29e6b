import { featuresHaving, hasKnack } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import {
  type Combatant,
  type Content,
  isHero,
  isPerson,
  required,
  statBlockOf,
  type World,
} from '../../engine/world.ts';
import {
  type Creature,
  type Explosive,
  type Gear,
  type Id,
  type Item,
  LIMITS,
  type Property,
  type Sheet,
  type Square,
  type Weapon,
} from '../../model/index.ts';
import { ceaseFireIfStopped } from '../areas/suppression.ts';
import { grappledBy } from '../creatures/grapples.ts';
import { type Refusal, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';
import { vehicleOf } from '../vehicles/crew.ts';
import { isMounted, mountedGear, unmounted } from '../vehicles/weapons.ts';
import { asLoaded } from './ammunition.ts';

export interface Carried<T extends Item = Item> {
  gear: Gear;
  item: T;
}

export const UNARMED = 'unarmed-strike';

export const itemNamed = ({ content }: Pick<World, 'content'>, id: Id): Item =>
  required(content.items.get(id), `There is no item “${id}”.`);

export const itemOfLoose = (world: World, gear: Gear): Item | undefined =>
  gear.custom ?? world.content.items.get(gear.item);

/** Its figures, whatever it is loaded with. */
export const plainItemOf = (who: Combatant, gear: Gear): Item | undefined =>
  gear.custom ?? statBlockOf(who)?.attacks.find(({ id }) => id === gear.item) ?? itemOfLoose(who.world, gear);

function itemOf(who: Combatant, gear: Gear): Item | undefined {
  const plain = plainItemOf(who, gear);
  const standIn = plain?.is === 'kit' && who.world.content.items.get(plain.wieldedAs ?? '');
  const item = plain && standIn ? { ...standIn, id: plain.id, name: plain.name } : plain;
  if (item?.is !== 'weapon') return item;
  return featuresHaving(who, 'reshapes').reduce(
    (weapon, bearer) => bearer.feature.reshapes?.({ ...bearer, weapon, gear }) || weapon,
    standIn ? item : asLoaded(item, gear),
  );
}

const armsFromFeatures = (who: Combatant): Gear[] =>
  featuresHaving(who, 'arms')
    .flatMap((bearer) => bearer.feature.arms?.(bearer) ?? [])
    .map((weapon) => ({ id: weapon.id, item: weapon.id, custom: { ...weapon, natural: true }, hands: 0 }));

function takeStock(who: Combatant): Carried[] {
  const { gear } = who.now;
  const hasFists = isPerson(who) && !gear.some(({ id }) => id === UNARMED);
  const fists: Gear[] = hasFists ? [{ id: UNARMED, item: UNARMED, hands: 0 }] : [];
  return [...gear, ...fists, ...armsFromFeatures(who), ...mountedGear(who)]
    .map((one) => ({ gear: one, item: itemOf(who, one) }))
    .filter((it): it is Carried => !!it.item);
}

const stocks = new WeakMap<Creature['gear'], { sheet: Sheet; content: Content; carried: Carried[] }>();

/** Everything it has. People always have their fists, and the guns of their vehicle. */
export function carriedBy(who: Combatant): Carried[] {
  const {
    now,
    sheet,
    world: { content },
  } = who;
  const mayVary = now.aboard || featuresHaving(who, 'reshapes').length + featuresHaving(who, 'arms').length > 0;
  if (mayVary) return takeStock(who);
  const last = stocks.get(now.gear);
  const stock = last?.sheet === sheet && last.content === content ? last : { sheet, content, carried: takeStock(who) };
  if (stock !== last) stocks.set(now.gear, stock);
  return [...stock.carried];
}

export const weaponsOf = (who: Combatant): Carried<Weapon>[] =>
  carriedBy(who).filter((it): it is Carried<Weapon> => it.item.is === 'weapon');

export const explosivesOf = (who: Combatant): Carried<Explosive>[] =>
  carriedBy(who).filter((it): it is Carried<Explosive> => it.item.is === 'explosive');

export const findIn = <T extends Item>(who: Combatant, among: Carried<T>[], id: Id): Carried<T> =>
  required(
    among.find(({ gear }) => gear.id === id),
    `${who.name} has no such thing to use that way.`,
  );

export const is = (item: Item, property: Property): boolean => item.properties.includes(property);

export const isNatural = (item: Item): boolean => item.is === 'weapon' && !!item.natural;

/** The gun that it hangs under, or else itself. */
export function hostOf(who: Combatant, carried: Carried): Carried {
  const fits = carried.item.is === 'weapon' && carried.item.fits;
  const hosts = fits ? carriedBy(who).filter(({ gear }) => fits.includes(gear.item)) : [];
  return hosts.find(({ gear }) => gear.hands > 0) ?? hosts[0] ?? carried;
}

/** An NPC has all its attacks at hand, and changes between them for nothing. */
export const isAtHand = (who: Combatant, carried: Carried): boolean =>
  hostOf(who, carried).gear.hands > 0 || isNatural(carried.item) || !isHero(who);

export function freeHands(who: Combatant): number {
  const held = isHero(who) ? who.now.gear.reduce((hands, gear) => hands + gear.hands, 0) : 0;
  return Math.max(0, 2 - held - grappledBy(who).length);
}

export const reachOf = (who: Combatant): number =>
  Math.max(5, ...weaponsOf(who).map(({ item }) => (isNatural(item) && item.reach) || 0));

export const needsFreeHand = (who: Combatant, doing: string): Refusal =>
  unless(freeHands(who) > 0, `${doing} takes a free hand, and ${who.name} has none.`);

const isOfPair = (who: Combatant, item: Item): boolean =>
  hasKnack(who, 'pairsWeapons') && is(item, 'light') && !is(item, 'two-handed');

const isQuickGrenade = (who: Combatant, item: Item): boolean => is(item, 'grenade') && hasKnack(who, 'quickGrenades');

const isDrawnFreely = (who: Combatant, item: Item): boolean =>
  isQuickGrenade(who, item) || !!item.riders?.some((id) => who.world.content.features.get(id)?.drawnFreely);

export const hasFreeDraw = (who: Combatant, item?: Item): boolean =>
  !isFighting(who) ||
  !who.now.spent.draw ||
  (!!item && (isDrawnFreely(who, item) || (!!who.now.spent.pairing && isOfPair(who, item))));

/** A grenade takes one hand to throw and the other to arm. */
const handsToUse = (who: Combatant, item: Item): 1 | 2 =>
  is(item, 'two-handed') || (is(item, 'grenade') && !isQuickGrenade(who, item)) ? 2 : 1;

/** It is held as it has to be for use. */
export function isReady(who: Combatant, carried: Carried): boolean {
  const { gear, item } = hostOf(who, carried);
  return isNatural(item) || gear.hands >= handsToUse(who, item);
}

export function cannotWield(who: Combatant, carried: Carried, swap = false): Refusal {
  const { gear, item } = hostOf(who, carried);
  if (isNatural(item) || !isHero(who)) return undefined;
  const hands = swap ? 2 - grappledBy(who).length : freeHands(who) + gear.hands;
  return (
    unless(item.is !== 'weapon' || !item.fits, `The ${item.name} needs a gun to hang under.`) ??
    unless(
      gear.hands > 0 || hasFreeDraw(who, item),
      `${who.name} has already drawn something this turn, and the ${item.name} is stowed.`,
    ) ??
    unless(
      hands >= handsToUse(who, item),
      `The ${item.name} takes ${handsToUse(who, item) === 2 ? 'both hands' : 'a hand'}. Put something away first.`,
    )
  );
}

export function changeGear(play: Play, who: Combatant, id: Id, change: Partial<Gear>): void {
  const vehicle = isMounted(id) && vehicleOf(who);
  // The gun stays the vehicle's, under its own id and figures.
  const { id: _, custom: __, ...state } = change;
  if (vehicle) changeGear(play, vehicle, unmounted(id), state);
  else play.change(who, (it) => Object.assign(it.gear.find((gear) => gear.id === id) ?? {}, change));
  ceaseFireIfStopped(play, who);
}

/** Takes it up, drawing it and putting other things away as needed. */
export function wield(play: Play, who: Combatant, carried: Carried): void {
  const { gear, item } = hostOf(who, carried);
  if (isNatural(item)) return;
  const needed = handsToUse(who, item);
  for (const other of carriedBy(who)) {
    const isInTheWay = isHero(who) ? freeHands(who) + gear.hands < needed : other.item.is !== 'armor';
    if (other.gear.id !== gear.id && other.gear.hands > 0 && isInTheWay)
      changeGear(play, who, other.gear.id, { hands: 0 });
  }
  if (gear.hands === 0 && isHero(who) && isFighting(who) && !isDrawnFreely(who, item))
    play.change(who, ({ spent }) => {
      if (!spent.draw && isOfPair(who, item)) spent.pairing = true;
      else delete spent.pairing;
      spent.draw = true;
    });
  if (gear.hands < needed) changeGear(play, who, gear.id, { hands: needed });
}

export function newGear(item: Item, owned: readonly Gear[]): Gear {
  return {
    id: freeGearId(item.id, owned),
    item: item.id,
    hands: 0,
    ...(item.is === 'weapon' && item.rounds ? { rounds: item.rounds } : {}),
  };
}

export function freeGearId(item: Id, owned: readonly Gear[]): Id {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? item : `${item}-${copy}`;
    if (!owned.some((gear) => gear.id === id)) return id;
  }
}

export function useUp(play: Play, who: Combatant, id: Id): void {
  play.change(who, (it) => Object.assign(it, { gear: it.gear.filter((gear) => gear.id !== id) }));
  ceaseFireIfStopped(play, who);
}

/** A stat block's weapon, once dropped, is an ordinary one: the NPC's own skill stays with the NPC. */
function asLoose(who: Combatant, gear: Gear): Gear {
  const item = plainItemOf(who, gear);
  if (!item || item.is === 'kit' || item.is === 'armor' || !item.printed) return { ...gear, hands: 0 };
  const dice = (text?: string): string | undefined => text?.replace(/[+-]\d+$/, '');
  const { printed: _, riders: __, ...plain } = item;
  const custom =
    plain.is === 'weapon'
      ? { ...plain, damage: dice(plain.damage), versatileDamage: dice(plain.versatileDamage) }
      : plain;
  return { ...gear, hands: 0, custom };
}

export function dropGear(play: Play, who: Combatant, carried: Carried, at: Square = who.now.at): Id {
  const id = play.newId('loot');
  useUp(play, who, carried.gear.id);
  play.put('loot', { id, scene: who.now.scene, at, gear: asLoose(who, carried.gear) });
  return id;
}

export function dropHeld(play: Play, who: Combatant): void {
  for (const carried of carriedBy(who).filter(({ gear }) => gear.hands > 0)) {
    tell(play, words`${who} drops the ${carried.item.name}.`);
    dropGear(play, who, carried);
  }
}

export const overloaded = (who: Combatant, more = 1): Refusal =>
  unless(
    who.now.gear.length + more <= LIMITS.thingsCarried,
    `Nobody carries more than ${LIMITS.thingsCarried} things.`,
  );
