import {
  boxOn,
  coarsestLevel,
  FEET_PER_SQUARE,
  type GridSource,
  gridThrough,
  gridUnder,
  type Id,
  type Picture,
  type Point,
  spanBetween,
  type TrialGrid,
  tileFor,
  unfitGrid,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { pictureUrl, send, useScene, useTable } from '../../connection/index.ts';
import { tilesUrl } from '../../map/picture/sheet.ts';
import { Button, Dialog, TextField } from '../../ui/index.ts';
import { GridPreview } from './GridPreview.tsx';
import { CuttingBar } from './Progress.tsx';

interface GridDialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** Right after an import: what the grid was taken from. */
  source?: GridSource;
}

const SOURCES: Record<GridSource, string> = {
  file: 'The file gives this grid.',
  name: 'The file’s name gives this grid.',
  typed: 'This is the grid that was typed.',
  none: 'The file says nothing of its grid, so this is a guess.',
};

const PRESENT: TrialGrid = { cell: 1, crossing: [0, 0] };

/** Corrects the grid of the scene that is open. */
export function GridDialog({ open, onOpenChange, source }: GridDialogProps): ReactElement {
  const { id, picture } = useScene();
  return (
    <Dialog title="Fit the grid to the art" width={picture ? 1120 : 460} open={open} onOpenChange={onOpenChange}>
      {picture ? (
        <GridForm key={id} scene={id} picture={picture} source={source} onDone={() => onOpenChange(false)} />
      ) : (
        <p className="soft">This scene has no picture to fit the grid to.</p>
      )}
    </Dialog>
  );
}

interface FigureProps {
  label: string;
  value: number;
  /** The number has to be above this. */
  above?: number;
  hint?: string;
  autoFocus?: boolean;
  onChange: (value: number) => void;
}

/** Follows every keystroke that makes a number, and keeps what was typed until it is left. */
function Figure({ value, above = 0, onChange, ...field }: FigureProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      type="number"
      step="any"
      required
      value={typed ?? String(Math.round(value * 100) / 100)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        if (Number.parseFloat(text) > above) onChange(Number.parseFloat(text));
      }}
    />
  );
}

interface GridFormProps {
  scene: Id;
  picture: Picture;
  source?: GridSource;
  onDone: () => void;
}

function GridForm({ scene, picture, source, onDone }: GridFormProps): ReactElement {
  const [grid, setGrid] = useState(PRESENT);
  const [marks, setMarks] = useState<Point[]>([]);
  const [isSaving, setSaving] = useState(false);
  const hasFog = useTable((table) => !!table.view.fogs[scene]);
  const box = boxOn(grid, picture);
  const [first, second] = marks;
  const pixelsIn = (axis: 0 | 1): number => picture.pixels[axis] / picture.size[axis];
  /** From the picture's edge to the first line. */
  const margin = (axis: 0 | 1): number => ((box.at[axis] > 0 ? 1 : 0) - box.at[axis]) * grid.cell;

  const typed = (cell: number, margins: Point = [margin(0), margin(1)]): void => {
    setMarks([]);
    setGrid({ cell, crossing: [picture.at[0] + margins[0], picture.at[1] + margins[1]] });
  };

  const mark = (at: Point): void => {
    const isSecond = first && !second && spanBetween(first, at) * pixelsIn(0) > 4;
    setMarks(isSecond ? [first, at] : [at]);
    if (isSecond) setGrid(gridThrough(first, at, Math.max(1, Math.round(spanBetween(first, at) / grid.cell))));
  };

  const save = async (): Promise<void> => {
    const isSame = ([0, 1] as const).every(
      (axis) => box.at[axis] === picture.at[axis] && box.size[axis] === picture.size[axis],
    );
    if (isSame) return onDone();
    const cut = { ...picture, tile: tileFor(picture.pixels, box, picture.tile) };
    setSaving(true);
    if (!(await send({ do: 'regrid', scene, ...box }))) return setSaving(false);
    // Other tiles are cut when one is first asked for. If that fails, the map says so.
    if (cut.tile !== picture.tile)
      await Promise.allSettled([fetch(tilesUrl(pictureUrl(cut.file), cut, coarsestLevel(cut), [0]))]);
    onDone();
  };

  if (isSaving) return <CuttingBar />;
  const refusal = unfitGrid(box);
  return (
    <form
      className="grid-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!refusal) void save();
      }}
    >
      <GridPreview picture={picture} grid={grid} marks={marks} onMark={mark} />
      <div className="grid-controls">
        <div>
          <p className="heading-l act">{gridUnder(box).join(' × ')} squares</p>
          <p className="small soft">
            {source && grid === PRESENT ? SOURCES[source] : `A square is ${FEET_PER_SQUARE} ft.`}
          </p>
        </div>
        <section className="card">
          <h3 className="heading-s">Type a size</h3>
          <div className="row">
            <Figure
              label="Columns"
              value={box.size[0]}
              autoFocus
              onChange={(count) => typed(picture.size[0] / count)}
            />
            <Figure label="Rows" value={box.size[1]} onChange={(count) => typed(picture.size[1] / count)} />
            <Figure
              label="Pixels each"
              value={grid.cell * pixelsIn(0)}
              onChange={(pixels) => typed(pixels / pixelsIn(0))}
            />
          </div>
          <div className="row">
            <Figure
              label="Left margin, px"
              value={margin(0) * pixelsIn(0)}
              above={-Infinity}
              onChange={(pixels) => typed(grid.cell, [pixels / pixelsIn(0), margin(1)])}
            />
            <Figure
              label="Top margin, px"
              value={margin(1) * pixelsIn(1)}
              above={-Infinity}
              onChange={(pixels) => typed(grid.cell, [margin(0), pixels / pixelsIn(1)])}
            />
          </div>
        </section>
        <section className="card">
          <h3 className="heading-s">Or mark two crossings</h3>
          {first && second ? (
            <Figure
              label="Squares between the marks"
              hint="Across or down, whichever is more."
              value={Math.round(spanBetween(first, second) / grid.cell)}
              onChange={(squares) => setGrid(gridThrough(first, second, Math.max(1, Math.round(squares))))}
            />
          ) : (
            <p className="small soft" aria-live="polite">
              {first
                ? 'Now click another. The further apart they are, the truer the grid.'
                : 'Click where two lines of the art’s grid cross. Scroll to zoom, and drag to pan.'}
            </p>
          )}
        </section>
        <p className={refusal ? 'small problem grow' : 'small soft grow'}>
          {refusal ?? (!source && `Everything stays on the art.${hasFog ? ' What was explored is forgotten.' : ''}`)}
        </p>
        <Button type="submit" look="go" refusal={refusal}>
          Use this grid
        </Button>
      </div>
    </form>
  );
}
