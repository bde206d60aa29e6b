import type { Bout, Peril, Stage } from '../../model/index.ts';
import { definePeril, hurts, type PerilParts, span } from './define.ts';

const GRADES = [
  { dc: 12, grade: 0 },
  { dc: 14, grade: 1 },
  { dc: 16, grade: 2 },
] as const;

type Strength = (typeof GRADES)[number];

const inThreeStrengths = (
  name: string,
  delivery: string,
  parts: (strength: Strength) => Omit<PerilParts, 'trigger'>,
  strengths = ['Weak', 'Dangerous', 'Deadly'],
): Peril[] =>
  GRADES.map((strength) =>
    definePeril('poison')(`${strengths[strength.grade]} ${name}`, { trigger: { text: delivery }, ...parts(strength) }),
  );

const saveEnds = (every: Bout['every'], dc: number, dice?: string): Bout => ({
  every,
  roll: { ability: 'con', dc },
  success: 'ends',
  ...(dice && { harm: hurts(dice, 'poison') }),
});

const SICKENED: Stage[] = [{ symptoms: { conditions: ['sickened'] } }];
const ANTIDOTE = 'An antidote stops it.';
const USUAL_DICE = ['1d6', '4d6', '6d6'] as const;

export const poisons: Peril[] = [
  ...inThreeStrengths('Poison', 'Touched, swallowed, breathed in, or through a wound.', ({ dc, grade }) => ({
    effect: { stages: [{ symptoms: {} }], bouts: [saveEnds('turn', dc, USUAL_DICE[grade])] },
    resolution: { text: ANTIDOTE, firstAid: dc },
  })),
  ...inThreeStrengths('Radiation', 'Touched, swallowed or breathed in.', ({ dc, grade }) => ({
    effect: {
      save: { ability: 'con', dc, success: 'avoids' },
      harm: hurts(USUAL_DICE[grade], 'poison'),
      stages: SICKENED,
      bouts: [
        saveEnds((['turn', span(1, 'day'), span(1, 'week')] as const)[grade], dc),
        ...(grade === 2 ? [{ every: span(1, 'day'), harm: hurts('6d6', 'poison') }] : []),
      ],
    },
    resolution: { firstAid: dc, lasts: [span(1, 'hour'), span(30, 'day'), span(365, 'day')][grade] },
  })),
  ...inThreeStrengths('Toxin', 'Swallowed or breathed in.', ({ dc, grade }) => {
    const dice = (['1d6', '3d6', '5d6'] as const)[grade];
    return {
      effect: {
        save: { ability: 'con', dc, success: 'halves' },
        harm: hurts(dice, 'poison'),
        stages: SICKENED,
        bouts: [saveEnds('turn', dc, dice)],
      },
      resolution: { text: ANTIDOTE, firstAid: dc, lasts: span(grade === 2 ? 10 : 1, 'day') },
    };
  }),
  ...inThreeStrengths(
    'Tranquilizer',
    'Breathed in, or through a wound.',
    ({ dc, grade }) => ({
      effect: { save: { ability: 'con', dc, success: 'avoids' }, harm: { intoxication: grade + 1, fleeting: true } },
      resolution: {},
    }),
    ['Weak', 'Moderate', 'Strong'],
  ),
  ...inThreeStrengths('Venom', 'Through a wound.', ({ dc, grade }) => ({
    effect: {
      save: { ability: 'con', dc, success: 'halves' },
      harm: hurts((['2d6', '6d6', '10d6'] as const)[grade], 'poison'),
    },
    resolution: {},
  })),
];
