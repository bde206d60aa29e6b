import type { Bout, Peril, TimeSpan } from '../../model/index.ts';
import { definePeril, span } from './define.ts';

const disease = definePeril('disease');

const infects = (dc: number): Peril['effect']['save'] => ({ ability: 'con', dc, success: 'avoids' });

const recoverOrDie = (every: TimeSpan): Bout => ({
  every,
  fromStage: 1,
  roll: { ability: 'con', dc: 15 },
  success: 'ends',
  tally: { of: 'failures', count: 3, harm: { fate: 'dies' } },
});

const FULL_MOON = { note: 'The moon is full. For three nights the victim is a Werewolf, in your hands.' };

export const diseases: Peril[] = [
  disease('Epidemic Hantavirus', {
    trigger: { text: 'Breathing the dust of rodents’ nests.' },
    effect: {
      save: infects(15),
      stages: [{ after: span(2, 'week'), symptoms: { text: 'Fever and a splitting head.', conditions: ['sickened'] } }],
      bouts: [recoverOrDie(span(4, 'week'))],
    },
    resolution: { text: 'A hospital sees the patient through it.', care: span(4, 'week') },
  }),
  disease('Lycanthropy', {
    trigger: { text: 'A werewolf’s bite.' },
    effect: {
      save: infects(15),
      stages: [{ after: span('1d29', 'day'), harm: FULL_MOON, symptoms: { text: 'Nights that leave no memory.' } }],
      bouts: [{ every: span(29, 'day'), fromStage: 1, harm: FULL_MOON }],
    },
    resolution: { text: 'If the GM allows a cure: survive a Deadly Poison of wolfsbane, or kill the one that bit.' },
  }),
  disease('Plague', {
    trigger: { text: 'Flea bites, or close contact with the sick.' },
    effect: {
      save: infects(15),
      stages: [{ after: span('2d4', 'day'), symptoms: { text: 'Fever and swellings.', conditions: ['sickened'] } }],
      bouts: [recoverOrDie(span(1, 'week'))],
    },
    resolution: { text: 'Common antibiotics work.', care: span(1, 'week') },
  }),
  disease('Zombie Virus', {
    trigger: { text: 'A zombie’s bite.' },
    effect: {
      save: infects(20),
      stages: [
        { after: span(3, 'minute'), symptoms: { text: 'The flesh blackens around the bite.' } },
        { after: span(57, 'minute'), symptoms: { text: 'Pale, feverish and red-eyed.', conditions: ['sickened'] } },
        // The book's 6d6 hours run from the bite, and one of them has gone by.
        { after: span('6d6-1', 'hour'), harm: { fate: 'dies', note: 'The body rises as a Zombie.' }, symptoms: {} },
      ],
      bouts: [{ every: span(6, 'hour'), roll: { ability: 'con', dc: 20 }, success: 'ends' }],
    },
    resolution: { text: 'No treatment helps.' },
  }),
];
