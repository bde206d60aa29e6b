/** Whom and where a plan can be aimed at. */

import type { Activation, Aimed } from '../../../engine/features/activation.ts';
import type { Check } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, required } from '../../../engine/world.ts';
import { spaceAt } from '../../../geometry/grid.ts';
import type { Hazard, Id, Square } from '../../../model/index.ts';
import { offerDives } from '../../../rules/areas/dives.ts';
import { hasClearPath } from '../../../rules/areas/explosives.ts';
import { blastAt, exposedTo } from '../../../rules/areas/hazards.ts';
import { cannotStrike } from '../../../rules/attacks/attack-action.ts';
import { planAttack } from '../../../rules/attacks/plan.ts';
import { isAtHand, weaponsOf } from '../../../rules/gear/gear.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { battlefieldOf, hasNoMap } from '../../../rules/space/battlefield.ts';
import { alliesOf, areAllies } from '../../../rules/space/scene.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { cannotPickInSight, markedBy, unmark } from '../../common/steps.ts';
import { hears } from '../common.ts';

type Aiming = Pick<Activation, 'target' | 'check'>;

/** Itself and the allies who see or hear it. */
export const teamOf = (who: Combatant): Combatant[] => [
  who,
  ...alliesOf(who).filter((ally) => hears(ally, who) || sees(ally, who)),
];

export const cannotAid = ({ self, targets }: Bearer & Aimed): Refusal =>
  unless(
    targets.every((one) => areAllies(self, one) && !isVehicle(one) && one.now.status !== 'dead'),
    'Choose yourself or a living ally.',
  );

export const atFriends = (range: number, count = 1): Aiming => ({
  target: { is: 'creature', range, count, orSelf: true },
  check: cannotAid,
});

export const cannotPickOpponents = ({ self, targets }: Bearer & Aimed): Refusal =>
  targets.map((target) => cannotPickInSight({ self, target })).find(Boolean) ??
  unless(
    targets.every((one) => !areAllies(self, one)),
    'Choose an opponent.',
  );

export const squareOf = ({ square }: Aimed): Square => required(square, 'Choose a square first.');

export const cannotPlace = ({ self, target }: Bearer & Aimed): Refusal =>
  unless(!hasNoMap(self) || target, 'This scene has no map: name a creature.');

/** A thrown plan needs no attack roll, only a way to get there. */
export const thrown = (radius: number): Aiming => ({
  target: { is: 'square', range: 80, radius },
  check: (at) =>
    cannotPlace(at) ??
    unless(
      hasClearPath(at.self, squareOf(at), battlefieldOf(at.self).feet(at.self, spaceAt(squareOf(at)))),
      'A wall is in the way of the throw.',
    ),
});

export const burstOf = (at: Bearer & Aimed, radius: number): Hazard =>
  blastAt(at.self.world, at.self.now.scene, squareOf(at), { name: at.feature.name, radius });

/** Those in the area whom the plan can touch, once they have had their chance to dive. */
export function caughtIn(
  play: Play,
  self: Combatant,
  hazard: Hazard,
  stakes: string,
  isSafe: (who: Combatant) => boolean,
): Combatant[] {
  const { scene } = self.now;
  return offerDives(
    play,
    scene,
    hazard,
    [stakes],
    exposedTo(play, scene, hazard).filter(isSafe),
    undefined,
    self,
  ).filter((who) => !isSafe(who));
}

/** A check that names nobody is taken to be about someone who is there. */
export const isAbout = (roller: Combatant, { subjects }: Check, other: Combatant): boolean =>
  subjects
    ? subjects.some(({ id }) => id === other.id)
    : other.now.scene === roller.now.scene && other.now.status !== 'dead';

/** For a plan that lasts only until it is enacted again. */
export function withdraw(play: Play, giver: Combatant, id: Id): void {
  for (const who of markedBy(giver, id)) unmark(play, who, id, giver);
}

/** What it could attack the other with, whichever side that is on: what is in its hands first. */
export const weaponsAgainst = (who: Combatant, other: Combatant): Id[] =>
  weaponsOf(who)
    .filter(
      (weapon) =>
        other !== who &&
        isAtHand(who, weapon) &&
        !cannotStrike(planAttack(who, { target: other.id, with: weapon.gear.id }), true),
    )
    .toSorted((a, b) => b.gear.hands - a.gear.hands)
    .map(({ gear }) => gear.id);
