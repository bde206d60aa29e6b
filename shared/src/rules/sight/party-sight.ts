import { has } from '../../engine/features/hooks.ts';
import { type Sentence, tellAsSeen } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, everyoneIn, isOfParty, partyIn, recordOf, type World } from '../../engine/world.ts';
import { squaresOf } from '../../geometry/grid.ts';
import { isNear, Region } from '../../geometry/region.ts';
import { type Creature, type Id, isSameList, type Scene, type Square, type State } from '../../model/index.ts';
import { sceneOf, spaceOf, stanceOf, WIDEST_SPAN } from '../space/scene.ts';
import { exploredIn, fogModeOf } from './explored.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { seesPlace } from './sight.ts';

interface Lookout {
  viewer: Combatant;
  outlook: Outlook;
}

let latest: { world: World; state: State; scene: Id; lookouts: Lookout[] } | undefined;

export function lookoutsIn(world: World, scene: Id): readonly Lookout[] {
  if (latest?.world === world && latest.state === world.state && latest.scene === scene) return latest.lookouts;
  const lookouts = partyIn(world, scene).map((viewer) => ({ viewer, outlook: outlookOf(viewer) }));
  latest = { world, state: world.state, scene, lookouts };
  return lookouts;
}

const lastSight = new WeakMap<Scene, { outlooks: Outlook[]; region: Region }>();

/** The ground that the party sees at this moment. With fog by hand, that is whatever the GM has uncovered. */
export function sightIn(world: World, id: Id): Region {
  const scene = recordOf(world, 'scenes', id);
  const mode = fogModeOf(scene);
  if (mode === 'hand') return exploredIn(world.state, scene);
  const outlooks = mode === 'off' ? [] : lookoutsIn(world, id).map(({ outlook }) => outlook);
  const last = lastSight.get(scene);
  if (last && isSameList(last.outlooks, outlooks)) return last.region;
  const region = mode === 'off' ? Region.whole(scene) : Region.of(scene).with(outlooks.map(({ squares }) => squares));
  lastSight.set(scene, { outlooks, region });
  return region;
}

export function isAnyInSight(world: World, scene: Id, squares: readonly Square[]): boolean {
  const sight = sightIn(world, scene);
  return fogModeOf(recordOf(world, 'scenes', scene)) === 'off' || squares.some((square) => sight.has(square));
}

/** A line about a place, which players get if they see any of it. */
export const tellAt = (play: Play, scene: Id, squares: readonly Square[], sentence: Sentence): void =>
  tellAsSeen(play, sentence, isAnyInSight(play, scene, squares) ? sentence : null);

const isHeldBy = ({ riding, aboard, effects }: Creature, other: Id): boolean =>
  riding === other ||
  aboard?.vehicle === other ||
  effects.some(({ feature, source }) => feature === 'grappled' && source === other);

const mayBeHeld = ({ riding, aboard, effects }: Creature): boolean => !!riding || !!aboard || effects.length > 0;

const isInGrip = (creature: Creature, party: readonly Creature[]): boolean =>
  party.some(
    (member) =>
      isHeldBy(creature, member.id) ||
      isHeldBy(member, creature.id) ||
      (!!member.aboard && isHeldBy(creature, member.aboard.vehicle)),
  );

const verdicts = new WeakMap<Outlook, Map<Id, { bearing: unknown[]; isSeen: boolean }>>();

const mayShow = ({ vista }: Outlook, { at }: Creature): boolean => !!vista && isNear(vista.extent, at, WIDEST_SPAN + 1);

function spots({ viewer, outlook }: Lookout, creature: Creature): boolean {
  const { id, at, height, aboard, status, effects, gear } = creature;
  const { sheets } = viewer.world.state;
  // A wound or a spent action changes none of this. A vehicle's figures say how much of its crew shows.
  const bearing = [at, height, aboard, status, effects, gear, sheets[id], aboard && sheets[aboard.vehicle]];
  const byCreature = verdicts.get(outlook) ?? new Map<Id, { bearing: unknown[]; isSeen: boolean }>();
  const last = byCreature.get(id);
  if (last && isSameList(last.bearing, bearing)) return last.isSeen;
  const who = combatant(viewer.world, id);
  // Whoever is seen to fall behind a low wall stays on the map: a body is not taking cover.
  const isSeen = seesPlace(viewer, { ...stanceOf(who), prone: status === 'up' && has(who, 'prone') });
  if (byCreature.size === 0) verdicts.set(outlook, byCreature);
  byCreature.set(id, { bearing, isSeen });
  return isSeen;
}

/** Tells which NPCs of one scene the party has in sight, or in its grip. */
function spotterIn(world: World, scene: Scene): (creature: Creature) => boolean {
  const mode = fogModeOf(scene);
  if (mode === 'off') return ({ hidden }) => !hidden;
  if (mode === 'hand') {
    const uncovered = exploredIn(world.state, scene);
    return ({ id, hidden }) => !hidden && squaresOf(spaceOf(combatant(world, id))).some((at) => uncovered.has(at));
  }
  const lookouts = lookoutsIn(world, scene.id);
  const party = lookouts.map(({ viewer }) => viewer.now);
  const isAnyHeld = party.some(mayBeHeld);
  return (creature) => {
    if (creature.hidden) return false;
    for (const lookout of lookouts) if (mayShow(lookout.outlook, creature) && spots(lookout, creature)) return true;
    return (isAnyHeld || mayBeHeld(creature)) && isInGrip(creature, party);
  };
}

/** Whether players may learn of it. In their own view, everybody is known. */
export const isKnown = (who: Combatant): boolean =>
  isOfParty(who) ||
  who.sheet.is === 'glimpse' ||
  'glimpsed' in who.sheet ||
  spotterIn(who.world, sceneOf(who))(who.now);

/** The creatures of a scene that the party knows of, besides its own. */
export function spottedIn(world: World, scene: Id): Combatant[] {
  const isSpotted = spotterIn(world, recordOf(world, 'scenes', scene));
  return everyoneIn(world, scene, isSpotted).filter((who) => !isOfParty(who));
}

/** Its name, for a label or a question that players may read. */
export const publicName = (who: Combatant): string => (isKnown(who) ? who.name : 'Someone unseen');
