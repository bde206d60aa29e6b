import type { State } from '@setpiece/shared';
import { type Bout, type CastMember, FORECAST_BOUTS, type Setup } from '@setpiece/shared/tactics';
import { useEffect, useState } from 'react';

/** What the worker is sent, and what it sends back. */
export interface Order {
  state: State;
  setup: Setup;
  seed: number;
}
export interface Report {
  cast: CastMember[];
  side?: string;
  bouts: Bout[];
}

export interface Progress {
  /** All the bouts so far. */
  report?: Report;
  status: 'playing' | 'done' | 'cancelled' | 'failed';
  fault?: string;
}

/** Plays an order in a worker of its own, which ends with a cancel, the next order or the component. */
export function useForecast(order: Order | undefined): Progress & { cancel(): void } {
  const [latest, setLatest] = useState<Progress & { order?: Order }>({ status: 'playing' });
  const progress: Progress = latest.order === order ? latest : { status: 'playing' };
  const isPlaying = progress.status === 'playing';

  useEffect(() => {
    if (!order || !isPlaying) return undefined;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    let report: Report | undefined;
    worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      report = { ...data, bouts: [...(report?.bouts ?? []), ...data.bouts] };
      setLatest({ order, report, status: report.bouts.length < FORECAST_BOUTS ? 'playing' : 'done' });
    };
    worker.onerror = ({ message }): void =>
      setLatest({ order, report, status: 'failed', fault: message || 'It could not be loaded. Check the connection.' });
    worker.postMessage(order);
    return () => {
      worker.onmessage = null;
      worker.terminate();
    };
  }, [order, isPlaying]);

  return { ...progress, cancel: () => setLatest({ order, report: progress.report, status: 'cancelled' }) };
}
