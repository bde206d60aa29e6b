import type { Bonus, Extra, HeroSheet } from '../../model/index.ts';
import { bonus, type Contribution, ofKind, totalOf } from '../modifiers.ts';
import type { Attack } from './facts.ts';
import type { Feature } from './feature.ts';

function featureOf({ name, summary = '', bonuses }: Extra, id: string, mark = ''): Feature {
  const on = (...targets: (Bonus['to'] | false | undefined)[]): Contribution[] =>
    bonuses
      .filter(({ to }) => targets.includes(to))
      .map(({ gives }) => (typeof gives === 'number' ? bonus(gives) : { is: gives }));
  const figure = (target: Bonus['to']): { is: 'bonus'; value: number }[] => ofKind(on(target), 'bonus');
  const kindOf = ({ isMelee }: Attack): Bonus['to'] => (isMelee ? 'melee-attacks' : 'ranged-attacks');
  return {
    id,
    name: name + mark,
    kind: 'trait',
    summary,
    automated: true,
    optional: false,
    check: ({ ability, skill, purpose }) =>
      on('checks', `${ability}-checks`, skill, purpose === 'initiative' && purpose),
    save: ({ ability }) => on('saves', ability && `${ability}-saves`),
    deathSave: () => on('death-saves'),
    attack: ({ attack }) => on('attacks', kindOf(attack)),
    damage: () => figure('damage'),
    penetration: () => figure('penetration'),
    defense: () => figure('defense'),
    speed: () => figure('speed'),
    maxHp: () => figure('hit-points'),
    carriesMore: totalOf(figure('bulk-limit')),
  };
}

const made = new WeakMap<HeroSheet, Feature[]>();

/** What has been written onto a sheet, as features like any other. */
export function extrasOf(sheet: HeroSheet): Feature[] {
  const counted = (extras: readonly Extra[] = []): Extra[] => extras.filter(({ off }) => !off);
  const features = made.get(sheet) ?? [
    ...counted(sheet.extras).map((extra, place) => featureOf(extra, `extra:${place}`)),
    ...counted(sheet.adjustments).map((extra, place) => featureOf(extra, `adjustment:${place}`, ' (GM)')),
  ];
  made.set(sheet, features);
  return features;
}
