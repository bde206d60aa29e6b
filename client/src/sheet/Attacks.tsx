import {
  attackSums,
  controls,
  describeDamage,
  describeItem,
  heroSheetOf,
  rocketFor,
  termsOf,
  titleOf,
  totalOf,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { select } from '../battle/store.ts';
import { armsOf } from '../battle/tools/shots.ts';
import { attackWith } from '../hud/actions/attacks.ts';
import { bonusOf } from '../hud/aim/odds.ts';
import { openSheet } from './index.tsx';
import { describeSum, describeTerms, Line, Section, type SheetProps } from './parts.tsx';

/** A click puts the sheet away and takes aim. */
export function Attacks({ acting }: SheetProps): ReactElement {
  const { actor: who, seat } = acting;
  return (
    <Section title="Attacks">
      {armsOf(who).map((weapon) => {
        const { gear, item } = weapon;
        const { toHit, damage, pv } = attackSums(who, weapon);
        const aim = attackWith(acting, weapon);
        const dice = rocketFor(who, item)?.item.damage ?? describeDamage(damage);
        const figures = describeItem({ ...item, damage: dice, pv: pv.length > 0 ? totalOf(termsOf(pv)) : undefined });
        const lots = damage.lots.map((lot) => `${lot.source ?? 'Weapon'} ${lot.dice}`);
        const sums = [
          `To hit: ${describeSum(toHit)}`,
          lots.length > 0 && `Damage: ${[...lots, describeTerms(damage.terms)].filter(Boolean).join(', ')}`,
          pv.length > 1 && `PV: ${describeSum(pv)}`,
        ];
        function perform(): void {
          openSheet(undefined);
          select(who.id);
          aim.perform();
        }
        return (
          <Line
            key={gear.id}
            name={`${item.name} · ${figures}`}
            figure={bonusOf(toHit)}
            sum={sums.filter(Boolean).join(' · ')}
            action={{
              ...aim,
              perform,
              refusal: controls(seat, who.id) ? aim.refusal : `${who.name} is not yours to play.`,
            }}
          />
        );
      })}
      <p className="small soft">Trained in: {heroSheetOf(who).equipment.map(titleOf).join(', ') || 'no'} equipment.</p>
    </Section>
  );
}
