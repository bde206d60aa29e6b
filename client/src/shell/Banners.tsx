import { campaignOf } from '@setpiece/shared';
import { Eye, Pause, Undo2, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { lookThrough, send, useIsGm, useSeat, useTable } from '../connection/index.ts';
import { PartyElsewhere } from '../gm/index.ts';
import { useEditing } from '../map-editor/editing.ts';
import { SpotHint, useSpot } from '../prep/Spot.tsx';
import { Banner, Button } from '../ui/index.ts';

/** What is true of the whole table just now. */
export function Banners(): ReactElement {
  const [isGm, { name }] = [useIsGm(), useSeat()];
  const lost = useTable((table) => table.status === 'reconnecting');
  const paused = useTable((table) => campaignOf(table.view).paused);
  const isViewingAs = useTable((table) => !!table.own);
  const [{ wanted }, { editing }] = [useSpot(), useEditing()];
  return (
    <div className="stack banners">
      {lost && (
        <Banner loud icon={<WifiOff />} title="Reconnecting…" detail="What you do is sent once the server is back." />
      )}
      {isViewingAs && (
        <Banner loud icon={<Eye />} title={`Viewing as ${name}`} detail="You can look, but not act. The log is hidden.">
          <Button onClick={() => lookThrough()}>
            <Undo2 />
            Back to the GM’s view
          </Button>
        </Banner>
      )}
      {paused && (
        <Banner loud icon={<Pause />} title="The game is paused" detail="Players can talk and roll dice in the chat.">
          {isGm && <Button onClick={() => send({ do: 'pause', paused: false })}>Resume</Button>}
        </Banner>
      )}
      {wanted ? <SpotHint wanted={wanted} /> : isGm && !editing && <PartyElsewhere />}
    </div>
  );
}
