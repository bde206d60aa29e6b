import { type ReactElement, type ReactNode, useState } from 'react';
import type { Situation } from '../../battle/tools/tool.ts';
import { IconButton, Popover } from '../../ui/index.ts';

export interface PanelProps {
  situation: Situation;
  close(): void;
}

interface RailPopoverProps {
  label: string;
  icon: ReactNode;
  width?: number;
  situation: Situation;
  panel(props: PanelProps): ReactNode;
}

/** One of the GM's tools on the rail. Its panel starts afresh each time it is opened. */
export function RailPopover({ label, icon, width = 360, situation, panel: Panel }: RailPopoverProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Popover
      title={label}
      side="right"
      align="start"
      width={width}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <IconButton label={label} tooltipSide="right">
          {icon}
        </IconButton>
      }
    >
      <div className="stack compact gm-panel">
        <Panel situation={situation} close={() => setOpen(false)} />
      </div>
    </Popover>
  );
}
