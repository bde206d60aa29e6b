import type { Attack } from '../../engine/features/facts.ts';
import { collect, featuresOf, has, hasKnack } from '../../engine/features/hooks.ts';
import type { Refusal } from '../../engine/rule.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Space } from '../../geometry/grid.ts';
import type { LineOfFire, Stance } from '../../geometry/lines-of-fire.ts';
import type { Segment } from '../../geometry/segments.ts';
import type { Barrier } from '../../geometry/terrain.ts';
import { type Armor, COVER_GRADES, type CoverGrade } from '../../model/index.ts';
import { arePartners } from '../companions/bond.ts';
import { carriedBy, is } from '../gear/gear.ts';
import { isBurrowed } from '../movement/modes.ts';
import { unless } from '../rule.ts';
import { publicName } from '../sight/party-sight.ts';
import { isVehicle } from '../vehicles/crew.ts';
import { hullAround, hullCover } from '../vehicles/hull.ts';
import { battlefieldOf } from './battlefield.ts';
import { alliesOf, feetTo, spaceOf } from './scene.ts';

export interface CoverSource {
  name: string;
  grade: CoverGrade;
  /** Without one, no Penetration Value defeats it. */
  av?: number;
  /** For drawing it on the map. */
  outline: readonly Segment[];
}

export interface Cover {
  grade: CoverGrade;
  /** What gives that grade. */
  source?: CoverSource;
  /** Better cover that the attack goes straight through. */
  pierced?: CoverSource;
}

export const COVER_DEFENSE: Record<CoverGrade, number> = {
  none: 0,
  half: 16,
  'three-quarters': 20,
  total: Number.POSITIVE_INFINITY,
};

const GRADE_BY_RAYS_STOPPED: CoverGrade[] = ['none', 'none', 'half', 'three-quarters', 'total'];

/** Declared for an attack: the gun is held out from behind cover, unaimed. */
export const BLIND = 'blind';

const rankOf = (source?: CoverSource): number => COVER_GRADES.indexOf(source?.grade ?? 'none');

export const holds = ({ av }: { av?: number }, pv: number | undefined): boolean =>
  av === undefined || pv === undefined || av >= pv;

const sourceOf = ({ name, av, outline }: Barrier, grade: CoverGrade): CoverSource => ({ name, av, outline, grade });

export function wallCover(line: LineOfFire, pv: number | undefined): CoverSource[] {
  const stopped = line.rays.flatMap((ray) => ray.walls.find((wall) => holds(wall, pv)) ?? []);
  const [full] = stopped;
  return [
    ...(full ? [sourceOf(full, GRADE_BY_RAYS_STOPPED[stopped.length] ?? 'total')] : []),
    ...line.targetLiesBehind.map((wall) => sourceOf(wall, 'total')),
    ...line.lowWalls.map((wall) => sourceOf(wall, wall.cover)),
  ];
}

export const best = (sources: readonly CoverSource[], pv: number | undefined): CoverSource | undefined =>
  sources
    .filter((source) => holds(source, pv) && source.grade !== 'none')
    .sort((a, b) => rankOf(b) - rankOf(a) || (b.av ?? 99) - (a.av ?? 99))[0];

/** Only total cover that holds is any shelter from a blast or a field of fire. */
export const isSheltered = (line: LineOfFire, pv: number | undefined): boolean =>
  best(wallCover(line, pv), pv)?.grade === 'total';

/** A full wall stands between them, whatever it is made of. */
export const isWalledOff = (who: Combatant, space: Space): boolean => battlefieldOf(who).isWalledOff(who, space);

export const isWithinReach = (who: Combatant, other: Combatant, reach = 5): boolean =>
  feetTo(who, other) <= reach && !isWalledOff(who, spaceOf(other));

export const outOfReach = (who: Combatant, other: Combatant, reach?: number): Refusal =>
  unless(isWithinReach(who, other, reach), `${other.name} is out of reach.`);

/** The attacker's allies who are in close combat with the target. A hero and their companion never get in each other's way. */
export const alliesEngaging = (attacker: Combatant, target: Combatant): Combatant[] =>
  alliesOf(attacker).filter(
    (ally) =>
      !arePartners(attacker, ally) &&
      !isVehicle(target) &&
      ally.now.side !== target.now.side &&
      isWithinReach(ally, target),
  );

export const shieldsOf = (who: Combatant): Armor[] =>
  has(who, 'incapacitated')
    ? []
    : carriedBy(who).flatMap(({ gear, item }) =>
        item.is === 'armor' && item.kind === 'shield' && gear.hands > 0 ? [item] : [],
      );

/** A small shield hides a crouching bearer only together with some other cover. */
function shieldCover(target: Combatant, isMelee: boolean, hasOtherCover: boolean): CoverSource[] {
  return shieldsOf(target).map((shield) => {
    const isSmall = is(shield, 'small');
    const isHidden = has(target, 'crouching') && (!isSmall || hasOtherCover);
    const grade = isMelee ? 'half' : isHidden ? 'total' : isSmall ? 'half' : 'three-quarters';
    return { name: shield.name, grade, av: shield.av, outline: [] };
  });
}

const earthCover = (...both: Combatant[]): CoverSource[] =>
  both.filter(isBurrowed).length === 1 ? [{ name: 'The ground', grade: 'total', outline: [] }] : [];

/** Its shield, its vehicle or the earth keeps an area from it, wherever it is. */
export const isShielded = (who: Combatant, pv: number | undefined): boolean =>
  best([...shieldCover(who, false, false), ...earthCover(who), ...hullAround(who)], pv)?.grade === 'total';

/** What the attacker's marksmanship leaves of partial cover. */
function lowered(attack: Attack, source: CoverSource | undefined): CoverSource | undefined {
  if (!source || source.grade === 'total') return source;
  const skill = featuresOf(attack.attacker).find((bearer) => bearer.feature.lowersCover?.({ ...bearer, attack }));
  if (!skill) return source;
  return source.grade === 'half'
    ? undefined
    : { ...source, name: `${source.name}, less ${skill.feature.name}`, grade: 'half' };
}

export function coverAgainst(attack: Attack, place: Stance, pv: number | undefined): Cover {
  const { attacker, target, isMelee } = attack;
  const [ally] = target && !isMelee && !hasKnack(attacker, 'shootsPastAllies') ? alliesEngaging(attacker, target) : [];
  const granted = (target ? collect(target, 'cover', { attack }) : []).map(({ source: name, grade, av }) => ({
    name,
    grade,
    av,
    outline: [],
  }));
  const bestAgainst = (penetration: number | undefined): CoverSource | undefined => {
    const obstacles = battlefieldOf(attacker).cover(attack, place, penetration);
    return best(
      [
        ...obstacles,
        ...(target
          ? [...shieldCover(target, isMelee, !!best(obstacles, penetration)), ...earthCover(attacker, target)]
          : []),
        ...granted,
        ...hullCover(attack),
        ...(ally ? [{ name: `Close combat with ${publicName(ally)}`, grade: 'half' as const, outline: [] }] : []),
      ],
      penetration,
    );
  };
  const unpierced = bestAgainst(undefined);
  const holding = unpierced && bestAgainst(pv);
  const source = lowered(attack, holding);
  return {
    grade: source?.grade ?? 'none',
    source,
    pierced: rankOf(unpierced) > rankOf(holding) ? unpierced : undefined,
  };
}
