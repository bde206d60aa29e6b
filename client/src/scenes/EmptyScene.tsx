import { inScene } from '@setpiece/shared';
import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useScene, useView } from '../connection/index.ts';
import { useEditing } from '../map-editor/editing.ts';
import { Button } from '../ui/index.ts';
import { chooseMap } from './upload/map-upload.ts';

export function EmptyScene(): ReactNode {
  const { layouts, creatures } = useView();
  const { id, picture, mapless } = useScene();
  const layout = layouts[id];
  if (picture || mapless || layout?.floors.length || layout?.walls.length || inScene(creatures, id).length) return null;
  return (
    <section className="panel empty-scene">
      <ImagePlus size={40} className="act" />
      <h2 className="heading-l">Drop a map here</h2>
      <p className="soft">
        Any picture will do. A Universal VTT file, or a Foundry scene with its picture, brings walls, doors and lights
        too.
      </p>
      <div className="row">
        <Button look="go" onClick={chooseMap}>
          Add a map
        </Button>
        <Button onClick={() => useEditing.setState({ editing: true })}>Draw one</Button>
      </div>
    </section>
  );
}
