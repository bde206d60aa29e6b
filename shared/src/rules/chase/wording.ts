import { ABILITY_NAMES, type GroundLimit, type GroundOption, type Handling, type Trial } from '../../model/index.ts';
import { trialName } from '../rolls/trials.ts';

/** "Athletics or Dexterity save". */
export const trialsName = (trials: readonly Trial[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(trials.map(trialName));

const FAVOURS: Record<NonNullable<Handling['favours']>, string> = {
  light: 'Disadvantage in a Medium or smaller vehicle',
  bulky: 'Disadvantage in a Huge vehicle, and no try in a Gargantuan one',
  'off-road': 'Disadvantage without All-Terrain',
  massive: 'Advantage in a Gargantuan vehicle',
  larger: 'Advantage for the larger vehicle',
};

export const describeHandling = ({ adds, capped, own, favours }: Handling = {}): string[] => [
  ...(own ? ['The vehicle’s own save'] : []),
  ...(adds ? [`Adds the vehicle’s ${ABILITY_NAMES[adds]}`] : []),
  ...(capped ? ['Bonus capped at the vehicle’s Dexterity'] : []),
  ...(favours ? [FAVOURS[favours]] : []),
];

const LIMITS: Record<GroundLimit, string> = {
  prey: 'Prey only',
  uphill: 'Only from uphill, behind the prey',
  driver: 'Driver only',
  explosives: 'Uses an explosive',
  'once-per-side': 'Once for each side',
};

export const describeLimits = ({ only = [] }: Pick<GroundOption, 'only'>): string[] => only.map((one) => LIMITS[one]);
