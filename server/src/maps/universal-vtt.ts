import { describeFault, type Point } from '@setpiece/shared';
import { z } from 'zod';
import { PlainError } from '../errors.ts';
import type { Drawing } from './drawing.ts';
import { isPicture, measurePicture, type Picture } from './picture.ts';

const Coordinate = z.number().min(-1e9).max(1e9);
const Place = z.object({ x: Coordinate, y: Coordinate });
type Place = z.infer<typeof Place>;
const Outlines = z.array(z.array(Place)).nullish();

const UniversalVtt = z.object({
  resolution: z.object({
    map_origin: Place.nullish(),
    map_size: z.object({ x: z.number().positive(), y: z.number().positive() }),
    pixels_per_grid: z.number().positive().nullish(),
  }),
  line_of_sight: Outlines,
  objects_line_of_sight: Outlines,
  portals: z.array(z.object({ bounds: z.tuple([Place, Place]), closed: z.boolean().nullish() })).nullish(),
  lights: z.array(z.object({ position: Place, range: z.number() })).nullish(),
  image: z.string().nullish(),
});
type Resolution = z.infer<typeof UniversalVtt>['resolution'];

function pictureIn(image: string): Promise<Picture> {
  const bytes = Buffer.from(image.replace(/^data:[\w/]+;base64,/, ''), 'base64');
  if (!isPicture(bytes)) throw new PlainError('The picture inside the file is not a PNG, JPEG or WebP.', 422);
  return measurePicture(bytes);
}

/** The stated size is often a little off, so the picture is measured, unless it was plainly resized after export. */
function sizeOf({ map_size, pixels_per_grid }: Resolution, picture?: Picture): Pick<Drawing, 'size' | 'warnings'> {
  const stated: Point = [map_size.x, map_size.y];
  if (!picture) return { size: stated, warnings: ['The file holds no picture, so its walls stand on a plain floor.'] };
  if (!pixels_per_grid) return { size: stated, warnings: [] };
  const size: Point = [picture.width / pixels_per_grid, picture.height / pixels_per_grid];
  if (Math.abs(size[0] - stated[0]) < 1 && Math.abs(size[1] - stated[1]) < 1) return { size, warnings: [] };
  const wasResized = Math.abs(size[0] / size[1] / (stated[0] / stated[1]) - 1) < 0.01;
  return {
    size: wasResized ? stated : size,
    warnings: ['The picture is not the size that the file states. Check that the walls lie on the art.'],
  };
}

export async function readUniversalVtt(json: object): Promise<Drawing> {
  const parsed = UniversalVtt.safeParse(json);
  if (!parsed.success) {
    throw new PlainError(`The Universal VTT file has a fault at ${describeFault(parsed.error)}.`, 422);
  }
  const { resolution, line_of_sight, objects_line_of_sight, portals, lights, image } = parsed.data;
  const origin = resolution.map_origin ?? { x: 0, y: 0 };
  const point = ({ x, y }: Place): Point => [x - origin.x, y - origin.y];
  const inset = (value: number): number => Math.max(0, value - Math.floor(value + 0.001));
  const picture = image ? await pictureIn(image) : undefined;
  return {
    ...sizeOf(resolution, picture),
    inset: [inset(origin.x), inset(origin.y)],
    walls: [...(line_of_sight ?? []), ...(objects_line_of_sight ?? [])].flatMap((outline) =>
      outline.flatMap((from, index) => {
        const to = outline[index + 1];
        return to ? { from: point(from), to: point(to) } : [];
      }),
    ),
    doors: (portals ?? []).map(({ bounds: [from, to], closed }) => ({
      from: point(from),
      to: point(to),
      open: closed === false,
    })),
    lights: (lights ?? []).map(({ position, range }) => ({ at: point(position), range })),
    picture,
  };
}
