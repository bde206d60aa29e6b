import type { ReactElement } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { Button, notify, onDemand, useKey } from '../ui/index.ts';
import { Announcer } from './Announcer.tsx';
import { Cursor } from './Cursor.tsx';
import { openAid, useAid } from './store.ts';
import './access.css';

const KeyList = onDemand(async () => (await import('./KeyList.tsx')).KeyList);
const LookAround = onDemand(async () => (await import('./LookAround.tsx')).LookAround);

/** Play without a pointer, or without the picture. */
export function Access({ situation }: { situation: Situation }): ReactElement {
  const { open } = useAid();
  const { actor } = situation;
  const look = (): void => (actor ? openAid('surroundings') : notify('Choose a creature first, to see what it sees.'));
  useKey('?', () => openAid('keys'));
  useKey('l', look);
  return (
    <>
      <nav className="panel row skip-links" aria-label="Keyboard play">
        <Button aria-keyshortcuts="L" onClick={look}>
          Look around
        </Button>
        <Button aria-keyshortcuts="?" onClick={() => openAid('keys')}>
          Keys
        </Button>
      </nav>
      <Cursor situation={situation} />
      <Announcer situation={situation} />
      {open === 'keys' && <KeyList isGm={situation.seat.role === 'gm'} />}
      {open === 'surroundings' && actor && <LookAround situation={{ ...situation, actor }} />}
    </>
  );
}
