import { type Combatant, type Creature, GM_SEAT, type Id, portraitFile } from '@setpiece/shared';
import { ImagePlus } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { send, useTable } from '../connection/index.ts';
import { blankPen } from '../map/canvas/pen.ts';
import { Button, Dialog, DialogActions, FileButton, notify } from '../ui/index.ts';
import { uploadPicture } from './upload.ts';
import './pictures.css';

/** In pixels: a Large creature's token at the closest zoom. */
const SIDE = 400;
const CLOSEST = 6;

const UNREADABLE = 'That file is not a picture that this browser can read. Use a PNG, JPEG or WebP.';

async function cropped(file: File, { x, y, width, height }: Area): Promise<Blob> {
  const bitmap = await createImageBitmap(file);
  const pen = blankPen(SIDE, SIDE);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, x, y, width, height, 0, 0, SIDE, SIDE);
  bitmap.close();
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(UNREADABLE)))),
  );
}

interface PickerProps extends Pick<Creature, 'name' | 'side' | 'icon'> {
  /** Without a file, the picture is taken away. It tells whether that was accepted. */
  onPick(file?: Id): Promise<boolean>;
}

export function PortraitButton({ who }: { who: Combatant }): ReactElement {
  const { id, name, side, icon } = who.now;
  return <PortraitPicker {...{ name, side, icon }} onPick={(file) => send({ do: 'set-portrait', target: id, file })} />;
}

/** Gives a token a picture, or takes it away. */
export function PortraitPicker(props: PickerProps): ReactElement {
  const { name, icon, onPick } = props;
  const [file, setFile] = useState<File>();
  const hasOne = portraitFile(icon) !== undefined;
  return (
    <div className="row">
      <FileButton size="small" label="Token picture" accept="image/*" onChoose={(chosen) => setFile(chosen)}>
        <ImagePlus size={16} />
        {hasOne ? 'Change the picture' : 'Add a picture'}
      </FileButton>
      {hasOne && (
        <Button size="small" onClick={() => onPick()}>
          Remove the picture
        </Button>
      )}
      {file && (
        <Dialog title={`${name}’s token`} open onOpenChange={() => setFile(undefined)}>
          <Crop {...props} file={file} onDone={() => setFile(undefined)} />
        </Dialog>
      )}
    </div>
  );
}

function Crop({ side, onPick, file, onDone }: PickerProps & { file: File; onDone: () => void }): ReactElement {
  const [url, setUrl] = useState<string>();
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const [isSending, setSending] = useState(false);
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);

  const refuse = (): void => {
    notify(UNREADABLE);
    onDone();
  };
  const save = async (): Promise<void> => {
    if (!area) return;
    setSending(true);
    try {
      const stored = await uploadPicture(
        await cropped(file, area),
        useTable.getState().seat === GM_SEAT ? 'pictures' : 'portraits',
      );
      if (await onPick(stored)) onDone();
    } catch (error) {
      notify(error instanceof Error ? error.message : UNREADABLE);
    }
    setSending(false);
  };

  return (
    <>
      <div className="portrait-crop" data-side={side}>
        {url && (
          <Cropper
            image={url}
            {...{ crop, zoom }}
            aspect={1}
            maxZoom={CLOSEST}
            cropShape={side === 'heroes' ? 'round' : 'rect'}
            showGrid={false}
            onCropChange={setCrop}
            onZoomChange={setZoom}
            onCropComplete={(_, pixels) => setArea(pixels)}
            mediaProps={{ onError: refuse }}
            cropperProps={{ 'aria-label': 'The part that the token shows' }}
          />
        )}
      </div>
      <label className="row portrait-zoom">
        <span className="caps soft">Zoom</span>
        <input
          className="grow"
          type="range"
          min={1}
          max={CLOSEST}
          step={0.05}
          value={zoom}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      <DialogActions>
        <p className="grow soft">Drag the face into the frame.</p>
        <Button
          look="go"
          refusal={isSending || !area ? 'One moment: the picture is on its way.' : undefined}
          onClick={save}
        >
          Use this picture
        </Button>
      </DialogActions>
    </>
  );
}
