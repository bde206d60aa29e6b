import { sum } from '../../engine/dice.ts';
import type { Combatant } from '../../engine/world.ts';
import { fieldOfFire } from '../../geometry/fields.ts';
import { centreOf, fitsIn, overlap, type Space, spaceAt, squareAt, touchesAny } from '../../geometry/grid.ts';
import { FEET_PER_SQUARE, type Square } from '../../model/index.ts';
import { blastOf, isStraightThrow, launchersOf, planThrow } from '../../rules/areas/explosives.ts';
import { exposedTo } from '../../rules/areas/hazards.ts';
import { planField, suppressionOf } from '../../rules/areas/suppression.ts';
import { attackCost, GRENADE, SUPPRESS } from '../../rules/attacks/routines.ts';
import { explosivesOf, is } from '../../rules/gear/gear.ts';
import { areAllies, sceneOf, spaceOf } from '../../rules/space/scene.ts';
import { cannot } from '../../rules/turns/economy.ts';
import { afterProtection, averageOf } from '../matchups.ts';
import type { Choice, Foe, Reading } from '../reading.ts';
import { type Arms, feetFrom, lineOut } from '../vantage.ts';

/** To its nearest square, in squares. A table that measures in squares has square blasts. */
function gapTo({ measure }: Reading, [x, y]: Square, { at, span }: Space): number {
  const [dx, dy] = [Math.max(0, at[0] - x, x - at[0] - span + 1), Math.max(0, at[1] - y, y - at[1] - span + 1)];
  return measure === 'squares' ? Math.max(dx, dy) : Math.sqrt(dx * dx + dy * dy);
}

export interface Cluster {
  at: Square;
  caught: Foe[];
}

/** The spots in sight that catch a target and no friend within so many feet: on a foe, between two, or just beyond either. */
export function clustersOf(reading: Reading, feet: number): Cluster[] {
  const { who, foes, targets, allies, terrain, tactician } = reading;
  if (!terrain) return [];
  const [radius, scene, own] = [feet / FEET_PER_SQUARE, sceneOf(who), centreOf(spaceOf(who))];
  const friends = [who, ...allies].map(spaceOf);
  const spots = targets.flatMap(({ space: one }, index) =>
    targets.slice(index).flatMap(({ space: other }): Square[] => {
      if (gapTo(reading, one.at, other) > radius * 2) return [];
      const [a, b] = [centreOf(one), centreOf(other)];
      const [x, y] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
      const beyond = radius / 2 / (Math.hypot(x - own[0], y - own[1]) || 1);
      return [squareAt([x, y]), squareAt([x + (x - own[0]) * beyond, y + (y - own[1]) * beyond])];
    }),
  );
  const isCaught = (at: Square, { space }: Foe): boolean =>
    gapTo(reading, at, space) <= radius && tactician.survey.line(terrain, spaceAt(at), space).isOpen;
  // The square to spare is for a throw that goes a little astray.
  return spots
    .filter((at) => fitsIn(spaceAt(at), scene) && friends.every((space) => gapTo(reading, at, space) > radius + 1))
    .filter((at) => tactician.survey.line(terrain, spaceOf(who), spaceAt(at)).isOpen)
    .map((at) => ({ at, caught: foes.filter((foe) => isCaught(at, foe)) }))
    .filter(({ caught }) => caught.some((foe) => targets.includes(foe)))
    .sort((a, b) => b.caught.length - a.caught.length);
}

/** Only friends are looked for, so that the look tells it nothing of opponents that it does not know of. */
const sparesFriends = (who: Combatant, exposed: readonly Combatant[]): boolean =>
  !exposed.some((other) => areAllies(who, other) && !other.now.helm);

const mayDive = ({ who, speed }: Foe): boolean => speed > 0 && !who.now.spent.reaction;

/** The share of an area's damage that is taken, after dives and saves, by one who can still dive and one who cannot. */
const BLAST_SHARE = { diving: 0.4, caught: 0.75 };
const FIELD_SHARE = { diving: 0.3, caught: 0.9 };

/** A grenade is kept for a cluster, unless the GM asks for it. */
const FEWEST_FOR_A_GRENADE = 2;
const MOST_SPOTS = 4;

export function throwChoices(reading: Reading): Choice[] {
  const { who, wishes, foes } = reading;
  const fewest = wishes.plan === 'throw' ? 1 : FEWEST_FOR_A_GRENADE;
  const grenades =
    foes.length < fewest ? [] : explosivesOf(who).filter(({ item }) => item.damage && is(item, 'grenade'));
  if (grenades.length === 0 || cannot(who, attackCost(who, GRENADE))) return [];
  const launchers = [undefined, ...launchersOf(who).map(({ gear }) => gear.id)];
  const kinds = grenades.filter(({ item }, index) => grenades.findIndex((other) => other.item === item) === index);
  return kinds.flatMap(({ gear, item: { damage = '0', damageType = 'explosive', radius = 0 } }) => {
    const harmTo = (foe: Foe): number =>
      Math.min(foe.hp, afterProtection(foe.who, averageOf(damage), damageType)) *
      BLAST_SHARE[mayDive(foe) ? 'diving' : 'caught'] *
      foe.priority;
    const clusters = clustersOf(reading, radius).filter(({ caught }) => caught.length >= fewest);
    return clusters.slice(0, MOST_SPOTS).flatMap(({ at, caught }) =>
      launchers.map(
        (launcher): Choice => ({
          plan: 'throw',
          worth: sum(caught.map(harmTo)),
          command: { do: 'throw', by: who.id, with: gear.id, target: at, swap: true, ...(launcher && { launcher }) },
          isSound() {
            const { hazard } = blastOf(who, planThrow(who, gear.id, at, launcher), at);
            return isStraightThrow(who, at) && sparesFriends(who, exposedTo(who.world, who.now.scene, hazard));
          },
        }),
      ),
    );
  });
}

/** The rows across the line of fire that have this foe at one end, and the one that has it in the middle. */
function rowsThrough(own: Space, { space: { at } }: Foe, squares: number): [Square, Square][] {
  const isUpright = Math.abs(at[0] - own.at[0]) >= Math.abs(at[1] - own.at[1]);
  const shifted = (by: number): Square => (isUpright ? [at[0], at[1] + by] : [at[0] + by, at[1]]);
  const starts = new Set([0, -Math.floor((squares - 1) / 2), 1 - squares]);
  return [...starts].map((start) => [shifted(start), shifted(start + squares - 1)]);
}

/** The cosine of the angle between two places, as the shooter sees them. */
function alignment({ at: [x, y] }: Space, { at: a }: Space, { at: b }: Space): number {
  const [ax, ay, bx, by] = [a[0] - x, a[1] - y, b[0] - x, b[1] - y];
  return (ax * bx + ay * by) / Math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by));
}

/** `toBeat` spares it working out fields that could not be worth the most. */
export function suppressionChoices(reading: Reading, arms: Arms, toBeat: number): Choice[] {
  const { who, terrain, foes, targets, allies } = reading;
  const guns = (targets[0]?.attacks ?? []).filter(
    ({ gear, weapon }) => (arms.get(gear)?.rounds ?? 0) >= (suppressionOf(weapon)?.rounds ?? Number.POSITIVE_INFINITY),
  );
  const [gun] = guns;
  if (!gun || !terrain || cannot(who, attackCost(who, SUPPRESS))) return [];
  const [own, scene] = [spaceOf(who), sceneOf(who)];
  const width = (suppressionOf(gun.weapon)?.feet ?? 0) / FEET_PER_SQUARE;
  const inReach = foes.filter((foe) => feetFrom(reading, own, foe) <= gun.normal && lineOut(reading, own, foe).isOpen);
  const harmTo = (foe: Foe): number =>
    Math.min(foe.hp, foe.attacks.find(({ gear }) => gear === gun.gear)?.damage ?? 0) *
    FIELD_SHARE[mayDive(foe) ? 'diving' : 'caught'] *
    foe.priority;
  return inReach
    .filter((foe) => {
      const spread = Math.cos(Math.atan((width * FEET_PER_SQUARE) / feetFrom(reading, own, foe)));
      const near = inReach.filter((other) => other === foe || alignment(own, foe.space, other.space) >= spread);
      return targets.includes(foe) && sum(near.map(harmTo)) > toBeat;
    })
    .flatMap((foe) => rowsThrough(own, foe, width))
    .filter((area) => area.every((end) => fitsIn(spaceAt(end), scene) && !overlap(own, spaceAt(end))))
    .flatMap((area): Choice[] => {
      const { squares } = fieldOfFire(own, area);
      if (allies.some((ally) => touchesAny(spaceOf(ally), squares))) return [];
      const command = { do: 'suppress', by: who.id, with: gun.gear, area, swap: true } as const;
      const caught = inReach.filter(({ space }) => touchesAny(space, squares));
      const isSound = (): boolean =>
        exposedTo(who.world, who.now.scene, planField(who, command).hazard).some((one) =>
          caught.some((foe) => foe.who === one),
        );
      return [{ plan: 'suppress', worth: sum(caught.map(harmTo)), command, isSound }];
    });
}
