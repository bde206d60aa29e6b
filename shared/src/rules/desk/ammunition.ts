import { defineFeature } from '../../engine/features/hooks.ts';
import { tell, tellFigures, words } from '../../engine/narration.ts';
import type { System } from '../../engine/packs.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isHero, partyIn } from '../../engine/world.ts';
import { counted, type Gear, type Id, type Item, MOST_SPARES, type Term, type Weapon } from '../../model/index.ts';
import { type Carried, changeGear, weaponsOf } from '../gear/gear.ts';
import { type GmRules, type Refusal, unless } from '../rule.ts';
import { isMounted } from '../vehicles/weapons.ts';
import { isOn, needsSystem } from './options.ts';

const family = 'ammunition';
const STARTING_RELOADS = 2;

/** A weapon that cannot be reloaded is used up under any of these rules. */
const reloads = (item: Item): item is Weapon => item.is === 'weapon' && !!item.reload;

const noTracking: System = {
  id: 'no-ammunition-tracking',
  name: 'No ammunition tracking',
  summary: 'Guns never run dry.',
  family,
};

const randomReloads: System = {
  id: 'random-reloads',
  name: 'Random reloads',
  summary: 'Rounds are not counted, but a 1 on an attack roll empties the gun.',
  family,
  everyone: defineFeature('effect')('Random Reloads', 'A 1 on an attack roll empties the gun.', {
    onMiss({ play, self, attack: { gear, weapon }, criticalMiss }) {
      if (!criticalMiss || !reloads(weapon)) return;
      changeGear(play, self, gear.id, { rounds: 0 });
      tell(play, words`${self}’s ${weapon.name} runs dry.`);
    },
  }),
};

const fullTracking: System = {
  id: 'full-ammunition-tracking',
  name: 'Full ammunition tracking',
  summary: 'Heroes reload from the spare rounds that they carry.',
  family,
  afterCommand(play) {
    for (const who of partyIn(play).filter((one) => isHero(one) && !one.now.spares)) {
      const spares: Record<Id, number> = {};
      for (const gun of weaponsOf(who)) {
        const ammo = ammoOf(who, gun);
        if (ammo) spares[ammo] = Math.min(MOST_SPARES, (spares[ammo] ?? 0) + STARTING_RELOADS * (gun.item.rounds ?? 0));
      }
      if (Object.keys(spares).length > 0) play.change(who, (it) => Object.assign(it, { spares }));
    }
  },
};

export const ammunitionSystems = [fullTracking, noTracking, randomReloads];

export function spendRounds(play: Play, who: Combatant, gear: Gear, weapon: Item, count: number): void {
  const isFree = reloads(weapon) && (isOn(play, noTracking.id) || isOn(play, randomReloads.id));
  changeGear(play, who, gear.id, { rounds: Math.max(0, (gear.rounds ?? 0) - (isFree ? 0 : count)) });
}

/** The spares that this gun draws on, if they are counted. A grenade launcher's are the grenades that its user carries. */
function ammoOf(who: Combatant, { gear, item }: Carried<Weapon>): Id | undefined {
  const isCounted = isOn(who.world, fullTracking.id) && isHero(who) && !isMounted(gear.id);
  return isCounted && item.reload && item.ammo !== 'grenade' ? (item.ammo ?? item.id) : undefined;
}

export function sparesFor(who: Combatant, gun: Carried<Weapon>): number | undefined {
  const ammo = ammoOf(who, gun);
  return ammo === undefined ? undefined : (who.now.spares?.[ammo] ?? 0);
}

/** Every kind that it has rounds of, or a gun for. */
export function sparesOf(who: Combatant): { ammo: Id; rounds: number }[] {
  if (!isOn(who.world, fullTracking.id)) return [];
  const { spares = {} } = who.now;
  const kinds = new Set([...Object.keys(spares), ...weaponsOf(who).flatMap((gun) => ammoOf(who, gun) ?? [])]);
  return [...kinds].sort().map((ammo) => ({ ammo, rounds: spares[ammo] ?? 0 }));
}

export const bulkOfSpares = (who: Combatant): Term[] =>
  sparesOf(who)
    .map(({ ammo, rounds }) => ({
      label: `Spare ${ammo} rounds`,
      value: Math.floor(rounds / (ammo === 'machine-gun' ? 50 : 30)),
    }))
    .filter(({ value }) => value > 0);

export const outOfSpares = (who: Combatant, gun: Carried<Weapon>): Refusal =>
  unless(sparesFor(who, gun) !== 0, `${who.name} has no spare rounds for the ${gun.item.name}.`);

function setSpares(play: Play, who: Combatant, ammo: Id, rounds: number): void {
  play.change(who, (it) => Object.assign(it, { spares: { ...it.spares, [ammo]: Math.min(MOST_SPARES, rounds) } }));
}

/** Takes what the gun has room for from the spares, and gives what it then holds. */
export function drawRounds(play: Play, who: Combatant, gun: Carried<Weapon>): number {
  const [ammo, capacity] = [ammoOf(who, gun), gun.item.rounds ?? 0];
  if (!ammo) return capacity;
  const all = (gun.gear.rounds ?? 0) + (sparesFor(who, gun) ?? 0);
  setSpares(play, who, ammo, Math.max(0, all - capacity));
  return Math.min(all, capacity);
}

export const spareRules: GmRules<'set-spares'> = {
  'set-spares': {
    check(world, { target, ammo }) {
      const who = combatant(world, target);
      const isKnown = sparesOf(who).some((kind) => kind.ammo === ammo);
      return needsSystem(world, fullTracking.id) ?? unless(isKnown, `${who.name} has no gun that takes those rounds.`);
    },
    run(play, { target, ammo, rounds }) {
      const who = combatant(play, target);
      setSpares(play, who, ammo, rounds);
      tellFigures(play, who, words`${who} now carries ${counted(rounds, `spare ${ammo} round`)}.`);
    },
  },
};
