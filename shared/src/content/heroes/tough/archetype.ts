import type { Archetype } from '../../../engine/careers.ts';
import type { Attack } from '../../../engine/features/facts.ts';
import { bonus, reduceBy } from '../../../engine/modifiers.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { proficiencyOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { isFighting, isTurnOf } from '../../../rules/turns/encounter.ts';
import { hasMarked } from '../../common/steps.ts';
import { effect, talent } from '../define.ts';

const grudge = effect('Grudge', 'Owes Payback to someone who has hurt it.');

const isOwed = ({ attacker, target }: Attack): boolean => isTurnOf(attacker) && hasMarked(attacker, grudge.id, target);

export const payback = talent(
  'Payback',
  'Once on your turn, before or after the roll: +2 to hit a foe who has hurt you since your last turn.',
  {
    optional: true,
    brings: [grudge],
    uses: { count: 1, per: 'turn' },
    onDamaged({ play, self, damage: { source } }) {
      if (source && !areAllies(self, source) && isFighting(self))
        addEffect(play, self, { feature: grudge.id, source: source.id, ends: { at: 'end', of: self.id, turns: 1 } });
    },
    declare: ({ attack }) => isOwed(attack),
    attack: ({ attack, feature }) => attack.using.includes(feature.id) && bonus(2),
    onRolled: ({ play, self, feature, attack, total }) =>
      attack && isOwed(attack) && offer(play, { self, feature }, `Add 2 to the ${total}?`) && bonus(2),
  },
);

export const toughAsNails = talent('Tough as Nails', 'All damage to you is reduced by your proficiency bonus.', {
  protection: ({ self }) => reduceBy(proficiencyOf(self)),
});

export const toughHero: Archetype = {
  id: 'tough',
  name: 'Tough Hero',
  summary: 'Takes the most punishment, and stays standing.',
  ability: 'con',
  hitDie: 12,
  defendsWith: ['con', 'dex'],
  defenseBonus: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4],
  talents: { 1: [payback], 2: [toughAsNails] },
};
