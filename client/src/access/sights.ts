import {
  areAllies,
  bodiesIn,
  type Combatant,
  capitalized,
  centreOf,
  doorsBeside,
  FEET_PER_SQUARE,
  feetBetween,
  feetTo,
  type GameCommand,
  inScene,
  isFighting,
  itemOfLoose,
  listed,
  measureOf,
  movementLeft,
  planAttack,
  type Square,
  sees,
  shelterAt,
  spaceAt,
  spaceOf,
  speedOf,
  squareAt,
  terrainOf,
} from '@setpiece/shared';
import { type Move, walkTo } from '../battle/tools/moves.ts';
import { aimAt, shotAt } from '../battle/tools/shots.ts';
import { oddsOfPlan, percentOf } from '../hud/aim/odds.ts';
import { describeArea } from '../hud/describe-area.ts';
import { nearestFirst } from './pointing.ts';
import { describeCreature } from './readout.ts';
import { approach, type Looking, middleOf, type Shelter, sheltersFrom, squaresAtDoor, squaresBeside } from './ways.ts';
import { bearingOf, describeCover, describeMove, describeOffset, describeShot, sentences } from './words.ts';

interface Deed {
  /** Stays the same as the deed's words change, so that its button keeps the focus. */
  kind: 'attack' | 'move' | 'door';
  label: string;
  command: GameCommand;
}

/** One thing in the list, and what can be done about it. */
export interface Sight {
  id: string;
  text: string;
  deeds: Deed[];
}

/** Each entry costs a route and a line of fire, and nobody listens to more. */
const MOST_OF_A_KIND = 12;

const moving = (move: Move | undefined, where: string): Deed[] =>
  move?.command ? [{ kind: 'move', label: `Move ${where}: ${describeMove(move)}`, command: move.command }] : [];

function closingIn(looking: Looking, other: Combatant): Deed[] {
  const { actor, mode, scene } = looking;
  const gap = feetTo(actor, other) - FEET_PER_SQUARE;
  if (gap <= 0) return [];
  if (!scene.mapless) return moving(approach(looking, squaresBeside(looking, spaceOf(other))), `toward ${other.name}`);
  const feet = Math.min(gap, isFighting(actor) ? movementLeft(actor, mode) : speedOf(actor));
  const command: GameCommand = { do: 'shift', by: actor.id, feet, mode, toward: other.id };
  return feet > 0 && !looking.refusal(command)
    ? [{ kind: 'move', label: `Move toward ${other.name}: ${feet} ft`, command }]
    : [];
}

function creatureSight(looking: Looking, other: Combatant): Sight {
  const { actor, scene } = looking;
  const tool = areAllies(actor, other) ? undefined : aimAt(looking, actor, other);
  const command = tool && shotAt(actor, tool, other.id);
  const plan = command && planAttack(actor, command);
  const odds = plan && oddsOfPlan(plan);
  const chance = odds && percentOf(odds);
  const label = `Attack ${other.name}${chance ? `: ${chance}` : ''}`;
  return {
    id: other.id,
    text: sentences(
      describeCreature(other, undefined),
      `${feetTo(actor, other)} ft ${scene.mapless ? 'away' : bearingOf(actor, centreOf(spaceOf(other)))}`,
      !sees(actor, other) && 'Out of your sight',
      plan && describeShot(plan, chance),
    ),
    deeds: [...(command ? [{ kind: 'attack' as const, label, command }] : []), ...closingIn(looking, other)],
  };
}

/** "Half cover from Goon and Robber. No cover from Enforcer." */
function describeShelter(covers: Shelter['covers'], foes: Combatant[]): string {
  const phrases = covers.map((cover) => {
    const what = cover && [cover.name, cover.av !== undefined && `AV ${cover.av}`].filter(Boolean).join(', ');
    return `${describeCover(cover?.grade ?? 'none')}${what ? ` (${what})` : ''}`;
  });
  return sentences(
    ...[...new Set(phrases)].map((phrase) => {
      const from = foes.filter((_, index) => phrases[index] === phrase).map(({ name }) => name);
      return `${capitalized(phrase)} from ${listed(from)}`;
    }),
  );
}

function coverSights(looking: Looking, foes: Combatant[]): Sight[] {
  const { actor } = looking;
  if (foes.length === 0 || actor.now.aboard) return [];
  const here = foes.map((foe) => shelterAt(actor, actor.now.at, foe));
  return [
    { id: 'here', text: `Where you stand: ${describeShelter(here, foes)}`, deeds: [] },
    ...sheltersFrom(looking, foes).map(({ route: { to }, covers }) => ({
      id: String(to),
      text: `${describeOffset(actor.now.at, to)}: ${describeShelter(covers, foes)}`,
      deeds: moving(walkTo(looking, actor, to), 'to cover'),
    })),
  ];
}

const feetToSquare = ({ actor, world }: Looking, at: Square): number =>
  feetBetween(spaceOf(actor), spaceAt(at), measureOf(world));

const placeOf = (looking: Looking, at: Square): string =>
  `${feetToSquare(looking, at)} ft ${bearingOf(looking.actor, centreOf(spaceAt(at)))}`;

function doorSights(looking: Looking): Sight[] {
  const { world, scene, actor } = looking;
  const beside = doorsBeside(actor);
  return terrainOf(world, scene.id)
    .doors.map((door) => ({ door, feet: beside.includes(door) ? 0 : feetToSquare(looking, squareAt(middleOf(door))) }))
    .sort((a, b) => a.feet - b.feet)
    .slice(0, MOST_OF_A_KIND)
    .map(({ door, feet }) => {
      const bearing = bearingOf(actor, middleOf(door));
      const name = `the door to the ${bearing}`;
      const command: GameCommand = { do: 'use-door', by: actor.id, door: door.id, open: !door.open };
      return {
        id: door.id,
        text: `${door.open ? 'Open' : 'Closed'} door, ${feet ? `${feet} ft` : 'beside you, to the'} ${bearing}.`,
        deeds: beside.includes(door)
          ? [{ kind: 'door', label: `${door.open ? 'Close' : 'Open'} ${name}`, command }]
          : moving(approach(looking, squaresAtDoor(looking, door)), `toward ${name}`),
      };
    });
}

function groundSights(looking: Looking): Sight[] {
  const { world, scene } = looking;
  const { areas, devices, loot } = world.state;
  const told = (what: string, at: Square | undefined): string =>
    sentences(what, !scene.mapless && at && placeOf(looking, at));
  return [
    ...inScene(areas, scene.id).map((area) => ({
      id: area.id,
      text: told(describeArea(world, area), 'centre' in area ? area.centre : undefined),
      deeds: [],
    })),
    ...inScene(devices, scene.id).map(({ id, item, at }) => ({ id, text: told(`${item.name}, set`, at), deeds: [] })),
    ...inScene(loot, scene.id).map(({ id, gear, at }) => {
      const name = itemOfLoose(world, gear)?.name ?? 'Something';
      return {
        id,
        text: told(name, at),
        deeds: scene.mapless ? [] : moving(approach(looking, [at]), `toward ${name}`),
      };
    }),
  ];
}

/** All that the map shows around the actor, under its headings, nearest first. */
export function sightsOf(looking: Looking): [heading: string, sights: Sight[]][] {
  const { world, scene, actor } = looking;
  const others = nearestFirst(
    bodiesIn(world, scene.id).filter((who) => who !== actor),
    actor,
  );
  const foes = others.filter((who) => !areAllies(actor, who)).slice(0, MOST_OF_A_KIND);
  const allies = others.filter((who) => areAllies(actor, who)).slice(0, MOST_OF_A_KIND);
  const threats = foes.filter(({ now }) => now.status === 'up' && !now.helm);
  const lists: [string, Sight[]][] = [
    ['Opponents', foes.map((who) => creatureSight(looking, who))],
    ['Cover', scene.mapless ? [] : coverSights(looking, threats)],
    ['Doors', scene.mapless ? [] : doorSights(looking)],
    ['Allies', allies.map((who) => creatureSight(looking, who))],
    ['On the ground', groundSights(looking)],
  ];
  return lists.filter(([, sights]) => sights.length > 0);
}
