import {
  blockOf,
  type Combatant,
  capitalized,
  conditionName,
  featuresOf,
  hasDriver,
  helmOf,
  isMoving,
  isTotaled,
  levelOf,
  maxHpOf,
  mobilityOf,
  rollingUnder,
  signed,
  VEHICLE_CONDITIONS,
  type VehicleBlock,
  type VehicleSpeed,
  vehicleConditions,
} from '@setpiece/shared';

export const speedName = (speed: VehicleSpeed): string =>
  speed === 'stopped' ? 'Stopped' : `${capitalized(speed)} speed`;

/** What its driver watches: its hit points if it has any, or else how fast it can go. */
export function gaugeOf(vehicle: Combatant): string {
  if (blockOf(vehicle).hull) return `${vehicle.now.hp}/${maxHpOf(vehicle)}`;
  return paceName(vehicle);
}

export const paceName = (vehicle: Combatant): string =>
  rollingUnder(vehicle) && isMoving(vehicle)
    ? `Mobility ${mobilityOf(blockOf(vehicle))} ft`
    : speedName(helmOf(vehicle).speed);

export interface Trouble {
  name: string;
  summary?: string;
}

/** What is wrong with it, the worst first. An empty seat is no trouble to a parked car. */
export function troublesOf(vehicle: Combatant): Trouble[] {
  const summaryOf = (id: string): string | undefined => vehicle.world.content.features.get(id)?.summary;
  if (isTotaled(vehicle)) return [{ name: 'Totaled', summary: summaryOf('totaled') }];
  const isRunaway = !hasDriver(vehicle) && isMoving(vehicle);
  const conditions = vehicleConditions(vehicle).flatMap(({ condition, level: all }) => {
    const level = condition === 'loss-of-control' && !hasDriver(vehicle) ? levelOf(vehicle, condition) : all;
    return level > 0 ? [{ name: conditionName(condition, level), summary: summaryOf(condition) }] : [];
  });
  const { tiresLost } = helmOf(vehicle);
  const fate = rollingUnder(vehicle) ? 'drops back as each round ends' : 'crashes as its turn starts';
  const others = featuresOf(vehicle).filter(
    ({ effect, feature }) => effect && feature.obvious && !VEHICLE_CONDITIONS.some((id) => id === feature.id),
  );
  return [
    ...(isRunaway ? [{ name: 'No driver', summary: `It ${fate}, unless someone takes the wheel.` }] : []),
    ...conditions,
    ...others.toReversed().map(({ feature: { name, summary } }) => ({ name, summary })),
    ...(tiresLost ? [{ name: `Tires lost: ${tiresLost}`, summary: 'The third gives it Blown Tires.' }] : []),
  ];
}

/** For a name plate or a card: its speed, and its worst trouble. */
export function vehicleNote(vehicle: Combatant): string | undefined {
  const [worst, ...rest] = troublesOf(vehicle);
  if (worst) return `${worst.name}${rest.length > 0 ? ` +${rest.length}` : ''}`;
  return isMoving(vehicle) && !rollingUnder(vehicle) ? speedName(helmOf(vehicle).speed) : undefined;
}

export function describeVehicle({ size, seats, str, dex, con, av, hull }: VehicleBlock): string {
  const figures = hull
    ? `${hull.hp} HP · Mobility ${hull.mobility}`
    : `Str ${signed(str)} Dex ${signed(dex)} Con ${signed(con)}`;
  return [capitalized(size), `seats ${seats}`, figures, `AV ${av}`].join(' · ');
}

export const modelOf = (vehicle: Combatant): Pick<VehicleBlock, 'shape' | 'paint'> & { totaled: boolean } => {
  const { shape, paint } = blockOf(vehicle);
  return { shape, paint, totaled: isTotaled(vehicle) };
};
