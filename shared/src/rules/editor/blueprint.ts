import { dequal } from 'dequal/lite';
import type { Play } from '../../engine/play.ts';
import { recordOf, type World } from '../../engine/world.ts';
import { cutBy } from '../../geometry/joinery.ts';
import type { Segment } from '../../geometry/segments.ts';
import type { Terrain } from '../../geometry/terrain.ts';
import {
  applyChanges,
  type Change,
  type Doorway,
  type Id,
  inScene,
  type Layout,
  type PieceOf,
  type Pieces,
  type Square,
} from '../../model/index.ts';
import { terrainOf } from '../space/scene.ts';

/** A scene as the editor has it: what still stands, with the doors among the other pieces. */
export interface Blueprint extends Pieces {
  difficult: Square[];
  revision: number;
}

type Rubble = NonNullable<Layout['rubble']>;

/** By where they are and not by id, so that a browser knows a new door's place in the list before it has an id. */
export const inMapOrder = <Each extends Segment>(doors: readonly Each[]): Each[] =>
  doors.toSorted((a, b) => a.from[0] - b.from[0] || a.from[1] - b.from[1] || a.to[0] - b.to[0] || a.to[1] - b.to[1]);

const drawnUp = new WeakMap<Terrain, Blueprint>();

export function blueprintOf(world: World, scene: Id): Blueprint {
  const { floors, lights, difficult, drawings = [], revision = 0 } = recordOf(world, 'layouts', scene);
  const terrain = terrainOf(world, scene);
  const blueprint = drawnUp.get(terrain) ?? {
    ...{ floors, lights, difficult, drawings },
    walls: terrain.walls,
    props: terrain.props,
    doors: inMapOrder(terrain.doors),
    // A blast reorders the lists just as an edit does.
    revision: revision + inScene(world.state.breaches, scene).length,
  };
  drawnUp.set(terrain, blueprint);
  return blueprint;
}

export const withoutId = ({ id, scene, ...doorway }: PieceOf['doors'] & { scene?: Id }): Doorway => doorway;

/** All that has been destroyed, before the last edit or since. */
export function rubbleOf(world: World, scene: Id): Rubble | undefined {
  const { walls, props, rubble } = recordOf(world, 'layouts', scene);
  if (inScene(world.state.breaches, scene).length === 0) return rubble;
  const left = terrainOf(world, scene);
  const missing = <Each>(all: readonly Each[], kept: readonly Each[]): Each[] => {
    const standing = new Set(kept);
    return all.filter((piece) => !standing.has(piece));
  };
  return {
    walls: [...(rubble?.walls ?? []), ...cutBy(missing(walls, left.walls), missing(left.walls, walls))],
    props: [...(rubble?.props ?? []), ...missing(props, left.props)],
    doors: [...(rubble?.doors ?? []), ...missing(inScene(world.state.doors, scene), left.doors).map(withoutId)],
  };
}

/** What was built in the meantime stays as it is. */
export function mended(blueprint: Blueprint, rubble: Rubble): Blueprint {
  const built = [...blueprint.walls, ...blueprint.doors];
  const taken = new Set(blueprint.props.map(({ at }) => String(at)));
  return {
    ...blueprint,
    walls: [...blueprint.walls, ...cutBy(rubble.walls, built)],
    doors: [...blueprint.doors, ...cutBy(rubble.doors, built)],
    props: [...blueprint.props, ...rubble.props.filter(({ at }) => !taken.has(String(at)))],
    revision: blueprint.revision + 1,
  };
}

/** The scene's breaches go, since they would eat whatever is drawn in them. What they destroyed is `rubble`. */
export function build(play: Play, scene: Id, { doors, ...layout }: Blueprint, rubble: Rubble | undefined): void {
  const before = play.state.doors;
  const unclaimed = new Set(inScene(before, scene).map(({ id }) => id));
  const changes: Change[] = [];
  for (const door of doors) {
    // A door that was cut in two has one id for both halves.
    const id = door.id && unclaimed.delete(door.id) ? door.id : play.newId('door');
    const record = { ...door, id, scene };
    if (!dequal(before[id], record)) changes.push({ kind: 'doors', id, record });
  }
  for (const id of unclaimed) changes.push({ kind: 'doors', id, record: null });
  for (const { id } of inScene(play.state.breaches, scene)) changes.push({ kind: 'breaches', id, record: null });
  // All at once: put one by one, each of thousands of doors would copy the whole table of them.
  play.state = applyChanges(play.state, changes);
  play.put('layouts', { ...layout, id: scene, ...(rubble && { rubble }) });
}
