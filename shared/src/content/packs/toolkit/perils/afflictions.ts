import { defineFeature } from '../../../../engine/features/hooks.ts';
import { bonus, termsOf, totalOf } from '../../../../engine/modifiers.ts';
import { tellFigures, words } from '../../../../engine/narration.ts';
import type { Bout, Peril, Stage } from '../../../../model/index.ts';
import { checkBonuses, isTrainedIn, proficiencyOf } from '../../../../rules/creatures/stats.ts';
import { changeCourse, endAilment, roundsIn } from '../../../../rules/perils/course.ts';
import { definePeril, hurts, span } from '../../../perils/define.ts';

const [curse, disease] = [definePeril('curse'), definePeril('disease')];

const con = (dc: number): NonNullable<Bout['roll']> => ({ ability: 'con', dc });

const A_DAY = span(24, 'hour');

export const luckless = defineFeature('effect')(
  'Luckless',
  'No proficiency bonus on attacks and checks. A natural 20 on one ends the curse, and a 1 adds a day.',
  {
    check({ self, ability, skill }) {
      const trained =
        totalOf(termsOf(checkBonuses(self, ability, skill))) - totalOf(termsOf(checkBonuses(self, ability)));
      return trained > 0 && bonus(-trained);
    },
    attack: ({ self, attack }) => isTrainedIn(self, attack.weapon.category) && bonus(-proficiencyOf(self)),
    onRolled({ play, self, effect, kind, face }) {
      const id = effect?.partOf;
      if (!id || (kind !== 'attack' && kind !== 'check')) return undefined;
      if (face === 20) endAilment(play, self, id);
      if (face !== 1) return undefined;
      const more = roundsIn(play, self, A_DAY);
      changeCourse(play, self, id, (it) => it.endsAt && Object.assign(it, { endsAt: it.endsAt + more }));
      tellFigures(play, self, words`${self}’s bad luck will last another day.`);
      return undefined;
    },
  },
);

const failingSight: Stage[] = [1, 2, 3, 4].map((blur) => ({
  after: blur === 1 ? span(1, 'day') : 'long-rest',
  symptoms: { text: 'The eyes weep blood.', blur },
}));

export const afflictions: Peril[] = [
  curse('Curse of Lycanthropy', {
    trigger: { text: 'A werecreature’s bite.' },
    effect: {
      save: { ...con(15), success: 'avoids' },
      stages: [
        { after: A_DAY, symptoms: { text: 'Dreams of running on four legs.' } },
        {
          after: span(29, 'day'),
          harm: { note: 'It changes each night now, in your hands.' },
          symptoms: { text: 'Nights half remembered.' },
        },
        { after: 'bout', symptoms: { text: 'A true lycanthrope, in command of the change.' } },
      ],
      bouts: [{ every: span(7, 'day'), fromStage: 2, roll: con(15), tally: { of: 'successes', count: 3 } }],
    },
    resolution: { text: 'It can be lifted before the first change, and afterward only by a miracle.' },
  }),
  curse('Curse of Misfortune', {
    trigger: { text: 'Stealing cursed treasure.' },
    effect: {
      text: 'No proficiency bonus on attacks and checks.',
      stages: [{ symptoms: { text: 'Nothing goes right.', riders: [luckless.id] } }],
    },
    resolution: { text: 'A natural 20 ends it, as does giving a week’s gains to the needy.', lasts: A_DAY },
  }),
  curse('Mummy Rot', {
    trigger: { text: 'A mummy’s touch, or an even chance for each minute among its remains.' },
    effect: {
      stages: [{ symptoms: { text: 'The flesh flakes away.', bars: ['heal'] } }],
      bouts: [{ every: 'long-rest', roll: con(13), harm: { withers: '2d6' } }],
    },
    resolution: { text: 'Medicine is no use: the curse must be lifted.' },
  }),
  disease('Cackle Fever', {
    trigger: { text: 'Being near a victim.' },
    effect: {
      save: { ...con(10), success: 'avoids' },
      spreads: 10,
      stages: [
        {
          after: span('1d4', 'hour'),
          harm: { exhaustion: 1 },
          symptoms: { text: 'Fever and giggles.', keepsExhaustion: 1 },
        },
      ],
      bouts: [
        { every: 'stress', fromStage: 1, roll: con(13), harm: { ...hurts('1d10', 'psychic'), fit: 'incapacitated' } },
        {
          every: 'long-rest',
          fromStage: 1,
          roll: con(13),
          success: 'weakens',
          tally: { of: 'failures', count: 3, harm: { note: 'It gains a random indefinite dread.' } },
        },
      ],
    },
    resolution: { text: 'It is cured when its DC falls to 0.' },
  }),
  disease('Sewer Plague', {
    trigger: { text: 'Filth, or the bite of what lives in it.' },
    effect: {
      save: { ...con(11), success: 'avoids' },
      stages: [
        {
          after: span('1d4', 'day'),
          harm: { exhaustion: 1 },
          symptoms: { text: 'Cramps and weariness.', rest: 'poor', keepsExhaustion: 6 },
        },
      ],
      bouts: [{ every: 'long-rest', fromStage: 1, roll: con(11), harm: { exhaustion: 1 }, success: 'eases' }],
    },
    resolution: { text: 'It ends with the last level of Exhaustion.' },
  }),
  disease('Sight Rot', {
    trigger: { text: 'Drinking tainted water.' },
    effect: {
      save: { ...con(15), success: 'avoids' },
      stages: [
        ...failingSight,
        { after: 'long-rest', harm: { condition: 'blinded' }, symptoms: { text: 'Sight is gone.' } },
      ],
    },
    resolution: { text: 'Eyebright ointment treats it.', doses: 3 },
  }),
];
