import type { Links } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { useFetched } from '../connection/http.ts';
import { campaignPath } from '../connection/index.ts';
import { Problem } from '../ui/index.ts';

/** Fetches the links that this seat may know. */
export function WithLinks({ children }: { children: (links: Links) => ReactNode }): ReactNode {
  const links = useFetched<Links>(campaignPath('links'));
  if (!links) return <p className="soft">Fetching the links…</p>;
  if (links.is === 'ok') return children(links.body);
  return <Problem text={links.error} />;
}
