import { exposedSquares, FEET_PER_SQUARE, type Hazard } from '@setpiece/shared';
import { type ReactNode, useMemo } from 'react';
import { Blast } from '../../map/index.ts';
import type { Situation } from '../tools/tool.ts';

export function HazardMark({
  situation: { world, scene },
  hazard,
}: {
  situation: Situation;
  hazard: Hazard;
}): ReactNode {
  const squares = useMemo(() => exposedSquares(world, scene.id, hazard), [world, scene, hazard]);
  const { origin, radius, name, thrownFrom } = hazard;
  return (
    <Blast
      {...{ squares, origin, thrownFrom }}
      radius={radius && radius / FEET_PER_SQUARE}
      label={name}
      detail={radius ? `${radius} ft` : undefined}
    />
  );
}
