import { HOSTING_LIMITS, type Id, tooManyBytes } from '@setpiece/shared';
import { DatabaseBackup, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request } from '../connection/http.ts';
import { FileButton, Problem } from '../ui/index.ts';
import './safekeeping.css';

const progressOf = (share: number): string => (share < 1 ? `Sending… ${Math.round(share * 100)}%` : 'Unpacking…');

export function HostFiles(): ReactElement {
  const [share, setShare] = useState<number>();
  const [refusal, setRefusal] = useState<string>();

  async function take(file: File): Promise<void> {
    if (file.size > HOSTING_LIMITS.importBytes) return setRefusal(tooManyBytes(HOSTING_LIMITS.importBytes));
    const body = new FormData();
    body.set('file', file);
    setRefusal(undefined);
    setShare(0);
    const made = await request<{ id: Id }>('api/imports', { body, onProgress: setShare });
    setShare(undefined);
    if (made.is === 'ok') location.assign(`table/${made.body.id}`);
    else setRefusal(`${file.name} was not imported. ${made.error}`);
  }

  return (
    <div className="stack">
      <div className="row keeping-actions">
        <FileButton
          label="Exported file"
          refusal={share === undefined ? undefined : 'An import is under way.'}
          onChoose={take}
        >
          <Upload />
          {share === undefined ? 'Import a campaign' : progressOf(share)}
        </FileButton>
        <a className="button button-plain" href="api/backup" download>
          <DatabaseBackup />
          Download a backup
        </a>
      </div>
      <Problem text={refusal} />
    </div>
  );
}
