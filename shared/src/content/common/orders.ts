/** Attacks that a creature makes with its reaction, at another's word or on a cue of its own. */
import type { Bearer } from '../../engine/features/feature.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty } from '../../engine/world.ts';
import { cannotStrike } from '../../rules/attacks/attack-action.ts';
import { planAttack } from '../../rules/attacks/plan.ts';
import { strike } from '../../rules/attacks/strike.ts';
import { isAtHand, weaponsOf } from '../../rules/gear/gear.ts';
import { opponentsOf } from '../../rules/space/scene.ts';
import { spend } from '../../rules/turns/economy.ts';
import { choose, type Option } from './steps.ts';

/** Something to do to an enemy, and the enemies that it can be done to. */
export interface Move extends Option {
  targets: Combatant[];
  run(target: Combatant): unknown;
}

export function strikesOf(play: Play, who: Combatant): Move[] {
  return weaponsOf(who)
    .filter((weapon) => isAtHand(who, weapon))
    .map(({ gear, item }) => {
      const at = ({ id }: Combatant): Parameters<typeof strike>[2] => ({
        target: id,
        with: gear.id,
        timing: 'reaction',
      });
      return {
        id: gear.id,
        label: item.name,
        targets: opponentsOf(who).filter(
          (foe) => (play.knows(foe) || !isOfParty(who)) && !cannotStrike(planAttack(who, at(foe)), true),
        ),
        run: (target) => strike(play, who, at(target)),
      };
    });
}

export type Reactor = Pick<Bearer, 'self' | 'feature'>;

export const withTargets = (moves: readonly Move[]): Move[] => moves.filter(({ targets }) => targets.length > 0);

/** Asks at whom, if there are several. Gives true if the move was made. */
export function reactWith(play: Play, asked: Reactor, move: Move): boolean {
  const targets = move.targets.map((who) => ({ id: who.id, label: who.name, who }));
  const target = targets.length === 1 ? targets[0] : choose(play, asked, 'At whom?', targets);
  if (!target) return false;
  spend(play, asked.self, 'reaction');
  tell(play, words`${asked.self} reacts: ${asked.feature.name}.`);
  move.run(target.who);
  return true;
}
