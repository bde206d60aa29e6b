import { campaignOf, loadPacks, worldOf } from '@setpiece/shared';
import { Forecast } from '@setpiece/shared/tactics';
import type { Report, Share } from './use-forecast.ts';

/** The charts are drawn again for each report. */
const REPORT_MS = 200;

async function play({ state, setup, seed, bouts }: Share): Promise<void> {
  await loadPacks(campaignOf(state).packs ?? []);
  const forecast = new Forecast(worldOf(state), setup, seed);
  const { cast, side } = forecast;
  for (let left = bouts; left > 0; ) {
    const report: Report = { cast, side, bouts: [] };
    for (const due = performance.now() + REPORT_MS; left > 0 && performance.now() < due; left--)
      report.bouts.push(forecast.playOne());
    postMessage(report);
  }
}

// A rejected promise would not reach the page's `onerror` by itself.
addEventListener('message', ({ data }: MessageEvent<Share>) => void play(data).catch(reportError));
