import { type Device, groundOf, squaresOf } from '@setpiece/shared';
import { type ReactElement, useMemo } from 'react';
import { type IconName, iconOfItem } from '../icons/index.ts';
import { Drawing } from '../map/canvas/Drawing.tsx';
import { DeviceMark } from '../map/index.ts';
import { drawDanger, regionOf } from '../map/overlays/region.ts';

export const iconOfDevice = ({ item, peril }: Device): IconName =>
  !peril ? iconOfItem(item) : peril.kind === 'trap' ? 'mine' : 'skull';

/** A device, over the ground that it covers if that is more than its square. */
export function PerilMark({ device }: { device: Device }): ReactElement {
  const { at, secret, peril } = device;
  const region = useMemo(() => {
    const ground = groundOf({ at, peril });
    return ground.span > 1 ? regionOf(squaresOf(ground)) : undefined;
  }, [at, peril]);
  return (
    <>
      {region && <Drawing paint={(pen, view) => drawDanger(pen, view, region)} />}
      <DeviceMark at={at} icon={iconOfDevice(device)} secret={secret} />
    </>
  );
}
