import { lazy, type ReactElement, Suspense } from 'react';
import { basePath } from '../connection/http.ts';
import { HostPage } from './HostPage.tsx';
import { JoinPage } from './JoinPage.tsx';
import { Waiting } from './Waiting.tsx';

const TablePage = lazy(async () => ({ default: (await import('./TablePage.tsx')).TablePage }));

/** Each page is a fresh load, so the address is all the routing there is. */
export function Page(): ReactElement {
  const [section, key] = location.pathname.slice(basePath().length).split('/');
  if (section === 'join' && key) return <JoinPage secret={key} />;
  if (section !== 'table' || !key) return <HostPage />;
  return (
    <Suspense fallback={<Waiting />}>
      <TablePage campaign={key} />
    </Suspense>
  );
}
