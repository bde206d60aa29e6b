import type { RestorePoint } from '@setpiece/shared';
import { Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request, useFetched } from '../connection/http.ts';
import { campaignPath } from '../connection/index.ts';
import { Button, confirm, IconButton, NameForm, notify, Problem } from '../ui/index.ts';
import { post, when } from './actions.ts';

export function RestorePoints(): ReactElement {
  const path = campaignPath('restore-points');
  const fetched = useFetched<RestorePoint[]>(path);
  const [changed, setChanged] = useState<RestorePoint[]>();
  const [saves, setSaves] = useState(0);
  const points = changed ?? (fetched?.is === 'ok' ? fetched.body : undefined);

  async function save(name: string): Promise<string | undefined> {
    const answer = await request<RestorePoint[]>(path, { body: { name } });
    if (answer.is === 'failed') return answer.error;
    setChanged(answer.body);
    setSaves(saves + 1);
  }

  async function goBack({ id, name }: RestorePoint): Promise<void> {
    const text =
      'Scenes, creatures, fog and notes become what they were then. Seats and the log stay, and nothing earlier can be undone. The present is kept as a restore point.';
    if (!(await confirm({ title: `Go back to “${name}”?`, text, yes: 'Go back' }))) return;
    const now = await post<RestorePoint[]>(`${path}/${id}/go-back`);
    if (!now) return;
    setChanged(now);
    notify(`The table is back at “${name}”.`, 'news');
  }

  async function remove({ id, name }: RestorePoint): Promise<void> {
    const text = 'The game stays as it is, but can no longer go back there.';
    if (await confirm({ title: `Remove “${name}”?`, text, yes: 'Remove it' }))
      setChanged((await post<RestorePoint[]>(`${path}/${id}/remove`)) ?? points);
  }

  return (
    <>
      <NameForm
        key={saves}
        label="Name this moment"
        hint="Such as “Before the heist”. Players never see the name."
        yes="Save a restore point"
        onSubmit={save}
      />
      {!points && fetched?.is === 'failed' && <Problem text={fetched.error} />}
      {points?.length === 0 && <p className="soft">None yet. A restore point holds the whole campaign as it is now.</p>}
      <ul aria-label="Restore points">
        {points?.map((point) => (
          <li key={point.id} className="row restore-point">
            <span className="grow">
              <span className="heading-s truncate">{point.name}</span>
              <span className="small soft">
                {when(point.at)}
                {point.automatic && ' · automatic'}
              </span>
            </span>
            <Button size="small" aria-label={`Go back to ${point.name}`} onClick={() => goBack(point)}>
              <Undo2 />
              Go back
            </Button>
            <IconButton size="small" label={`Remove ${point.name}`} onClick={() => remove(point)}>
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
    </>
  );
}
