import { campaignOf, type TableOptions } from '@setpiece/shared';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { send, useTable } from '../connection/index.ts';
import { Safekeeping } from '../safekeeping/Safekeeping.tsx';
import { DraftField, Segmented, Switch } from '../ui/index.ts';
import { OptionalRules } from './OptionalRules.tsx';

const MEASURES: Record<TableOptions['measure'], string> = {
  exact: 'Diagonals cost 5, 10, 5… feet, and blasts are round.',
  squares: 'Every square counts as 5 feet, diagonals too, and blasts are square.',
};

export function CampaignSettings(): ReactElement {
  const { name, options } = useTable((table) => campaignOf(table.view));
  const choose = (chosen: Partial<TableOptions>): Promise<boolean> => send({ do: 'edit-campaign', options: chosen });
  return (
    <>
      <DraftField label="Campaign name" value={name} onCommit={(typed) => send({ do: 'edit-campaign', name: typed })} />
      <Segmented
        label="Distance"
        hint={MEASURES[options.measure]}
        value={options.measure}
        options={[
          { value: 'exact', label: 'Exact' },
          { value: 'squares', label: 'By squares' },
        ]}
        onChange={(measure) => choose({ measure })}
      />
      <Segmented
        label="Physical dice"
        hint="Whose dice are rolled by hand and typed in."
        value={options.physicalDice}
        options={[
          { value: 'nobody', label: 'Nobody' },
          { value: 'heroes', label: 'Heroes' },
          { value: 'everyone', label: 'Everyone' },
        ]}
        onChange={(physicalDice) => choose({ physicalDice })}
      />
      <Segmented
        label="NPCs at 0 hit points"
        value={options.npcsAtZero}
        options={[
          { value: 'dead', label: 'Dead' },
          { value: 'dying', label: 'Dying' },
          { value: 'stable', label: 'Knocked out' },
        ]}
        onChange={(npcsAtZero) => choose({ npcsAtZero })}
      />
      <Switch
        label="Hide foes’ Defense from players"
        checked={options.hideDefense}
        onChange={(hideDefense) => choose({ hideDefense })}
      />
      <Safekeeping />
      <OptionalRules />
      <a className="button button-plain settings-back" href="./">
        <ArrowLeft />
        All campaigns
      </a>
      <hr className="divider" />
    </>
  );
}
