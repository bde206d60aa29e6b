import type { Feat, Talent } from '../../../engine/careers.ts';
import type { Check } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { defineFeature } from '../../../engine/features/hooks.ts';
import { countAs, reroll } from '../../../engine/features/interrupts.ts';
import { advantage, bonus, type Contribution, ignoring } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { armorOf, type Combatant } from '../../../engine/world.ts';
import { ABILITY_NAMES, type Ability } from '../../../model/index.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { figureOf } from '../../../rules/creatures/figures.ts';
import { isTrainedIn, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { needsFreeHand } from '../../../rules/gear/gear.ts';
import { passiveCheck, rollCheck, skillCheck } from '../../../rules/rolls/checks.ts';
import { meets } from '../../../rules/rolls/d20.ts';
import { cannotPick } from '../../../rules/space/scene.ts';
import { isFighting } from '../../../rules/turns/encounter.ts';
import { hasMarked } from '../../common/steps.ts';
import { claimed, isClaimed, isSkilledIn, rolling } from '../claims.ts';
import { effect } from '../define.ts';
import { figure, major, minor } from './define.ts';
import { poisonSpecialist } from './poison-specialist.ts';

const halfProficiency = (who: Combatant): Contribution => bonus(Math.floor(proficiencyOf(who) / 2));

const crossTrainedIn = (ability: Ability): Talent =>
  defineFeature('feat')(
    `Cross Training (${ABILITY_NAMES[ability]})`,
    `Athletics, Acrobatics and Endurance may use ${ABILITY_NAMES[ability]}.`,
    { checksWith: (at) => rolling('athletics', 'acrobatics', 'endurance')(at) && { ability } },
  );

const CROSS_TRAININGS = (['str', 'dex', 'con'] as const).map(crossTrainedIn);

const crossTraining = minor(
  'Cross Training',
  'Pick Strength, Dexterity or Constitution. Athletics, Acrobatics and Endurance may all use it.',
  {
    brings: CROSS_TRAININGS,
    grants: [{ is: 'feature', label: 'Cross Training', count: 1, from: CROSS_TRAININGS.map(({ id }) => id) }],
  },
);

const jackOfAllTrades = minor('Jack of All Trades', 'Half your proficiency bonus with skills that you lack.', {
  unconfirmed: false,
  check: ({ self, skill }) => !!skill && !isSkilledIn(self, skill) && halfProficiency(self),
});

function isUntrainedSave(who: Combatant, ability: Ability | undefined): boolean {
  if (ability) return who.sheet.is === 'hero' && !who.sheet.saves.includes(ability);
  const armor = armorOf(who);
  return !!armor && !isTrainedIn(who, armor.category);
}

const touchOfGrace = minor(
  'Touch of Grace',
  'Half your proficiency bonus on saves that lack it, armor saves among them, but not on death saves.',
  { save: ({ self, ability }) => isUntrainedSave(self, ability) && halfProficiency(self) },
);

const renaissanceThinking = minor(
  'Renaissance Thinking',
  'With skills that you have, Intelligence and Wisdom stand in for each other.',
  {
    checksWith: (at) =>
      isSkilledIn(at.self, at.skill) && rolling('int', 'wis')(at) && [{ ability: 'int' }, { ability: 'wis' }],
  },
);

const resourceful = minor(
  'Resourceful',
  'With 10 minutes and some junk to wreck, you try a skill that you have without its tools, and the situation gives no disadvantage.',
  {
    ...claimed(
      'after rigging something up from junk',
      ({ self, skill }) => isSkilledIn(self, skill) && !isFighting(self),
      () => ignoring('called-by-gm'),
    ),
    figures: { minutes: figure('Minutes it takes', 10) },
  },
);

const isSharpEyed = ({ purpose, skill }: Check): boolean =>
  purpose === 'disable-trap' || (purpose === 'passive' && skill === 'perception');

const scout = minor('Scout', '+5 to passive Perception, as advantage. Advantage on checks to beat traps.', {
  claim: (at) => rolling('dex', 'int', 'wis')(at) && 'to beat a trap',
  check: (at) => (isSharpEyed(at) || isClaimed(at)) && advantage(),
});

const jostling = effect('Jostling', 'Advantage on Sleight of Hand against a foe that it has just hit.');

const hasJostled = ({ self, subjects = [] }: Bearer & Check): boolean =>
  subjects.some((other) => hasMarked(self, jostling.id, other));

const stickyFingers = minor(
  'Sticky Fingers',
  'Pick a pocket as a bonus action, with a free hand. Advantage on Sleight of Hand against a foe whom you hit in melee this round. The GM says what you find.',
  {
    automated: false,
    brings: [jostling],
    onHit: ({ play, self, attack, target }) =>
      attack.isMelee &&
      isFighting(self) &&
      play.knows(target) &&
      addEffect(play, self, { feature: jostling.id, source: target.id, ends: startOfNextTurn(self) }),
    check: (at) => at.skill === 'sleight-of-hand' && hasJostled(at) && advantage(),
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: 5 },
      check: ({ self, target }) => cannotPick(self, target) ?? needsFreeHand(self, 'Picking a pocket'),
      run({ play, self, target }) {
        if (!target) return;
        const check = { ...skillCheck('sleight-of-hand'), subjects: [target] };
        const roll = rollCheck(play, self, check, undefined, words`${self} picks ${target}’s pocket`);
        const isLifted = meets(roll, passiveCheck(target, 'perception', { subjects: [self] }));
        tell(play, isLifted ? words`${self} lifts something unnoticed.` : words`${target} notices.`);
      },
    },
  },
);

const packRat: Feat = minor(
  'Pack Rat',
  '+5 to your bulk limit. Getting out one more thing takes only a bonus action.',
  {
    figures: { bulk: figure('More bulk', 5) },
    carriesMore: (self) => figureOf({ self, feature: packRat }, 'bulk'),
    quick: ['draw'],
  },
);

const usesFrom = (feature: () => Feat): NonNullable<Feat['uses']> => ({
  count: (self) => figureOf({ self, feature: feature() }, 'uses'),
  per: 'long-rest',
});

const snatchVictory: Feat = minor('Snatch Victory', 'Once between long rests, a 1 on a d20 counts as a 20.', {
  optional: true,
  figures: { uses: figure('Uses', 1, 10) },
  uses: usesFrom(() => snatchVictory),
  onRolled: ({ play, face, ...bearer }) => face === 1 && offer(play, bearer, 'Count the 1 as a 20?') && countAs(20),
});

const fortunesFool: Feat = major(
  'Fortune’s Fool',
  '3 times between long rests, reroll one die of an attack, save or check, before you know how it went.',
  {
    optional: true,
    figures: { uses: figure('Luck points', 3, 10) },
    uses: usesFrom(() => fortunesFool),
    onRolled: ({ play, face, total, ...bearer }) =>
      face < 20 && offer(play, bearer, `The die shows ${face}, for ${total}. Roll it again?`) && reroll(),
  },
);

export const witsFeats: Feat[] = [
  crossTraining,
  jackOfAllTrades,
  touchOfGrace,
  renaissanceThinking,
  resourceful,
  scout,
  poisonSpecialist,
  stickyFingers,
  packRat,
  snatchVictory,
  fortunesFool,
];
