import { CAMPAIGN_DELETED, type Id } from '@setpiece/shared';
import { type ReactElement, Suspense, useEffect } from 'react';
import { connect, useTable } from '../connection/index.ts';
import { Table } from '../shell/Table.tsx';
import { Deleted } from './Deleted.tsx';
import { DeadEnd, Waiting, WhichLink } from './Frontage.tsx';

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
