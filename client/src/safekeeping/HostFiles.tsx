import { HOSTING_LIMITS, type Id, tooManyBytes } from '@setpiece/shared';
import { DatabaseBackup, Upload } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { request } from '../connection/http.ts';
import { Button } from '../ui/index.ts';
import './safekeeping.css';

const progressOf = (share: number): string => (share < 1 ? `Sending… ${Math.round(share * 100)}%` : 'Unpacking…');

export function HostFiles(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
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
        <Button
          refusal={share === undefined ? undefined : 'An import is under way.'}
          onClick={() => picker.current?.click()}
        >
          <Upload />
          {share === undefined ? 'Import a campaign' : progressOf(share)}
        </Button>
        <a className="button button-plain" href="api/backup" download>
          <DatabaseBackup />
          Download a backup
        </a>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) take(file);
          // Otherwise choosing the same file again would be no change.
          target.value = '';
        }}
      />
      {refusal && (
        <p role="alert" className="problem">
          {refusal}
        </p>
      )}
    </div>
  );
}
