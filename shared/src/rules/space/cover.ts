import type { Attack } from '../../engine/feature.ts';
import { has } from '../../engine/hooks.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Space } from '../../geometry/grid.ts';
import { type LineOfFire, type Stance, traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import { type Segment, throughSquare } from '../../geometry/segments.ts';
import type { Barrier } from '../../geometry/terrain.ts';
import { COVER_GRADES, type CoverGrade } from '../../model/index.ts';
import { carriedBy, is } from '../creatures/gear.ts';
import { alliesOf, feetTo, othersAround, spaceOf, stanceOf, terrainAround } from './scene.ts';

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
const PERSON_AV = 2;

const rankOf = (source?: CoverSource): number => COVER_GRADES.indexOf(source?.grade ?? 'none');

const holds = ({ av }: { av?: number }, pv: number | undefined): boolean =>
  av === undefined || pv === undefined || av >= pv;

const sourceOf = ({ name, av, outline }: Barrier, grade: CoverGrade): CoverSource => ({ name, av, outline, grade });

function wallCover(line: LineOfFire, pv: number | undefined): CoverSource[] {
  const stopped = line.rays.flatMap((ray) => ray.walls.find((wall) => holds(wall, pv)) ?? []);
  const [full] = stopped;
  return [
    ...(full ? [sourceOf(full, GRADE_BY_RAYS_STOPPED[stopped.length] ?? 'total')] : []),
    ...line.targetLiesBehind.map((wall) => sourceOf(wall, 'total')),
    ...line.lowWalls.map((wall) => sourceOf(wall, wall.cover)),
  ];
}

const best = (sources: readonly CoverSource[], pv: number | undefined): CoverSource | undefined =>
  sources
    .filter((source) => holds(source, pv) && source.grade !== 'none')
    .sort((a, b) => rankOf(b) - rankOf(a) || (b.av ?? 99) - (a.av ?? 99))[0];

/** Only total cover that holds is any shelter from a blast or a field of fire. */
export const isSheltered = (line: LineOfFire, pv: number | undefined): boolean =>
  best(wallCover(line, pv), pv)?.grade === 'total';

/** A full wall stands between them, whatever it is made of. */
export const isWalledOff = (who: Combatant, space: Space): boolean =>
  traceLineOfFire(terrainAround(who), stanceOf(who), { ...space, prone: false }).rays.every(
    ({ walls }) => walls.length > 0,
  );

export const isWithinReach = (who: Combatant, other: Combatant, reach = 5): boolean =>
  feetTo(who, other) <= reach && !isWalledOff(who, spaceOf(other));

/** The attacker's allies who are in close combat with the target. */
export const alliesEngaging = (attacker: Combatant, target: Combatant): Combatant[] =>
  alliesOf(attacker).filter((ally) => ally.now.side !== target.now.side && isWithinReach(ally, target));

function bodyCover({ attacker, target }: Attack, line: LineOfFire): CoverSource[] {
  return othersAround(attacker)
    .filter(
      (other) => other !== target && !has(other, 'prone') && throughSquare(line, other.now.at, spaceOf(other).span),
    )
    .map((other) => ({ name: `${other.name} in the way`, grade: 'half', av: PERSON_AV, outline: [] }));
}

function shieldCover({ target, isMelee }: Attack): CoverSource[] {
  if (!target || has(target, 'incapacitated')) return [];
  return carriedBy(target).flatMap(({ gear, item }) =>
    item.is === 'armor' && item.kind === 'shield' && gear.hands > 0
      ? [{ name: item.name, grade: isMelee || is(item, 'small') ? 'half' : 'three-quarters', av: item.av, outline: [] }]
      : [],
  );
}

export function coverAgainst(attack: Attack, place: Stance, pv: number | undefined): Cover {
  const { attacker, target, isMelee } = attack;
  const line = traceLineOfFire(terrainAround(attacker), stanceOf(attacker), place);
  const [ally] = target && !isMelee ? alliesEngaging(attacker, target) : [];
  const others: CoverSource[] = [
    ...bodyCover(attack, line),
    ...shieldCover(attack),
    ...(ally ? [{ name: `Close combat with ${ally.name}`, grade: 'half' as const, outline: [] }] : []),
  ];
  const source = best([...wallCover(line, pv), ...others], pv);
  const unpierced = best([...wallCover(line, undefined), ...others], undefined);
  return {
    grade: source?.grade ?? 'none',
    source,
    pierced: rankOf(unpierced) > rankOf(source) ? unpierced : undefined,
  };
}
