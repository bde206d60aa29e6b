import { portraitFile } from '@setpiece/shared';
import { useEffect, useState } from 'react';
import { smallPictureUrl } from '../../pictures/upload.ts';

/** The uploaded picture that an icon names, once it has come. Until then, or if it never does, a token has its usual face. */
export function usePortrait(icon: string | undefined): HTMLImageElement | undefined {
  const file = portraitFile(icon);
  const [loaded, setLoaded] = useState<{ file: string; image: HTMLImageElement }>();
  useEffect(() => {
    if (!file) return;
    const [image, listening] = [new Image(), new AbortController()];
    image.addEventListener('load', () => setLoaded({ file, image }), listening);
    image.src = smallPictureUrl(file);
    return () => listening.abort();
  }, [file]);
  return loaded?.file === file ? loaded?.image : undefined;
}
