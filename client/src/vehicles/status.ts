import {
  blockOf,
  type Combatant,
  capitalized,
  conditionName,
  hasDriver,
  helmOf,
  isMoving,
  isTotaled,
  levelOf,
  signed,
  type VehicleBlock,
  type VehicleSpeed,
  vehicleConditions,
} from '@setpiece/shared';

export const speedName = (speed: VehicleSpeed): string =>
  speed === 'stopped' ? 'Stopped' : `${capitalized(speed)} speed`;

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
  return [
    ...(isRunaway
      ? [{ name: 'No driver', summary: 'It crashes as its turn starts, unless someone takes the wheel.' }]
      : []),
    ...conditions,
    ...(tiresLost ? [{ name: `Tires lost: ${tiresLost}`, summary: 'The third gives it Blown Tires.' }] : []),
  ];
}

/** For a name plate or a card: its speed, and its worst trouble. */
export function vehicleNote(vehicle: Combatant): string | undefined {
  const [worst, ...rest] = troublesOf(vehicle);
  if (worst) return `${worst.name}${rest.length > 0 ? ` +${rest.length}` : ''}`;
  return isMoving(vehicle) ? speedName(helmOf(vehicle).speed) : undefined;
}

export const describeVehicle = ({ size, seats, str, dex, con, av }: VehicleBlock): string =>
  [capitalized(size), `seats ${seats}`, `Str ${signed(str)} Dex ${signed(dex)} Con ${signed(con)}`, `AV ${av}`].join(
    ' · ',
  );

export const modelOf = (vehicle: Combatant): Pick<VehicleBlock, 'shape' | 'paint'> & { totaled: boolean } => {
  const { shape, paint } = blockOf(vehicle);
  return { shape, paint, totaled: isTotaled(vehicle) };
};
