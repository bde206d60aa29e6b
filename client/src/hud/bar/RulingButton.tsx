import { Gavel } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBattle } from '../../battle/store.ts';
import { hasRuling } from '../../battle/tools/situation.ts';
import { RulingFields } from '../../log/RulingFields.tsx';
import { IconButton, Popover, Switch } from '../../ui/index.ts';

/** The GM's word on the next thing that the selected creature does. */
export function RulingButton(): ReactElement {
  const ruling = useBattle((battle) => battle.ruling);
  return (
    <Popover
      title="Ruling on the next action"
      side="top"
      width={350}
      trigger={
        <IconButton label="Ruling" size="small" aria-pressed={hasRuling(ruling)}>
          <Gavel size={17} />
        </IconButton>
      }
    >
      <RulingFields ruling={ruling} onChange={(changed) => useBattle.setState({ ruling: changed })} />
      <Switch
        label="Allow what the rules refuse"
        checked={!!ruling.allow}
        onChange={(allow) => useBattle.setState({ ruling: { ...ruling, allow } })}
      />
    </Popover>
  );
}
