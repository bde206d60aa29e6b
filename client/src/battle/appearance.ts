import { CONDITIONS, type Combatant, type Condition, has, inScene, levelOf, maxHpOf, titleOf } from '@setpiece/shared';
import type { Badge } from '../map/index.ts';

export const healthOf = (who: Combatant): number => who.now.hp / Math.max(1, maxHpOf(who));

/** Heroes go by their first name where room is short. */
export const shortName = (who: Combatant): string =>
  who.sheet.is === 'hero' ? (who.name.split(' ')[0] ?? who.name) : who.name;

export interface Mark {
  badge: Badge;
  name: string;
}

function conditionMark(who: Combatant, condition: Condition): Mark {
  const level = condition === 'exhaustion' || condition === 'intoxication' ? ` ${levelOf(who, condition)}` : '';
  return { badge: condition, name: `${titleOf(condition)}${level}` };
}

/** What is worth showing on its token, the most telling first. Conditions that others imply are left out. */
export function marksOf(who: Combatant): Mark[] {
  const { now, world } = who;
  const hidden: Mark[] = now.hidden ? [{ badge: 'hidden', name: 'Hidden' }] : [];
  if (now.status !== 'up') return hidden;
  const isSuppressing = inScene(world.state.areas, now.scene).some(
    (area) => area.is === 'field-of-fire' && area.shooter === who.id,
  );
  return [
    ...hidden,
    ...CONDITIONS.filter((condition) => levelOf(who, condition) > 0).map((condition) => conditionMark(who, condition)),
    ...(['surprised', 'dodging'] as const)
      .filter((id) => has(who, id))
      .map((badge) => ({ badge, name: titleOf(badge) })),
    ...(isSuppressing ? [{ badge: 'suppressing' as const, name: 'Suppressing' }] : []),
  ];
}
