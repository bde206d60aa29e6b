/** What the four classes' tricks have in common. */

import type { Activation } from '../../../engine/features/activation.ts';
import type { Attack, Hit } from '../../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { defineFeature, featuresOf, has } from '../../../engine/features/hooks.ts';
import { advantage, type Contribution } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import type { Ability, Id } from '../../../model/index.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { abilityModifier, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { areAllies, cannotPick } from '../../../rules/space/scene.ts';
import { ANY_DISTANCE, type Resisted, savesAgainst } from '../../common/steps.ts';
import { hears } from '../common.ts';
import { type Details, effect, talent } from '../define.ts';
import { influence, influenceSides, rollInfluence, tricks } from './archetype.ts';

export const trick = (name: string, summary: string, details: Details): Feature =>
  defineFeature('trick')(name, summary, { spends: influence, ...details });

export const charisma = (who: Combatant): number => abilityModifier(who, 'cha');

export const trickSave = (who: Combatant, ability: Ability): Resisted => ({
  ability,
  dc: 8 + charisma(who) + proficiencyOf(who),
});

export const resists = (play: Play, bearer: Bearer, target: Combatant, ability: Ability): boolean =>
  savesAgainst(play, bearer, target, trickSave(bearer.self, ability));

/** Only one trick goes into an attack, a save or a check. */
export const hasRoomForTrick = (
  self: Combatant,
  { taken, using = [] }: { taken: Id[]; using?: readonly Id[] },
): boolean =>
  !has(self, tricks.id) ||
  !featuresOf(self).some(({ feature: { id, kind } }) => kind === 'trick' && (taken.includes(id) || using.includes(id)));

export const panache = talent('Panache', 'Influence dice count double, on damage that you deal or ward off.');

export const panacheOf = (who: Combatant): number => (has(who, panache.id) ? 2 : 1);

export const influenceDamage = (who: Combatant, count = 1): Contribution => ({
  is: 'dice',
  dice: `${count}d${influenceSides(who)}`,
  times: panacheOf(who),
});

interface Flourish extends Details {
  when?(hit: Hit): boolean;
  /** What it does to a target that outlives the damage. */
  follows(at: Bearer & { play: Play; target: Combatant }): unknown;
}

/** A trick that adds an influence die to a hit's damage, and then does something more. */
export const onAHit = (name: string, summary: string, { when = () => true, follows, ...details }: Flourish): Feature =>
  trick(name, summary, {
    ...details,
    optional: true,
    onHitting: ({ play, self, feature, ...hit }) =>
      when(hit) &&
      hasRoomForTrick(self, hit.attack) &&
      offer(play, { self, feature }, `Add an influence die to the hit on ${hit.target.name}? ${summary}`) &&
      influenceDamage(self),
    onHit: (at) => at.attack.taken.includes(at.feature.id) && at.target.now.status !== 'dead' && follows(at),
  });

const isAllysAttack = ({ attacker }: Attack, source: Combatant | undefined): boolean =>
  !!source && attacker !== source && areAllies(attacker, source);

export const leftOpen = effect('Left Open', 'The next attack on it by an ally of whoever did this has advantage.', {
  obvious: true,
  attacked: ({ self, attack, effect: held }) =>
    isAllysAttack(attack, maybeCombatant(self.world, held?.source)) && advantage(),
  onTargeted({ play, self, attack, effect: held }) {
    if (isAllysAttack(attack, maybeCombatant(play, held?.source))) removeEffects(play, self, (one) => one === held);
    return undefined;
  },
});

export const leaveOpen = (play: Play, { self, feature }: Bearer, target: Combatant): void =>
  inflict(play, target, { feature: leftOpen.id, source: self.id, cause: feature.name, ends: startOfNextTurn(self) });

type Addressed = { self: Combatant; target?: Combatant };

export const cannotAddress = ({ self, target }: Addressed): Refusal =>
  cannotPick(self, target) ?? (target && unless(hears(target, self), `${target.name} cannot hear ${self.name}.`));

export const cannotNeedle = ({ self, target }: Addressed): Refusal =>
  cannotAddress({ self, target }) ?? unless(target && !areAllies(self, target), 'Choose an opponent.');

export const cannotRally = ({ self, target }: Addressed): Refusal =>
  cannotAddress({ self, target }) ?? unless(target && areAllies(self, target), 'Choose an ally.');

/** The book gives a voice no range, so one carries across any map. */
export const EARSHOT = ANY_DISTANCE;

/** Talk that the engine can only roll for: the die says how much is won, and the GM what comes of it. */
export const persuading = (
  cost: Activation['cost'],
  asks: string,
  ability: Ability,
  wins: (face: number) => string,
): Details => ({
  automated: false,
  use: {
    cost,
    asks,
    target: { is: 'creature', range: EARSHOT },
    check: cannotAddress,
    run({ play, target, ...bearer }) {
      const face = rollInfluence(play, bearer.self);
      if (target && !resists(play, bearer, target, ability)) tell(play, words`${target} gives in: ${wins(face)}.`);
    },
  },
});
