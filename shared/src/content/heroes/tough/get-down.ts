/** Bundling an ally into the bodyguard's own cover. */

import { sum } from '../../../engine/dice.ts';
import type { Activation } from '../../../engine/features/activation.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { sameSquare } from '../../../geometry/grid.ts';
import { isBeside, traceLineOfFire } from '../../../geometry/lines-of-fire.ts';
import { COVER_GRADES, FEET_PER_SQUARE, type Square } from '../../../model/index.ts';
import { groundFor } from '../../../rules/movement/footing.ts';
import { enter } from '../../../rules/movement/walking.ts';
import { unless } from '../../../rules/rule.ts';
import { isKnown } from '../../../rules/sight/party-sight.ts';
import { hasNoMap } from '../../../rules/space/battlefield.ts';
import { isWithinReach, wallCover } from '../../../rules/space/cover.ts';
import { areAllies, cannotPick, moverOf, opponentsOf, stanceOf, terrainAround } from '../../../rules/space/scene.ts';
import { grantMove } from '../../../rules/turns/grants.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';

/** How well the walls there stand between it and the foes that the party knows of. With none, any wall at hand will do. */
function shelterAt(who: Combatant, at: Square): number {
  const [terrain, stance] = [terrainAround(who), { ...stanceOf(who), at }];
  const foes = opponentsOf(who).filter((foe) => isKnown(foe) && foe.now.status === 'up');
  if (foes.length === 0) {
    const near = terrain.near({ from: at, to: [at[0] + stance.span, at[1] + stance.span] });
    return Number(near.some((barrier) => isBeside(barrier, stance)));
  }
  const gradesAgainst = (foe: Combatant): number[] =>
    wallCover(traceLineOfFire(terrain, stanceOf(foe), stance), undefined).map(({ grade }) =>
      COVER_GRADES.indexOf(grade),
    );
  return sum(foes.map((foe) => Math.max(0, ...gradesAgainst(foe))));
}

const isInCover = (who: Combatant): boolean =>
  hasNoMap(who) ? (who.now.stated?.cover ?? 'none') !== 'none' : shelterAt(who, who.now.at) > 0;

/** The best sheltered square next to the guard that is free for `who`, and of those the nearest. */
function bestBeside(guard: Combatant, who: Combatant): Square | undefined {
  const [ground, [x, y]] = [groundFor(who), guard.now.at];
  const feet = (at: Square): number => Math.hypot(at[0] - who.now.at[0], at[1] - who.now.at[1]);
  return [-1, 0, 1]
    .flatMap((dx) => [-1, 0, 1].map((dy): Square => [x + dx, y + dy]))
    .filter((at) => !sameSquare(at, guard.now.at) && !ground.obstacle(guard.now.at, at) && !ground.occupant(at))
    .sort((a, b) => shelterAt(who, b) - shelterAt(who, a) || feet(a) - feet(b))[0];
}

/** Gives how many feet the guard has moved, to give up its own square. */
function bundleIn(play: Play, guard: Combatant, ally: Combatant): number {
  if (hasNoMap(guard)) {
    const { stated } = guard.now;
    play.change(ally, (it) => Object.assign(it, { stated }));
    return 0;
  }
  const [own, beside] = [guard.now.at, bestBeside(guard, ally)];
  if (beside && shelterAt(ally, beside) >= shelterAt(ally, own)) {
    enter(play, ally, beside);
    return 0;
  }
  enter(play, guard, bestBeside(guard, guard) ?? ally.now.at);
  enter(play, ally, own);
  return FEET_PER_SQUARE;
}

export const gettingDown = (range: number, ownFeet: number): Activation => ({
  cost: 'bonus',
  target: { is: 'creature', range },
  check: ({ self, target }) =>
    target &&
    (cannotPick(self, target) ??
      unless(areAllies(self, target) && !isVehicle(target), 'Get Down is for an ally.') ??
      unless(isWithinReach(self, target, range), `A wall stands between ${self.name} and ${target.name}.`) ??
      unless(
        [self, target].every((who) => moverOf(who) === who),
        'Both have to be on foot.',
      ) ??
      unless(isInCover(self), `${self.name} is not in cover.`)),
  run({ play, self, target }) {
    if (!target) return;
    tell(play, words`${self} pulls ${target} into cover.`);
    grantMove(play, self, ownFeet - bundleIn(play, self, target));
  },
});
