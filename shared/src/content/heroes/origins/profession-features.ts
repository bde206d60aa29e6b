import type { Behaviour } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { disadvantage, resist } from '../../../engine/modifiers.ts';
import { easeExhaustion } from '../../../rules/creatures/effects.ts';
import { hitDiceLeft } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { spendHitDice } from '../../../rules/harm/healing.ts';
import { unless } from '../../../rules/rule.ts';
import { cannotHelp, help } from '../../../rules/turns/actions.ts';
import { advantageWhen, claimed, isClaimed, rolling } from '../claims.ts';
import { expertise } from '../define.ts';
import { special } from './define.ts';

const byIntellect: Behaviour['checksWith'] = (at) => isClaimed(at) && { ability: 'int' };

export const debate = special('Debate', 'On academic matters, Persuasion has advantage and may use Intelligence.', {
  ...advantageWhen('on an academic matter', rolling('persuasion')),
  checksWith: byIntellect,
});

export const dangerousMind = special(
  'Dangerous Mind',
  'When you cite the law, Intimidation and Persuasion may use Intelligence.',
  { claim: (at) => rolling('intimidation', 'persuasion')(at) && 'citing the law', checksWith: byIntellect },
);

const knownToPolice = special(
  'Known to the Police',
  'Disadvantage on Charisma checks with police and guards who know your record.',
  claimed('with police or guards who know your record', rolling('cha'), disadvantage),
);

export const criminalRecord = special('Criminal Record', 'Advantage on Charisma checks with the underworld.', {
  ...advantageWhen('with the underworld', rolling('cha')),
  includes: [knownToPolice],
});

export const safetyFirst = special('Safety First', 'Half damage when your vehicle crashes.', {
  protection: ({ damage }) => damage.crash && resist(),
});

export const emergencyMedicine = special('Emergency Medicine', 'An ally whom you stabilize may spend a Hit Die.', {
  optional: true,
  onStabilizing({ play, feature, patient }) {
    if (hitDiceLeft(patient) > 0 && offer(play, { self: patient, feature }, 'Spend a Hit Die?'))
      spendHitDice(play, patient, 1);
  },
});

export const investigativeExpertise = special('Investigative Expertise', 'Expertise in Investigation or Security.', {
  grants: [expertise(1, 'investigation', 'security')],
});

export const scienceLessons = special('Science Lessons', 'You can Help anyone who hears you, by phone too.', {
  helpsByVoice: true,
});

export const allNighter = special('All-Nighter', 'Once between long rests, shake off a level of Exhaustion.', {
  uses: { count: 1, per: 'long-rest' },
  use: {
    cost: 'free',
    check: ({ self }) => unless(has(self, 'exhaustion'), `${self.name} has no Exhaustion.`),
    run: ({ play, self }) => easeExhaustion(play, self),
  },
});

export const experiencedDriver = special(
  'Experienced Driver',
  'A vehicle that you drive is spared the −2 of Body Damage, Loss of Control and Loss of Power.',
  { nursesVehicles: true },
);

export const managementMaterial = special('Management Material', 'Once between rests, Help as a bonus action.', {
  uses: { count: 1, per: 'short-rest' },
  use: {
    cost: 'bonus',
    target: { is: 'creature', range: 5 },
    check: ({ self, target }) => target && cannotHelp(self, target),
    run: ({ play, self, target }) => target && help(play, self, target),
  },
});
