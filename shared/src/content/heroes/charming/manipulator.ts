import type { Attack } from '../../../engine/features/facts.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, atLeast, bonus, disadvantage, from } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import { counted } from '../../../model/index.ts';
import { costOf } from '../../../rules/commands.ts';
import { endOfNextTurn, ROUNDS_IN_MINUTE } from '../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { contest, skillCheck } from '../../../rules/rolls/checks.ts';
import { unless } from '../../../rules/rule.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { isWithinReach } from '../../../rules/space/cover.ts';
import { areAllies, opponentsOf } from '../../../rules/space/scene.ts';
import { cannot, spend } from '../../../rules/turns/economy.ts';
import { hide, noticeHider } from '../../../rules/turns/hiding.ts';
import { cannotPickInSight, choose, endOfCurrentTurn, saveOr } from '../../common/steps.ts';
import { hears } from '../common.ts';
import { effect, expertise, heroClass, skills, talent } from '../define.ts';
import { charmingHero, knowing, rollInfluence } from './archetype.ts';
import { actionOrBonus } from './leader.ts';
import {
  cannotAddress,
  cannotNeedle,
  EARSHOT,
  hasRoomForTrick,
  influenceDamage,
  panacheOf,
  persuading,
  trick,
  trickSave,
} from './tricks.ts';

const demoralized = effect('Demoralized', 'Disadvantage on attacks and checks. Attacks on it have advantage.', {
  obvious: true,
  attack: disadvantage,
  check: disadvantage,
  attacked: advantage,
});

export const improvedDemoralize = talent(
  'Improved Demoralize',
  'Demoralize with a bonus action too, so up to twice a turn.',
);

export const demoralize = talent(
  'Demoralize',
  'A Wisdom save, or through your next turn a foe has disadvantage on attacks and checks, and attacks on it have advantage.',
  {
    brings: [demoralized],
    useFor: ({ self }) => ({
      ...actionOrBonus(self, has(self, improvedDemoralize.id)),
      target: { is: 'creature', range: 60 },
      check: cannotNeedle,
      run: ({ play, target, ...bearer }) =>
        target &&
        saveOr(play, bearer, target, trickSave(self, 'wis'), { feature: demoralized.id, ends: endOfNextTurn(self) }),
    }),
  },
);

export const copycat = talent(
  'Copycat',
  'Mimic a voice that you have heard for a minute. A listener’s Insight contests your Deception.',
  {
    use: {
      cost: 'free',
      asks: 'Whose voice?',
      target: { is: 'creature', range: EARSHOT },
      check: cannotAddress,
      run({ play, self, target }) {
        if (!target) return;
        const title = words`${target} listens to ${self}`;
        const isCaught = contest(
          play,
          title,
          [target, skillCheck('insight', 'contest')],
          [self, skillCheck('deception', 'contest')],
        );
        tell(play, words`${target} ${isCaught ? 'hears that the voice is false' : 'takes the voice for real'}.`);
      },
    },
  },
);

const hypnotized = effect(
  'Hypnotized',
  'Follows a suggestion for up to 8 hours, or until the hypnotist’s side hurts it.',
  {
    obvious: true,
    onDamaged({ play, self, damage: { source }, effect: held }) {
      const hypnotist = maybeCombatant(play, held?.source);
      if (!source || !hypnotist || !areAllies(source, hypnotist)) return;
      removeEffects(play, self, (one) => one === held);
      tell(play, words`${self} comes out of the trance.`);
    },
  },
);

const hypnotize = talent(
  'Hypnotize',
  'Once between rests: a Wisdom save, or someone follows a reasonable suggestion for up to 8 hours.',
  {
    automated: false,
    brings: [hypnotized],
    uses: { count: 1, per: 'short-rest' },
    use: {
      cost: 'action',
      asks: 'What do you suggest?',
      target: { is: 'creature', range: EARSHOT },
      check: (at) => cannotAddress(at) ?? cannotPickInSight(at),
      run({ play, target, note, ...bearer }) {
        const ends = endOfNextTurn(bearer.self, 8 * 60 * ROUNDS_IN_MINUTE);
        if (target)
          saveOr(play, bearer, target, trickSave(bearer.self, 'wis'), {
            feature: hypnotized.id,
            ends,
            ...(note && { note }),
          });
      },
    },
  },
);

const falseIdentity = talent(
  'False Identity',
  'A week’s work gives you and six allies new identities, which hold until plainly disproved.',
  {
    automated: false,
    use: { cost: 'free', asks: 'Who becomes whom?', run: () => undefined },
  },
);

const SOCIAL_SKILLS = expertise(1, 'deception', 'intimidation', 'persuasion');

const socialExpertise = talent('Social Expertise', 'Expertise in one more of Deception, Intimidation and Persuasion.', {
  grants: [SOCIAL_SKILLS],
});

const masterOfManipulation = talent('Master of Manipulation', 'On Charisma checks, a die below 10 counts as 10.', {
  check: ({ ability }) => ability === 'cha' && atLeast(10),
});

const misdirecting = effect('Misdirecting', 'Stays hidden in plain view until this turn ends.', {
  hidesOnTheMove: true,
  onTurnEnd: ({ play, self }) => noticeHider(play, self),
});

const disappearingAct = trick(
  'Disappearing Act',
  'Hide in plain view until your turn ends, adding an influence die to Stealth.',
  {
    brings: [misdirecting],
    useFor: ({ self }) => ({
      cost: costOf(self, { do: 'hide', by: self.id }) === 'bonus' ? 'bonus' : 'action',
      orAction: true,
      check: () => unless(!self.now.hidden, `${self.name} is already hidden.`),
      run({ play, feature }) {
        const ends = endOfCurrentTurn(self);
        if (ends) addEffect(play, self, { feature: misdirecting.id, ends });
        hide(play, self, [from(feature.name, bonus(rollInfluence(play, self)))]);
      },
    }),
  },
);

const isUpClose = ({ feet }: Attack): boolean => feet <= 5;

const feinting = effect(
  'Feinting',
  'Advantage on its next attack within 5 ft this turn, which adds the influence die to damage.',
  {
    attack: ({ attack }) => isUpClose(attack) && advantage(),
    damage: ({ attack, effect: held }) => isUpClose(attack) && bonus(held?.amount ?? 0),
    onAttacking({ attack }) {
      // It is this attack's one trick.
      if (isUpClose(attack)) attack.taken.push(feint.id);
      return undefined;
    },
    onAttackEnd({ play, self, feature, attack }) {
      if (isUpClose(attack)) removeEffects(play, self, feature.id);
      return undefined;
    },
  },
);

const feint = trick(
  'Feint',
  'A bonus action: advantage on your next attack within 5 ft this turn, and the die adds to its damage.',
  {
    brings: [feinting],
    use: {
      cost: 'bonus',
      run: ({ play, self }) =>
        addEffect(play, self, {
          feature: feinting.id,
          amount: rollInfluence(play, self) * panacheOf(self),
          ends: endOfCurrentTurn(self),
        }),
    },
  },
);

/** Two manipulators may both know the trick, and only the one who used it adds a die. */
const shieldedBy = ({ id }: Combatant): string => `human-shield:${id}`;

const humanShield = trick(
  'Human Shield',
  'A reaction turns an attack on you onto another foe within 5 ft, and a hit adds an influence die.',
  {
    id: 'human-shield-trick',
    optional: true,
    onTargeted({ play, self, feature, attack }) {
      if (cannot(self, 'reaction') || usesLeft(self, feature) === 0) return false;
      const options = opponentsOf(self)
        .filter((foe) => foe !== attack.attacker && play.knows(foe) && isWithinReach(self, foe))
        .map((who) => ({ id: who.id, label: who.name, who }));
      const shield = choose(play, { self, feature }, `${self.name} is attacked. Who takes it instead?`, options)?.who;
      if (!shield) return false;
      spend(play, self, 'reaction');
      spendUse(play, self, feature);
      attack.taken.push(shieldedBy(self));
      tell(play, words`${self} ducks behind ${shield}.`);
      return shield;
    },
    watches: { onHitting: ({ self, attack }) => attack.taken.includes(shieldedBy(self)) && influenceDamage(self) },
  },
);

const inYourHead = trick(
  'In Your Head',
  'A reaction takes an influence die off the save of a foe whom you see, and who hears you.',
  {
    optional: true,
    watches: {
      onRolled: ({ play, self, feature, subject, kind, total, taken }) =>
        kind === 'save' &&
        !areAllies(self, subject) &&
        sees(self, subject) &&
        hears(subject, self) &&
        hasRoomForTrick(self, { taken }) &&
        offer(
          play,
          { self, feature },
          `${subject.name}’s save comes to ${total}. Take an influence die off it?`,
          'reaction',
        ) &&
        bonus(-rollInfluence(play, self)),
    },
  },
);

const scapegoat = trick(
  'Scapegoat',
  'A Wisdom save, or an authority blames someone else for your harmless offenses. The die says how many.',
  persuading(
    'free',
    'Who is to blame, and for what?',
    'wis',
    (face) => `the blame shifts for ${counted(Math.ceil(face / 2), 'offense')}`,
  ),
);

const trustMe = trick(
  'Trust Me',
  'A Wisdom save, or someone who is not hostile answers you truthfully. The die says how many questions.',
  persuading(
    'free',
    'What do you want to know?',
    'wis',
    (face) => `${counted(face, 'question')} will be answered truthfully`,
  ),
);

export const manipulator = heroClass('Manipulator', 'Pulls the strings, and seldom needs a weapon.', {
  archetype: charmingHero,
  saves: ['wis', 'cha'],
  equipment: [],
  grants: [
    skills(3, 'deception', 'insight', 'intimidation', 'performance', 'persuasion', 'sleight-of-hand'),
    SOCIAL_SKILLS,
  ],
  talents: {
    1: [demoralize],
    3: [copycat],
    5: [hypnotize, improvedDemoralize],
    7: [falseIdentity, socialExpertise],
    9: [masterOfManipulation],
  },
  repertoire: knowing(inYourHead, humanShield, trustMe, disappearingAct, feint, scapegoat),
  advice: { abilities: ['cha', 'con', 'dex'], packs: ['socialite-pack'], weapons: ['double-barrel-shotgun'] },
});
