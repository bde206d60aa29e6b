import type { Point } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { useScreenPoint } from '../map/index.ts';
import { make, useEditor } from './store.ts';
import { adding, type Bench, IDLE } from './tools/tool.ts';

const focus = (field: HTMLInputElement | null): void => field?.focus();

/** A field on the map, where the words will be. */
export function MapText({ bench, at }: { bench: Bench; at: Point }): ReactElement {
  const { x, y } = useScreenPoint(at);
  const [typed, setTyped] = useState('');
  const finish = (): void => {
    const text = typed.trim();
    if (useEditor.getState().gesture.is !== 'writing') return;
    useEditor.setState({ gesture: IDLE });
    if (text) make(bench, adding(bench, { drawings: [{ is: 'text', at, text, colour: bench.kit.ink }] }));
  };
  return (
    <input
      ref={focus}
      className="input editor-writing"
      style={{ left: x, top: y, color: bench.kit.ink }}
      aria-label="Words on the map"
      maxLength={200}
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={finish}
      onKeyDown={({ key }) => {
        if (key === 'Enter') finish();
        if (key === 'Escape') useEditor.setState({ gesture: IDLE });
      }}
    />
  );
}
