import { isOfParty } from '../../engine/world.ts';
import { VEHICLE_SPEEDS } from '../../model/index.ts';
import { opposersOf, picksOpponent, previewGround } from '../../rules/chase/contests.ts';
import { rollsComplication } from '../../rules/chase/encountering.ts';
import { cannotTry } from '../../rules/chase/ground.ts';
import { chaseIn } from '../../rules/chase/record.ts';
import { encounterOf } from '../../rules/turns/encounter.ts';
import { driverOf, helmOf, vehicleOf } from '../../rules/vehicles/crew.ts';
import { isTotaled, paceOf } from '../../rules/vehicles/state.ts';
import { CHASE_POINT } from '../appraisal.ts';
import { remembered } from '../memory.ts';
import type { Choice, Reading } from '../reading.ts';

/** What advantage on the next complication is worth, in chase points. */
const BRACING = 0.45;

/** Only the hurt that puts a runner out counts toward a chase. */
export const HARM_IN_CHASE = 0.25;

/** A vehicle that has lost its driver or its speed costs its side a point in every round. */
export function drivingChoices({ who }: Reading): Choice[] {
  const [vehicle, chase] = [vehicleOf(who), chaseIn(who.world, who.now.scene)];
  if (!vehicle || !chase || isTotaled(vehicle)) return [];
  const [driver, pace] = [driverOf(vehicle), paceOf(helmOf(vehicle).speed)];
  if (!driver) return [{ worth: CHASE_POINT, command: { do: 'take-wheel', by: who.id } }];
  const speed = driver === who && pace < paceOf(chase.speed) && VEHICLE_SPEEDS[pace + 1];
  return speed ? [{ worth: CHASE_POINT, command: { do: 'change-speed', by: who.id, speed } }] : [];
}

/** Each way to Gain Ground against each opponent, by the points that it wins less those that it gives away; and Brace. */
export function chaseChoices({ who, tactician, wishes }: Reading): Choice[] {
  const chase = chaseIn(who.world, who.now.scene);
  if (chase?.phase !== 'running' || who.now.spent.action) return [];
  const { matchups, appraisals } = tactician;
  const attempts = chase.complication.options
    .filter((option) => !cannotTry(who, option))
    .flatMap((option) => {
      const all =
        option.against && picksOpponent(who, option) ? opposersOf(who, option).filter(({ now }) => !now.hidden) : [];
      const picked = all.filter(({ id }) => id === wishes.target);
      return (all.length === 0 ? [undefined] : picked.length > 0 ? picked : all).map((rival): Choice => {
        const pair = `${matchups.profileOf(who).key}|${rival && matchups.profileOf(rival).key}`;
        const points = remembered(appraisals, `${chase.complication.id}|${option.id}|${pair}`, () => {
          const { gain = 0, botch = 0 } = previewGround(who, option, rival).odds ?? {};
          return gain - botch;
        });
        const command = {
          do: 'gain-ground',
          by: who.id,
          option: option.id,
          ...(rival && { targets: [rival.id] }),
        } as const;
        return { plan: 'advance', worth: points * CHASE_POINT, command };
      });
    });
  const round = encounterOf(who);
  const isLast = round?.phase === 'fighting' && round.round === chase.rounds && !(chase.secret && isOfParty(who));
  if (isLast || !rollsComplication(who)) return attempts;
  return [...attempts, { plan: 'defend', worth: BRACING * CHASE_POINT, command: { do: 'brace', by: who.id } }];
}
