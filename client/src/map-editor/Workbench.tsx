import { type ReactElement, useEffect } from 'react';
import { useScene, useView } from '../connection/index.ts';
import { EditorBar } from './EditorBar.tsx';
import { EditorMap } from './EditorMap.tsx';
import { EditorRail } from './EditorRail.tsx';
import { useEditing } from './editing.ts';
import { useKeys } from './keys.ts';
import { MapText } from './MapText.tsx';
import { Palette } from './palette/Palette.tsx';
import { benchOf, keepTrail, takeUp, useEditor } from './store.ts';
import './editor.css';

export function Workbench(): ReactElement {
  const scene = useScene();
  const { gesture } = useEditor();
  // The bench is read from the stores, so a change of the view has to bring a render.
  useView();
  const bench = benchOf(scene);
  useKeys(scene);
  useEffect(() => keepTrail(scene.id), [scene.id]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is another scene that calls for it.
  useEffect(() => {
    if (scene.mapless) useEditing.setState({ editing: false });
    takeUp(bench.blueprint.walls.length > 0 ? 'select' : 'room');
  }, [scene.id]);

  return (
    <>
      <EditorMap bench={bench} />
      <EditorBar bench={bench} />
      <EditorRail />
      <Palette bench={bench} />
      {gesture.is === 'writing' && <MapText key={String(gesture.at)} bench={bench} at={gesture.at} />}
    </>
  );
}
