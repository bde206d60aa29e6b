import type { Id, Point } from '@setpiece/shared';
import { Crosshair } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { useScene } from '../connection/index.ts';
import type { MapInput } from '../map/index.ts';
import { MapSheet } from '../map/stage/MapSheet.tsx';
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

function Picker({ wanted }: { wanted: WantedSpot }): ReactElement {
  const { id, columns, rows } = useScene();
  useEffect(() => {
    if (id !== wanted.scene) cancel();
  }, [id, wanted]);
  function onInput(input: MapInput): void {
    if (input.is !== 'tap') return;
    const [x, y] = input.at;
    if (x < 0 || y < 0 || x >= columns || y >= rows) notify('That is off the map.');
    else {
      cancel();
      wanted.onPick(input.at);
    }
  }
  return <MapSheet grabs={() => false} onInput={onInput} onCancel={cancel} />;
}

export function SpotHint({ wanted }: { wanted: WantedSpot }): ReactElement {
  return (
    <Banner icon={<Crosshair />} title={wanted.title}>
      <Button onClick={cancel}>Cancel</Button>
    </Banner>
  );
}
