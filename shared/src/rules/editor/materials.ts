import type { Segment } from '../../geometry/segments.ts';
import {
  type Alteration,
  type DoorState,
  type Doorway,
  IMPORTED,
  type Material,
  type Pieces,
  type Wall,
} from '../../model/index.ts';
import { given } from '../rule.ts';

export type Build = Omit<Wall, 'from' | 'to'>;

/** Armor Values are the book's table of materials. Metal is sheet metal, and a curtain is a cloth partition. */
const BUILDS: Record<Material, Build> = {
  concrete: { cover: 'total', av: 4 },
  brick: { cover: 'total', av: 3 },
  drywall: { cover: 'total', av: 1 },
  metal: { cover: 'total', av: 2 },
  sandbags: { cover: 'half', av: 3 },
  glass: { cover: 'total', av: 0, transparent: true },
  'bulletproof-glass': { cover: 'total', av: 2, transparent: true },
  curtain: { cover: 'total', av: 0, passable: true },
};

export const buildOf = (material: Material): Build => ({ ...BUILDS[material], material });

export const isWindow = (wall: Build): boolean => !!wall.transparent;

export const stateOfDoor = ({ open, locked, broken }: Doorway): DoorState =>
  broken ? 'kicked-in' : open ? 'open' : locked ? 'locked' : 'closed';

export const doorOf = (
  { from, to }: Segment,
  state: DoorState,
  secret = false,
  av: number = IMPORTED.door.av,
): Doorway => ({
  from,
  to,
  av,
  open: state === 'open' || state === 'kicked-in',
  ...(state === 'locked' && { locked: true }),
  ...(state === 'kicked-in' && { broken: true }),
  ...(secret && { secret }),
});

/** `neighbour` gives the wall that an opening is set in, which it matches when it is walled up. */
function converted(
  pieces: Pieces,
  into: Alteration['into'],
  neighbour: (opening: Segment) => Build | undefined,
): Pieces {
  const { walls, doors } = pieces;
  if (!into) return pieces;
  if (into === 'door')
    return { ...pieces, walls: [], doors: [...doors, ...walls.map((wall) => doorOf(wall, 'closed'))] };
  const rebuilt = ({ from, to }: Segment): Wall => ({
    ...(into === 'window' ? buildOf('glass') : (neighbour({ from, to }) ?? buildOf('concrete'))),
    from,
    to,
  });
  const kept = walls.map((wall) => (isWindow(wall) === (into === 'window') ? wall : rebuilt(wall)));
  return { ...pieces, walls: [...kept, ...doors.map(rebuilt)], doors: [] };
}

export function altered(
  pieces: Pieces,
  change: Alteration,
  neighbour: (opening: Segment) => Build | undefined,
): Pieces {
  const { into, material, cover, av, state, secret, flip, floor, range, colour, text } = change;
  const { walls, doors, props, floors, lights, drawings } = converted(pieces, into, neighbour);
  return {
    props,
    walls: walls.map((wall) => ({
      ...(material ? { from: wall.from, to: wall.to, ...buildOf(material) } : wall),
      ...given({ cover, av }),
    })),
    doors: doors.map((door) => ({
      id: door.id,
      ...doorOf(
        flip ? { from: door.to, to: door.from } : door,
        state ?? stateOfDoor(door),
        secret ?? door.secret,
        av ?? door.av,
      ),
    })),
    floors: floors.map((piece) => ({ ...piece, kind: floor ?? piece.kind })),
    lights: lights.map((light) => ({ ...light, ...given({ range, colour }) })),
    drawings: drawings.map((drawing) => ({
      ...drawing,
      ...given(drawing.is === 'text' ? { colour, text } : { colour }),
    })),
  };
}
