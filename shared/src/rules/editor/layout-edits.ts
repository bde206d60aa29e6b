import { cutBy, finderOf } from '../../geometry/joinery.ts';
import {
  byKind,
  coincide,
  HAIRLINE,
  pickedFrom,
  piecesOf,
  shifted,
  turned,
  withCornerMoved,
} from '../../geometry/pieces.ts';
import { lengthOf, type Segment } from '../../geometry/segments.ts';
import type { Floor, LayoutEdit, Light, Picked, Pieces, Point, Prop, Wall } from '../../model/index.ts';
import { type Blueprint, inMapOrder, withoutId } from './blueprint.ts';
import { painted } from './ground.ts';
import { altered, isWindow } from './materials.ts';

export interface Edited {
  blueprint: Blueprint;
  /** The pieces that the edit has put down, as they now are in the blueprint. */
  made: Pieces;
}

const openingsOf = ({ walls, doors }: Pieces): Segment[] => [...doors, ...walls.filter(isWindow)];

const withoutIds = (pieces: Pieces): Pieces => ({ ...pieces, doors: pieces.doors.map(withoutId) });

/** Puts `made` in the places of the picked pieces, since floors are painted in order. Any more go at the end. */
const replaced = (pieces: Pieces, picked: Picked, made: Pieces): Pieces =>
  byKind((kind) => {
    const places = new Set(picked[kind]);
    let next = 0;
    const kept = pieces[kind].flatMap((piece, place) => (places.has(place) ? made[kind].slice(next, ++next) : [piece]));
    return [...kept, ...made[kind].slice(next)];
  });

const unpicked = (pieces: Pieces, picked: Picked): Pieces => replaced(pieces, picked, piecesOf({}));

/** Finds a solid wall that ends at a point. */
function jambsAmong(walls: readonly Wall[]): (end: Point) => Wall | undefined {
  const find = finderOf(walls.filter((wall) => !isWindow(wall)));
  return (end) =>
    find({ from: end, to: end }, HAIRLINE).find(({ from, to }) => coincide(from, end) || coincide(to, end));
}

function lessTwins<Each extends Prop | Floor | Light>(old: readonly Each[], added: readonly Each[]): Each[] {
  const keyOf = (piece: Prop | Floor | Light): string =>
    String('size' in piece ? [piece.kind, piece.at, piece.size] : piece.at);
  const taken = new Set(added.map(keyOf));
  return old.filter((piece) => !taken.has(keyOf(piece)));
}

/** A new piece replaces what it is laid along, except that a wall spares doors and windows: rooms share them. */
function added(pieces: Pieces, fresh: Pieces): [Pieces, Pieces] {
  const solid = cutBy(
    fresh.walls.filter((wall) => !isWindow(wall)),
    [...openingsOf(pieces), ...fresh.doors],
  );
  const made = { ...fresh, walls: [...solid, ...fresh.walls.filter(isWindow)] };
  const under = {
    walls: cutBy(pieces.walls, [...made.walls, ...made.doors]),
    doors: cutBy(pieces.doors, openingsOf(made)),
    props: lessTwins(pieces.props, made.props),
    floors: lessTwins(pieces.floors, made.floors),
    lights: lessTwins(pieces.lights, made.lights),
    drawings: pieces.drawings,
  };
  return [replaced(under, {}, made), made];
}

/** A door or window that leaves a wall is walled up behind it, and cuts the wall that it lands on. */
function moved(pieces: Pieces, picked: Picked, made: Pieces): Pieces {
  const { walls } = unpicked(pieces, picked);
  const jambAt = jambsAmong(walls);
  const fillings = openingsOf(pickedFrom(pieces, picked)).flatMap(({ from, to }) => {
    const jamb = jambAt(from) && jambAt(to);
    return jamb ? [{ ...jamb, from, to }] : [];
  });
  const standing = cutBy([...walls, ...fillings], openingsOf(made));
  return { ...replaced(pieces, picked, made), walls: [...standing, ...made.walls] };
}

function outcomeOf(pieces: Blueprint, edit: LayoutEdit): [after: Pieces, made: Pieces] {
  if (edit.do === 'add-pieces') return added(pieces, withoutIds(piecesOf(edit.pieces)));
  if (edit.do === 'paint-ground') return [painted(pieces, edit.ground, edit.patches), piecesOf({})];
  const { picked } = edit;
  const chosen = pickedFrom(pieces, picked);
  switch (edit.do) {
    case 'remove-pieces':
      return [unpicked(pieces, picked), piecesOf({})];
    case 'move-pieces': {
      const made = shifted(edit.turn ? turned(chosen) : chosen, edit.shift);
      return [moved(pieces, picked, made), made];
    }
    case 'copy-pieces': {
      const made = withoutIds(shifted(chosen, edit.shift));
      return [moved(pieces, {}, made), made];
    }
    case 'move-corner': {
      const dragged = withCornerMoved(chosen, edit.from, edit.to);
      // Dragging one end onto the other is a way to take a wall out of a chain.
      const hasLength = (segment: Segment): boolean => lengthOf(segment) >= HAIRLINE;
      const made = { ...dragged, walls: dragged.walls.filter(hasLength), doors: dragged.doors.filter(hasLength) };
      return [replaced(pieces, picked, made), made];
    }
    case 'change-pieces': {
      const jambAt = jambsAmong(pieces.walls);
      const made = altered(chosen, edit.change, ({ from, to }) => jambAt(from) ?? jambAt(to));
      return [replaced(pieces, picked, made), made];
    }
  }
}

/** The server runs this to make an edit, and the browser to show it at once. */
export function edited(blueprint: Blueprint, edit: LayoutEdit): Edited {
  const [after, made] = outcomeOf(blueprint, edit);
  return {
    blueprint: { ...blueprint, ...after, doors: inMapOrder(after.doors), revision: blueprint.revision + 1 },
    made,
  };
}
