import { type Combatant, portraitFile } from '@setpiece/shared';
import { ImagePlus } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { send } from '../connection/index.ts';
import { blankPen } from '../map/canvas/pen.ts';
import { Button, Dialog, DialogActions, notify } from '../ui/index.ts';
import { uploadPicture } from './small.ts';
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

/** Lets the GM give a creature's token a picture, or take it away. */
export function PortraitButton({ who }: { who: Combatant }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const hasOne = portraitFile(who.now.icon) !== undefined;
  return (
    <div className="row">
      <input
        ref={input}
        type="file"
        hidden
        aria-label="Token picture"
        accept="image/*"
        onChange={({ target }) => {
          setFile(target.files?.[0]);
          target.value = '';
        }}
      />
      <Button size="small" onClick={() => input.current?.click()}>
        <ImagePlus size={16} />
        {hasOne ? 'Change the picture' : 'Add a picture'}
      </Button>
      {hasOne && (
        <Button size="small" onClick={() => send({ do: 'set-portrait', target: who.id })}>
          Remove the picture
        </Button>
      )}
      {file && (
        <Dialog title={`${who.name}’s token`} open onOpenChange={() => setFile(undefined)}>
          <Crop who={who} file={file} onDone={() => setFile(undefined)} />
        </Dialog>
      )}
    </div>
  );
}

function Crop({ who, file, onDone }: { who: Combatant; file: File; onDone: () => void }): ReactElement {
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
      const stored = await uploadPicture(await cropped(file, area));
      if (await send({ do: 'set-portrait', target: who.id, file: stored })) onDone();
    } catch (error) {
      notify(error instanceof Error ? error.message : UNREADABLE);
    }
    setSending(false);
  };

  return (
    <>
      <div className="portrait-crop" data-side={who.now.side}>
        {url && (
          <Cropper
            image={url}
            {...{ crop, zoom }}
            aspect={1}
            maxZoom={CLOSEST}
            cropShape={who.now.side === 'heroes' ? 'round' : 'rect'}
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
