import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, reduceBy } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { type Combatant, everyoneIn } from '../../../engine/world.ts';
import type { Id } from '../../../model/index.ts';
import { forMinutes } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { maxHpOf } from '../../../rules/creatures/stats.ts';
import { cannotPick } from '../../../rules/space/scene.ts';
import { choose, isInAttackAction, unmark } from '../../common/steps.ts';
import { effect, leftToGm, trait } from './define.ts';
import { isPhysical } from './vampirism.ts';

const enraged = effect('Enraged', 'Off its egg sac: Huge, with speed 40 ft, and advantage on attacks.', {
  obvious: true,
  untilLongRest: true,
  size: 'huge',
  speeds: { run: 40 },
  attack: advantage,
});

export const enrage = trait(
  'Enrage',
  'Starting a turn at half its hit points, it becomes Huge, with speed 40 ft and advantage on attacks, until a long rest.',
  {
    brings: [enraged],
    onTurnStart: ({ play, self }) =>
      self.now.hp * 2 <= maxHpOf(self) && !has(self, enraged.id) && inflict(play, self, { feature: enraged.id }),
  },
);

const isAlienBug = ({ sheet }: Combatant): boolean => sheet.is === 'npc' && sheet.npc.startsWith('alien-bug');

const scented = effect('Scented', 'The queen’s brood has advantage against it.', {
  obvious: true,
  attacked: ({ attack: { attacker }, effect: held }) =>
    isAlienBug(attacker) && attacker.id !== held?.source && advantage(),
});

export const pheromones = trait(
  'Pheromones',
  'A bonus action scents one enemy within 30 ft for a minute. Other alien bugs have advantage against it.',
  {
    brings: [scented],
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: 30 },
      check: ({ self, target }) => cannotPick(self, target),
      run({ play, self, target }) {
        for (const who of everyoneIn(play, self.now.scene)) unmark(play, who, scented.id, self);
        if (target)
          inflict(play, target, {
            feature: scented.id,
            source: self.id,
            ends: forMinutes(self, 1),
          });
      },
    },
  },
);

const FANG_AND_CLAW: Id[] = ['bite', 'claws'];

const humanForm = effect('Human Form', 'Defense −3 and speed −20 ft, with no bite or claws.', {
  obvious: true,
  defense: () => bonus(-3),
  speed: () => bonus(-20),
  restrict: ({ self, attack: { weapon } }) => FANG_AND_CLAW.includes(weapon.id) && `${self.name} is in human form.`,
});

const wolfForm = effect('Wolf Form', 'Has no claws to attack with.', {
  obvious: true,
  restrict: ({ self, attack: { weapon } }) => weapon.id === 'claws' && `${self.name} is in wolf form.`,
});

/** The stat block is the hybrid's, so that form needs no effect. */
const FORMS = [
  { id: 'human', label: 'Human', becomes: humanForm },
  { id: 'wolf', label: 'Wolf', becomes: wolfForm },
  { id: 'hybrid', label: 'Hybrid', becomes: undefined },
];

const formOf = (who: Combatant): Id => FORMS.find(({ becomes }) => !becomes || has(who, becomes.id))?.id ?? 'hybrid';

const isForm = ({ feature }: { feature: Id }): boolean => FORMS.some(({ becomes }) => becomes?.id === feature);

export const shapechanger = trait(
  'Shapechanger',
  'An action changes it between hybrid, wolf and human. A hybrid’s two attacks are its bite and its claws.',
  {
    optional: true,
    brings: [humanForm, wolfForm],
    use: {
      cost: 'action',
      run({ play, ...bearer }) {
        const { self } = bearer;
        const form = choose(
          play,
          bearer,
          'Into which form?',
          FORMS.filter(({ id }) => id !== formOf(self)),
        );
        if (!form) return;
        removeEffects(play, self, isForm);
        if (form.becomes) addEffect(play, self, { feature: form.becomes.id });
        tell(play, words`${self} takes ${form.id} form.`);
      },
    },
    restrict({ self, attack }) {
      const [first] = self.now.spent.attacks;
      const { id } = attack.weapon;
      const isPair = FANG_AND_CLAW.includes(id) && id !== first && first !== 'unarmed-strike';
      return (
        !!first &&
        isInAttackAction(attack) &&
        formOf(self) === 'hybrid' &&
        !isPair &&
        'A hybrid bites once and claws once.'
      );
    },
    onDeath({ play, self }) {
      removeEffects(play, self, isForm);
      addEffect(play, self, { feature: humanForm.id });
    },
  },
);

export const supernaturalToughness = leftToGm(
  'Supernatural Toughness',
  'Takes 10 less from weapons and blasts, but not from a werewolf or silver. The GM makes a weapon silver by naming it so.',
  {
    protection({ feature, type, damage: { source, attack } }) {
      const isBane = (source && has(source, feature.id)) || /silver/i.test(attack?.weapon.name ?? '');
      return isPhysical(type) && !isBane && reduceBy(10);
    },
  },
);
