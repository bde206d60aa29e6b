import type { Rolling } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { useCamera } from '../../../map/index.ts';
import type { Camera } from '../../../map/stage/camera.ts';
import { groundPicture, PERIOD, wayPicture } from './road-art.ts';
import './convoy.css';

/** One element that the compositor slides, so that no frame of it runs any script or repaints the map. */
function Rushing({ rolling: { pace, surface }, rows }: { rolling: Rolling; rows: number }): ReactElement {
  const road = useRef<HTMLDivElement>(null);
  const backgroundImage = useMemo(() => `${wayPicture(surface, rows)}, ${groundPicture(surface)}`, [surface, rows]);
  useLayoutEffect(() => {
    const follow = ({ y, square }: Camera): void => {
      const lengths = { '--period': Math.round(square * PERIOD), '--top': y, '--breadth': square * rows };
      for (const [name, pixels] of Object.entries(lengths)) road.current?.style.setProperty(name, `${pixels}px`);
    };
    follow(useCamera.getState());
    return useCamera.subscribe(follow);
  }, [rows]);
  return <div ref={road} className="convoy-road" data-pace={pace} data-testid="road" style={{ backgroundImage }} />;
}

export function Road({ situation: { scene } }: { situation: Situation }): ReactNode {
  return scene.road?.rolling && <Rushing rolling={scene.road.rolling} rows={scene.rows} />;
}
