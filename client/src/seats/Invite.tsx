import { encounterIn, type Links, worldOf } from '@setpiece/shared';
import { Link, RefreshCw, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request } from '../connection/http.ts';
import { campaignPath, useScene, useView } from '../connection/index.ts';
import { Button, CopyField, confirm, Dialog, notify } from '../ui/index.ts';
import { WithLinks } from './WithLinks.tsx';
import './seats.css';

export function Invite(): ReactElement {
  // In a fight, the initiative strip needs the room.
  const isCompact = !!encounterIn(worldOf(useView()), useScene().id);
  const trigger = (
    <Button look="outline" className="invite-button" aria-label="Invite">
      <Link />
      {!isCompact && <span>Invite</span>}
    </Button>
  );
  return (
    <Dialog title="Bring in your players" width={540} trigger={trigger}>
      <WithLinks>
        {({ invitation, loopbackOnly }) => (
          <>
            {invitation && <Invitation first={invitation} />}
            {loopbackOnly && <RemoteAdvice />}
          </>
        )}
      </WithLinks>
    </Dialog>
  );
}

function Invitation({ first }: { first: string }): ReactElement {
  const [link, setLink] = useState(first);
  const replace = async (): Promise<void> => {
    const text = 'The old link stops working. Everyone who has joined keeps their seat.';
    if (!(await confirm({ title: 'Replace the invitation?', text, yes: 'Replace it' }))) return;
    const links = await request<Required<Links>>(campaignPath('invitation'), { body: {} });
    if (links.is === 'ok') setLink(links.body.invitation);
    else notify(links.error);
  };
  return (
    <>
      <CopyField
        key={link}
        label="Invitation link"
        look="go"
        value={link}
        hint="One link for the whole group. Each player types a name and picks a hero, with no account."
      />
      <div className="row spread">
        <p className="small soft">
          {link === first ? 'Has it reached the wrong person?' : 'The old link no longer works.'}
        </p>
        <Button size="small" onClick={replace}>
          <RefreshCw />
          Replace the link
        </Button>
      </div>
    </>
  );
}

function RemoteAdvice(): ReactElement {
  return (
    <section className="card remote-advice">
      <h3 className="row heading-s act">
        <TriangleAlert size={17} />
        For now it works on this computer only
      </h3>
      <p className="soft">
        To let remote players in, stop Setpiece and start it in one of these ways. Your game is saved.
      </p>
      <p className="caps">On the same network</p>
      <code>npm start -- --host 0.0.0.0</code>
      <p className="caps">Over the internet, through a tunnel to this port</p>
      <code>npm start -- --public-url https://your-tunnel.example</code>
    </section>
  );
}
