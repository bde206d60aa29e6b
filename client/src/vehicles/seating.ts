import { aboardOf, type Combatant, centreOf, helmOf, type Point, seatedDriverOf, spaceOf } from '@setpiece/shared';

/** How many squares across an occupant's token is. */
export const SEAT_SPAN = 0.68;

export const crewOf = (vehicle: Combatant): Combatant[] => {
  const driver = seatedDriverOf(vehicle);
  return aboardOf(vehicle).sort((a, b) => Number(b === driver) - Number(a === driver) || a.name.localeCompare(b.name));
};

/** The middle of each occupant's token: two abreast, or in single file on a small vehicle, the driver in front. */
export function seatsIn(vehicle: Combatant): Map<Combatant, Point> {
  const [crew, space] = [crewOf(vehicle), spaceOf(vehicle)];
  const abreast = space.span > 2 ? 2 : 1;
  // An empty driver's seat stays empty.
  const first = seatedDriverOf(vehicle) ? 0 : 1;
  const rows = Math.max(2, Math.ceil((crew.length + first) / abreast));
  const pitch = Math.min(SEAT_SPAN, (space.span * 0.7) / rows);
  const [[x, y], angle] = [centreOf(space), (helmOf(vehicle).facing * Math.PI) / 4];
  return new Map(
    crew.map((who, index) => {
      const place = index + first;
      const across = ((place % abreast) - (abreast - 1) / 2) * SEAT_SPAN * 0.92;
      const back = (Math.floor(place / abreast) - (rows - 1) / 2) * pitch + 0.1;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return [who, [x + across * cos - back * sin, y + across * sin + back * cos]];
    }),
  );
}
