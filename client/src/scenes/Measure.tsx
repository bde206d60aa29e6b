import { FEET_PER_SQUARE, LIMITS, Scene } from '@setpiece/shared';
import { type ReactElement, useEffect, useState } from 'react';
import { Button, TextField } from '../ui/index.ts';
import { sendMap } from './map-upload.ts';

interface MeasureProps {
  file: File;
  columns?: number;
  refusal?: string;
}

/** Asks how many squares wide a bare picture is. */
export function Measure({ file, columns: tried, refusal }: MeasureProps): ReactElement {
  const [typed, setTyped] = useState(String(tried ?? ''));
  const columns = Scene.shape.columns.safeParse(Number(typed)).data;
  return (
    <form
      className="stack measure"
      onSubmit={(event) => {
        event.preventDefault();
        sendMap(file, columns);
      }}
    >
      <GridPreview file={file} columns={columns} />
      {refusal && (
        <p role="alert" className="problem">
          {refusal}
        </p>
      )}
      <div className="row measure-answer">
        <TextField
          label="Columns"
          type="number"
          min={1}
          max={LIMITS.squaresAcross}
          value={typed}
          onChange={setTyped}
          autoFocus
        />
        <p className="grow soft">
          Count the {FEET_PER_SQUARE} ft squares from left to right. The up and down keys nudge the grid until it fits.
        </p>
        <Button
          type="submit"
          look="go"
          refusal={columns ? undefined : `Type a whole number from 1 to ${LIMITS.squaresAcross}.`}
        >
          Add the map
        </Button>
      </div>
    </form>
  );
}

function GridPreview({ file, columns }: { file: File; columns?: number }): ReactElement {
  const [url, setUrl] = useState<string>();
  const [aspect, setAspect] = useState<number>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return (
    <div className="grid-preview">
      <img
        src={url}
        alt={`Preview of ${file.name}`}
        onLoad={({ currentTarget }) => setAspect(currentTarget.naturalHeight / currentTarget.naturalWidth)}
      />
      {columns && aspect && (
        <svg viewBox={`0 0 ${columns} ${columns * aspect}`} aria-hidden="true">
          <path d={gridLines(columns, Math.min(columns * aspect, LIMITS.squaresAcross))} />
        </svg>
      )}
    </div>
  );
}

function gridLines(columns: number, rows: number): string {
  const down = Array.from({ length: columns + 1 }, (_, x) => `M${x} 0V${rows}`);
  const across = Array.from({ length: Math.floor(rows) + 1 }, (_, y) => `M0 ${y}H${columns}`);
  return [...down, ...across].join('');
}
