import type { Draft } from 'immer';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty } from '../../engine/world.ts';
import type { Ailment, Id, Peril } from '../../model/index.ts';

export const ailmentsOf = (who: Combatant): Ailment[] => who.now.effects.flatMap(({ ailment }) => ailment ?? []);

export const ailmentOf = (who: Combatant, id: Id): Ailment | undefined =>
  ailmentsOf(who).find((ailment) => ailment.id === id);

/** Players cannot tell what is at work before it shows, nor ever name a stranger's disease or curse. */
export function isUndiagnosed(who: Combatant, { id, kind }: Peril): boolean {
  const ailment = ailmentOf(who, id);
  return !!ailment && (!ailment.symptoms || (!isOfParty(who) && (kind === 'disease' || kind === 'curse')));
}

/** What its harm is put down to, in words that players may read. */
export const causeOf = (who: Combatant, peril: Peril): string =>
  isUndiagnosed(who, peril) ? 'Unknown cause' : peril.name;

/** It does nothing once the ailment is over. */
export function changeAilment(play: Play, who: Combatant, id: Id, recipe: (ailment: Draft<Ailment>) => unknown): void {
  play.change(who, ({ effects }) => {
    for (const { ailment } of effects) if (ailment?.id === id) recipe(ailment);
  });
}
