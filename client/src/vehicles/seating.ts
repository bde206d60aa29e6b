import {
  aboardOf,
  type Combatant,
  centreOf,
  helmOf,
  isHangingOn,
  type Point,
  seatedDriverOf,
  spaceOf,
} from '@setpiece/shared';

/** How many squares across an occupant's token is. */
export const SEAT_SPAN = 0.68;

export const crewOf = (vehicle: Combatant): Combatant[] => {
  const driver = seatedDriverOf(vehicle);
  return aboardOf(vehicle).sort((a, b) => Number(b === driver) - Number(a === driver) || a.name.localeCompare(b.name));
};

/** The middle of each occupant's token: two abreast, or in single file on a small vehicle, the driver in front. Whoever hangs on is along its sides, or trails behind. */
export function seatsIn(vehicle: Combatant): Map<Combatant, Point> {
  const [all, space] = [crewOf(vehicle), spaceOf(vehicle)];
  const [crew, clinging] = [all.filter((who) => !isHangingOn(who)), all.filter(isHangingOn)];
  const abreast = space.span > 2 ? 2 : 1;
  // An empty driver's seat stays empty.
  const first = seatedDriverOf(vehicle) ? 0 : 1;
  const rows = Math.max(2, Math.ceil((crew.length + first) / abreast));
  const pitch = Math.min(SEAT_SPAN, (space.span * 0.7) / rows);
  const [[x, y], angle] = [centreOf(space), (helmOf(vehicle).facing * Math.PI) / 4];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const placed = (across: number, back: number): Point => [
    x + across * cos - back * sin,
    y + across * sin + back * cos,
  ];
  const seated = crew.map((who, index): [Combatant, Point] => {
    const place = index + first;
    const across = ((place % abreast) - (abreast - 1) / 2) * SEAT_SPAN * 0.92;
    return [who, placed(across, (Math.floor(place / abreast) - (rows - 1) / 2) * pitch + 0.1)];
  });
  const outside = clinging.map((who, index): [Combatant, Point] => {
    const [side, pair] = [index % 2 ? 1 : -1, Math.floor(index / 2)];
    const isDragged = who.now.aboard?.hold === 'dragged';
    return [
      who,
      isDragged
        ? placed(side * (0.3 + pair * 0.5), space.span / 2 + 0.4)
        : placed(side * space.span * 0.36, space.span * 0.25 - pair * pitch),
    ];
  });
  return new Map([...seated, ...outside]);
}
