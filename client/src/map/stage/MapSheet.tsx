import { type ReactElement, useRef } from 'react';
import { useWindowEvent } from '../../ui/index.ts';
import { type GestureHandlers, useGestures } from './use-gestures.ts';
import './map-stage.css';

interface MapSheetProps extends GestureHandlers {
  /** On Escape or a right-click. */
  onCancel(): void;
}

/** It lies over the map and takes the pointer from the tool in hand. The map still pans and zooms through it. */
export function MapSheet({ grabs, onInput, onCancel }: MapSheetProps): ReactElement {
  const sheet = useRef<HTMLDivElement>(null);
  useGestures(sheet, {
    grabs,
    onInput: (input) => (input.is === 'tap' && input.button === 'secondary' ? onCancel() : onInput(input)),
  });
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && onCancel());
  return <div ref={sheet} className="map-sheet" />;
}
