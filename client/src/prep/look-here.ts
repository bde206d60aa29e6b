import { useEffect } from 'react';
import { useScene, useTable } from '../connection/index.ts';
import { useCamera } from '../map/index.ts';

/** Takes the camera wherever the GM says "look here". */
export function useLookHere(): void {
  const { id } = useScene();
  useEffect(
    () =>
      useTable.subscribe(({ pings }, earlier) => {
        const latest = pings.at(-1);
        if (latest?.look && latest.scene === id && !earlier.pings.includes(latest))
          useCamera.getState().centreOn(latest.at);
      }),
    [id],
  );
}
