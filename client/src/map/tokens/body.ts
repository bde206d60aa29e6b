import type { Creature, Side } from '@setpiece/shared';
import { FACE, faceIcon, initialsOf, OUTLINES, portraitSide } from '../../icons/token-face.ts';
import {
  about,
  COLOURS,
  cased,
  circle,
  drawCapitals,
  drawIcon,
  faded,
  fill,
  type Pen,
  SQUARE,
  solid,
  stroke,
  TURN,
} from '../canvas/pen.ts';
import { Sprite } from '../canvas/sprite.ts';
import { type Badge, drawBadges } from './badges.ts';

export interface Appearance {
  name: string;
  side: Side;
  icon?: string;
  /** How many squares across it is. */
  span?: number;
  status?: Creature['status'];
  badges?: readonly Badge[];
  /** It is this creature's turn. */
  active?: boolean;
  selected?: boolean;
  targeted?: boolean;
  hidden?: boolean;
  /** Not the creature, but where it would be. */
  ghost?: boolean;
}

/** Room around the token's squares for its rings, brackets and badges. */
const MARGIN = 16;
const DEAD = '#69737d';

/** The outline, larger by about `gap` units whatever the creature's size. */
function ringAround(side: Side, span: number, gap: number): Path2D {
  const ring = new Path2D();
  ring.addPath(new Path2D(OUTLINES[side]), new DOMMatrix().scale(span + gap / (side === 'heroes' ? 19.5 : 17.7)));
  return ring;
}

function drawBrackets(pen: Pen, radius: number): void {
  pen.lineCap = 'round';
  for (let quarter = 0; quarter < 4; quarter++) {
    const arc = new Path2D();
    arc.arc(0, 0, radius, ((quarter + 0.14) * TURN) / 4, ((quarter + 0.86) * TURN) / 4);
    cased(pen, arc, COLOURS.act, 2.4);
  }
}

/** It leaves a rim in the side's colour. */
function drawPortrait(pen: Pen, portrait: HTMLImageElement, side: Side, isFaint: boolean): void {
  const across = portraitSide(side);
  pen.save();
  pen.scale(FACE.portraitScale, FACE.portraitScale);
  pen.clip(new Path2D(OUTLINES[side]));
  pen.globalAlpha = isFaint ? 0.5 : 1;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(portrait, -across / 2, -across / 2, across, across);
  pen.restore();
}

function drawFace(pen: Pen, appearance: Appearance, portrait?: HTMLImageElement): void {
  const { name, side, icon, status = 'up', hidden, ghost, active, selected } = appearance;
  const outline = new Path2D(OUTLINES[side]);
  const colour = status === 'dead' ? DEAD : COLOURS[side];
  const dashed = hidden || ghost;
  const hollow = dashed || status !== 'up';
  const mark = hollow ? colour : COLOURS.ink;
  if (hollow) {
    fill(pen, outline, faded(COLOURS.ink, 0.78));
    fill(pen, outline, faded(colour, 0.16));
    stroke(pen, outline, status === 'dying' ? COLOURS.danger : colour, 2, dashed ? [5, 4] : []);
  } else {
    if (!active && !selected) about(pen, [1, 2.5], () => stroke(pen, outline, '#00000047', 4));
    solid(pen, outline, colour);
    if (side === 'heroes') stroke(pen, circle([0, 0], FACE.innerRing), faded(mark, 0.3), 1);
  }
  const picture = status === 'dead' ? 'skull' : faceIcon(side, icon);
  if (portrait && status !== 'dead') drawPortrait(pen, portrait, side, hollow);
  else if (picture) drawIcon(pen, picture, [0, 0], FACE.iconSize, mark);
  else drawCapitals(pen, initialsOf(name), [0, 0], FACE.initialsSize, mark);
  if (status === 'dying') {
    solid(pen, circle([15, 13], 8.5), COLOURS.danger, 1.6);
    drawIcon(pen, 'dying', [15, 13], 12, COLOURS.ink);
  }
}

export function bodySprite(appearance: Appearance, portrait?: HTMLImageElement): Sprite {
  const { side, span = 1, status, badges = [], active, selected, targeted, ghost } = appearance;
  const across = span * SQUARE + MARGIN * 2;
  return new Sprite([across, across], (pen) => {
    pen.lineJoin = 'round';
    if (active) {
      stroke(pen, ringAround(side, span, 6.5), faded(COLOURS.act, 0.22), 7);
      fill(pen, ringAround(side, span, 3.5), COLOURS.ink);
      stroke(pen, ringAround(side, span, 3.5), COLOURS.act, 2.8);
    } else if (selected) cased(pen, ringAround(side, span, 3.5), COLOURS.text, 2);
    const shrunk = ghost || status === 'dead' ? 0.8 : 1;
    about(pen, [0, 0], () => drawFace(pen, appearance, portrait), { scale: span * shrunk });
    if (targeted) drawBrackets(pen, (span * SQUARE) / 2 + 4);
    drawBadges(pen, badges, span * 19 + 4.5);
  });
}
