import type { Effect } from '../model/index.ts';

/** A victim knows what it has once that shows, and never what is to come. */
export function asFelt(effect: Effect): Effect[] {
  if (!effect.ailment) return [effect];
  const { course: _, ...ailment } = effect.ailment;
  return ailment.symptoms ? [{ ...effect, ailment }] : [];
}
