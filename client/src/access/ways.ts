import {
  COVER_GRADES,
  type Combatant,
  centreOf,
  type Door,
  distanceTo,
  keyOf,
  type Route,
  type Space,
  type Square,
  sameSquare,
  shelterAt,
  spaceAt,
  spaceOf,
  squareAt,
  squaresAround,
  squaresOf,
} from '@setpiece/shared';
import { type Move, reachOf, walkTo } from '../battle/tools/moves.ts';
import type { Situation } from '../battle/tools/tool.ts';

export interface Looking extends Situation {
  actor: Combatant;
}

/** The shortest way to one of these squares, as far along it as the actor can go now. */
export function approach(looking: Looking, goals: Square[]): Move | undefined {
  const { actor, mode } = looking;
  if (goals.some((goal) => sameSquare(goal, actor.now.at))) return undefined;
  const reach = reachOf(actor, mode);
  const [nearest] = goals
    .flatMap((goal) => reach.get(keyOf(goal)) ?? [])
    .sort((a, b) => a.feet - b.feet || a.length - b.length);
  if (nearest) return walkTo(looking, actor, nearest.to);
  const [way] = goals
    .flatMap((goal) => walkTo(looking, actor, goal) ?? [])
    .filter(({ path }) => path.length > 0)
    .sort((a, b) => (a.feet ?? 0) - (b.feet ?? 0));
  const stop = way?.path.findLast((square) => reach.has(keyOf(square)));
  return stop && walkTo(looking, actor, stop);
}

/** Where the actor would stand to be next to that space. */
export function squaresBeside({ actor, scene }: Looking, space: Space): Square[] {
  const { span } = spaceOf(actor);
  return squaresOf({ at: [space.at[0] - span, space.at[1] - span], span: space.span + span + 1 }).filter(
    ([x, y]) => x >= 0 && y >= 0 && x < scene.columns && y < scene.rows,
  );
}

export const middleOf = ({ from, to }: Door): [number, number] => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

export const squaresAtDoor = ({ scene }: Looking, door: Door): Square[] =>
  squaresAround(squareAt(middleOf(door)), 1, scene).filter((at) => distanceTo(door, centreOf(spaceAt(at))) < 0.6);

export interface Shelter {
  route: Route;
  /** Against each opponent, in their order. */
  covers: ReturnType<typeof shelterAt>[];
}

const FARTHEST_SHELTER_FEET = 60;
const MOST_SHELTERS = 4;

/** Squares with better cover than the actor's own. Each is better than every nearer one, and the best is last. */
export function sheltersFrom({ actor, mode }: Looking, foes: Combatant[]): Shelter[] {
  const coversAt = (at: Square): Shelter['covers'] => foes.map((foe) => shelterAt(actor, at, foe));
  const worthOf = (covers: Shelter['covers']): number =>
    covers.reduce((sum, cover) => sum + COVER_GRADES.indexOf(cover?.grade ?? 'none'), 0);
  const candidates = [...reachOf(actor, mode).values()]
    .filter(({ feet }) => feet <= FARTHEST_SHELTER_FEET)
    .map((route) => ({ route, covers: coversAt(route.to) }))
    .sort((a, b) => a.route.feet - b.route.feet || worthOf(b.covers) - worthOf(a.covers));
  const found: Shelter[] = [];
  let best = worthOf(coversAt(actor.now.at));
  for (const shelter of candidates) {
    if (worthOf(shelter.covers) <= best) continue;
    best = worthOf(shelter.covers);
    found.push(shelter);
  }
  return found.length > MOST_SHELTERS ? [...found.slice(0, MOST_SHELTERS - 1), ...found.slice(-1)] : found;
}
