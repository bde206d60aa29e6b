import type { ZoneRules } from '../../engine/features/feature.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, maybeCombatant, type World } from '../../engine/world.ts';
import { type Space, touchesAny } from '../../geometry/grid.ts';
import { type Area, type Duration, type Hazard, type Id, inScene, type Square, type Zone } from '../../model/index.ts';
import { battlefieldOf, isMapless } from '../space/battlefield.ts';
import { areAllies, livingIn } from '../space/scene.ts';
import { isFighting } from '../turns/encounter.ts';
import { blastAt, patchAt } from './hazards.ts';

const zonesIn = (world: World, scene: Id): Zone[] =>
  inScene(world.state.areas, scene).filter((area) => area.is === 'zone');

const rulesOf = (world: World, { feature }: Zone): ZoneRules => world.content.features.get(feature)?.zone ?? {};

function isSpared(who: Combatant, zone: Zone): boolean {
  const source = rulesOf(who.world, zone).sparesAllies && maybeCombatant(who.world, zone.source);
  return !!source && areAllies(source, who);
}

export const zonesAround = (who: Combatant, quality: keyof ZoneRules): Zone[] =>
  zonesIn(who.world, who.now.scene).filter((zone) => rulesOf(who.world, zone)[quality] && !isSpared(who, zone));

export const hazardOf = (
  world: World,
  { scene, centre, radius, square, caught, feature: name }: Omit<Zone, 'id' | 'is' | 'struck'>,
): Hazard =>
  square && !isMapless(world, scene)
    ? patchAt(world, scene, centre, radius * 2, { name })
    : blastAt(world, scene, centre, { name, radius, caught });

/** Where it can be seen. A flare's light shows by itself, and the flare only to those who see its square. */
export function squaresOfArea(world: World, area: Area): Square[] {
  if (area.is === 'field-of-fire') return area.hazard.squares;
  if (area.is === 'zone' && area.square) return hazardOf(world, area).squares;
  const { scene, centre, radius, is: name } = area;
  return name === 'light' ? [centre] : blastAt(world, scene, centre, { name, radius }).squares;
}

export const isInside = (who: Combatant, zone: Zone): boolean =>
  battlefieldOf(who).isCaught(who, hazardOf(who.world, zone));

export const liesOver = (world: World, zone: Zone, space: Space): boolean =>
  zone.caught?.some((id) => id === space.of) ?? touchesAny(space, hazardOf(world, zone).squares);

export function layZone(play: Play, zone: Omit<Zone, 'id' | 'is' | 'struck'>): void {
  play.put('areas', { ...zone, caught: hazardOf(play, zone).caught, id: play.newId('zone'), is: 'zone', struck: [] });
}

/** Once its source has left the table, the victim stands in as its bearer. */
function affect(play: Play, zone: Zone, who: Combatant, isEntering = false): void {
  const feature = play.content.features.get(zone.feature);
  if (who.now.status !== 'dead' && !isSpared(who, zone))
    feature?.zone?.affect?.({ play, who, feature, isEntering, self: maybeCombatant(play, zone.source) ?? who });
}

export function lingerInZones(play: Play, who: Combatant, at: Duration['at']): void {
  for (const zone of zonesAround(who, 'affect'))
    if (!!rulesOf(play, zone).atTurnEnd === (at === 'end') && isInside(who, zone)) affect(play, zone, who);
}

/** Makes a change to the scene, and affects whoever it brings into a zone for the first time this turn. */
export function enteringZones(play: Play, scene: Id, change: () => void): void {
  const outsiders = zonesIn(play, scene).flatMap((zone) =>
    livingIn(play, scene).flatMap((who) => (isInside(who, zone) ? [] : [{ id: zone.id, who }])),
  );
  change();
  for (const { id, who } of outsiders) {
    const zone = play.state.areas[id];
    if (zone?.is !== 'zone' || zone.struck.includes(who.id) || !isInside(who, zone)) continue;
    if (isFighting(who)) play.put('areas', { ...zone, struck: [...zone.struck, who.id] });
    affect(play, zone, who, true);
  }
}

/** With no map, a move as long as a zone's radius gets out of it. */
export function outrunZones(play: Play, who: Combatant, feet: number): void {
  for (const zone of zonesIn(play, who.now.scene)) {
    if (zone.caught?.includes(who.id) && feet >= zone.radius)
      play.put('areas', { ...zone, caught: zone.caught.filter((id) => id !== who.id) });
  }
}
