import { blockOf, type Combatant, helmOf, rollingUnder, type Square, spaceOf, VEHICLE_SPEEDS } from '@setpiece/shared';
import { type ReactElement, useMemo } from 'react';
import { healthOf, marksOf } from '../battle/appearance.ts';
import { Piece, useSteady } from '../map/tokens/Piece.tsx';
import { type VehicleAppearance, vehicleSprite } from '../map/tokens/vehicle-body.ts';
import { modelOf, vehicleNote } from './status.ts';

interface VehicleTokenProps extends Pick<VehicleAppearance, 'selected' | 'targeted'> {
  vehicle: Combatant;
  /** Where it would be, and facing which way, in place of where it is. */
  ghost?: { at: Square; facing: number };
}

export function VehicleToken({ vehicle, ghost, selected, targeted }: VehicleTokenProps): ReactElement {
  const [{ name, side, icon, at, hidden }, { speed, facing }] = [vehicle.now, helmOf(vehicle)];
  const { span } = spaceOf(vehicle);
  const marks = ghost ? [] : marksOf(vehicle);
  const appearance: VehicleAppearance = useSteady({
    ...modelOf(vehicle),
    ...{ side, span, selected, targeted, hidden },
    facing: ghost && !rollingUnder(vehicle) ? ghost.facing : facing,
    pace: ghost ? 0 : VEHICLE_SPEEDS.indexOf(speed),
    ghost: !!ghost,
    badges: useSteady(marks.map(({ badge }) => badge)),
  });
  const body = useMemo(() => vehicleSprite(appearance), [appearance]);
  return (
    <Piece
      {...{ name, side, icon, span, body }}
      id={ghost ? undefined : vehicle.id}
      at={ghost?.at ?? at}
      ghost={!!ghost}
      health={blockOf(vehicle).hull && healthOf(vehicle)}
      plated={!ghost}
      important={!!(selected || targeted)}
      note={vehicleNote(vehicle) ?? marks[0]?.name}
    />
  );
}
