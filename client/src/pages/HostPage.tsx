import type { CampaignSummary, Id, NewCampaign } from '@setpiece/shared';
import { Play, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request, useFetched } from '../connection/http.ts';
import { HostFiles } from '../safekeeping/HostFiles.tsx';
import { Button, Dialog, NameForm, notify, Problem } from '../ui/index.ts';
import { Campaigns } from './Campaigns.tsx';
import { DeadEnd, WhichLink } from './DeadEnd.tsx';
import { Frontage } from './Frontage.tsx';

const WRONG_LINK =
  'That link opens nothing here. It may not have been copied whole, or its seat may have been removed.';

/** Gives the refusal, if there is one. */
async function openNew(body: NewCampaign): Promise<string | undefined> {
  const made = await request<{ id: Id }>('api/campaigns', { body });
  if (made.is === 'failed') return made.error;
  location.assign(`table/${made.body.id}`);
}

export function HostPage(): ReactElement {
  const campaigns = useFetched<CampaignSummary[]>('api/campaigns');
  const wrongLink = new URLSearchParams(location.search).get('problem') === 'link';
  if (!campaigns) return <Frontage />;
  if (campaigns.is === 'failed') {
    if (campaigns.status !== 401) return <DeadEnd title="The campaigns did not load" problem={campaigns.error} retry />;
    return (
      <DeadEnd
        title="You need a link"
        problem={wrongLink ? WRONG_LINK : 'There are no accounts here: a link lets you in.'}
      >
        <WhichLink />
      </DeadEnd>
    );
  }
  return (
    <Frontage>
      {wrongLink && <Problem text={WRONG_LINK} />}
      <div className="row frontage-actions">
        <PlaySample />
        <Dialog
          title="Start a campaign"
          width={400}
          trigger={
            <Button size="large">
              <Plus />
              New campaign
            </Button>
          }
        >
          <NameForm label="Campaign name" yes="Create" onSubmit={(name) => openNew({ name })} />
        </Dialog>
      </div>
      <Campaigns first={campaigns.body} />
      <HostFiles />
    </Frontage>
  );
}

function PlaySample(): ReactElement {
  const [busy, setBusy] = useState(false);
  const play = async (): Promise<void> => {
    setBusy(true);
    const refusal = await openNew({ sample: true });
    setBusy(false);
    if (refusal) notify(refusal);
  };
  return (
    <Button look="go" size="large" refusal={busy ? 'The sample is being set up.' : undefined} onClick={play}>
      <Play />
      Play the sample
    </Button>
  );
}
