import type { Point } from '@setpiece/shared';
import { useEffect, useState } from 'react';

export type Picture = { is: 'none' } | { is: 'failed' } | { is: 'loaded'; bitmap: ImageBitmap; size: Point };

const NONE: Picture = { is: 'none' };

/** A bitmap, because a browser may forget an image's decoded pixels and decode it again for every tile. */
async function load(url: string, signal: AbortSignal): Promise<ImageBitmap> {
  const response = await fetch(url, { signal });
  return createImageBitmap(await response.blob());
}

/** Keeps the last picture, at its own size, until the next has loaded. */
export function usePicture(url: string | undefined, size: Point | undefined): Picture {
  const [picture, setPicture] = useState<Picture>(NONE);
  const [width, height] = size ?? [];

  useEffect(() => {
    if (url === undefined || width === undefined || height === undefined) return setPicture(NONE);
    const loading = new AbortController();
    const show = (next: Picture): void => {
      if (!loading.signal.aborted) setPicture(next);
    };
    load(url, loading.signal).then(
      (bitmap) => show({ is: 'loaded', bitmap, size: [width, height] }),
      () => show({ is: 'failed' }),
    );
    return () => loading.abort();
  }, [url, width, height]);

  return picture;
}
