import { ImageDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIsGm } from '../../connection/index.ts';
import { notify, useWindowEvent } from '../../ui/index.ts';
import { offerMap } from './map-upload.ts';

/** Catches a player's drop too, or the browser would leave the table to show the file. */
export function DropZone(): ReactNode {
  const isGm = useIsGm();
  const [hovering, setHovering] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(true);
  });
  useWindowEvent('dragleave', (event) => {
    if (!event.relatedTarget) setHovering(false);
  });
  useWindowEvent('drop', (event) => {
    setHovering(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (isGm) offerMap(files);
    else notify('Only the game master can add a map.');
  });

  if (!hovering || !isGm) return null;
  return (
    <div className="drop-zone">
      <ImageDown size={56} />
      <p className="heading-xl">Drop it to add a scene</p>
    </div>
  );
}
