import { defineFeature } from '../../engine/features/hooks.ts';
import { advantage } from '../../engine/modifiers.ts';
import type { System } from '../../engine/packs.ts';
import { ABILITIES, type Harm, type Peril, type Stage, type Symptoms } from '../../model/index.ts';
import { definePeril, span } from './define.ts';

const drug = definePeril('poison');

const HOURS_PER_LEVEL = 2;
const OVERDOSE_DC = 13;

type Dose = Symptoms & { harm?: Harm };
type Overdose = Pick<Peril, 'effect' | 'resolution'>;

interface Category {
  doses: Dose[];
  overdose: Overdose;
  addiction?: { dc: number; withdrawal: Dose };
}

const stageOf = ({ harm, ...symptoms }: Dose): Stage => ({ symptoms, ...(harm && { harm }) });

const passing = (dose: Dose): Overdose => ({
  effect: { stages: [stageOf(dose)] },
  resolution: { lasts: span(8, 'hour'), firstAid: OVERDOSE_DC },
});

const lethal = (symptoms: Symptoms): Overdose => ({
  effect: { stages: [{ symptoms }, { after: span(1, 'hour'), harm: { fate: 'drops' }, symptoms }] },
  resolution: { lasts: span(8, 'hour'), firstAid: OVERDOSE_DC, care: span(1, 'hour') },
});

function perilsOf(name: string, { doses, overdose, addiction }: Category): Peril[] {
  const taken = [
    ...doses.map((dose, index) =>
      drug(`${name}, level ${index + 1}`, {
        trigger: {},
        effect: { stages: [stageOf(dose)] },
        resolution: { lasts: span(HOURS_PER_LEVEL * (index + 1), 'hour') },
      }),
    ),
    drug(`${name}, overdose`, { trigger: {}, ...overdose }),
  ];
  if (!addiction) return taken;
  return [
    ...taken,
    drug(`${name}, habit`, {
      trigger: { text: 'Regular use.' },
      effect: {
        stages: [{ symptoms: { text: 'A regular user.' } }, { after: 'bout', symptoms: { text: 'Addicted.' } }],
        bouts: [{ every: span(1, 'week'), roll: { dc: addiction.dc }, tally: { of: 'failures', count: 1 } }],
      },
      resolution: { text: 'An addict who stops goes into withdrawal.' },
    }),
    drug(`${name}, withdrawal`, {
      trigger: { text: 'An addict stops.' },
      effect: { stages: [{ after: span(48, 'hour'), ...stageOf(addiction.withdrawal) }] },
      resolution: { lasts: span(32, 'day') },
    }),
  ];
}

const trusting = defineFeature('effect')('Trusting', 'Advantage on saves against fear.', {
  save: ({ against }) => against === 'frightened' && advantage(),
});

const SICK: Symptoms = { conditions: ['sickened'] };
const FOGGED: Symptoms = { checks: ['dex', 'int', 'wis'], saves: ['dex', 'int', 'wis'] };
const SLOWED: Symptoms = { checks: ['dex', 'int'], saves: ['dex', 'int'] };
const OPEN: Symptoms = { saves: ['int', 'wis'], riders: [trusting.id] };

const CATEGORIES: Record<string, Category> = {
  Cannabinoids: {
    doses: [{ text: 'Relaxed.' }, FOGGED, { ...FOGGED, harm: { exhaustion: 2 } }],
    overdose: passing({ ...FOGGED, text: 'Paranoid.', harm: { exhaustion: 2 } }),
    addiction: { dc: 5, withdrawal: { text: 'Headaches and a short temper.' } },
  },
  Depressants: {
    doses: [{ text: 'Light-headed.' }, { harm: { intoxication: 1, tempHp: '1d8' } }, { harm: { intoxication: 2 } }],
    overdose: {
      effect: {
        save: { ability: 'con', dc: OVERDOSE_DC, success: 'resists' },
        harm: { intoxication: 3 },
        ifFailed: { intoxication: 4 },
      },
      resolution: {},
    },
    addiction: { dc: 5, withdrawal: SICK },
  },
  Dissociatives: {
    doses: [{ checks: ['int', 'wis'] }, { ...SICK, bars: ['bonus'] }, { conditions: ['stunned'] }],
    overdose: passing({ conditions: ['stunned'], harm: { note: 'It may bring psychosis or death, as you choose.' } }),
    addiction: { dc: 5, withdrawal: SICK },
  },
  Empathogens: {
    doses: [OPEN, OPEN, { saves: [...ABILITIES] }],
    overdose: passing(SICK),
    addiction: { dc: 5, withdrawal: { text: 'Low and lonely.' } },
  },
  Opioids: {
    doses: [
      { ...SLOWED, harm: { tempHp: '2d8' } },
      { ...SLOWED, harm: { tempHp: '2d8', exhaustion: 3 } },
      { conditions: ['unconscious'] },
    ],
    overdose: lethal({ conditions: ['unconscious'] }),
    addiction: { dc: 10, withdrawal: SICK },
  },
  Psychedelics: {
    doses: [{ text: 'The world shimmers.' }, SICK, { ...SICK, text: 'The visions seem real.' }],
    overdose: passing({ ...SICK, text: 'Lost in visions.' }),
  },
  Steroids: {
    doses: [{ text: 'Swelling goes down.' }, { text: 'Sleepless and quarrelsome.' }],
    overdose: passing({ text: 'The heart labours.', harm: { note: 'Rarely, the heart fails, as you choose.' } }),
  },
  Stimulants: {
    doses: [
      { text: 'Wide awake.', harm: { exhaustion: -1 } },
      { rest: 'none', saves: ['int', 'wis'], harm: { exhaustion: -3, tempHp: '1d8' } },
      { ...SICK, rest: 'none', saves: ['int', 'wis', 'cha'], harm: { exhaustion: -3, tempHp: '2d8' } },
    ],
    overdose: lethal({ ...SICK, text: 'A racing heart, and tremors.' }),
    addiction: { dc: 10, withdrawal: { keepsExhaustion: 1, harm: { exhaustion: 1 } } },
  },
};

export const drugs: System = {
  id: 'drugs',
  name: 'Drugs',
  summary: 'Eight kinds, with doses, overdose, addiction and withdrawal, given from a creature’s token.',
  everyone: defineFeature('effect')('Open to Drugs', 'Drugs can affect it.', { brings: [trusting] }),
  perils: Object.entries(CATEGORIES).flatMap(([name, category]) => perilsOf(name, category)),
};
