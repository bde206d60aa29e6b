import {
  buildOf,
  capitalized,
  FLOORS,
  type Floor,
  type Ground,
  MATERIALS,
  type Material,
  type Pieces,
  PROPS,
  type PropKind,
  piecesOf,
} from '@setpiece/shared';
import type { Paint } from '../../map/canvas/Drawing.tsx';
import { about, circle, inUnits, solid } from '../../map/canvas/pen.ts';
import { drawDifficult } from '../../map/scenery/grid.ts';
import { drawPieces } from '../marks/paint.ts';
import { openingOf } from '../tools/openings.ts';
import type { Kit } from '../tools/tool.ts';
import type { Swatch } from './Swatches.tsx';

const showing =
  (pieces: Partial<Pieces>): Paint =>
  (pen, view) =>
    drawPieces(pen, view, piecesOf(pieces));

const nameOf = (id: string): string => capitalized(id.replaceAll('-', ' '));

export const stopping = ({ cover, av }: { cover: string; av: number }): string =>
  cover === 'none' ? 'No cover' : `${capitalized(cover)} cover, Armor Value ${av}`;

export const WALL_SWATCHES: Swatch<Material>[] = MATERIALS.map((value) => {
  const build = buildOf(value);
  return {
    value,
    label: value === 'bulletproof-glass' ? 'Bulletproof' : nameOf(value),
    tooltip: build.passable ? 'Hides what is behind it, and can be walked through' : stopping(build),
    paint: showing({ walls: [{ ...build, from: [-0.5, 0], to: [0.5, 0] }] }),
  };
});

function opening<Value extends Kit['opening']>(value: Value, label: string, tooltip: string): Swatch<Value> {
  const y = value === 'open' || value === 'kicked-in' ? -0.35 : 0;
  const pieces = openingOf({ from: [-0.42, y], to: [0.5, y] }, { opening: value, doorAv: 0 });
  return { value, label, tooltip, paint: showing(pieces), span: 1.5 };
}

export const DOOR_SWATCHES = [
  opening('closed', 'Door', 'Closed, and anyone can open it'),
  opening('open', 'Open', 'It stands open'),
  opening('locked', 'Locked', 'Players learn this by trying it'),
  opening('kicked-in', 'Kicked in', 'It no longer closes'),
];

export const OPENING_SWATCHES: Swatch<Kit['opening']>[] = [
  ...DOOR_SWATCHES,
  opening('secret', 'Secret', 'Players see wall until it is opened'),
  opening('glass', 'Window', stopping(buildOf('glass'))),
  opening('bulletproof-glass', 'Bulletproof', stopping(buildOf('bulletproof-glass'))),
];

export const PROP_SWATCHES = (Object.keys(PROPS) as PropKind[]).map((kind): Swatch<PropKind> => {
  const [width, length] = PROPS[kind].size;
  return {
    value: kind,
    label: kind === 'container' ? 'Container' : PROPS[kind].name,
    tooltip: stopping(PROPS[kind]),
    paint: showing({ props: [{ kind, at: [-length / 2, -width / 2], size: [length, width] }] }),
    span: kind === 'tree' ? 2.6 : Math.max(length * 1.15, 1.4),
  };
});

const flooring = (kind: Floor['kind']): Paint =>
  showing({
    floors: [
      kind === 'parking-bay' ? { kind, at: [-0.3, -0.4], size: [0.6, 0.8] } : { kind, at: [-1, -1], size: [2, 2] },
    ],
  });

export const FLOOR_SWATCHES = FLOORS.map(
  (value): Swatch<Floor['kind']> => ({ value, label: nameOf(value), paint: flooring(value) }),
);

export const GROUND_SWATCHES: Swatch<Ground>[] = [
  {
    value: 'difficult',
    label: 'Difficult',
    paint: (pen, view) => about(pen, inUnits([-0.5, -0.5]), () => drawDifficult(pen, view, [[0, 0]], true)),
  },
  { value: 'water', label: 'Water', paint: flooring('water') },
  { value: 'clear', label: 'Clear', tooltip: 'Takes away both' },
];

const colours = (named: Record<string, string>): Swatch<string>[] =>
  Object.entries(named).map(([label, value]) => ({
    value,
    label,
    paint: (pen) => solid(pen, circle([0, 0], 16), value),
  }));

export const GLOW_SWATCHES = colours({
  Lamp: '#ffc477',
  Neon: '#dcefff',
  Fire: '#ff8a3d',
  Alarm: '#ff4d4d',
  Screen: '#5aa9ff',
  Exit: '#5be39a',
});

export const INK_SWATCHES = colours({
  White: '#f3efe6',
  Amber: '#ffc24b',
  Red: '#ff7a6b',
  Blue: '#62d0f0',
  Green: '#7fe3a6',
});
