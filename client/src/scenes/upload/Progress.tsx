import type { MapProgress } from '@setpiece/shared';
import { type ReactElement, useEffect, useState } from 'react';
import { request } from '../../connection/http.ts';
import { campaignPath } from '../../connection/index.ts';
import './upload.css';

const ASK_MILLISECONDS = 400;

/** Without `share`, it says only that work goes on. */
export function ProgressBar({ label, share }: { label: string; share?: number }): ReactElement {
  return (
    <label className="stack">
      <span className="row spread caps act">
        {label}
        <span aria-hidden="true">{share !== undefined && `${Math.floor(share * 100)}%`}</span>
      </span>
      <progress className="map-progress" value={share} />
    </label>
  );
}

/** Follows the server's work on a map for as long as it is shown. */
export function CuttingBar(): ReactElement {
  const [share, setShare] = useState<number>();
  useEffect(() => {
    const asking = setInterval(async () => {
      const answer = await request<MapProgress>(campaignPath('map-progress'));
      if (answer.is === 'ok') setShare((before) => answer.body.share ?? before);
    }, ASK_MILLISECONDS);
    return () => clearInterval(asking);
  }, []);
  return <ProgressBar label={share === undefined ? 'Reading the map…' : 'Cutting it into tiles…'} share={share} />;
}
