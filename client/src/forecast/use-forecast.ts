import type { State } from '@setpiece/shared';
import { type Bout, type CastMember, FORECAST_BOUTS, type Setup } from '@setpiece/shared/tactics';
import { useEffect, useState } from 'react';

export interface Order {
  state: State;
  setup: Setup;
  seed: number;
}

/** What one worker is sent, and what it sends back. */
export interface Share extends Order {
  bouts: number;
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

/** One for each core but the page's own. Each has to warm up, so more than four gain little. */
const WORKERS = Math.max(1, Math.min(4, navigator.hardwareConcurrency - 1));

const sharesOf = (order: Order): Share[] =>
  Array.from({ length: WORKERS }, (_, place) => ({
    ...order,
    seed: order.seed + place,
    bouts: Math.floor((FORECAST_BOUTS + place) / WORKERS),
  }));

/** Plays an order in workers of its own, which end with a cancel, the next order or the component. */
export function useForecast(order: Order | undefined): Progress & { cancel(): void } {
  const [latest, setLatest] = useState<Progress & { order?: Order }>({ status: 'playing' });
  const progress: Progress = latest.order === order ? latest : { status: 'playing' };
  const isPlaying = progress.status === 'playing';

  useEffect(() => {
    if (!order || !isPlaying) return undefined;
    let report: Report | undefined;
    const workers = sharesOf(order).map((share) => {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Report>): void => {
        report = { ...data, bouts: [...(report?.bouts ?? []), ...data.bouts] };
        setLatest({ order, report, status: report.bouts.length < FORECAST_BOUTS ? 'playing' : 'done' });
      };
      worker.onerror = ({ message }): void => {
        stop();
        setLatest({
          order,
          report,
          status: 'failed',
          fault: message || 'It could not be loaded. Check the connection.',
        });
      };
      worker.postMessage(share);
      return worker;
    });
    function stop(): void {
      for (const worker of workers) {
        worker.onmessage = null;
        worker.terminate();
      }
    }
    return stop;
  }, [order, isPlaying]);

  return { ...progress, cancel: () => setLatest({ order, report: progress.report, status: 'cancelled' }) };
}
