import { PencilRuler } from 'lucide-react';
import type { ReactElement } from 'react';
import { useScene } from '../connection/index.ts';
import { IconButton } from '../ui/index.ts';
import { useEditing } from './editing.ts';

export function EditorButton(): ReactElement {
  const { editing } = useEditing();
  const { mapless } = useScene();
  return (
    <IconButton
      label="Edit the map"
      aria-pressed={editing}
      refusal={mapless && !editing ? 'This scene has no map.' : undefined}
      onClick={() => useEditing.setState({ editing: !editing })}
    >
      <PencilRuler />
    </IconButton>
  );
}
