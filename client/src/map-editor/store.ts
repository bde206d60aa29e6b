import {
  type Blueprint,
  blueprintOf,
  edited,
  editRefusal,
  everyPiece,
  type Id,
  type LayoutEdit,
  type Picked,
  type Pieces,
  type Point,
  pickWhere,
  type Scene,
  type State,
  UNDO_DEPTH,
  worldOf,
} from '@setpiece/shared';
import { create } from 'zustand';
import { send, useTable } from '../connection/index.ts';
import { type MapInput, useCamera } from '../map/index.ts';
import { type Ruler, stepRuler } from '../map/stage/ruler.ts';
import { notify } from '../ui/index.ts';
import { step } from './tools/step.ts';
import { type Bench, FIRST_KIT, type Gesture, IDLE, type Kit, type ToolName } from './tools/tool.ts';

/** What the GM has in hand. None of it is the game's. */
interface Editor {
  tool: ToolName;
  gesture: Gesture;
  kit: Kit;
  snaps: boolean;
  /** While Alt is held, snapping is the other way about. */
  alt: boolean;
  ruler?: Ruler;
  /** Places in a list mean nothing at another revision. */
  selection?: { revision: number; picked: Picked };
  clipboard?: Pieces;
  /** The scene as it will be once the edits on their way have arrived. */
  draft?: { scene: Id; blueprint: Blueprint };
  /** The edits made since the editor opened, by the revision that each was made on. Undoing goes back to it. */
  trail: { revision: number; edit: LayoutEdit }[];
}

export const useEditor = create<Editor>(() => ({
  tool: 'select',
  gesture: IDLE,
  kit: FIRST_KIT,
  snaps: true,
  alt: false,
  trail: [],
}));

/** Apart from the rest, so that a moving pointer redraws only what follows it. */
export const usePointer = create<{ at?: Point }>(() => ({}));

const REACH_IN_PIXELS = 10;
/** In squares. From far out, a longer reach would weld every corner to its neighbour. */
const LONGEST_REACH = 0.45;

const NOTHING: Picked = {};

export function benchOf(scene: Scene): Bench {
  const { kit, snaps, alt, selection, draft } = useEditor.getState();
  const blueprint =
    draft?.scene === scene.id ? draft.blueprint : blueprintOf(worldOf(useTable.getState().view), scene.id);
  return {
    ...{ scene, blueprint, kit },
    picked: selection?.revision === blueprint.revision ? selection.picked : NOTHING,
    free: snaps === alt,
    reach: Math.min(REACH_IN_PIXELS / useCamera.getState().square, LONGEST_REACH),
  };
}

export const takeUp = (tool: ToolName): void =>
  useEditor.setState({ tool, gesture: IDLE, ruler: undefined, selection: undefined });

export const setKit = (changes: Partial<Kit>): void =>
  useEditor.setState(({ kit }) => ({ kit: { ...kit, ...changes } }));

export const pick = ({ blueprint: { revision } }: Pick<Bench, 'blueprint'>, picked: Picked): void =>
  useEditor.setState({ selection: { revision, picked } });

/** Whether all the edits so far were accepted, once they have been answered. */
let sending: Promise<boolean> | undefined;

/** One at a time, since each stands on the last. After a refusal, those behind it are dropped with the draft. */
async function sendInTurn(edit: LayoutEdit): Promise<void> {
  const mine = sending ? sending.then((accepted) => accepted && send(edit)) : send(edit);
  sending = mine;
  const accepted = await mine;
  if (sending !== mine) return;
  sending = undefined;
  useEditor.setState(accepted ? { draft: undefined } : { draft: undefined, selection: undefined, trail: [] });
}

/** Shows an edit at once and sends it, unless it is refused. */
function apply(bench: Bench, edit: LayoutEdit): boolean {
  const refusal = editRefusal(bench.scene, bench.blueprint, edit);
  if (refusal) {
    notify(refusal);
    return false;
  }
  const { blueprint, made } = edited(bench.blueprint, edit);
  const fresh = new Set(useEditor.getState().tool === 'select' ? everyPiece(made) : []);
  useEditor.setState({
    draft: { scene: edit.scene, blueprint },
    selection: { revision: blueprint.revision, picked: pickWhere(blueprint, (piece) => fresh.has(piece)) },
  });
  void sendInTurn(edit);
  return true;
}

export function make(bench: Bench, edit: LayoutEdit | undefined): void {
  if (!edit || !apply(bench, edit)) return;
  const { revision } = bench.blueprint;
  const earlier = useEditor.getState().trail.filter((made) => made.revision < revision);
  useEditor.setState({ trail: [...earlier, { revision, edit }].slice(-UNDO_DEPTH) });
}

export const undoneEdit = ({ blueprint }: Bench): LayoutEdit | undefined =>
  useEditor.getState().trail.find(({ revision }) => revision === blueprint.revision)?.edit;

export function redo(bench: Bench): void {
  const edit = undoneEdit(bench);
  if (edit) apply(bench, edit);
}

/** A change that is no edit of ours, such as a resize or a blast, gives its revision to another map than the trail's. */
export function keepTrail(scene: Id): () => void {
  const forget = (): void => useEditor.setState({ trail: [] });
  const revisionIn = (view: State): number => (view.layouts[scene] ? blueprintOf(worldOf(view), scene).revision : 0);
  const stop = useTable.subscribe(({ view }, earlier) => {
    if (!sending && revisionIn(view) > revisionIn(earlier.view)) forget();
  });
  return () => {
    stop();
    forget();
  };
}

export function feed(scene: Scene, input: MapInput): void {
  const { tool, gesture, ruler } = useEditor.getState();
  if (input.is !== 'cancel')
    usePointer.setState({ at: 'at' in input && !('touch' in input && input.touch) ? input.at : undefined });
  const bench = benchOf(scene);
  const next = step(tool, gesture, input, bench);
  if (tool === 'ruler') useEditor.setState({ ruler: stepRuler(ruler, input) });
  if (next.gesture !== gesture) useEditor.setState({ gesture: next.gesture });
  if (next.pick) pick(bench, next.pick);
  make(bench, next.edit);
}
