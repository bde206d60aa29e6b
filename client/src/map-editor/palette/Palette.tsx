import { ClipboardPaste } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/index.ts';
import { paste } from '../actions.ts';
import { useEditor } from '../store.ts';
import { TOOLBOX } from '../toolbox.ts';
import { type Bench, hasPicked } from '../tools/tool.ts';
import { Selection } from './Selection.tsx';
import { settingsOf } from './settings.tsx';

function ToolPalette({ bench }: { bench: Bench }): ReactElement {
  const { tool, gesture, clipboard } = useEditor();
  const { label, hint } = TOOLBOX[tool];
  const settings = settingsOf(tool, bench);
  return (
    <>
      <header className="row">
        <h2 className="heading-s">{label}</h2>
        <p className="soft grow">
          {gesture.is === 'pasting' ? 'Click where the copy goes.' : hint}
          {tool === 'select' && ' Right-drag pans.'}
        </p>
        {tool === 'select' && clipboard && (
          <Button size="small" tooltip="Ctrl+V" onClick={paste}>
            <ClipboardPaste />
            Paste
          </Button>
        )}
      </header>
      {settings && <div className="row palette-body">{settings}</div>}
    </>
  );
}

export function Palette({ bench }: { bench: Bench }): ReactElement {
  return (
    <section className="panel palette" aria-label="Palette">
      {hasPicked(bench) ? <Selection bench={bench} /> : <ToolPalette bench={bench} />}
    </section>
  );
}
