import { CLOCK_KINDS, CLOCK_SEGMENTS, LIMITS, type Tracker } from '@setpiece/shared';
import { ChartPie } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PanelProps } from '../../../gm/rail/RailPopover.tsx';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Checkbox, Popover, Pressable, Segmented, Select, TextField, titled } from '../../../ui/index.ts';

const LENGTHS = { 4: 'a quick goal', 6: 'a usual challenge', 8: 'a complex one', 10: 'a long project' };

function Form({ situation, close }: PanelProps): ReactElement {
  const [name, setName] = useState('');
  const [rival, setRival] = useState('');
  const [kind, setKind] = useState<Tracker['kind']>('progress');
  const [segments, setSegments] = useState<Tracker['segments']>(6);
  const [shown, setShown] = useState(false);
  const isRace = kind === 'racing';
  const other = (isRace && rival.trim()) || undefined;
  const command = { do: 'add-clock', name: name.trim(), kind, segments, shown, rival: other } as const;
  return (
    <div className="stack compact">
      <TextField label="Name" maxLength={LIMITS.nameLength} value={name} onChange={setName} />
      <Segmented label="Kind of clock" hideLabel value={kind} options={titled(CLOCK_KINDS)} onChange={setKind} />
      {isRace && <TextField label="Racing against" maxLength={LIMITS.nameLength} value={rival} onChange={setRival} />}
      <Select
        label="Segments"
        hideLabel
        value={String(segments)}
        options={CLOCK_SEGMENTS.map((count) => ({
          value: String(count),
          label: `${count} segments: ${LENGTHS[count]}`,
        }))}
        onChange={(count) => setSegments(Number(count) as Tracker['segments'])}
      />
      <Checkbox label="Players see it" checked={shown} onChange={setShown} />
      <CommandButton
        {...{ situation, command }}
        look="go"
        refusal={command.name ? undefined : 'Name the clock.'}
        onDone={close}
      >
        Start the clock
      </CommandButton>
    </div>
  );
}

export function NewClock({ situation }: Pick<PanelProps, 'situation'>): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Popover
      title="New clock"
      side="right"
      align="start"
      width={300}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Pressable className="chip">
          <ChartPie size={14} /> New clock
        </Pressable>
      }
    >
      <Form situation={situation} close={() => setOpen(false)} />
    </Popover>
  );
}
