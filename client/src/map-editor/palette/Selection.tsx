import {
  type Alteration,
  isWindow,
  PIECE_KINDS,
  type PieceKind,
  type Pieces,
  PROPS,
  pickedFrom,
  piecesOf,
  stateOfDoor,
  summaryOf,
} from '@setpiece/shared';
import { Copy, CopyPlus, RotateCw, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { COLOURS } from '../../map/canvas/pen.ts';
import { Button, Checkbox, DraftField, IconButton } from '../../ui/index.ts';
import { alter, copy, duplicate, pickAll, remove, turn } from '../actions.ts';
import { pick } from '../store.ts';
import type { Bench } from '../tools/tool.ts';
import { ArmorField, LightControls, WallControls } from './controls.tsx';
import { Swatches } from './Swatches.tsx';
import { DOOR_SWATCHES, FLOOR_SWATCHES, INK_SWATCHES, stopping } from './samples.ts';

/** What they all have, if they agree. */
function shared<Each, Value>(all: readonly Each[], read: (each: Each) => Value): Value | undefined {
  const values = new Set(all.map(read));
  return values.size === 1 ? [...values][0] : undefined;
}

function controlsOf(
  kind: PieceKind,
  { walls, doors, props, floors, lights, drawings }: Pieces,
  change: (change: Alteration) => void,
): ReactNode {
  const into = (what: NonNullable<Alteration['into']>): ReactElement => (
    <Button size="small" onClick={() => change({ into: what })}>
      Make {what}
    </Button>
  );
  switch (kind) {
    case 'walls':
      return (
        <>
          <WallControls
            build={{
              material: shared(walls, (it) => it.material),
              cover: shared(walls, (it) => it.cover),
              av: shared(walls, (it) => it.av),
            }}
            onChange={change}
          />
          <div className="palette-stack">
            {into('door')}
            {into(walls.every(isWindow) ? 'wall' : 'window')}
          </div>
        </>
      );
    case 'doors':
      return (
        <>
          <Swatches
            label="State"
            swatches={DOOR_SWATCHES}
            chosen={shared(doors, stateOfDoor)}
            onChoose={(state) => change({ state })}
          />
          <div className="palette-stack">
            <Checkbox
              label="Secret"
              checked={doors.every(({ secret }) => secret)}
              onChange={(secret) => change({ secret })}
            />
            <Button size="small" onClick={() => change({ flip: true })}>
              Swing the other way
            </Button>
          </div>
          <ArmorField av={shared(doors, (it) => it.av)} onChange={(av) => change({ av })} />
          <div className="palette-stack">
            {into('window')}
            {into('wall')}
          </div>
        </>
      );
    case 'props':
      return <p className="soft">{shared(props, (it) => stopping(PROPS[it.kind]))}</p>;
    case 'floors':
      return (
        <Swatches
          label="Floor"
          swatches={FLOOR_SWATCHES}
          chosen={shared(floors, (it) => it.kind)}
          onChoose={(floor) => change({ floor })}
        />
      );
    case 'lights':
      return (
        <LightControls
          colour={shared(lights, (it) => it.colour ?? COLOURS.lamp)}
          range={shared(lights, (it) => it.range)}
          onChange={change}
        />
      );
    case 'drawings': {
      const text = shared(drawings, (it) => (it.is === 'text' ? it.text : undefined));
      return (
        <>
          <Swatches
            label="Colour"
            swatches={INK_SWATCHES}
            chosen={shared(drawings, (it) => it.colour)}
            onChoose={(colour) => change({ colour })}
          />
          {text && (
            <DraftField label="Words" maxLength={200} value={text} onCommit={(typed) => change({ text: typed })} />
          )}
        </>
      );
    }
  }
}

export function Selection({ bench }: { bench: Bench }): ReactElement {
  const { blueprint, picked } = bench;
  const pieces = pickedFrom(blueprint, picked);
  const kinds = PIECE_KINDS.filter((kind) => pieces[kind].length > 0);
  const only = kinds.length === 1 ? kinds[0] : undefined;
  const controls = only && controlsOf(only, pieces, (change) => alter(bench, picked, change));
  return (
    <>
      <header className="row">
        <h2 className="heading-s truncate">{summaryOf(pieces)}</h2>
        {only && pieces[only].length < blueprint[only].length && (
          <Button size="small" onClick={() => pickAll(bench, (_, kind) => kind === only)}>
            Select all {only}
          </Button>
        )}
        <span className="grow" />
        <IconButton size="small" label="Turn" tooltip="Turn (R)" onClick={() => turn(bench)}>
          <RotateCw />
        </IconButton>
        <IconButton size="small" label="Duplicate" tooltip="Duplicate (Ctrl+D)" onClick={() => duplicate(bench)}>
          <CopyPlus />
        </IconButton>
        <IconButton size="small" label="Copy" tooltip="Copy (Ctrl+C)" onClick={() => copy(bench)}>
          <Copy />
        </IconButton>
        <IconButton size="small" label="Delete" tooltip="Delete (Del)" onClick={() => remove(bench)}>
          <Trash2 />
        </IconButton>
      </header>
      {controls && <div className="row palette-body">{controls}</div>}
      {!only && (
        <div className="row palette-body">
          <span className="soft">To change them, keep only</span>
          {kinds.map((kind) => (
            <Button key={kind} size="small" onClick={() => pick(bench, { [kind]: picked[kind] })}>
              {summaryOf(piecesOf({ [kind]: pieces[kind] }))}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
