import type { Activation } from '../../../engine/features/activation.ts';
import { has } from '../../../engine/features/hooks.ts';
import { bonus, reduceBy } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import { counted } from '../../../model/index.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { speedOf } from '../../../rules/creatures/stats.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { grantTempHp } from '../../../rules/harm/healing.ts';
import { heroLevel } from '../../../rules/heroes/classes.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { alliesOf, areAllies, feetTo } from '../../../rules/space/scene.ts';
import { cannot, spend } from '../../../rules/turns/economy.ts';
import { grantMove } from '../../../rules/turns/grants.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { reactWith, strikesOf, withTargets } from '../../common/orders.ts';
import { choose, endOfCurrentTurn } from '../../common/steps.ts';
import { hears } from '../common.ts';
import { effect, expertise, heroClass, skills, talent } from '../define.ts';
import { charmingHero, knowing, rollInfluence } from './archetype.ts';
import {
  cannotRally,
  charisma,
  EARSHOT,
  hasRoomForTrick,
  influenceDamage,
  leaveOpen,
  leftOpen,
  onAHit,
  panacheOf,
  persuading,
  trick,
} from './tricks.ts';

const improvedCommand = talent('Improved Command', 'Command with a bonus action too, so up to twice a turn.');

/** The bonus action goes first, which leaves the action for anything else. */
export const actionOrBonus = (who: Combatant, isQuick: boolean): Pick<Activation, 'cost' | 'orAction'> => ({
  cost: isQuick && !cannot(who, 'bonus') ? 'bonus' : 'action',
  orAction: true,
});

const MOVE = { id: 'move', label: 'Move', targets: undefined };

export const command = talent('Command', 'An ally uses a reaction to make one attack, or to move their speed.', {
  optional: true,
  useFor: ({ self }) => ({
    ...actionOrBonus(self, has(self, improvedCommand.id)),
    target: { is: 'creature', range: EARSHOT },
    check: (at) => cannotRally(at) ?? (at.target && cannot(at.target, 'reaction')),
    run({ play, feature, target: ally }) {
      if (!ally) return;
      const asked = { self: ally, feature };
      const chosen = choose(play, asked, `${self.name} calls on ${ally.name} to act.`, [
        ...withTargets(strikesOf(play, ally)),
        MOVE,
      ]);
      if (chosen?.targets) reactWith(play, asked, chosen);
      else if (chosen) {
        spend(play, ally, 'reaction');
        grantMove(play, ally, speedOf(ally));
      }
    },
  }),
});

/** The leader, then the allies who hear them, nearest first. */
const audienceOf = (self: Combatant): Combatant[] => [
  self,
  ...alliesOf(self)
    .filter((ally) => hears(ally, self) && !isVehicle(ally))
    .sort((a, b) => feetTo(self, a) - feetTo(self, b)),
];

export const encouragingBanter = talent(
  'Encouraging Banter',
  'Once a day, a short rest gives you and your allies a spent Hit Die back.',
  {
    uses: { count: 1, per: 'long-rest' },
    afterRest({ play, self, feature, kind }) {
      const weary = audienceOf(self).filter(({ now }) => now.hitDiceSpent > 0);
      if (kind !== 'short' || weary.length === 0 || usesLeft(self, feature) === 0 || self.now.status !== 'up') return;
      spendUse(play, self, feature);
      for (const who of weary) {
        play.change(who, (it) => it.hitDiceSpent--);
        tell(play, words`${who} regains a Hit Die (${feature.name}).`);
      }
    },
  },
);

export const rousingSpeech = talent(
  'Rousing Speech',
  'Once between rests, you and six allies get your level plus Charisma in temporary hit points.',
  {
    uses: { count: 1, per: 'short-rest' },
    use: {
      cost: 'action',
      run({ play, self }) {
        for (const who of audienceOf(self).slice(0, 7)) grantTempHp(play, who, heroLevel(self) + charisma(self));
      },
    },
  },
);

const heartOf = (leader: Combatant | undefined): ReturnType<typeof bonus> | false =>
  !!leader && !has(leader, 'unconscious') && charisma(leader) > 0 && bonus(charisma(leader));

const wellLed = effect('Well Led', 'Adds the leader’s Charisma to saves.', {
  save: ({ self, effect: held }) => heartOf(maybeCombatant(self.world, held?.source)),
  deathSave: ({ self, effect: held }) => heartOf(maybeCombatant(self.world, held?.source)),
});

const auraOfLeadership = talent('Aura of Leadership', 'You and allies within 10 ft add your Charisma to saves.', {
  brings: [wellLed],
  save: ({ self }) => heartOf(self),
  aura: ({ self, other }) => areAllies(self, other) && feetTo(self, other) <= 10 && wellLed,
});

const barkedOrder = trick(
  'Barked Order',
  'An action: a Wisdom save, or it obeys a short, harmless order on its next turn. The die says how many words.',
  persuading(
    'action',
    'What is the order?',
    'wis',
    (face) => `the order may have ${counted(Math.ceil(face / 2), 'word')}`,
  ),
);

const defensiveOrder = trick(
  'Defensive Order',
  'A reaction takes an influence die plus Charisma off a hit on an ally in sight.',
  {
    optional: true,
    watches: {
      onHarmed: ({ play, self, feature, subject, damage: { attack }, amount }) =>
        !!attack &&
        areAllies(self, subject) &&
        sees(self, subject) &&
        offer(play, { self, feature }, `Ward some of ${amount} damage off ${subject.name}?`, 'reaction') &&
        reduceBy(rollInfluence(play, self) * panacheOf(self) + charisma(self)),
    },
  },
);

const inspiringOrder = trick(
  'Inspiring Order',
  'A reaction adds an influence die to the attack or save of an ally who hears you.',
  {
    optional: true,
    watches: {
      onRolled: ({ play, self, feature, subject, kind, total, taken }) =>
        kind !== 'check' &&
        areAllies(self, subject) &&
        hears(subject, self) &&
        hasRoomForTrick(self, { taken }) &&
        offer(
          play,
          { self, feature },
          `${subject.name}’s ${kind} comes to ${total}. Add an influence die?`,
          'reaction',
        ) &&
        bonus(rollInfluence(play, self)),
    },
  },
);

const motivate = trick(
  'Motivate',
  'A bonus action gives an ally an influence die plus Charisma in temporary hit points.',
  {
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: EARSHOT },
      check: cannotRally,
      run: ({ play, self, target }) => target && grantTempHp(play, target, rollInfluence(play, self) + charisma(self)),
    },
  },
);

const openThemUp = onAHit('Open Them Up', 'Your allies’ next attack on it has advantage.', {
  brings: [leftOpen],
  follows: ({ play, target, ...bearer }) => leaveOpen(play, bearer, target),
});

const repositioningOrder = trick(
  'Repositioning Order',
  'An ally’s hit adds an influence die, and they move half their speed, provoking nobody.',
  {
    optional: true,
    watches: {
      onHitting({ play, self, feature, subject, attack }) {
        const isOpen =
          areAllies(self, subject) && sees(self, subject) && hears(subject, self) && hasRoomForTrick(self, attack);
        if (!isOpen || !offer(play, { self, feature }, `Add an influence die to ${subject.name}’s hit, and move them?`))
          return false;
        const ends = endOfCurrentTurn(subject);
        if (ends) addEffect(play, subject, { feature: 'disengaged', ends });
        grantMove(play, subject, speedOf(subject) / 2);
        return influenceDamage(self);
      },
    },
  },
);

export const leader = heroClass('Leader', 'Makes everyone else better, and fights through them.', {
  archetype: charmingHero,
  saves: ['con', 'cha'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(
      3,
      'deception',
      'insight',
      'intimidation',
      'medicine',
      'perception',
      'performance',
      'persuasion',
      'social-sciences',
    ),
    expertise(1, 'intimidation', 'persuasion'),
  ],
  talents: { 1: [command], 3: [encouragingBanter], 5: [improvedCommand], 7: [rousingSpeech], 9: [auraOfLeadership] },
  repertoire: knowing(motivate, defensiveOrder, openThemUp, inspiringOrder, repositioningOrder, barkedOrder),
  advice: { abilities: ['cha', 'dex', 'con'], packs: ['executive-pack'], weapons: ['tactical-rifle'] },
});
