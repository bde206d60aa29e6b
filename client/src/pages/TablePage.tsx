import type { Id } from '@setpiece/shared';
import { type ReactElement, Suspense, useEffect } from 'react';
import { connect, useTable } from '../connection/index.ts';
import { Table } from '../shell/Table.tsx';
import { DeadEnd, Waiting, WhichLink } from './Frontage.tsx';

export function TablePage({ campaign }: { campaign: Id }): ReactElement {
  const status = useTable((table) => table.status);
  const refusal = useTable((table) => table.refusal);
  useEffect(() => connect(campaign), [campaign]);

  if (refusal !== undefined) {
    return (
      <DeadEnd title="You need a seat" problem={refusal} retry>
        <WhichLink />
      </DeadEnd>
    );
  }
  return status === 'connecting' ? (
    <Waiting />
  ) : (
    <Suspense fallback={<Waiting />}>
      <Table />
    </Suspense>
  );
}
