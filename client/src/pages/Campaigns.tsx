import { type CampaignSummary, counted } from '@setpiece/shared';
import { Download, Ellipsis, Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { request, routeOf } from '../connection/http.ts';
import { bringBack, deleteCampaign, when } from '../safekeeping/actions.ts';
import { Button, IconButton, Menu, MenuItem } from '../ui/index.ts';

async function fetchInto(path: string, show: (campaigns: CampaignSummary[]) => void): Promise<void> {
  const answer = await request<CampaignSummary[]>(path);
  if (answer.is === 'ok') show(answer.body);
}

export function Campaigns({ first }: { first: CampaignSummary[] }): ReactElement {
  const [campaigns, setCampaigns] = useState(first);
  const [deleted, setDeleted] = useState<CampaignSummary[]>([]);
  useEffect(() => void fetchInto('api/deleted-campaigns', setDeleted), []);
  const refresh = (): Promise<unknown> =>
    Promise.all([fetchInto('api/campaigns', setCampaigns), fetchInto('api/deleted-campaigns', setDeleted)]);

  return (
    <section className="panel campaigns">
      <h2 className="caps soft">Your campaigns</h2>
      {campaigns.length === 0 && (
        <p className="soft">None yet. The sample is a dockside firefight, with four heroes and a gang ready to go.</p>
      )}
      <ul>
        {campaigns.map(({ id, name, players, playedAt }) => (
          <li key={id} className="row campaign-row">
            <a className="grow campaign" href={`table/${id}`}>
              <span className="heading truncate">{name}</span>
              <span className="small soft">
                {counted(players, 'player')} · last played {when(playedAt)}
              </span>
            </a>
            <Menu
              trigger={
                <IconButton label={`More for ${name}`}>
                  <Ellipsis />
                </IconButton>
              }
            >
              <MenuItem icon={<Download />} onSelect={() => location.assign(routeOf(id, 'export'))}>
                Export
              </MenuItem>
              <MenuItem icon={<Trash2 />} onSelect={() => deleteCampaign(id, name).then(refresh)}>
                Delete
              </MenuItem>
            </Menu>
          </li>
        ))}
        {deleted.map(({ id, name, keptUntil }) => (
          <li key={id} className="row campaign-row">
            <span className="grow campaign">
              <span className="heading soft truncate">{name}</span>
              <span className="small soft">Deleted · kept until {keptUntil && when(keptUntil)}</span>
            </span>
            <Button size="small" aria-label={`Bring back ${name}`} onClick={() => bringBack(id).then(refresh)}>
              <Undo2 />
              Bring back
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
