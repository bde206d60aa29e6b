import { type Combatant, controls, idOf, promptsIn } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { useTable } from '../connection/index.ts';
import type { Acting } from '../hud/actions/action.ts';
import { PromptPanel } from '../hud/prompts/PromptPanel.tsx';
import { LogCard } from '../log/LogCard.tsx';
import { leaveField } from '../ui/focus.ts';
import { Dialog, Pressable } from '../ui/index.ts';
import { Attacks } from './Attacks.tsx';
import { Extras } from './Extras.tsx';
import { Features } from './Features.tsx';
import { Head } from './Head.tsx';
import { Inventory } from './Inventory.tsx';
import { openSheet } from './index.tsx';
import { Notes } from './Notes.tsx';
import { Persona } from './Persona.tsx';
import { Trials } from './Trials.tsx';
import { Vitals } from './Vitals.tsx';
import './sheet.css';
import './print.css';

/** The sheet covers the log and the prompts, so what has just happened, and what is asked, show at its foot. */
function Latest({ situation }: { situation: Situation }): ReactNode {
  const { world, scene, seat } = situation;
  const log = useTable((table) => table.log);
  const last = log.at(-1);
  const [before] = useState(last?.id);
  const prompt = promptsIn(world, scene.id).find(({ questions }) =>
    questions.some(({ creature, answer }) => !answer && controls(seat, creature)),
  );
  const news = last?.id === before ? [] : log.filter(({ action }) => action === last?.action).slice(-3);
  return (
    <footer className="sheet-foot" aria-live="polite">
      {prompt ? (
        <PromptPanel {...{ situation, prompt }} />
      ) : (
        news.map(({ id, card }) => <LogCard key={id} card={card} />)
      )}
    </footer>
  );
}

const PARTS = ['Abilities', 'Skills', 'Attacks', 'Inventory', 'Notes', 'Talents'];

/** On a phone the sheet is one long column. */
function Jumps({ hasNotes }: { hasNotes: boolean }): ReactElement {
  return (
    <nav className="row sheet-jumps" aria-label="Parts of the sheet">
      {PARTS.filter((part) => hasNotes || part !== 'Notes').map((part) => (
        <Pressable
          key={part}
          className="chip"
          aria-label={`Go to ${part}`}
          onClick={() => document.getElementById(`sheet-${idOf(part)}`)?.scrollIntoView()}
        >
          {part}
        </Pressable>
      ))}
    </nav>
  );
}

function close(): void {
  leaveField();
  openSheet(undefined);
}

export function Sheet({ situation, who }: { situation: Situation; who: Combatant }): ReactElement {
  const acting: Acting = { ...situation, actor: who, allowed: false };
  const hasNotes = controls(situation.seat, who.id);
  return (
    <Dialog title={who.name} className="sheet" width={1240} open onOpenChange={close}>
      <Jumps hasNotes={hasNotes} />
      <div className="stack sheet-page">
        <Head acting={acting} />
        <Vitals acting={acting} />
        <div className="sheet-columns">
          <div>
            <Trials acting={acting} />
          </div>
          <div>
            <Attacks acting={acting} />
            <Inventory acting={acting} />
            <Persona acting={acting} />
            {hasNotes && <Notes acting={acting} />}
          </div>
          <div>
            <Features acting={acting} />
            <Extras acting={acting} />
          </div>
        </div>
      </div>
      <Latest situation={situation} />
    </Dialog>
  );
}
