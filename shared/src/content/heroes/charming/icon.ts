import { alwaysCritical, bonus, disadvantage, succeed } from '../../../engine/modifiers.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { lure } from '../../../rules/movement/luring.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { isWithinReach } from '../../../rules/space/cover.ts';
import { areAllies, othersAround } from '../../../rules/space/scene.ts';
import { endOfCurrentTurn, saveOr, toggle } from '../../common/steps.ts';
import { advancedCombatTraining, hears } from '../common.ts';
import { effect, expertise, heroClass, skills, talent } from '../define.ts';
import { charmingHero, knowing, notMyStyle, rollInfluence } from './archetype.ts';
import {
  cannotNeedle,
  hasRoomForTrick,
  leaveOpen,
  leftOpen,
  onAHit,
  persuading,
  resists,
  trick,
  trickSave,
} from './tricks.ts';

export const banter = talent(
  'Banter',
  'A bonus action gives your allies advantage on their next attack on a foe who hears you.',
  {
    brings: [leftOpen],
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: 60 },
      check: cannotNeedle,
      run: ({ play, target, ...bearer }) => target && leaveOpen(play, bearer, target),
    },
  },
);

const starstruck = effect('Starstruck', 'Disadvantage on Perception of anything but the icon.', {
  check: ({ skill, subjects, effect: held }) =>
    skill === 'perception' && !subjects?.every(({ id }) => id === held?.source) && disadvantage(),
});

const holdingCourt = effect('Holding Court', 'Foes and bystanders can hardly notice anything else.', {
  obvious: true,
  brings: [starstruck],
  aura: ({ self, other }) => !areAllies(self, other) && (hears(other, self) || sees(other, self)) && starstruck,
});

const centerOfAttention = talent(
  'Center of Attention',
  'While you keep it up, foes who see or hear you have disadvantage on Perception of anything else.',
  {
    brings: [holdingCourt],
    use: { cost: 'free', anyTime: true, run: ({ play, self }) => toggle(play, self, holdingCourt.id) },
  },
);

export const flinch = talent('Flinch', 'A reaction gives disadvantage to an attacker within 5 ft who sees you.', {
  optional: true,
  onTargeted: ({ play, self, feature, attack: { attacker } }) =>
    play.knows(attacker) &&
    isWithinReach(attacker, self) &&
    sees(attacker, self) &&
    offer(play, { self, feature }, `${attacker.name} attacks ${self.name}. Put them off?`, 'reaction') &&
    disadvantage(),
});

const starOfTheShow = talent('Star of the Show', 'Once between rests, an attack is a critical hit with no roll.', {
  uses: { count: 1, per: 'short-rest' },
  declare: () => true,
  attack: ({ attack, feature }) => attack.using.includes(feature.id) && [succeed(), alwaysCritical()],
});

const doYouKnowWhoIAm = trick(
  'Do You Know Who I Am?',
  'A Charisma save, or someone who is not hostile does you a favor of up to an hour. The die says how much it may cost them.',
  persuading(
    'free',
    'What favor?',
    'cha',
    (face) => `the favor may be ${Math.min(4, Math.ceil(face / 2))} of costly, embarrassing, risky and illegal`,
  ),
);

const frighteningBlow = onAHit(
  'Frightening Blow',
  'A Wisdom save, or it is Frightened of you through your next turn.',
  {
    follows: ({ play, target, ...bearer }) =>
      saveOr(play, bearer, target, trickSave(bearer.self, 'wis'), {
        feature: 'frightened',
        ends: endOfNextTurn(bearer.self),
      }),
  },
);

const insulted = effect('Insulted', 'Disadvantage on attacks.', { obvious: true, attack: disadvantage });

const insultToInjury = onAHit(
  'Insult to Injury',
  'If it hears you, its attacks have disadvantage through your next turn.',
  {
    brings: [insulted],
    when: ({ attack, target }) => hears(target, attack.attacker),
    follows: ({ play, self, target }) =>
      inflict(play, target, { feature: insulted.id, source: self.id, ends: endOfNextTurn(self) }),
  },
);

const beckoning = effect('Beckoning', 'Adds its influence die to its next attack on one foe this turn.', {
  attack: ({ attack, effect: held }) => attack.target?.id === held?.source && bonus(held?.amount ?? 0),
  onAttackEnd({ play, self, attack, effect: held }) {
    if (attack.target?.id === held?.source) removeEffects(play, self, (one) => one === held);
    return undefined;
  },
});

const magneticPersonality = trick(
  'Magnetic Personality',
  'A bonus action: a Wisdom save, or a foe who hears you comes toward you. Your next attack on it this turn adds the die.',
  {
    brings: [beckoning],
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: 60 },
      check: cannotNeedle,
      run({ play, target, ...bearer }) {
        const { self } = bearer;
        if (!target) return;
        const amount = rollInfluence(play, self);
        addEffect(play, self, { feature: beckoning.id, source: target.id, amount, ends: endOfCurrentTurn(self) });
        if (!resists(play, bearer, target, 'wis')) lure(play, target, self);
      },
    },
  },
);

const taunted = effect('Taunted', 'Disadvantage on attacks on anyone but the taunter.', {
  obvious: true,
  attack: ({ attack, effect: held }) => attack.target?.id !== held?.source && disadvantage(),
});

const tauntingBlow = onAHit(
  'Taunting Blow',
  'A Wisdom save, or it has disadvantage against all but you through your next turn.',
  {
    brings: [taunted],
    follows: ({ play, target, ...bearer }) =>
      saveOr(play, bearer, target, trickSave(bearer.self, 'wis'), {
        feature: taunted.id,
        ends: endOfNextTurn(bearer.self),
      }),
  },
);

const watchThis = trick(
  'Watch This',
  'With an audience, add an influence die to an attack, or to Athletics or Acrobatics.',
  {
    optional: true,
    onRolled: ({ play, self, feature, attack, check, taken, total }) =>
      (!!attack || check?.skill === 'athletics' || check?.skill === 'acrobatics') &&
      hasRoomForTrick(self, attack ?? { taken }) &&
      // The offer itself would tell of a watcher whom the party has not noticed.
      othersAround(self).some((other) => play.knows(other) && sees(other, self)) &&
      offer(play, { self, feature }, `The roll comes to ${total}. Add an influence die?`) &&
      bonus(rollInfluence(play, self)),
  },
);

export const icon = heroClass('Icon', 'Steals every scene, and wins by sheer presence.', {
  archetype: charmingHero,
  saves: ['dex', 'cha'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(
      3,
      'acrobatics',
      'athletics',
      'arts-and-crafts',
      'deception',
      'intimidation',
      'performance',
      'persuasion',
      'streetwise',
    ),
    expertise(1, 'arts-and-crafts', 'performance', 'persuasion'),
  ],
  talents: {
    1: [banter, centerOfAttention],
    3: [flinch],
    5: [advancedCombatTraining],
    7: [notMyStyle],
    9: [starOfTheShow],
  },
  repertoire: knowing(watchThis, frighteningBlow, insultToInjury, magneticPersonality, tauntingBlow, doYouKnowWhoIAm),
  advice: { abilities: ['cha', 'dex', 'con'], packs: ['entertainer-pack'], weapons: ['pump-shotgun', 'hand-cannon'] },
});
