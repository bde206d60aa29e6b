import { modeOf, termsOf, totalOf } from '../../engine/modifiers.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { type Handling, signed, type Trial } from '../../model/index.ts';
import { type Aim, claimsFor, stakeClaim, trialName } from '../rolls/trials.ts';
import { rideOf, trialOn } from './rides.ts';
import { bestOf, type Footing, footingFor, worthOf } from './rolls.ts';

function describeFooting({ trial, modifiers }: Footing): string {
  const mode = modeOf(modifiers);
  if (worthOf(modifiers) === Number.POSITIVE_INFINITY) return 'a sure success';
  return `${trialName(trial)} ${signed(totalOf(termsOf(modifiers)))}${mode === 'normal' ? '' : ` with ${mode}`}`;
}

/**
 * The footing for a roll that is about to be made. Most of a chase's rolls come unbidden, so the roller is asked
 * about each situational benefit that would help, the best first.
 */
export function claimedFooting(
  play: Play,
  who: Combatant,
  occasion: string,
  trials: readonly Trial[],
  handling?: Handling,
  aim: Aim = {},
): Footing {
  let footing = footingFor(who, trials, handling, aim);
  let open = trials.flatMap((trial) => claimsFor(who, trialOn(rideOf(who), trial)).map((claim) => ({ trial, claim })));
  for (;;) {
    const { using = [] } = footing.aim;
    const best = bestOf(
      open.map((offer) => ({
        offer,
        ...footingFor(who, [offer.trial], handling, { ...aim, using: [...using, offer.claim.id] }),
      })),
    );
    if (!best || worthOf(best.modifiers) <= worthOf(footing.modifiers)) return footing;
    const { trial, claim } = best.offer;
    const lines = [
      `It counts only where this fits: ${claim.when}.`,
      `${occasion}: ${describeFooting(best)}, in place of ${describeFooting(footing)}.`,
    ];
    const [answer] = play.ask({ title: claim.name, lines, asked: [{ who, offer: 'claim' }] });
    // A benefit that has been spent ties the roll to its check.
    open = open.filter((other) => other.claim.id !== claim.id && (!answer?.take || other.trial === trial));
    if (!answer?.take) continue;
    stakeClaim(play, who, claim);
    footing = best;
  }
}
