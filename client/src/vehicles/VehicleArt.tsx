import type { VehicleBlock } from '@setpiece/shared';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { about, TURN } from '../map/canvas/pen.ts';
import { drawVehicle } from '../map/tokens/vehicle-body.ts';
import './vehicles.css';

interface VehicleArtProps {
  block: Pick<VehicleBlock, 'shape' | 'paint'>;
  /** Its length, in pixels. */
  size: number;
  totaled?: boolean;
}

const WIDE: readonly VehicleBlock['shape'][] = ['plane', 'glider', 'rotor', 'balloon'];

/** Seen from above, nose to the right. Decoration: its name stands beside it. */
export function VehicleArt({ block: { shape, paint }, size, totaled }: VehicleArtProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const height = Math.round(size * (WIDE.includes(shape) ? 0.96 : 0.62));
  const density = Math.max(2, window.devicePixelRatio);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, size, height);
    about(pen, [size / 2, height / 2], () => drawVehicle(pen, { shape, paint, totaled }, size * 0.94), {
      angle: TURN / 4,
    });
  }, [shape, paint, totaled, size, height, density]);
  return (
    <canvas
      ref={canvas}
      className="vehicle-art"
      width={size * density}
      height={height * density}
      style={{ width: size, height }}
    />
  );
}
