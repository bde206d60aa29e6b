import {
  type Combatant,
  type CoverGrade,
  centreOf,
  FEET_PER_SQUARE,
  isVehicle,
  listed,
  maxHpOf,
  type Plan,
  type Point,
  type Square,
  spaceOf,
} from '@setpiece/shared';
import { shortName } from '../battle/appearance.ts';
import type { Move } from '../battle/tools/moves.ts';
import { vehicleNote } from '../vehicles/status.ts';

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? [/[.!?”]$/.test(part) ? part : `${part}.`] : [])).join(' ');

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** North is the top of the map. */
export function bearingOf(from: Combatant, [toX, toY]: Point): string {
  const [x, y] = centreOf(spaceOf(from));
  if (toX === x && toY === y) return 'away';
  return COMPASS.at(Math.round(Math.atan2(toY - y, toX - x) / (Math.PI / 4))) ?? 'away';
}

/** "10 ft east, 5 ft north", which follows the arrow keys press by press. */
export function describeOffset([x, y]: Square, [toX, toY]: Square): string {
  const leg = (squares: number, more: string, less: string): string[] =>
    squares === 0 ? [] : [`${Math.abs(squares) * FEET_PER_SQUARE} ft ${squares > 0 ? more : less}`];
  return [...leg(toX - x, 'east', 'west'), ...leg(toY - y, 'south', 'north')].join(', ') || 'Here';
}

export const describeCover = (grade: CoverGrade): string => `${grade === 'none' ? 'no' : grade} cover`;

export const describeShot = ({ attack, cover }: Plan, chance: string | undefined): string =>
  `${chance ? `${chance} to hit` : 'Attack'} with ${attack.weapon.name}, against ${describeCover(cover.grade)}`;

const QUARTERS = [
  'no health left',
  'up to a quarter of its health',
  'up to half of its health',
  'up to three-quarters of its health',
  'over three-quarters of its health',
];

/** Players know an NPC's hit points only in quarters. */
export function describeHealth(who: Combatant): string {
  const { status, hp } = who.now;
  if (isVehicle(who)) return ['vehicle', vehicleNote(who)].filter(Boolean).join(', ');
  if (status !== 'up') return status;
  return (who.sheet.is === 'glimpse' && QUARTERS[hp]) || `${hp} of ${maxHpOf(who)} hit points`;
}

export const describeMove = ({ feet, provokes }: Move): string =>
  `${feet} ft${provokes.length > 0 ? `, provoking ${listed(provokes.map(shortName))}` : ''}`;
