import { CAMPAIGN_DELETED, type Id, type Links } from '@setpiece/shared';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { routeOf, useFetched } from '../connection/http.ts';
import { bringBack } from '../keeping/actions.ts';
import { Button } from '../ui/index.ts';
import { DeadEnd } from './Frontage.tsx';

export function Deleted({ campaign }: { campaign: Id }): ReactElement {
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
