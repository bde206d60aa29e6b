import { campaignOf, type State, worldOf } from '../shared/src/game.ts';
import { FORECAST_BOUTS, Forecast, summarize } from '../shared/src/tactics/index.ts';

/** Plays one forecast, and says how long it took. */
export function measure(state: State): Record<string, string | number> {
  const start = performance.now();
  const forecast = new Forecast(worldOf(state), { scene: campaignOf(state).scene }, 1);
  const bouts = Array.from({ length: FORECAST_BOUTS }, () => forecast.playOne());
  const seconds = Math.round((performance.now() - start) / 100) / 10;
  const party = forecast.cast.map(({ isOfParty }) => isOfParty);
  const { results, rounds } = summarize(bouts, party);
  return {
    cast: `${party.filter(Boolean).length} against ${party.filter((own) => !own).length}`,
    bouts: bouts.length,
    'median rounds': rounds.usual,
    won: results.won.chance,
    seconds,
  };
}
