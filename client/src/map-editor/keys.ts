import type { Point, Scene } from '@setpiece/shared';
import { useEffect } from 'react';
import { isForControl } from '../ui/index.ts';
import { copy, duplicate, paste, pickAll, remove, turn } from './actions.ts';
import { benchOf, make, redo, takeUp, useEditor } from './store.ts';
import { TOOL_GROUPS, TOOLBOX } from './toolbox.ts';
import { moving } from './tools/select.ts';
import { type Bench, hasPicked, IDLE } from './tools/tool.ts';

type Action = (bench: Bench) => void;

/** In squares, off the grid. */
const FINE_NUDGE = 0.1;

const nudge =
  ([x, y]: Point): Action =>
  (bench) =>
    make(bench, moving(bench, bench.picked, bench.free ? [x * FINE_NUDGE, y * FINE_NUDGE] : [x, y]));

function backOut(): void {
  if (useEditor.getState().gesture.is === 'idle') takeUp('select');
  else useEditor.setState({ gesture: IDLE });
}

const ALWAYS = new Map<string, Action>([
  ...TOOL_GROUPS.flat().map((tool): [string, Action] => [TOOLBOX[tool].key.toLowerCase(), () => takeUp(tool)]),
  ['escape', backOut],
  // Left to the browser, Alt would take the keyboard to its menu.
  ['alt', () => undefined],
  ['r', turn],
  ['ctrl+a', (bench) => pickAll(bench)],
  ['ctrl+v', paste],
  ['ctrl+y', redo],
  ['ctrl+shift+z', redo],
]);

const ON_SELECTION = new Map<string, Action>([
  ['delete', remove],
  ['backspace', remove],
  ['ctrl+c', copy],
  ['ctrl+d', duplicate],
  [
    'ctrl+x',
    (bench) => {
      copy(bench);
      remove(bench);
    },
  ],
  ['arrowleft', nudge([-1, 0])],
  ['arrowright', nudge([1, 0])],
  ['arrowup', nudge([0, -1])],
  ['arrowdown', nudge([0, 1])],
]);

function trackAlt({ altKey: alt }: KeyboardEvent | PointerEvent): void {
  if (alt !== useEditor.getState().alt) useEditor.setState({ alt });
}

export function useKeys(scene: Scene): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isForControl(event)) return;
      const bench = benchOf(scene);
      const held = event.shiftKey ? 'ctrl+shift+' : 'ctrl+';
      const chord = `${event.ctrlKey || event.metaKey ? held : ''}${event.key.toLowerCase()}`;
      // Arrows in a row of choices move between them.
      const isInChoices =
        chord.startsWith('arrow') && event.target instanceof Element && event.target.matches('[role=radio]');
      const isAtRest = useEditor.getState().gesture.is === 'idle';
      const action =
        ALWAYS.get(chord) ?? (hasPicked(bench) && isAtRest && !isInChoices ? ON_SELECTION.get(chord) : undefined);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action(bench);
    };
    const listening = new AbortController();
    // Captured, so that Escape is seen before the stage has ended a drag with it.
    const options = { capture: true, signal: listening.signal };
    for (const type of ['keydown', 'keyup', 'pointermove', 'pointerdown'] as const)
      window.addEventListener(type, trackAlt, options);
    window.addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, [scene]);
}
