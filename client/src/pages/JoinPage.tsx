import type { Id, InvitationDetails } from '@setpiece/shared';
import { type ReactElement, useEffect } from 'react';
import { request, useFetched } from '../connection/http.ts';
import { NameForm } from '../ui/index.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { Frontage } from './Frontage.tsx';
import { Waiting } from './Waiting.tsx';

/** Replaces the invitation in the history, so that Back does not bounce to the table again. */
const sitDown = (campaign: Id): void => location.replace(`table/${campaign}`);

export function JoinPage({ secret }: { secret: string }): ReactElement {
  const path = `api/invitations/${secret}`;
  const invitation = useFetched<InvitationDetails>(path);
  const seatedAt = invitation?.is === 'ok' && invitation.body.seated ? invitation.body.campaign : undefined;
  useEffect(() => {
    if (seatedAt) sitDown(seatedAt);
  }, [seatedAt]);

  if (!invitation || seatedAt) return <Waiting />;
  if (invitation.is === 'failed') {
    return invitation.status === 404 ? (
      <DeadEnd
        title="This invitation does not work"
        problem="It may have been replaced, or not copied whole. Ask your game master to send it again."
      />
    ) : (
      <DeadEnd title="The invitation did not load" problem={invitation.error} retry />
    );
  }

  const join = async (name: string): Promise<string | undefined> => {
    const seated = await request<{ campaign: Id }>(path, { body: { name } });
    if (seated.is === 'failed') return seated.error;
    sitDown(seated.body.campaign);
  };
  return (
    <Frontage>
      <section className="panel panel-urgent frontage-panel">
        <div className="stack">
          <p className="caps act">You are invited to</p>
          <h2 className="heading-l">{invitation.body.name}</h2>
        </div>
        <NameForm
          label="Your name"
          yes="Join"
          hint="No account is needed. You choose a hero at the table."
          onSubmit={join}
        />
      </section>
    </Frontage>
  );
}
