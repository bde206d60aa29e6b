import { campaignOf, loadPacks, worldOf } from '@setpiece/shared';
import { FORECAST_BOUTS, Forecast } from '@setpiece/shared/tactics';
import type { Order, Report } from './use-forecast.ts';

/** The charts are drawn again for each report. */
const BOUTS_IN_REPORT = 5;

async function play({ state, setup, seed }: Order): Promise<void> {
  await loadPacks(campaignOf(state).packs ?? []);
  const forecast = new Forecast(worldOf(state), setup, seed);
  const { cast, side } = forecast;
  for (let played = 0; played < FORECAST_BOUTS; played += BOUTS_IN_REPORT) {
    const report: Report = { cast, side, bouts: Array.from({ length: BOUTS_IN_REPORT }, () => forecast.playOne()) };
    postMessage(report);
  }
}

// A rejected promise would not reach the page's `onerror` by itself.
addEventListener('message', ({ data }: MessageEvent<Order>) => void play(data).catch(reportError));
