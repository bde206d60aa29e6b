import { type Alteration, type Picked, pickedFrom, pickWhere, summaryOf } from '@setpiece/shared';
import { notify } from '../ui/index.ts';
import { make, pick, setKit, takeUp, useEditor } from './store.ts';
import { duplicating, turning } from './tools/select.ts';
import { type Bench, hasPicked, picking } from './tools/tool.ts';

export const alter = (bench: Bench, picked: Picked, change: Alteration): void =>
  make(bench, { do: 'change-pieces', ...picking(bench, picked), change });

export const remove = (bench: Bench): void => make(bench, { do: 'remove-pieces', ...picking(bench, bench.picked) });

export const duplicate = (bench: Bench): void => make(bench, duplicating(bench));

/** Turns what is selected, or else the prop in hand. */
export const turn = (bench: Bench): void =>
  hasPicked(bench) ? make(bench, turning(bench)) : setKit({ facing: (bench.kit.facing + 1) % 4 });

export function copy({ blueprint, picked }: Bench): void {
  const clipboard = pickedFrom(blueprint, picked);
  useEditor.setState({ clipboard });
  notify(`Copied ${summaryOf(clipboard)}. Paste in this scene or another.`, 'news');
}

export function paste(): void {
  const { clipboard } = useEditor.getState();
  if (!clipboard) return;
  takeUp('select');
  useEditor.setState({ gesture: { is: 'pasting', pieces: clipboard } });
}

export function pickAll(bench: Bench, wanted: Parameters<typeof pickWhere>[1] = () => true): void {
  takeUp('select');
  pick(bench, pickWhere(bench.blueprint, wanted));
}
