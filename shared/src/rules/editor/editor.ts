import { tell, words } from '../../engine/narration.ts';
import { recordOf, required, type World } from '../../engine/world.ts';
import { fitsIn, spaceAt } from '../../geometry/grid.ts';
import { boxHolds, everyPiece, HAIRLINE, pickedFrom, pointsOf } from '../../geometry/pieces.ts';
import { lengthOf } from '../../geometry/segments.ts';
import {
  counted,
  EDITOR_LIMITS,
  type EditorCommand,
  type Id,
  type LayoutEdit,
  listed,
  MOST_PIECES,
  PIECE_KINDS,
  type Picked,
  type Piece,
  type Pieces,
  PROPS,
  type Scene,
} from '../../model/index.ts';
import { type GmRule, type GmRules, type Refusal, unless } from '../rule.ts';
import { type Blueprint, blueprintOf, build, mended, rubbleOf } from './blueprint.ts';
import { edited } from './layout-edits.ts';
import { isWindow } from './materials.ts';
import { resizeScene } from './resizing.ts';

/** "4 walls, 1 window and 2 crates". */
export function summaryOf(pieces: Pieces): string {
  const windows = pieces.walls.filter(isWindow).length;
  const [prop] = pieces.props;
  const counts = {
    wall: pieces.walls.length - windows,
    window: windows,
    door: pieces.doors.length,
    [prop && pieces.props.every(({ kind }) => kind === prop.kind) ? PROPS[prop.kind].name.toLowerCase() : 'prop']:
      pieces.props.length,
    floor: pieces.floors.length,
    light: pieces.lights.length,
    drawing: pieces.drawings.length,
  };
  return listed(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])));
}

function stale(blueprint: Blueprint, { revision, picked }: { revision: number; picked: Picked }): Refusal {
  const isThere = PIECE_KINDS.every((kind) => (picked[kind] ?? []).every((place) => place < blueprint[kind].length));
  return (
    unless(
      revision === blueprint.revision && isThere,
      'The map has changed since you selected that. Select it again.',
    ) ??
    unless(
      PIECE_KINDS.some((kind) => picked[kind]?.length),
      'Select something first.',
    )
  );
}

/** Only growth is refused, so that a scene that was imported past a limit can still be cut down. */
function overfull(before: Blueprint, after: Blueprint): Refusal {
  const strokePoints = ({ drawings }: Blueprint): number => drawings.flatMap(pointsOf).length;
  const limits: [string, number, (blueprint: Blueprint) => number][] = [
    ...PIECE_KINDS.map((kind): (typeof limits)[number] => [kind, MOST_PIECES[kind], (it) => it[kind].length]),
    ['squares of difficult ground', EDITOR_LIMITS.difficultSquares, (it) => it.difficult.length],
    ['points of pen strokes', EDITOR_LIMITS.strokePoints, strokePoints],
  ];
  const passed = limits.find(([, most, count]) => count(after) > Math.max(most, count(before)));
  return passed && `A scene holds at most ${passed[1].toLocaleString('en-GB')} ${passed[0]}.`;
}

const hasSize = (piece: Piece): boolean =>
  'from' in piece ? lengthOf(piece) >= HAIRLINE : !('size' in piece) || Math.min(...piece.size) >= 0.1;

function misplaced({ columns, rows }: Scene, edit: LayoutEdit, made: Piece[]): Refusal {
  const offTheMap = 'That would be off the map.';
  if (edit.do === 'paint-ground')
    return unless(
      edit.patches.every(([, last]) => fitsIn(spaceAt(last), { columns, rows })),
      offTheMap,
    );
  if (edit.do === 'change-pieces') return undefined;
  const isOnMap = made
    .flatMap(pointsOf)
    .every((point) => boxHolds({ at: [0, 0], size: [columns, rows] }, point, HAIRLINE));
  return (
    unless(isOnMap, offTheMap) ??
    unless(made.every(hasSize), 'That is too small to draw.') ??
    unless(
      edit.do !== 'add-pieces' || made.length > 0,
      'That adds nothing: a wall is not drawn over a door or a window.',
    )
  );
}

export function editRefusal(scene: Scene, before: Blueprint, edit: LayoutEdit): Refusal {
  const refusal =
    unless(!scene.mapless, 'This scene has no map.') ?? ('picked' in edit ? stale(before, edit) : undefined);
  if (refusal) return refusal;
  const { blueprint, made } = edited(before, edit);
  return misplaced(scene, edit, everyPiece(made)) ?? overfull(before, blueprint);
}

const VERBS = {
  'remove-pieces': 'Deleted',
  'move-pieces': 'Moved',
  'copy-pieces': 'Duplicated',
  'move-corner': 'Reshaped',
  'change-pieces': 'Changed',
};
const PAINTINGS = { difficult: 'Added difficult ground.', water: 'Added water.', clear: 'Cleared the ground.' };

function accountOf(before: Blueprint, edit: LayoutEdit, made: Pieces): string {
  if (edit.do === 'add-pieces') return `Added ${summaryOf(made)}.`;
  if (edit.do === 'paint-ground') return PAINTINGS[edit.ground];
  return `${'turn' in edit && edit.turn ? 'Turned' : VERBS[edit.do]} ${summaryOf(pickedFrom(before, edit.picked))}.`;
}

const editing: GmRule<LayoutEdit> = {
  check: (world, edit) => editRefusal(recordOf(world, 'scenes', edit.scene), blueprintOf(world, edit.scene), edit),
  run(play, edit) {
    const before = blueprintOf(play, edit.scene);
    const { blueprint, made } = edited(before, edit);
    build(play, edit.scene, blueprint, rubbleOf(play, edit.scene));
    tell(play, words`${accountOf(before, edit, made)}`, null);
  },
};

const afterMending = (world: World, scene: Id): Blueprint =>
  mended(blueprintOf(world, scene), required(rubbleOf(world, scene), 'Nothing here has been destroyed.'));

export const editorRules: GmRules<EditorCommand['do']> = {
  'add-pieces': editing,
  'remove-pieces': editing,
  'move-pieces': editing,
  'copy-pieces': editing,
  'move-corner': editing,
  'change-pieces': editing,
  'paint-ground': editing,
  'resize-scene': resizeScene,
  'mend-scene': {
    check: (world, { scene }) => overfull(blueprintOf(world, scene), afterMending(world, scene)),
    run(play, { scene }) {
      build(play, scene, afterMending(play, scene), undefined);
      tell(play, words`The GM mends what was destroyed.`, null);
    },
  },
};
