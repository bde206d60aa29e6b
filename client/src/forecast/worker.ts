import { worldOf } from '@setpiece/shared';
import { FORECAST_BOUTS, Forecast } from '@setpiece/shared/tactics';
import type { Order, Report } from './use-forecast.ts';

/** The charts are drawn again for each report. */
const BOUTS_IN_REPORT = 5;

addEventListener('message', ({ data: { state, setup, seed } }: MessageEvent<Order>) => {
  const forecast = new Forecast(worldOf(state), setup, seed);
  const { cast, side } = forecast;
  for (let played = 0; played < FORECAST_BOUTS; played += BOUTS_IN_REPORT) {
    const report: Report = { cast, side, bouts: Array.from({ length: BOUTS_IN_REPORT }, () => forecast.playOne()) };
    postMessage(report);
  }
});
