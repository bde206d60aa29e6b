import type { Picture } from '@setpiece/shared';
import { useEffect, useState } from 'react';
import { pictureUrl } from '../../connection/index.ts';
import { Mosaic } from './mosaic.ts';

/** Sheets that arrive within this of one another are painted together. */
const GATHER_MILLISECONDS = 60;

const NONE = {};

/** A new object whenever more has arrived. A picture that only moves on the grid keeps what it has. */
export function useMosaic(picture: Picture | undefined): { mosaic?: Mosaic } {
  const { tile, pixels: [width, height] = [] } = picture ?? {};
  const url = picture && pictureUrl(picture.file);
  const key = `${url} ${tile}`;
  const [held, setHeld] = useState<{ key?: string; mosaic?: Mosaic }>(NONE);

  useEffect(() => {
    if (!url || !tile || !width || !height) return;
    let gathering: ReturnType<typeof setTimeout> | undefined;
    const show = (): void => {
      gathering = undefined;
      setHeld({ key, mosaic });
    };
    const mosaic = new Mosaic({ tile, pixels: [width, height] }, url, () => {
      gathering ??= setTimeout(show, GATHER_MILLISECONDS);
    });
    show();
    return () => {
      clearTimeout(gathering);
      mosaic.close();
    };
  }, [key, url, tile, width, height]);

  return held.key === key ? held : NONE;
}
