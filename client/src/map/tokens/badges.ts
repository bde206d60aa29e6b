import type { Condition, MoveMode, Point } from '@setpiece/shared';
import type { IconName } from '../../icons/index.ts';
import { COLOURS, circle, drawCapitals, drawIcon, type Pen, solid, TURN } from '../canvas/pen.ts';

export type Badge =
  | Condition
  | Exclude<MoveMode, 'run'>
  | 'riding'
  | 'airless'
  | 'ready'
  | 'shield'
  | 'hidden'
  | 'waiting'
  | 'safe'
  | 'suppressing'
  | 'surprised'
  | 'dodging';

const BADGE_RADIUS = 9.5;
const PLACES = 4;
const BACKGROUNDS: Partial<Record<Badge, string>> = { waiting: COLOURS.act, safe: COLOURS.safe };

function iconOfBadge(badge: Badge): IconName {
  if (badge === 'suppressing') return 'suppress';
  return badge === 'dodging' ? 'dodge' : badge;
}

/** From the top right, anticlockwise round the token, which leaves its foot to the name plate. */
export function drawBadges(pen: Pen, badges: readonly Badge[], orbit: number): void {
  const overflows = badges.length > PLACES;
  for (const [index, badge] of badges.slice(0, PLACES).entries()) {
    const angle = -TURN / 8 - (index * BADGE_RADIUS * 2) / orbit;
    const at: Point = [Math.cos(angle) * orbit, Math.sin(angle) * orbit];
    const counts = overflows && index === PLACES - 1;
    solid(pen, circle(at, BADGE_RADIUS), (!counts && BACKGROUNDS[badge]) || COLOURS.text, 1.6);
    if (counts) drawCapitals(pen, `+${badges.length - index}`, at, 12, COLOURS.ink);
    else drawIcon(pen, iconOfBadge(badge), at, 13, COLOURS.ink);
  }
}
