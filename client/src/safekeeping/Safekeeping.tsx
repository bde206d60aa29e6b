import { campaignOf } from '@setpiece/shared';
import { Download, History, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { campaignPath, useTable } from '../connection/index.ts';
import { Button, Dialog } from '../ui/index.ts';
import { deleteCampaign } from './actions.ts';
import { RestorePoints } from './RestorePoints.tsx';
import './safekeeping.css';

/** The GM's ways to keep the campaign, and to be rid of it. */
export function Safekeeping(): ReactElement {
  const id = useTable((table) => table.campaignId);
  const name = useTable((table) => campaignOf(table.view).name);
  return (
    <section className="stack">
      <h3 className="caps soft">Safekeeping</h3>
      <div className="row keeping-actions">
        <Dialog
          title="Restore points"
          width={520}
          trigger={
            <Button>
              <History />
              Restore points
            </Button>
          }
        >
          <RestorePoints />
        </Dialog>
        <a className="button button-plain" href={campaignPath('export')} download>
          <Download />
          Export
        </a>
        <Button aria-label="Delete the campaign" onClick={() => deleteCampaign(id, name)}>
          <Trash2 />
          Delete
        </Button>
      </div>
      <p className="small soft">
        Every move is saved as it happens. An export is one file that any Setpiece can import, with the pictures and all
        that you keep from the players.
      </p>
    </section>
  );
}
