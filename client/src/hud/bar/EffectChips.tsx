import { type Combatant, counted, featuresOf, maybeCombatant } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Pressable } from '../../ui/index.ts';

/** Its conditions and passing effects, each with where it came from and when it ends. */
export function EffectChips({ who }: { who: Combatant }): ReactElement {
  const effects = featuresOf(who).flatMap(({ feature, effect }) => (effect ? [{ feature, effect }] : []));
  return (
    <div className="row bar-effects">
      {effects.map(({ feature, effect: { level, source, cause, ends, note, partOf } }) => {
        const from = [cause, maybeCombatant(who.world, source)?.name].filter(Boolean).join(', ');
        const timer = maybeCombatant(who.world, ends?.of)?.name;
        const until = ends && timer && `Until ${timer} has ${ends.at}ed ${counted(ends.turns, 'more turn')}.`;
        return (
          <Pressable
            key={`${feature.id} ${source} ${partOf}`}
            className="chip"
            tooltip={[feature.summary, note && `“${note}”`, from && `From ${from}.`, until].filter(Boolean).join(' ')}
          >
            {feature.name} {level}
          </Pressable>
        );
      })}
    </div>
  );
}
