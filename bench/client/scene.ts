import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { createCampaign } from '../../server/src/storage/campaigns.ts';
import { openStorage } from '../../server/src/storage/open.ts';
import { GM_SEAT, type Id, type Point, type Square, tileFor } from '../../shared/src/game.ts';
import { Table } from '../../shared/test/table.ts';
import { HEROES, ROOM, scene, town } from '../town.ts';

const ROOMS = [20, 10] as const;
const PIXELS_TO_A_SQUARE = 50;

export const SQUARES: Point = [ROOMS[0] * ROOM, ROOMS[1] * ROOM];
const PIXELS: Point = [SQUARES[0] * PIXELS_TO_A_SQUARE, SQUARES[1] * PIXELS_TO_A_SQUARE];

/** It has the turn, in the middle of a room in the middle of the town, with foes all round it. */
export const HERO = HEROES[0] as Id;
export const HERO_AT: Square = [10 * ROOM + 3, 5 * ROOM + 3];
export const FOES_AWAY = 2;

export async function paintPicture(path: string): Promise<void> {
  const noise = { type: 'gaussian', mean: 110, sigma: 30 } as const;
  const grain = sharp({
    create: { width: PIXELS[0] / 8, height: PIXELS[1] / 8, channels: 3, background: '#000', noise },
  });
  await sharp(await grain.png().toBuffer())
    .resize(...PIXELS)
    .jpeg()
    .toFile(path);
}

/** Stores a fight of 200 tokens among 2,000 walls, on the picture, with every hero free for a player to pick. */
export async function storeTown(data: string, picture: string): Promise<Id> {
  const table = new Table(town(...ROOMS, 'good'));
  const foes = Object.values(table.state.creatures).filter(({ side }) => side === 'foes');
  const [x, y] = HERO_AT;
  table.play({ do: 'place', target: HERO, at: HERO_AT });
  const ring: Square[] = [
    [x + FOES_AWAY, y],
    [x, y + FOES_AWAY],
    [x - FOES_AWAY, y],
    [x, y - FOES_AWAY],
  ];
  for (const [index, at] of ring.entries()) table.play({ do: 'place', target: foes[index].id, at });
  table.play({ do: 'start-combat', scene, review: true });
  table.play({ do: 'set-initiative', target: HERO, initiative: 60 });
  table.play({ do: 'begin-combat', scene });

  const { database, pictures } = await openStorage({ data });
  try {
    const [path, box] = [join(data, 'given.jpg'), { at: [0, 0], size: SQUARES } as const];
    await copyFile(picture, path);
    const cut = await pictures.saveMap({ path, pixels: PIXELS }, tileFor(PIXELS, box), () => {});
    const { scenes, seats } = table.state;
    return await createCampaign(database, {
      ...table.state,
      scenes: { [scene]: { ...scenes[scene], picture: { ...cut, ...box } } },
      seats: { [GM_SEAT]: seats[GM_SEAT] },
    });
  } finally {
    await database.close();
  }
}
