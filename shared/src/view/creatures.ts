import { dequal } from 'dequal/lite';
import { featuresOf } from '../engine/features/hooks.ts';
import { type Combatant, isOfParty } from '../engine/world.ts';
import {
  type Creature,
  campaignOf,
  type Effect,
  type Gear,
  HEALTH_BANDS,
  type Id,
  type Item,
  NOTHING_SPENT,
  type Sheet,
} from '../model/index.ts';
import { defenseOf, listedSpeeds, maxHpOf, sizeOf } from '../rules/creatures/stats.ts';
import { withoutManner } from '../rules/encounters/manner.ts';
import { carriedBy } from '../rules/gear/gear.ts';
import { given } from '../rules/rule.ts';
import { riderOf, sharesSpace } from '../rules/space/scene.ts';
import { aboardOf, blockOf, driverOf, helmOf, isMoving, isVehicle } from '../rules/vehicles/crew.ts';
import { asFelt } from './ailments.ts';

export type Knows = (creature: Id | undefined) => boolean;

const outwardly = ({ feature, level, source, bonds }: Effect, knows: Knows): Effect => ({
  feature,
  ...(level && { level }),
  ...(bonds && { bonds }),
  ...(knows(source) && { source }),
});

/** What is in its hands can be seen, but not its figures. A shield's are plain to anyone who shoots at it. */
function asSeen(gear: Gear, item: Item): Gear[] {
  const { id, name } = item;
  if (item.is !== 'weapon') return item.is === 'armor' ? [{ id, item: id, hands: gear.hands, custom: item }] : [];
  const custom: Item = {
    is: 'weapon',
    id,
    name,
    kind: item.kind,
    category: 'basic',
    damageType: item.damageType,
    properties: [],
  };
  return [{ id, item: id, hands: gear.hands, custom }];
}

/** Where it is, as far as that has to do with creatures that the party knows of. */
function whereaboutsOf(
  { height, mode, riding, aboard, stated, statedTo = {} }: Creature,
  knows: Knows,
): Partial<Creature> {
  const pairs = Object.entries(statedTo).filter(([id]) => knows(id));
  return given({
    height,
    mode,
    stated,
    riding: knows(riding) ? riding : undefined,
    aboard: knows(aboard?.vehicle) ? aboard : undefined,
    statedTo: pairs.length > 0 ? Object.fromEntries(pairs) : undefined,
  });
}

/** A hero steers its mount, and so knows how far it can go. */
function carriesHero(who: Combatant): boolean {
  const rider = riderOf(who);
  return !!rider && isOfParty(rider);
}

function glimpseOf(who: Combatant, knows: Knows): Creature {
  const { id, name, side, icon, scene, at, hp, status, effects } = who.now;
  return {
    id,
    name,
    side,
    icon,
    scene,
    at,
    ...whereaboutsOf(who.now, knows),
    status,
    hp: Math.ceil((hp / Math.max(1, maxHpOf(who))) * HEALTH_BANDS),
    effects: effects
      .filter(({ feature }) => who.world.content.features.get(feature)?.obvious)
      .map((effect) => outwardly(effect, knows)),
    gear: carriedBy(who).flatMap(({ gear, item }) => (gear.hands > 0 ? asSeen(gear, item) : [])),
    rank: 0,
    hidden: false,
    tempHp: 0,
    deathSaves: { successes: 0, failures: 0 },
    hitDiceSpent: 0,
    armorDamaged: false,
    spent: carriesHero(who) ? { ...who.now.spent, attacks: [], approach: undefined } : NOTHING_SPENT,
    used: {},
    standing: {},
  };
}

/** The party knows all about its own, but for what would point at a creature that it does not know of. */
function memberOf({ now }: Combatant, knows: Knows): Creature {
  const namesNobody = now.effects.length === 0 && !now.riding && !now.aboard && !now.statedTo && !now.spent.approach;
  if (namesNobody) return { ...now, rank: 0 };
  const effects = now.effects.flatMap(asFelt).map(({ source, ends, ...effect }) => ({
    ...effect,
    ...(knows(source) && { source }),
    ...(knows(ends?.of) && { ends }),
  }));
  const { riding: _, statedTo: __, aboard: ___, ...rest } = now;
  const { approach, ...spent } = now.spent;
  return {
    ...rest,
    ...whereaboutsOf(now, knows),
    // With the same list, the features that were derived for the true record serve the view too.
    effects: dequal(effects, now.effects) ? now.effects : effects,
    spent: { ...spent, ...(knows(approach?.toward) && { approach }) },
    rank: 0,
  };
}

/** Its make and its damage are plain to see. Its guns, its cargo and its feet are known from inside. */
function vehicleForPlayers(vehicle: Combatant, knows: Knows): { creature: Creature; sheet: Sheet } {
  const { gear, spent } = vehicle.now;
  const { driver, speedBefore, ...helm } = helmOf(vehicle);
  const isInside = aboardOf(vehicle).some(isOfParty);
  const atWheel = driverOf(vehicle);
  const glimpsed = {
    ...(!campaignOf(vehicle.world.state).options.hideDefense || isInside ? { defense: defenseOf(vehicle) } : {}),
    // A parked car does not give away whoever is unseen at its wheel.
    driven: !!atWheel && (knows(atWheel.id) || isMoving(vehicle)),
  };
  return {
    creature: {
      ...glimpseOf(vehicle, knows),
      hp: vehicle.now.hp,
      helm: { ...helm, ...(knows(driver) && { driver }), ...(isInside && given({ speedBefore })) },
      ...(isInside && { gear, spent: { ...spent, approach: undefined } }),
    },
    sheet: { id: vehicle.id, is: 'vehicle', block: blockOf(vehicle), glimpsed },
  };
}

/** A hero's notes are for its own seat, whose view puts them back. */
function sheetForParty(sheet: Sheet): Sheet {
  if (sheet.is !== 'hero' || sheet.notes === undefined) return withoutManner(sheet);
  const { notes: _, ...open } = sheet;
  return open;
}

/** Of those in another scene, players keep the sheet, and learn nothing of the map or the fight there. */
const ELSEWHERE: Partial<Creature> = { at: [0, 0], spent: NOTHING_SPENT };

export function creatureForPlayers(who: Combatant, knows: Knows, scene: Id): { creature: Creature; sheet: Sheet } {
  if (isVehicle(who)) return vehicleForPlayers(who, knows);
  if (isOfParty(who)) {
    const member = memberOf(who, knows);
    return {
      creature: who.now.scene === scene ? member : { ...member, ...ELSEWHERE },
      sheet: sheetForParty(who.sheet),
    };
  }
  const defense = campaignOf(who.world.state).options.hideDefense ? undefined : defenseOf(who);
  const traits = featuresOf(who).flatMap(({ feature }) =>
    feature.kind === 'trait' && feature.obvious ? [feature.id] : [],
  );
  const plain = given({
    traits: traits.length > 0 ? traits : undefined,
    sharesSpace: sharesSpace(who) || undefined,
    speeds: carriesHero(who) ? listedSpeeds(who) : undefined,
  });
  return {
    creature: glimpseOf(who, knows),
    sheet: { id: who.id, is: 'glimpse', size: sizeOf(who), defense, ...plain },
  };
}
