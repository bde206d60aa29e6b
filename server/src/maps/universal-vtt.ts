import type { Point } from '@setpiece/shared';
import { z } from 'zod';
import type { Art } from './art.ts';
import { Coordinate, colourIn, type Drawing, listOf, PLAIN_FLOOR, parseAs } from './drawing.ts';

const Place = z.object({ x: Coordinate, y: Coordinate });
type Place = z.infer<typeof Place>;
const Outlines = listOf(z.array(Place));

const UniversalVtt = z.object({
  software: z.unknown().optional(),
  resolution: z.object({
    map_origin: Place.nullish(),
    map_size: z.object({ x: z.number().positive(), y: z.number().positive() }),
    pixels_per_grid: z.number().positive().nullish(),
  }),
  line_of_sight: Outlines,
  objects_line_of_sight: Outlines,
  portals: listOf(z.object({ bounds: z.tuple([Place, Place]), closed: z.boolean().nullish() })),
  lights: listOf(z.object({ position: Place, range: Coordinate, color: z.unknown().optional() })),
});
type Resolution = z.infer<typeof UniversalVtt>['resolution'];

/** The stated size is often a little off, so the picture is measured, unless it was plainly resized after export. */
function sizeOf({ map_size, pixels_per_grid }: Resolution, art?: Art): Pick<Drawing, 'size' | 'warnings'> {
  const stated: Point = [map_size.x, map_size.y];
  if (!art) return { size: stated, warnings: [PLAIN_FLOOR] };
  if (!pixels_per_grid) return { size: stated, warnings: [] };
  const size: Point = [art.pixels[0] / pixels_per_grid, art.pixels[1] / pixels_per_grid];
  if (Math.abs(size[0] - stated[0]) < 1 && Math.abs(size[1] - stated[1]) < 1) return { size, warnings: [] };
  const wasResized = Math.abs(size[0] / size[1] / (stated[0] / stated[1]) - 1) < 0.01;
  return {
    size: wasResized ? stated : size,
    warnings: ['The picture is not the size that the file states. Check that the walls lie on the art.'],
  };
}

export function readUniversalVtt(json: object, name: string, art?: Art): Drawing {
  const file = parseAs('Universal VTT file', UniversalVtt, json);
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 };
  const point = ({ x, y }: Place): Point => [x - origin.x, y - origin.y];
  const isArkenforge = /arkenforge/i.test(String(file.software));
  return {
    ...sizeOf(file.resolution, art),
    name,
    corner: [origin.x, origin.y],
    grid: 'file',
    walls: [...file.line_of_sight, ...file.objects_line_of_sight].flatMap((outline) =>
      outline.flatMap((from, index) => {
        const to = outline[index + 1];
        return to ? { from: point(from), to: point(to) } : [];
      }),
    ),
    doors: file.portals.map(({ bounds: [from, to], closed }) => ({
      from: point(from),
      to: point(to),
      open: closed === false,
    })),
    lights: file.lights.map(({ position, range, color }) => ({ at: point(position), range, ...colourIn(color) })),
    art,
    habits: { doorsInPieces: isArkenforge, windowsAsDoors: !isArkenforge },
  };
}
