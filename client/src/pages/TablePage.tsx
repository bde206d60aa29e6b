import { CAMPAIGN_DELETED, type Id, type Links } from '@setpiece/shared';
import { Undo2 } from 'lucide-react';
import { type ReactElement, Suspense, useEffect } from 'react';
import { routeOf, useFetched } from '../connection/http.ts';
import { connect, useTable } from '../connection/index.ts';
import { bringBack } from '../safekeeping/actions.ts';
import { Table } from '../shell/Table.tsx';
import { Button } from '../ui/index.ts';
import { DeadEnd, WhichLink } from './DeadEnd.tsx';
import { Waiting } from './Waiting.tsx';

function Deleted({ campaign }: { campaign: Id }): ReactElement {
  const links = useFetched<Links>(routeOf(campaign, 'links'));
  const isGm = links?.is === 'ok' && links.body.invitation !== undefined;
  return (
    <DeadEnd title="The table is closed" problem={CAMPAIGN_DELETED} retry={links && !isGm}>
      {isGm && (
        <Button look="go" size="large" onClick={async () => (await bringBack(campaign)) && location.reload()}>
          <Undo2 />
          Bring it back
        </Button>
      )}
    </DeadEnd>
  );
}

const NO_LINE =
  'The page loaded, but the line to the table does not open. The server may have lost its database, or a proxy in front of it may not pass /socket.io/. Still trying.';

export function TablePage({ campaign }: { campaign: Id }): ReactElement {
  const status = useTable((table) => table.status);
  const refusal = useTable((table) => table.refusal);
  useEffect(() => connect(campaign), [campaign]);

  if (refusal === CAMPAIGN_DELETED) return <Deleted campaign={campaign} />;
  if (refusal !== undefined) {
    return (
      <DeadEnd title="You need a seat" problem={refusal} retry>
        <WhichLink />
      </DeadEnd>
    );
  }
  return status === 'connecting' ? (
    <Waiting trouble={NO_LINE} />
  ) : (
    <Suspense fallback={<Waiting />}>
      <Table />
    </Suspense>
  );
}
