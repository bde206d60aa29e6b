import { type ReactElement, useCallback } from 'react';
import { boundsAround } from '../../map/canvas/bounds.ts';
import type { Paint } from '../../map/canvas/Drawing.tsx';
import { SQUARE } from '../../map/canvas/pen.ts';
import { Pressable } from '../../ui/index.ts';

export interface Swatch<Value> {
  value: Value;
  label: string;
  /** What it does in play. */
  tooltip?: string;
  /** Draws it about the map's corner, as the map itself would. */
  paint?: Paint;
  /** How many squares the picture is across. */
  span?: number;
}

/** In pixels. */
const [WIDTH, HEIGHT] = [52, 40];

function Sample({ paint, span = 1.4 }: Pick<Swatch<unknown>, 'paint' | 'span'>): ReactElement {
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null): void => {
      const pen = canvas?.getContext('2d');
      if (!pen) return;
      Object.assign(pen.canvas, { width: WIDTH * devicePixelRatio, height: HEIGHT * devicePixelRatio });
      const scale = pen.canvas.width / span / SQUARE;
      pen.setTransform(scale, 0, 0, scale, pen.canvas.width / 2, pen.canvas.height / 2);
      paint?.(pen, { zoom: 1, bounds: boundsAround([0, 0], span) });
    },
    [paint, span],
  );
  return <canvas ref={draw} style={{ width: WIDTH, height: HEIGHT }} />;
}

interface SwatchesProps<Value> {
  label: string;
  swatches: readonly Swatch<Value>[];
  chosen: Value | undefined;
  onChoose: (value: Value) => void;
}

export function Swatches<Value>({ label, swatches, chosen, onChoose }: SwatchesProps<Value>): ReactElement {
  return (
    <fieldset className="swatches" aria-label={label}>
      {swatches.map(({ value, label: name, tooltip, paint, span }) => (
        <Pressable
          key={name}
          className="swatch"
          tooltip={tooltip}
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          <Sample paint={paint} span={span} />
          {name}
        </Pressable>
      ))}
    </fieldset>
  );
}
