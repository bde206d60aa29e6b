import { cue, waitingCues } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty, maybeCombatant } from '../../engine/world.ts';
import { centreOf, sameSquare, squareAt } from '../../geometry/grid.ts';
import {
  type Cue,
  type CueOf,
  FEET_PER_SQUARE,
  type Hazard,
  type Id,
  type Point,
  type Square,
} from '../../model/index.ts';
import { isAnyInSight } from '../sight/party-sight.ts';
import { isVehicle } from '../vehicles/crew.ts';
import { hasNoMap, isMapless } from './battlefield.ts';
import { spaceOf } from './scene.ts';

/** Adds a step to the stretch that it continues, or else starts one. Without `from`, it has just come into view. */
function addStep(cues: Cue[], who: Combatant, from?: Square): void {
  const { id, scene, name, side, icon, at } = who.now;
  const last = cues.at(-1);
  if (from && last?.is === 'walk' && last.who === id && sameSquare(last.path.at(-1) ?? at, from)) last.path.push(at);
  else {
    const looks = !isVehicle(who) && { looks: { name, side, ...(icon && { icon }), span: spaceOf(who).span } };
    cues.push({ is: 'walk', scene, who: id, path: from ? [from, at] : [at], ...looks });
  }
}

/** Players get only the squares on which they knew of it. */
export function cueStep(play: Play, who: Combatant, from: Square, wasKnown: boolean): void {
  const { gm, players } = waitingCues(play);
  addStep(gm, who, from);
  if (play.knows(who) && !play.isSecret) addStep(players, who, wasKnown ? from : undefined);
}

const spotOf = (who: Combatant): Point | Id => (hasNoMap(who) ? who.id : centreOf(spaceOf(who)));

/** Players see it if they know of the attacker, and of whom it is aimed at. A spot they must see, or have chosen. */
export function cueStrike(play: Play, attacker: Combatant, aim: Combatant | Point, isMelee: boolean): void {
  if (hasNoMap(attacker) && !('now' in aim)) return;
  const { scene } = attacker.now;
  const [to, isAimKnown] =
    'now' in aim
      ? [spotOf(aim), play.knows(aim)]
      : [aim, isOfParty(attacker) || isAnyInSight(play, scene, [squareAt(aim)])];
  const strike: Cue = { is: isMelee ? 'swing' : 'shot', scene, from: spotOf(attacker), to };
  cue(play, strike, isAimKnown && play.knows(attacker) ? strike : null);
}

/** `forPlayers` must say no more than their line in the log does. */
export function cueCallout(
  play: Play,
  who: Combatant,
  tone: CueOf<'callout'>['tone'],
  text: string,
  forPlayers = text,
): void {
  const callout: Cue = { is: 'callout', scene: who.now.scene, at: spotOf(who), text, tone };
  cue(play, callout, play.knows(who) ? { ...callout, text: forPlayers } : null);
}

export function cueWound(play: Play, who: Combatant, amount: number, isFigurePublic = isOfParty(who)): void {
  if (amount === 0) cueCallout(play, who, 'plain', 'Unharmed');
  else cueCallout(play, who, 'harm', `−${amount}`, isFigurePublic ? undefined : 'Hurt');
}

/** With no map, a blast goes off on each one whom it catches, and any other area reaches them from its source. */
function cueCaught(play: Play, scene: Id, { caught = [], radius, thrownFrom }: Hazard, source?: Combatant): void {
  for (const who of caught.flatMap((id) => maybeCombatant(play, id) ?? [])) {
    if (radius === undefined && source) {
      cueStrike(play, source, who, false);
      continue;
    }
    const bare: Cue = { is: 'blast', scene, at: who.id, radius: 1 };
    const whole = thrownFrom && source ? { ...bare, thrownFrom: source.id } : bare;
    cue(play, whole, !play.knows(who) ? null : source && play.knows(source) ? whole : bare);
  }
}

export function cueArea(play: Play, scene: Id, hazard: Hazard, source?: Combatant): void {
  if (isMapless(play, scene)) {
    cueCaught(play, scene, hazard, source);
    return;
  }
  const { origin: at, radius, squares, thrownFrom } = hazard;
  const sees = (square: Square): boolean => isAnyInSight(play, scene, [square]);
  const isSourceUnknown = !!source && !play.knows(source);
  // An area that spreads from somebody would point straight at them.
  const isTelling = isSourceUnknown && !thrownFrom;
  if (radius === undefined) {
    const seen = isTelling ? [] : squares.filter(sees);
    cue(play, { is: 'sweep', scene, squares }, seen.length > 0 ? { is: 'sweep', scene, squares: seen } : null);
    return;
  }
  const bare: Cue = { is: 'blast', scene, at, radius: radius / FEET_PER_SQUARE };
  const whole = thrownFrom ? { ...bare, thrownFrom } : bare;
  const isThrowSeen = !isSourceUnknown && !!thrownFrom && sees(squareAt(thrownFrom));
  cue(play, whole, isTelling || !sees(squareAt(at)) ? null : isThrowSeen ? whole : bare);
}
