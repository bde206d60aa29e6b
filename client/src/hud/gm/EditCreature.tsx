import {
  type Combatant,
  capitalized,
  DAMAGE_TYPES,
  type DamageType,
  LIMITS,
  maxHpOf,
  SIDES,
  weaponsOf,
} from '@setpiece/shared';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order, useBattle } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { DraftField, IconButton, NumberField, Popover, Select, Switch, TextField } from '../../ui/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { Conditions } from './Conditions.tsx';
import './gm.css';

export interface EditProps {
  situation: Situation;
  who: Combatant;
}

/** Damage and healing by the rules: through protections and temporary hit points, and down to 0. */
function Harm({ situation, who: { id: target } }: EditProps): ReactElement {
  const [typed, setTyped] = useState('5');
  const [type, setType] = useState<DamageType>('bludgeoning');
  const amount = Math.min(LIMITS.hitPoints, Math.max(0, Math.trunc(Number(typed)) || 0));
  return (
    <div className="row edit-harm">
      <TextField label="Amount" type="number" min={0} value={typed} onChange={setTyped} />
      <Select
        label="Damage type"
        value={type}
        options={DAMAGE_TYPES.map((value) => ({ value, label: capitalized(value) }))}
        onChange={setType}
      />
      <CommandButton situation={situation} command={{ do: 'damage', target, amount, type }}>
        Hurt
      </CommandButton>
      <CommandButton situation={situation} command={{ do: 'heal', target, amount }}>
        Heal
      </CommandButton>
      <CommandButton situation={situation} tooltip="Temporary hit points" command={{ do: 'temp-hp', target, amount }}>
        Temp
      </CommandButton>
    </div>
  );
}

function Editor({ situation, who }: EditProps): ReactElement {
  const { id: target, name, hp, at, hidden, side } = who.now;
  const { columns, rows } = situation.scene;
  return (
    <>
      <div className="edit-numbers">
        <NumberField
          label="Hit points"
          value={hp}
          min={0}
          max={maxHpOf(who)}
          onCommit={(to) => order({ do: 'set-hp', target, hp: to })}
        />
        <NumberField
          label="Column"
          value={at[0] + 1}
          min={1}
          max={columns}
          onCommit={(to) => order({ do: 'place', target, at: [to - 1, at[1]] })}
        />
        <NumberField
          label="Row"
          value={at[1] + 1}
          min={1}
          max={rows}
          onCommit={(to) => order({ do: 'place', target, at: [at[0], to - 1] })}
        />
      </div>
      {weaponsOf(who).map(
        ({ gear, item }) =>
          item.rounds && (
            <NumberField
              key={gear.id}
              className="edit-rounds"
              label={`Rounds in ${item.name}`}
              value={gear.rounds}
              min={0}
              max={item.rounds}
              onCommit={(rounds) => order({ do: 'set-rounds', target, gear: gear.id, rounds })}
            />
          ),
      )}
      <Harm situation={situation} who={who} />
      <Conditions who={who} />
      <div className="row edit-pair">
        <DraftField
          label="Name"
          value={name}
          onCommit={(typed) => order({ do: 'edit-creature', target, name: typed })}
        />
        <Select
          label="Side"
          value={side}
          options={SIDES.map((value) => ({ value, label: capitalized(value) }))}
          onChange={(chosen) => order({ do: 'edit-creature', target, side: chosen })}
        />
      </div>
      <div className="row spread">
        <Switch label="Hidden" checked={hidden} onChange={(to) => order({ do: 'edit-creature', target, hidden: to })} />
        <CommandButton situation={situation} command={{ do: 'remove', target }}>
          <Trash2 size={15} /> Remove
        </CommandButton>
      </div>
    </>
  );
}

export function EditCreature({ situation, who }: EditProps): ReactElement {
  const open = useBattle(({ editing }) => editing === who.id);
  return (
    <Popover
      title={`Edit ${who.name}`}
      side="top"
      width={400}
      open={open}
      onOpenChange={(to) => useBattle.setState({ editing: to ? who.id : undefined })}
      trigger={
        <IconButton label="Edit" size="small">
          <Pencil size={17} />
        </IconButton>
      }
    >
      <Editor situation={situation} who={who} />
    </Popover>
  );
}
