import { has } from '../../../engine/features/hooks.ts';
import { advantage } from '../../../engine/modifiers.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { type Size, titleOf } from '../../../model/index.ts';
import { attempt, cannotTry } from '../../../rules/attacks/special-attacks.ts';
import { inflict } from '../../../rules/creatures/effects.ts';
import { endGrapple, grappledBy } from '../../../rules/creatures/grapples.ts';
import { isNoLargerThan } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { forceMove } from '../../../rules/movement/forced.ts';
import { push } from '../../../rules/movement/walking.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { spaceOf } from '../../../rules/space/scene.ts';
import { figured, type Trait, trait } from './define.ts';

export const isHolding = (self: Combatant, target: Combatant | undefined): boolean =>
  !!target && grappledBy(self).includes(target);

export const notHolding = ({ self, target }: { self: Combatant; target?: Combatant }): Refusal =>
  unless(isHolding(self, target), `${self.name} must have the target Grappled first.`);

/** Grapples with no contest. Gives true if the hold took. */
export function seize(play: Play, self: Combatant, target: Combatant): boolean {
  if (!isHolding(self, target)) inflict(play, target, { feature: 'grappled', source: self.id });
  return isHolding(self, target);
}

export const grapples = trait('Grab', 'Whoever is hit is Grappled.', {
  onHit: ({ play, self, target }) => seize(play, self, target),
});

export const reelsIn = trait('Reel In', 'Whoever is hit is Grappled, and pulled 10 ft closer.', {
  onHit: ({ play, self, target }) => seize(play, self, target) && forceMove(play, target, spaceOf(self), 10, true),
});

export const holdsFast = (largest?: Size): Trait =>
  figured(
    [largest],
    trait(
      'Hold Fast',
      `Whoever is hit${largest ? `, if ${titleOf(largest)} or smaller,` : ''} is Grappled and Restrained. Meanwhile this attack reaches nobody else.`,
      {
        restrict({ self, attack: { target, weapon } }) {
          const held = grappledBy(self).find((other) => has(other, 'restrained'));
          return held && held !== target && `${self.name}’s ${weapon.name} is busy holding ${held.name}.`;
        },
        onHit({ play, self, target }) {
          const fits = !largest || isNoLargerThan(target, largest);
          if (fits && seize(play, self, target)) inflict(play, target, { feature: 'restrained', source: self.id });
        },
      },
    ),
  );

export const mayGrapple = trait('Grapple', 'After a hit, a free try at a grapple.', {
  id: 'grapple-after-hit',
  optional: true,
  onHit({ play, target, ...bearer }) {
    if (!cannotTry('grapple', bearer.self, target) && offer(play, bearer, `Try to grapple ${target.name}?`))
      attempt(play, 'grapple', bearer.self, target);
  },
});

export const onlyHeld = trait('Held Prey', 'Only against a target that it has Grappled, and with advantage.', {
  restrict: ({ self, attack: { target } }) => notHolding({ self, target }),
  attack: advantage,
});

export const toss = trait('Toss', 'A bonus action throws someone it has Grappled 10 ft, which ends the hold.', {
  use: {
    cost: 'bonus',
    target: { is: 'creature', range: 5 },
    check: notHolding,
    run({ play, self, target }) {
      if (!target) return;
      endGrapple(play, self, target);
      push(play, target, self, 10);
    },
  },
});
