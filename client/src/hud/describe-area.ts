import { type Area, maybeCombatant, titleOf, type World } from '@setpiece/shared';

export function describeArea(world: World, area: Area): string {
  if (area.is === 'field-of-fire') return `${maybeCombatant(world, area.shooter)?.name}’s suppressive fire`;
  const name = area.is === 'zone' ? world.content.features.get(area.feature)?.name : titleOf(area.is);
  return `${name}, ${area.radius} ft`;
}
