export { suggestAnswer } from './answers.ts';
export type { Sketch } from './describe.ts';
export { type Bout, FATES, type Fate, MOST_ROUNDS } from './forecast/bout.ts';
export {
  type CastMember,
  cannotForecast,
  castOf,
  FORECAST_BOUTS,
  Forecast,
  type Setup,
  withParty,
} from './forecast/forecast.ts';
export { type Estimate, type Summary, summarize } from './forecast/summary.ts';
export type { PlanKind, Wishes } from './reading.ts';
export { type Alternatives, alternativesFor, type SuggestedStep, suggestTurn, withoutSteps } from './suggestion.ts';
