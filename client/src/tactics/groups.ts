import { areAllies, type Combatant, inScene, isFighting, livingIn, playerOf } from '@setpiece/shared';
import type { Autopilot } from './store.ts';

/** Those whom the GM could leave to play themselves along with this creature, fewest first. A player's are never among them. */
export function groupsWith(who: Combatant): Autopilot[] {
  const { world, now, id } = who;
  const unplayed = livingIn(world, now.scene).filter(
    (one) => isFighting(one) && (one === who || !playerOf(world.state, one.id)),
  );
  const among = (name: string, isMember: (one: Combatant) => boolean): Autopilot => ({
    name,
    creatures: unplayed.filter(isMember).map((one) => one.id),
  });
  const prepared = inScene(world.state.groups, now.scene)
    .map(({ name, members }) => among(name, (one) => members.some(({ creature }) => creature.id === one.id)))
    .filter(({ creatures }) => creatures.includes(id));
  const all = [
    among(who.name, (one) => one === who),
    ...prepared,
    among(now.side === 'foes' ? 'All the foes' : 'The heroes’ side', (one) => areAllies(who, one)),
    among('Everyone without a player', () => true),
  ];
  return all.filter(
    (group, place) => all.findIndex((other) => `${other.creatures}` === `${group.creatures}`) === place,
  );
}
