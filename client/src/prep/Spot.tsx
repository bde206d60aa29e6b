import type { Id, Point } from '@setpiece/shared';
import { Crosshair } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { create } from 'zustand';
import { useScene } from '../connection/index.ts';
import { useGestures } from '../map/stage/use-gestures.ts';
import { Banner, Button, notify } from '../ui/index.ts';
import './prep.css';

export interface WantedSpot {
  scene: Id;
  /** What the click is for. */
  title: string;
  onPick: (at: Point) => unknown;
}

export const useSpot = create<{ wanted?: WantedSpot }>(() => ({}));

/** Gives the GM's next click on the map to `onPick`, and not to the tool in hand. */
export const askForSpot = (wanted: WantedSpot): void => useSpot.setState({ wanted });

const cancel = (): void => useSpot.setState({ wanted: undefined });

export function SpotPicker(): ReactNode {
  const { wanted } = useSpot();
  return wanted && <Picker wanted={wanted} />;
}

/** A sheet over the map, through which it still pans and zooms. */
function Picker({ wanted }: { wanted: WantedSpot }): ReactElement {
  const sheet = useRef<HTMLDivElement>(null);
  const { id, columns, rows } = useScene();
  useGestures(sheet, {
    grabs: () => false,
    onInput(input) {
      if (input.is !== 'tap') return;
      const [x, y] = input.at;
      if (input.button === 'secondary') cancel();
      else if (x < 0 || y < 0 || x >= columns || y >= rows) notify('That is off the map.');
      else {
        cancel();
        wanted.onPick(input.at);
      }
    },
  });
  useEffect(() => {
    if (id !== wanted.scene) cancel();
    const listening = new AbortController();
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), listening);
    return () => listening.abort();
  }, [id, wanted]);
  return <div ref={sheet} className="spot-picker" />;
}

export function SpotHint({ wanted }: { wanted: WantedSpot }): ReactElement {
  return (
    <Banner icon={<Crosshair />} title={wanted.title}>
      <Button onClick={cancel}>Cancel</Button>
    </Banner>
  );
}
