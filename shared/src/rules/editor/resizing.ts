import { tell, words } from '../../engine/narration.ts';
import { everyoneIn, recordOf, type World } from '../../engine/world.ts';
import { type Bounds, fitsIn, spaceAt } from '../../geometry/grid.ts';
import { boxAround, boxHolds, everyPiece, pointsOf } from '../../geometry/pieces.ts';
import { type CommandOf, type Floor, type Fog, type Id, inScene, type Point, type Runs } from '../../model/index.ts';
import { type GmRule, type Refusal, unless } from '../rule.ts';
import { spaceOf } from '../space/scene.ts';
import { blueprintOf, build, rubbleOf } from './blueprint.ts';

function cutOff(world: World, scene: Id, bounds: Bounds): Refusal {
  const { loot, notes, groups, devices } = world.state;
  const isOn = (point: Point): boolean => boxHolds({ at: [0, 0], size: [bounds.columns, bounds.rows] }, point);
  const stranded =
    everyoneIn(world, scene).find((who) => !fitsIn(spaceOf(who), bounds)) ??
    inScene(groups, scene).find(({ members }) => members.some(({ creature }) => !fitsIn(spaceAt(creature.at), bounds)));
  if (stranded) return `${stranded.name} would be off the map. Move them first.`;
  const pieces = everyPiece({ ...blueprintOf(world, scene), floors: [] });
  const things = [...inScene(loot, scene), ...inScene(devices, scene)];
  return unless(
    pieces.flatMap(pointsOf).every(isOn) &&
      inScene(notes, scene).every(({ at }) => isOn(at)) &&
      things.every(({ at }) => fitsIn(spaceAt(at), bounds)),
    'Something would be off the map. Move or delete it first.',
  );
}

function trimmed(floor: Floor, { columns, rows }: Bounds): Floor[] {
  const [x, y] = floor.at;
  const corner: Point = [Math.min(x + floor.size[0], columns), Math.min(y + floor.size[1], rows)];
  return x < columns && y < rows ? [{ ...floor, ...boxAround([floor.at, corner]) }] : [];
}

/** The same squares, counted on rows of another length. */
function recounted({ explored, columns: was }: Fog, { columns, rows }: Bounds): Runs {
  const flags = explored.flatMap((length, run) => Array<number>(length).fill(run % 2));
  const runs: Runs = [];
  let length = 0;
  for (let square = 0; square < columns * rows; square++) {
    const x = square % columns;
    const flag = (x < was && flags[Math.floor(square / columns) * was + x]) || 0;
    if (flag !== runs.length % 2) {
      runs.push(length);
      length = 0;
    }
    length++;
  }
  return [...runs, length];
}

export const resizeScene: GmRule<CommandOf<'resize-scene'>> = {
  check(world, command) {
    const { picture, mapless } = recordOf(world, 'scenes', command.scene);
    return (
      unless(!mapless, 'This scene has no map.') ??
      unless(!picture, 'This scene takes its size from its picture. Change its grid instead.') ??
      cutOff(world, command.scene, command)
    );
  },
  run(play, { scene, columns, rows }) {
    const bounds = { columns, rows };
    const blueprint = blueprintOf(play, scene);
    const floors = blueprint.floors.flatMap((floor) => trimmed(floor, bounds));
    const difficult = blueprint.difficult.filter((square) => fitsIn(spaceAt(square), bounds));
    build(play, scene, { ...blueprint, floors, difficult, revision: blueprint.revision + 1 }, rubbleOf(play, scene));
    const fog = play.state.fogs[scene];
    if (fog) play.put('fogs', { ...fog, columns, explored: recounted(fog, bounds) });
    play.update('scenes', scene, (it) => Object.assign(it, bounds));
    tell(play, words`The map is now ${columns} by ${rows} squares.`, null);
  },
};
