import { mayHaveTile, type Scene } from '@setpiece/shared';
import { useEffect, useMemo } from 'react';
import { useTable } from '../../connection/index.ts';
import type { Paint } from '../canvas/Drawing.tsx';
import { useCamera } from '../stage/camera.ts';
import { boundsOnScreen } from '../stage/framing.ts';
import type { Allowance } from './sheet.ts';
import { useMosaic } from './use-mosaic.ts';

/** In pixels. Tiles this far past the window's edge are fetched before a pan brings them in. */
const AHEAD = 200;

export interface ShownPicture {
  /** Another function whenever it would paint something else. */
  paint: Paint;
  isFailing: boolean;
}

/** Fetches the tiles that the camera looks at and that this seat may have, and more as ground is explored. */
export function usePicture({ id, picture }: Pick<Scene, 'id' | 'picture'>): ShownPicture {
  const held = useMosaic(picture);
  const { mosaic } = held;
  const view = useTable((table) => picture && table.view);

  useEffect(() => {
    if (!mosaic || !picture || !view) return;
    const allowance: Allowance = (index) => mayHaveTile(view, id, picture, index);
    const look = (): void => {
      const camera = useCamera.getState();
      // The levels that a zoom passes through are not worth fetching.
      if (camera.zooming) return;
      mosaic.lookAt(
        picture,
        boundsOnScreen(camera, camera.viewport, AHEAD),
        camera.square * devicePixelRatio,
        allowance,
      );
    };
    look();
    return useCamera.subscribe(look);
  }, [mosaic, view, id, picture]);

  return useMemo(
    () => ({
      paint: (pen, { bounds }) => picture && held.mosaic?.paint(pen, picture, bounds),
      isFailing: !!held.mosaic?.isFailing,
    }),
    [held, picture],
  );
}
