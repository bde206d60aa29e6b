import type { Attack } from '../../engine/features/facts.ts';
import { collect, hasKnack, trigger } from '../../engine/features/hooks.ts';
import { bonus, from, hamperedBy, lessIgnored, type Modifier } from '../../engine/modifiers.ts';
import { show, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, maybeCombatant, recordOf, required, type World } from '../../engine/world.ts';
import { centreOf, fitsIn, keyOf, spaceAt, squareAt } from '../../geometry/grid.ts';
import { findRoutes } from '../../geometry/routes.ts';
import { directionOf, pointAlong } from '../../geometry/segments.ts';
import { goingOf } from '../../geometry/steps.ts';
import { barriersAcross, contactsAlong } from '../../geometry/terrain.ts';
import {
  type CommandOf,
  type Device,
  type Explosive,
  FEET_PER_SQUARE,
  type Hazard,
  type Id,
  type Point,
  type Ruling,
  type Square,
  type Weapon,
  withArticle,
} from '../../model/index.ts';
import { cannotFire, uselessUnderwater } from '../attacks/attack-action.ts';
import { hitsWith } from '../attacks/odds.ts';
import { abilityFor, rangedCircumstances } from '../attacks/plan.ts';
import { attackCost, countAttack, GRENADE } from '../attacks/routines.ts';
import { isRunning } from '../chase/record.ts';
import { abilityBonus, betterOf, isTrainedIn, proficiencyBonus, weaponDc } from '../creatures/stats.ts';
import { spendRounds } from '../desk/ammunition.ts';
import { type Carried, cannotWield, explosivesOf, findIn, is, useUp, weaponsOf, wield } from '../gear/gear.ts';
import { type D20, rollCard, rollD20 } from '../rolls/d20.ts';
import { type CreatureRules, unless } from '../rule.ts';
import { fogModeOf } from '../sight/explored.ts';
import { seesPlace, visibilityOf } from '../sight/sight.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { breach } from '../space/breaches.ts';
import { allNamedIn, measureOf, offTheMap, placeNamed, sceneOf, spaceOf, terrainAround } from '../space/scene.ts';
import { cannot } from '../turns/economy.ts';
import { reveal } from '../turns/hiding.ts';
import { areaDice, explainAreaDice } from './area-damage.ts';
import { type AreaEffect, blastAt, resolveArea } from './hazards.ts';
import { underFire } from './suppression.ts';

/** The spot to hit is on the move in a chase. */
export const throwNeeds = (who: Combatant): number => (isRunning(who) ? 10 : 5);
const SCATTER_SQUARES = 2;
/** Keeps the search for a way round a wall short, however far a launcher fires. */
const LONGEST_DETOUR = 320;

/** A throw, worked out up to the roll. The preview shows this very thing. */
export interface Throw {
  attack: Attack;
  explosive: Explosive;
  feet: number;
  farthest: number;
  modifiers: Modifier[];
  dc: number;
}

/** What sends it: a launcher or a way of throwing that the creature has, or else its bare arm. */
function deliveryOf(who: Combatant, launcher: Id | undefined): Weapon {
  const arm = launcher ? findIn(who, launchersOf(who), launcher).item : who.world.content.items.get('thrown-explosive');
  return required(arm?.is === 'weapon' ? arm : undefined, 'That cannot be thrown.');
}

export const launchersOf = (who: Combatant): Carried<Weapon>[] =>
  weaponsOf(who).filter(({ item }) => is(item, 'indirect'));

/** The launcher, unless it only stands for a way of throwing. */
const gunOf = (who: Combatant, launcher: Id | undefined): Carried<Weapon> | undefined =>
  launchersOf(who).find(({ gear, item }) => gear.id === launcher && item.rounds);

export function planThrow(who: Combatant, gearId: Id, target: Id | Square, launcher?: Id, ruling: Ruling = {}): Throw {
  const { gear, item: explosive } = findIn(who, explosivesOf(who), gearId);
  const delivery = deliveryOf(who, launcher);
  const range = required((!launcher && explosive.range) || delivery.range, 'That cannot be thrown.');
  const place = { ...placeNamed(who.world, who.now.scene, target), prone: false };
  const feet = ruling.feet ?? battlefieldOf(who).feet(who, place);
  const trained = isTrainedIn(who, delivery.category);
  const attack: Attack = {
    attacker: who,
    gear,
    weapon: explosive,
    isMelee: false,
    feet,
    using: [],
    taken: [],
    timing: 'action',
  };
  const unseen = !seesPlace(who, place)
    ? 'Cannot see the spot'
    : visibilityOf(who, place) !== 'good' && 'Poor visibility';
  const ability = gunOf(who, launcher) ? abilityFor(who, delivery) : betterOf(who, 'dex', 'str');
  const modifiers = [
    ...(explosive.printed
      ? [from('Attack', bonus(explosive.printed.toHit))]
      : [abilityBonus(who, ability), ...proficiencyBonus(who, trained)]),
    ...rangedCircumstances(who, feet, range),
    ...(unseen ? [from(unseen, hamperedBy(seesPlace(who, place) ? 'poor-visibility' : 'unseen-target'))] : []),
    ...collect(who, 'attack', { attack }, delivery),
  ];
  return {
    attack,
    explosive,
    feet,
    farthest: range.long ?? range.normal,
    modifiers: lessIgnored(modifiers),
    dc: explosive.printed?.saveDc ?? weaponDc(who, trained),
  };
}

export function isStraightThrow(who: Combatant, target: Square): boolean {
  const line = { from: centreOf(spaceOf(who)), to: centreOf(spaceAt(target)) };
  return barriersAcross(terrainAround(who), line).every(({ cover, av }) => cover !== 'total' || av === 0);
}

/** Straight there, through plate glass if need be; or round a corner, by a way at most twice as long. */
export function hasClearPath(who: Combatant, target: Square, feet: number): boolean {
  if (hasNoMap(who)) return true;
  const terrain = terrainAround(who);
  if (isStraightThrow(who, target)) return true;
  const footing = (at: Square, to: Square): 'normal' | 'impassable' =>
    fitsIn(spaceAt(to), sceneOf(who)) && goingOf(terrain, at, to, 1) !== 'blocked' ? 'normal' : 'impassable';
  return findRoutes({
    start: who.now.at,
    feet: Math.min(feet * 2, LONGEST_DETOUR),
    diagonals: 0,
    measure: measureOf(who.world),
    footing,
  }).has(keyOf(target));
}

const SCATTERS: { where: string; along(direction: Point): Point }[] = [
  { where: 'short', along: ([dx, dy]) => [-dx, -dy] },
  { where: 'to the left', along: ([dx, dy]) => [dy, -dx] },
  { where: 'to the right', along: ([dx, dy]) => [-dy, dx] },
  { where: 'long', along: (direction) => direction },
];

function scatter(play: Play, who: Combatant, target: Square): Square {
  const [face = 1] = play.roll(who, 'scatter', 4).faces;
  const { where, along } = required(SCATTERS[face - 1], 'A d4 has four faces.');
  const aimed = centreOf(spaceAt(target));
  const [dx, dy] = along(directionOf({ from: centreOf(spaceOf(who)), to: aimed }));
  const flight = { from: aimed, to: [aimed[0] + dx * SCATTER_SQUARES, aimed[1] + dy * SCATTER_SQUARES] as const };
  const wall = contactsAlong(terrainAround(who), flight).find(({ barrier }) => barrier.cover === 'total');
  const [x, y] = squareAt(pointAlong(flight, wall ? Math.max(0, wall.share - 0.01) : 1));
  const { columns, rows } = sceneOf(who);
  tell(play, words`The d4 shows ${face}: it goes ${wall ? `${where}, and a wall stops it` : `10 ft ${where}`}.`);
  return [Math.min(columns - 1, Math.max(0, x)), Math.min(rows - 1, Math.max(0, y))];
}

/** What is special about where one explosive goes off. */
export type Landing = Pick<Hazard, 'caught' | 'height'> & Pick<AreaEffect, 'pinned'>;

type Charge = Pick<Throw, 'explosive' | 'dc'>;

function explosionAt(
  world: World,
  scene: Id,
  { explosive, dc }: Charge,
  centre: Square,
  { pinned, ...landing }: Landing,
  source?: Combatant,
): AreaEffect {
  const { name, pv, radius = 0, damage, damageType = 'explosive' } = explosive;
  const thrownFrom = source && centreOf(spaceOf(source));
  const hazard = blastAt(world, scene, centre, { name, pv, radius, thrownFrom, ...landing });
  return damage
    ? { hazard, source, pinned, damage: { dice: damage, type: damageType }, save: { ability: 'dex', dc } }
    : { hazard };
}

/** As its owner's features make it. */
const primed = (who: Combatant | undefined, { explosive, dc }: Charge): Charge => ({
  dc,
  explosive: who && explosive.damage ? { ...explosive, damage: areaDice(who, explosive, explosive.damage) } : explosive,
});

export const blastOf = (who: Combatant, charge: Charge, centre: Square, landing: Landing = {}): AreaEffect =>
  explosionAt(who.world, who.now.scene, primed(who, charge), centre, landing, who);

function explode(play: Play, scene: Id, blast: AreaEffect, charge: Charge, centre: Square, owner?: Combatant): void {
  if (owner) explainAreaDice(play, owner, charge.explosive);
  const caught = blast.damage ? resolveArea(play, scene, blast) : [];
  if (owner) trigger(play, owner, 'onBlast', { centre, ...charge, caught }, charge.explosive);
  const { origin, radius = 0, pv, height = 0 } = blast.hazard;
  if (!blast.damage || !pv || height > radius) return;
  const shape = measureOf(play) === 'exact' ? 'circle' : 'square';
  // What it destroys may be out of sight. Players see the rest on the map.
  const isFogged = fogModeOf(recordOf(play, 'scenes', scene)) !== 'off';
  underFire(play, scene, () => {
    if (breach(play, { scene, centre: origin, radius: radius / FEET_PER_SQUARE, pv, shape }))
      tell(play, words`The blast destroys cover below AV ${pv}.`, isFogged ? null : undefined);
  });
}

export function detonate(play: Play, who: Combatant, thrown: Charge, centre: Square, landing: Landing = {}): void {
  explode(play, who.now.scene, blastOf(who, thrown, centre, landing), thrown, centre, who);
}

/** A placed explosive comes from nowhere that the players could trace. */
export function detonatePlaced(play: Play, { scene, at, owner }: Device, charge: Charge, landing: Landing): void {
  const planter = maybeCombatant(play, owner);
  const blast = explosionAt(play, scene, primed(planter, charge), at, landing);
  explode(play, scene, blast, charge, at, planter?.now.scene === scene ? planter : undefined);
}

/** With no map, the target and whoever else is named. */
export function caughtBy(who: Combatant, target: Id | Square, others: readonly Id[] = []): Id[] | undefined {
  if (!hasNoMap(who)) return undefined;
  const named = [...(typeof target === 'string' ? [target] : []), ...others];
  return allNamedIn(who.world, who.now.scene, named).map(({ id }) => id);
}

function throwExplosive(
  play: Play,
  who: Combatant,
  { with: gear, target, launcher, caught: others }: CommandOf<'throw'>,
): void {
  const plan = planThrow(who, gear, target, launcher, play.rulingOn(who, true));
  const { explosive, dc } = plan;
  const gun = gunOf(who, launcher);
  wield(play, who, gun ?? findIn(who, explosivesOf(who), gear));
  if (gun) spendRounds(play, who, gun.gear, gun.item, 1);
  useUp(play, who, gear);
  reveal(play, who);
  const lands = ({ kept, total, certain }: D20): boolean => !!certain || hitsWith(kept, total, throwNeeds(who));
  const roll = rollD20(play, who, 'the throw', plan.modifiers, {
    kind: 'attack',
    attack: plan.attack,
    succeeds: lands,
  });
  const success = lands(roll);
  show(
    play,
    [who],
    rollCard('attack', words`${who} ${gun ? 'launches' : 'throws'} ${withArticle(explosive.name)}`, roll, {
      against: { label: 'Needed', value: throwNeeds(who) },
      verdict: { text: success ? 'On target' : 'Off target', success },
      notes: [`Aimed ${plan.feet} ft away.`],
    }),
  );
  const { at, height } = placeNamed(play, who.now.scene, target);
  const named = caughtBy(who, target, others);
  const isNearEnough = success || (!isRunning(who) && (explosive.radius ?? 0) >= SCATTER_SQUARES * FEET_PER_SQUARE);
  if (named) detonate(play, who, { explosive, dc }, at, { caught: isNearEnough ? named : [] });
  else detonate(play, who, { explosive, dc }, success ? at : scatter(play, who, at), { height });
}

const isQuickThrow = (who: Combatant, launcher: Id | undefined): boolean =>
  hasKnack(who, 'quickGrenades') && !gunOf(who, launcher) && !cannot(who, 'bonus');

export const explosiveRules: CreatureRules<'throw'> = {
  throw: {
    cost: (who, { launcher }) => (isQuickThrow(who, launcher) ? 'bonus' : attackCost(who, GRENADE)),
    check(who, { with: gear, target, launcher, caught, swap, ruling }) {
      const { explosive, feet, farthest } = planThrow(who, gear, target, launcher, ruling);
      const gun = gunOf(who, launcher);
      const { at } = placeNamed(who.world, who.now.scene, target);
      return (
        unless(is(explosive, 'grenade'), `The ${explosive.name} is not made to be thrown.`) ??
        unless(!gun || explosive.category !== 'improvised', `The ${explosive.name} does not fit a launcher.`) ??
        unless(!hasNoMap(who) || typeof target === 'string', 'This scene has no map: name a creature.') ??
        unless(!caught || caughtBy(who, target, caught), 'On a map, the blast picks its own targets.') ??
        cannotWield(who, gun ?? findIn(who, explosivesOf(who), gear), swap) ??
        (gun && cannotFire(who, gun, 1, 'Firing')) ??
        uselessUnderwater(who, explosive, false) ??
        offTheMap(who.world, who.now.scene, spaceAt(at)) ??
        unless(
          feet <= farthest,
          `That is ${feet} ft away, and ${gun ? `the ${gun.item.name}` : 'a throw'} reaches ${farthest} ft.`,
        ) ??
        unless(hasClearPath(who, at, feet), 'A wall is in the way of the throw.')
      );
    },
    // Whether it takes the bonus action has to be read before that is spent.
    prepare(who, command) {
      const isQuick = isQuickThrow(who, command.launcher);
      return (play) => {
        if (!isQuick) countAttack(play, who, GRENADE);
        throwExplosive(play, who, command);
      };
    },
  },
};
