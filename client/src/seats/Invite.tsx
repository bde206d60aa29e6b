import { TriangleAlert, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, CopyField, Dialog } from '../ui/index.ts';
import { WithLinks } from './WithLinks.tsx';
import './seats.css';

export function Invite(): ReactElement {
  const trigger = (
    <Button look="outline" className="invite-button" aria-label="Invite">
      <UserPlus />
      <span>Invite</span>
    </Button>
  );
  return (
    <Dialog title="Bring in your players" width={540} trigger={trigger}>
      <WithLinks>
        {({ invitation, loopbackOnly }) => (
          <>
            {invitation && (
              <CopyField
                label="Invitation link"
                look="go"
                value={invitation}
                hint="One link for the whole group. Each player types a name and picks a hero, with no account."
              />
            )}
            {loopbackOnly && <RemoteAdvice />}
          </>
        )}
      </WithLinks>
    </Dialog>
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
