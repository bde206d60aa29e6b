import type { Bearer } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { reroll } from '../../../engine/features/interrupts.ts';
import { bonus, extraDice, reduceBy, zero } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, isOfParty } from '../../../engine/world.ts';
import { offerOpportunity } from '../../../rules/attacks/opportunity.ts';
import { endOfNextTurn, endOfThisTurn, ROUNDS_IN_MINUTE } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { proficiencyOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { takeDamage } from '../../../rules/harm/damage.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { isFighting } from '../../../rules/turns/encounter.ts';
import { isOpportunity, rollWithIt, tierOf, ultimateBrutality } from '../common.ts';
import { effect, heroClass, skills, talent } from '../define.ts';
import { payback, toughHero } from './archetype.ts';

const stoppedCold = effect('Stopped Cold', 'Speed 0 for the rest of this turn.', { obvious: true, speed: zero });

function standUpFor(play: Play, self: Combatant, foe: Combatant, target: Combatant | undefined): void {
  if (target && target !== self && areAllies(self, target) && (play.knows(target) || !isOfParty(self)))
    offerOpportunity(play, self, foe, `${foe.name} has attacked ${target.name}.`);
}

export const opportunist = talent(
  'Opportunist',
  'Foes in reach provoke you even if they Disengage, and by attacking your allies. Your opportunity attack’s damage stops them.',
  {
    brings: [stoppedCold],
    ignoresDisengage: true,
    onOtherSpecial: ({ play, self, who, target }) => standUpFor(play, self, who, target),
    watches: {
      onAttackEnd({ play, self, subject, attack: { target } }) {
        standUpFor(play, self, subject, target);
        return undefined;
      },
    },
    onHit: ({ play, self, feature, attack, target, dealt }) =>
      isOpportunity(attack) &&
      dealt > 0 &&
      inflict(play, target, { feature: stoppedCold.id, cause: feature.name, ends: endOfThisTurn(self) }),
  },
);

function calmDown({ play, self, feature }: Bearer & { play: Play }): void {
  removeEffects(play, self, feature.id);
  tell(play, words`${self}’s Frenzy ends.`);
}

const endIfOut = (at: Bearer & { play: Play }): unknown => has(at.self, 'unconscious') && calmDown(at);

const frenzied = effect(
  'Frenzy',
  'Tough as Nails counts twice, and each turn starts with damage. Use this to end it.',
  {
    id: 'frenzied',
    protection: ({ self }) => !has(self, 'unconscious') && reduceBy(proficiencyOf(self)),
    onTurnStart(at) {
      const { play, self } = at;
      if (has(self, 'unconscious')) calmDown(at);
      else
        takeDamage(play, self, {
          parts: [{ amount: proficiencyOf(self), type: 'psychic' }],
          irreducible: true,
          secondary: true,
        });
    },
    onOtherTurnStart: endIfOut,
    onDown: endIfOut,
    use: { cost: 'free', run: calmDown },
  },
);

const frenzy = talent(
  'Frenzy',
  'Once between rests, a reaction to damage doubles Tough as Nails for a minute. Each turn costs hit points equal to your proficiency bonus.',
  {
    optional: true,
    brings: [frenzied],
    uses: { count: 1, per: 'short-rest' },
    onDamaged: ({ play, self, feature }) =>
      isFighting(self) &&
      !has(self, frenzied.id) &&
      offer(play, { self, feature }, 'Fly into a Frenzy?', 'reaction') &&
      addEffect(play, self, { feature: frenzied.id, ends: endOfNextTurn(self, ROUNDS_IN_MINUTE) }),
  },
);

const withInterest = talent('With Interest', 'Extra d6s on a hit with Payback, or with an opportunity attack.', {
  damage: ({ self, attack }) =>
    (isOpportunity(attack) || [...attack.using, ...attack.taken].includes(payback.id)) &&
    extraDice(`${tierOf(self) - 1}d6`),
});

const angerIssues = talent('Anger Issues', 'Frenzy twice between rests.', {
  moreUses: ({ of }) => of === frenzy.id && bonus(1),
});

export const indomitable = talent('Indomitable', 'Once between rests, reroll a failed save.', {
  optional: true,
  uses: { count: 1, per: 'short-rest' },
  onFailedRoll: ({ play, self, feature, kind, total }) =>
    kind === 'save' && offer(play, { self, feature }, `Reroll the save of ${total}?`) && reroll(),
});

export const scrapper = heroClass('Scrapper', 'Gets in close, soaks up blows and pays them back.', {
  archetype: toughHero,
  saves: ['con', 'int'],
  equipment: ['basic', 'advanced', 'improvised'],
  grants: [skills(1, 'acrobatics', 'athletics', 'endurance', 'intimidation', 'persuasion', 'streetwise', 'vehicles')],
  talents: {
    1: [opportunist],
    3: [frenzy, withInterest],
    5: [rollWithIt],
    7: [angerIssues, indomitable],
    9: [ultimateBrutality],
  },
  advice: { abilities: ['con', 'str', 'dex'], packs: ['thug-pack'], weapons: ['brass-knuckles', 'sledgehammer'] },
});
