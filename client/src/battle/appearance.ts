import {
  CONDITIONS,
  type Combatant,
  type Condition,
  describeHeight,
  has,
  heightOf,
  type Id,
  inScene,
  lacksAir,
  levelOf,
  maxHpOf,
  mountOf,
  titleOf,
} from '@setpiece/shared';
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

const MODE_NAMES = { climb: 'Climbing', swim: 'Swimming', fly: 'Flying', burrow: 'Burrowing' };

/** A rider's height and mode are its mount's or its vehicle's, and show there. */
function bearingMarks(who: Combatant): Mark[] {
  const [{ mode = 'run' }, height] = [who.now, heightOf(who)];
  if (who.now.aboard || (who.now.helm && height === 0)) return [];
  if (mountOf(who)) return [{ badge: 'riding', name: 'Riding' }];
  const badge = mode === 'run' ? 'climb' : mode;
  return height !== 0 || mode !== 'run' ? [{ badge, name: height ? describeHeight(height) : MODE_NAMES[badge] }] : [];
}

const STANCES: [effect: string, badge: Badge][] = [
  ['surprised', 'surprised'],
  ['dodging', 'dodging'],
  ['readied', 'ready'],
  ['crouching', 'shield'],
];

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
    ...bearingMarks(who),
    // Players do not know what an NPC breathes.
    ...((who.sheet.is === 'glimpse' ? has(who, 'without-air') : lacksAir(who))
      ? [{ badge: 'airless' as const, name: 'No air' }]
      : []),
    ...CONDITIONS.filter((condition) => levelOf(who, condition) > 0).map((condition) => conditionMark(who, condition)),
    ...STANCES.filter(([effect]) => has(who, effect)).map(([effect, badge]) => ({ badge, name: titleOf(effect) })),
    ...(isSuppressing ? [{ badge: 'suppressing' as const, name: 'Suppressing' }] : []),
  ];
}

/** A player's view has its NPCs in no telling order, so lists go by name. */
export const byName = (one: Combatant, other: Combatant): number =>
  one.name.localeCompare(other.name, 'en', { numeric: true });

/** A token, and those that it carries. */
export const tokensOf = ({ id, world }: Combatant): Id[] => [
  id,
  ...Object.values(world.state.creatures)
    .filter(({ riding, aboard }) => riding === id || aboard?.vehicle === id)
    .map((rider) => rider.id),
];
