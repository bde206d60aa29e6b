import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, DialogActions } from '../ui/index.ts';
import { Measure } from './Measure.tsx';
import { chooseMap, closeUpload, MAP_INPUT, type MapUpload, offerMap, useMapUpload } from './map-upload.ts';
import './scenes.css';

const TITLES = {
  measuring: 'How wide is this map?',
  sending: 'Adding the map',
  refused: 'The map was not added',
  added: 'The map is on the table',
};

export function AddMap(): ReactElement {
  const upload = useMapUpload();
  return (
    <>
      <input
        id={MAP_INPUT}
        type="file"
        hidden
        aria-label="Map file"
        accept=".dd2vtt,.df2vtt,.uvtt,.json,image/*"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) offerMap(file);
          // Or choosing the same file again would be no change.
          target.value = '';
        }}
      />
      {upload.is !== 'idle' && (
        <Dialog title={TITLES[upload.is]} width={upload.is === 'measuring' ? 720 : 460} open onOpenChange={closeUpload}>
          <p className="soft">{upload.file.name}</p>
          <Step upload={upload} />
        </Dialog>
      )}
    </>
  );
}

function Step({ upload }: { upload: Exclude<MapUpload, { is: 'idle' }> }): ReactNode {
  switch (upload.is) {
    case 'measuring':
      return <Measure key={upload.file.name} {...upload} />;
    case 'sending':
      return (
        <label className="stack">
          <span className="caps act">{upload.share < 1 ? 'Uploading…' : 'Reading the map…'}</span>
          <progress className="upload-progress" value={upload.share} />
        </label>
      );
    case 'refused':
      return (
        <>
          <p role="alert" className="problem">
            {upload.refusal}
          </p>
          <DialogActions>
            <Button look="go" onClick={chooseMap}>
              Choose another file
            </Button>
          </DialogActions>
        </>
      );
    case 'added':
      return (
        <>
          <ul className="card">
            {upload.warnings.map((warning) => (
              <li key={warning} className="row">
                <TriangleAlert size={16} className="act" />
                {warning}
              </li>
            ))}
          </ul>
          <DialogActions>
            <Button look="go" onClick={closeUpload}>
              Done
            </Button>
          </DialogActions>
        </>
      );
  }
}
