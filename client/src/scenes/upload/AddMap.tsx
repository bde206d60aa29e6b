import { listed } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useScene } from '../../connection/index.ts';
import { Button, Dialog, DialogActions, FileInput, Problem } from '../../ui/index.ts';
import { Arrival } from './Arrival.tsx';
import { GridDialog } from './GridDialog.tsx';
import {
  become,
  chooseMap,
  closeUpload,
  MAP_INPUT,
  type MapUpload,
  offerMap,
  sendMap,
  useMapUpload,
} from './map-upload.ts';
import { CuttingBar, ProgressBar } from './Progress.tsx';
import '../scenes.css';

export function AddMap(): ReactElement {
  const upload = useMapUpload();
  const { id } = useScene();
  // What was said of a new map is about that scene alone.
  useEffect(
    () => () => {
      const latest = useMapUpload.getState();
      if ('grid' in latest && latest.scene === id) closeUpload();
    },
    [id],
  );
  return (
    <>
      <FileInput id={MAP_INPUT} multiple label="Map file" onChoose={(...files) => offerMap(files)} />
      {!('grid' in upload && upload.scene !== id) && <Step upload={upload} />}
    </>
  );
}

const namesOf = (files: File[]): string => listed(files.map(({ name }) => name));

function Step({ upload }: { upload: MapUpload }): ReactNode {
  switch (upload.is) {
    case 'idle':
      return null;
    // Not a dialog: the GM plays on meanwhile.
    case 'sending':
      return (
        <section className="panel stack map-arrival" aria-label="Adding the map">
          <p className="heading-s truncate">{namesOf(upload.files)}</p>
          {upload.share < 1 ? <ProgressBar label="Uploading…" share={upload.share} /> : <CuttingBar />}
        </section>
      );
    case 'wanting':
      return (
        <Dialog title="Where is its picture?" open onOpenChange={closeUpload}>
          <p>
            A Foundry scene holds the walls, and only names its picture
            {upload.picture && (
              <>
                : <b className="act">{upload.picture}</b>
              </>
            )}
            . Drop the picture here, or choose it.
          </p>
          <Problem text={upload.refusal} />
          <DialogActions>
            <Button look="outline" onClick={() => sendMap([upload.scene], false)}>
              Use a plain floor
            </Button>
            <Button look="go" onClick={chooseMap} autoFocus>
              Choose the picture
            </Button>
          </DialogActions>
        </Dialog>
      );
    case 'refused':
      return (
        <Dialog title="The map was not added" open onOpenChange={closeUpload}>
          <p className="soft">{namesOf(upload.files)}</p>
          <Problem text={upload.refusal} />
          <DialogActions>
            <Button look="go" onClick={chooseMap}>
              Choose another file
            </Button>
          </DialogActions>
        </Dialog>
      );
    case 'added':
      return <Arrival added={upload} onFit={() => become({ ...upload, is: 'fitting' })} onClose={closeUpload} />;
    case 'fitting':
      return <GridDialog open onOpenChange={closeUpload} source={upload.grid} />;
  }
}
