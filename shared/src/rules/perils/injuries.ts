import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { expose } from './exposure.ts';

/** A 1 on a d4 is a long-term injury, which is one that first aid cannot mend. */
export function rollInjury(play: Play, who: Combatant): void {
  const [kind] = play.roll(who, 'the kind of injury', 4).faces;
  const all = play.content.systems.get('injuries')?.perils ?? [];
  const table = all.filter(({ resolution }) => !resolution.firstAid === (kind === 1));
  const [face = 1] = play.roll(who, 'the injury', table.length).faces;
  const injury = table[face - 1];
  if (injury) expose(play, who, injury);
}
