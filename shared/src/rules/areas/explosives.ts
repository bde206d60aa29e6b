import type { Attack } from '../../engine/feature.ts';
import { collect, trigger } from '../../engine/hooks.ts';
import { bonus, disadvantage, from, type Modifier } from '../../engine/modifiers.ts';
import { show, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, required } from '../../engine/world.ts';
import { centreOf, feetBetween, fitsIn, keyOf, spaceAt, squareAt } from '../../geometry/grid.ts';
import { findRoutes } from '../../geometry/routes.ts';
import { directionOf, pointAlong } from '../../geometry/segments.ts';
import { goingOf } from '../../geometry/steps.ts';
import { barriersAcross, contactsAlong } from '../../geometry/terrain.ts';
import { type Explosive, FEET_PER_SQUARE, type Hazard, type Id, type Point, type Square } from '../../model/index.ts';
import { hitsWith } from '../attacks/odds.ts';
import { rangedCircumstances } from '../attacks/plan.ts';
import { cannotWield, explosivesOf, findIn, is, useUp, wield } from '../creatures/gear.ts';
import { rollCard, rollD20 } from '../creatures/rolls.ts';
import { abilityBonus, betterOf, isTrainedIn, proficiencyBonus, weaponDc } from '../creatures/stats.ts';
import { type CreatureRules, unless } from '../rule.ts';
import { measureOf, sceneOf, spaceOf, terrainAround, terrainOf } from '../space/scene.ts';
import { seesPlace, visibilityOf } from '../space/sight.ts';
import { reveal } from '../turns/hiding.ts';
import { type AreaEffect, blastAt, resolveArea } from './hazards.ts';

export const THROW_NEEDS = 5;
const SCATTER_SQUARES = 2;

/** A throw, worked out up to the roll. The preview shows this very thing. */
export interface Throw {
  explosive: Explosive;
  feet: number;
  farthest: number;
  modifiers: Modifier[];
  dc: number;
}

export function planThrow(who: Combatant, gearId: Id, target: Square): Throw {
  const { gear, item: explosive } = findIn(who, explosivesOf(who), gearId);
  const arm = who.world.content.items.get('thrown-explosive');
  const range = required(explosive.range ?? (arm?.is === 'weapon' ? arm.range : undefined), 'That cannot be thrown.');
  const place = { ...spaceAt(target), prone: false };
  const feet = feetBetween(spaceOf(who), place, measureOf(who.world));
  const trained = isTrainedIn(who, 'advanced');
  const attack: Attack = { attacker: who, gear, weapon: explosive, isMelee: false, feet, using: [], timing: 'action' };
  const unseen = !seesPlace(who, place)
    ? 'Cannot see the spot'
    : visibilityOf(who, place) !== 'good' && 'Poor visibility';
  const modifiers = [
    ...(explosive.printed
      ? [from('Attack', bonus(explosive.printed.toHit))]
      : [abilityBonus(who, betterOf(who, 'dex', 'str')), ...proficiencyBonus(who, trained)]),
    ...rangedCircumstances(who, feet, range),
    ...(unseen ? [from(unseen, disadvantage())] : []),
    ...collect(who, 'attack', { attack }),
  ];
  return {
    explosive,
    feet,
    farthest: range.long ?? range.normal,
    modifiers,
    dc: explosive.printed?.saveDc ?? weaponDc(who, trained),
  };
}

/** Straight there, through plate glass if need be; or round a corner, by a way at most twice as long. */
function hasClearPath(who: Combatant, target: Square, feet: number): boolean {
  const terrain = terrainAround(who);
  const line = { from: centreOf(spaceOf(who)), to: centreOf(spaceAt(target)) };
  if (barriersAcross(terrain, line).every(({ cover, av }) => cover !== 'total' || av === 0)) return true;
  const footing = (at: Square, to: Square): 'normal' | 'impassable' =>
    fitsIn(spaceAt(to), sceneOf(who)) && goingOf(terrain, at, to, 1) !== 'blocked' ? 'normal' : 'impassable';
  return findRoutes({ start: who.now.at, feet: feet * 2, diagonals: 0, measure: measureOf(who.world), footing }).has(
    keyOf(target),
  );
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

export function blastOf(
  who: Combatant,
  { explosive, dc }: Pick<Throw, 'explosive' | 'dc'>,
  centre: Square,
): AreaEffect {
  const { name, pv, radius = 0, damage, damageType = 'explosive' } = explosive;
  const hazard = blastAt(who.world, who.now.scene, centre, { name, pv, radius, thrownFrom: centreOf(spaceOf(who)) });
  return damage
    ? { hazard, source: who, damage: { dice: damage, type: damageType }, save: { ability: 'dex', dc } }
    : { hazard };
}

/** A blast takes away weaker cover within its radius. Where there is none, nothing is recorded. */
function breach(play: Play, scene: Id, { origin, radius = 0, pv }: Hazard): void {
  if (!pv) return;
  const shape = measureOf(play) === 'exact' ? 'circle' : 'square';
  const standing = (): string => {
    const { walls, props, doors } = terrainOf(play, scene);
    return JSON.stringify([walls, props.length, doors.length]);
  };
  const before = standing();
  const id = play.newId('breach');
  play.put('breaches', { id, scene, centre: origin, radius: radius / FEET_PER_SQUARE, pv, shape });
  if (standing() === before) play.remove('breaches', id);
  else tell(play, words`The blast destroys cover below AV ${pv}.`);
}

export function detonate(play: Play, who: Combatant, thrown: Pick<Throw, 'explosive' | 'dc'>, centre: Square): void {
  const blast = blastOf(who, thrown, centre);
  const caught = blast.damage ? resolveArea(play, who.now.scene, blast) : [];
  trigger(play, who, 'onBlast', { centre, ...thrown, caught }, thrown.explosive);
  if (blast.damage) breach(play, who.now.scene, blast.hazard);
}

export const explosiveRules: CreatureRules<'throw'> = {
  throw: {
    cost: 'action',
    check(who, command) {
      const { explosive, feet, farthest } = planThrow(who, command.with, command.target);
      return (
        unless(is(explosive, 'grenade'), `The ${explosive.name} is not made to be thrown.`) ??
        cannotWield(who, findIn(who, explosivesOf(who), command.with), command.swap) ??
        unless(fitsIn(spaceAt(command.target), sceneOf(who)), 'That is off the map.') ??
        unless(feet <= farthest, `That is ${feet} ft away, and a throw reaches ${farthest} ft.`) ??
        unless(hasClearPath(who, command.target, feet), 'A wall is in the way of the throw.')
      );
    },
    run(play, who, { with: gear, target }) {
      const plan = planThrow(who, gear, target);
      wield(play, who, findIn(who, explosivesOf(who), gear));
      useUp(play, who, gear);
      reveal(play, who);
      const roll = rollD20(play, who, 'the throw', plan.modifiers);
      const success = hitsWith(roll.kept, roll.total, THROW_NEEDS);
      show(
        play,
        [who],
        rollCard('attack', words`${who} throws a ${plan.explosive.name}`, roll, {
          against: { label: 'Needed', value: THROW_NEEDS },
          verdict: { text: success ? 'On target' : 'Off target', success },
          notes: [`Aimed ${plan.feet} ft away.`],
        }),
      );
      detonate(play, who, { explosive: plan.explosive, dc: plan.dc }, success ? target : scatter(play, who, target));
    },
  },
};
