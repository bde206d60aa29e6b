import type { Feat, HeroClass } from '../../../engine/careers.ts';
import type { Check } from '../../../engine/features/facts.ts';
import type { Behaviour } from '../../../engine/features/feature.ts';
import { reroll } from '../../../engine/features/interrupts.ts';
import { addsAbility, advantage, bonus, extraDice } from '../../../engine/modifiers.ts';
import type { Combatant } from '../../../engine/world.ts';
import { counted, type Id } from '../../../model/index.ts';
import { OPPORTUNITY_ATTACK } from '../../../rules/attacks/opportunity.ts';
import { rivalsOf } from '../../../rules/chase/record.ts';
import { companionWith, heroOf, principalOf } from '../../../rules/companions/bond.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { spendUse } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { amountIn } from '../../../rules/harm/damage.ts';
import { secondWindDice, spendHitDice } from '../../../rules/harm/healing.ts';
import { classOf } from '../../../rules/heroes/classes.ts';
import { unless } from '../../../rules/rule.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { hinderedFrom } from '../../../rules/turns/economy.ts';
import { isFighting } from '../../../rules/turns/encounter.ts';
import { cannotPickInSight, hasMarked } from '../../common/steps.ts';
import { trait } from '../../npcs/traits/define.ts';
import { advancedCombatTraining } from '../common.ts';
import { alsoWatching, herosProficiency, isOfType, oneCompanionOf } from '../companions.ts';
import { advancedTraining, classTraining, effect, equipment, expertise, heroClass, skills, talent } from '../define.ts';
import { animals } from './animals.ts';
import { focus, moreFocus, outOfFocus, wiseHero } from './archetype.ts';

const huntingCompanion = talent(
  'Hunting Companion',
  'An animal hunts beside you, and does as you command.',
  oneCompanionOf(animals),
);

/** The hunter, or the hunter's animal. A robot shares none of the hunt. */
const huntsWith = (hunter: Combatant, who: Combatant): boolean =>
  who === hunter || (heroOf(who) === hunter && isOfType(who, 'animal'));

const marked = effect('Marked', 'A hunter’s quarry, until a long rest.', {
  id: 'hunters-quarry',
  obvious: true,
  untilLongRest: true,
});

const isQuarryOf = (who: Combatant, target: Combatant | undefined): boolean =>
  !!target && huntsWith(principalOf(who), who) && hasMarked(target, marked.id, principalOf(who));

const isHunting = ({ skill }: Check): boolean => ['perception', 'streetwise', 'survival'].includes(skill ?? '');

function isAfterQuarry(who: Combatant, { skill, purpose, subjects = [] }: Check): boolean {
  const sought = purpose === 'complication' && skill !== 'perception' ? rivalsOf(who) : subjects;
  return sought.some((other) => isQuarryOf(who, other));
}

const onTheTrail: Behaviour = {
  claim: (check) => isHunting(check) && 'Spotting, tracking or chasing a marked target',
  check: ({ self, feature, ...check }) =>
    isHunting(check) && (isAfterQuarry(self, check) || check.using?.includes(feature.id)) && advantage(),
  grantsAttack: ({ self, target }) => classOf(principalOf(self)) === hunter && isQuarryOf(self, target) && 'bonus',
};

const MARK = 'Hunter’s Mark';

// Only the marking costs Focus. As `spends`, each attack that the mark allows would cost it too.
const huntersMark = talent(
  MARK,
  '1 Focus marks a foe in sight, for advantage to spot, track and chase it. A hunter’s bonus action then buys one attack on it, by hunter or animal.',
  {
    ...onTheTrail,
    brings: [marked],
    teaches: [
      trait(MARK, 'Attacks a marked target for its hunter’s bonus action, and has advantage to find it.', {
        ...onTheTrail,
        id: 'on-the-trail',
      }),
    ],
    damage: ({ feature, attack }) => attack.grantedBy === feature.id && addsAbility(false),
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: Number.POSITIVE_INFINITY },
      check: ({ self, target }) =>
        outOfFocus(self) ??
        cannotPickInSight({ self, target }) ??
        unless(target && !areAllies(self, target), 'The mark is for an opponent.'),
      run({ play, self, target }) {
        spendUse(play, self, focus);
        if (target) addEffect(play, target, { feature: marked.id, source: self.id });
      },
    },
  },
);

const diceOption = (count: number): { id: Id; label: string } => ({
  id: `hit-dice-${count}`,
  label: counted(count, 'Hit Die', 'Hit Dice'),
});

const animalHusbandry = talent('Animal Husbandry', 'Once between rests, your action gives your animal a Second Wind.', {
  id: 'hunter-animal-husbandry',
  uses: { count: 1, per: 'short-rest' },
  useFor({ self }) {
    const animal = companionWith(self);
    if (!isOfType(animal, 'animal')) return false;
    const most = secondWindDice(animal);
    const options = Array.from({ length: most }, (_, fewer) => diceOption(most - fewer));
    return {
      cost: 'action',
      menus: most > 1 ? [{ label: 'It spends', options }] : [],
      check: () =>
        hinderedFrom(animal, 'action') ??
        unless(!animal.now.spent.action, `${animal.name} has no action left.`) ??
        unless(most > 0, `${animal.name} has no Hit Dice left.`),
      run({ play, choices }) {
        if (isFighting(animal)) play.change(animal, (it) => Object.assign(it.spent, { action: true }));
        spendHitDice(
          play,
          animal,
          most -
            Math.max(
              0,
              options.findIndex(({ id }) => choices.includes(id)),
            ),
        );
      },
    };
  },
});

const trainingOf = ({ self }: { self: Combatant }): ReturnType<typeof bonus> => bonus(herosProficiency(self));

const companionTraining = talent(
  'Companion Training',
  'Your companion adds your proficiency to Defense, checks, saves and damage, and makes opportunity attacks.',
  {
    teaches: [
      trait(
        'Trained',
        'Adds its hunter’s proficiency to Defense, checks, saves and damage. Makes opportunity attacks.',
        {
          id: 'trained-companion',
          reactsOnlyWith: [OPPORTUNITY_ATTACK],
          defense: trainingOf,
          check: trainingOf,
          save: trainingOf,
          damage: trainingOf,
        },
      ),
    ],
  },
);

const markedAsPrey = talent('Marked as Prey', '1 Focus rerolls your damage, or your animal’s, on a marked target.', {
  optional: true,
  spends: focus,
  ...alsoWatching({
    onDamageRolled: ({ play, subject, target, parts, ...bearer }) =>
      huntsWith(bearer.self, subject) &&
      isQuarryOf(subject, target) &&
      offer(play, bearer, `Reroll ${amountIn(parts)} damage?`) &&
      'reroll',
  }),
});

const huntingAsOne = talent(
  advancedCombatTraining.name,
  'Two attacks with one Attack action, by you or your companion.',
  {
    id: 'hunter-combat-training',
    routines: advancedCombatTraining.routines,
    teaches: [advancedCombatTraining],
  },
);

const movesLearned = effect('Moves Learned', '+4 Defense against one opponent, until the hunter’s next turn.', {
  defense: ({ attack, effect: given }) => !!attack && attack.attacker.id === given?.source && bonus(4),
});

const learnTheirMoves = talent(
  'Learn Their Moves',
  'Once a foe hits you or your animal, you both have +4 Defense against it until your next turn.',
  {
    brings: [movesLearned],
    watches: {
      onAttackEnd({ play, self, subject, hit }) {
        if (!hit || !huntsWith(self, hit.target) || areAllies(self, subject) || !isFighting(self)) return false;
        for (const who of [self, companionWith(self) ?? []].flat().filter((one) => huntsWith(self, one)))
          addEffect(play, who, { feature: movesLearned.id, source: subject.id, ends: startOfNextTurn(self) });
        return 'done';
      },
    },
  },
);

const noEscape = talent('No Escape', '1 Focus rerolls your miss, or your animal’s, on a marked target.', {
  optional: true,
  spends: focus,
  ...alsoWatching({
    onFailedRoll: ({ play, subject, attack, total, ...bearer }) =>
      huntsWith(bearer.self, subject) &&
      isQuarryOf(subject, attack?.target) &&
      offer(play, bearer, `Reroll the ${total} to hit?`) &&
      reroll(),
  }),
});

const deadly: Behaviour = { damage: ({ self, attack }) => isQuarryOf(self, attack.target) && extraDice('1d8') };

const markedForDeath = talent('Marked for Death', 'You and your animal deal 1d8 more to a marked target.', {
  ...deadly,
  teaches: [trait('Marked for Death', 'Deals 1d8 more to a marked target.', { ...deadly, id: 'in-for-the-kill' })],
});

export const hunter: HeroClass = heroClass('Hunter', 'Marks one quarry, and runs it down with an animal companion.', {
  archetype: wiseHero,
  saves: ['str', 'wis'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(
      3,
      'perception',
      'survival',
      'stealth',
      'acrobatics',
      'arts-and-crafts',
      'athletics',
      'endurance',
      'insight',
      'medicine',
    ),
    expertise(1, 'perception', 'survival', 'stealth', 'endurance'),
  ],
  talents: {
    1: [huntingCompanion, huntersMark, animalHusbandry],
    3: [companionTraining, markedAsPrey],
    5: [huntingAsOne],
    7: [learnTheirMoves, noEscape],
    9: [markedForDeath],
  },
  advice: { abilities: ['wis', 'dex', 'con'], packs: ['hunter-pack'], weapons: ['hunting-rifle'] },
});

export const hunterFeats: Feat[] = [
  classTraining(hunter, '+1 Focus, Hunter’s Mark without its attack, and Marked as Prey.', {
    unconfirmed: true,
    grants: [equipment('advanced'), skills(1, 'perception', 'stealth', 'survival')],
    includes: [huntersMark, markedAsPrey],
    moreUses: moreFocus(1),
  }),
  advancedTraining(hunter, '+1 Focus, No Escape and Learn Their Moves.', {
    unconfirmed: true,
    grants: [expertise(1, 'perception', 'stealth', 'survival')],
    includes: [noEscape, learnTheirMoves],
    moreUses: moreFocus(1),
  }),
];
