import type { Draft } from 'immer';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Ailment, Id } from '../../model/index.ts';

export const ailmentsOf = (who: Combatant): Ailment[] => who.now.effects.flatMap(({ ailment }) => ailment ?? []);

export const ailmentOf = (who: Combatant, id: Id): Ailment | undefined =>
  ailmentsOf(who).find((ailment) => ailment.id === id);

/** It does nothing once the ailment is over. */
export function changeAilment(play: Play, who: Combatant, id: Id, recipe: (ailment: Draft<Ailment>) => unknown): void {
  play.change(who, ({ effects }) => {
    for (const { ailment } of effects) if (ailment?.id === id) recipe(ailment);
  });
}
