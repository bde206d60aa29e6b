import { counted, DAMAGE_TYPES, type DamageType, FACTORS, type Factor, titleOf } from '@setpiece/shared';
import { gradeOf } from '@setpiece/shared/wasteland/living';
import { type ReactElement, useState } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Button, orNone, Popover, Select, Toggle, titled, toggled } from '../../../ui/index.ts';

const RATINGS = Array.from({ length: 10 }, (_, step) => 3 * (step + 1)).map((cr) => {
  const { damage, factors, xp } = gradeOf(cr);
  return {
    value: String(cr),
    label: `CR ${cr}: ${damage}, ${counted(factors, 'factor')}, ${xp.toLocaleString('en')} XP`,
  };
});

export function RollHazard({ situation }: { situation: Situation }): ReactElement {
  const [open, setOpen] = useState(false);
  const [cr, setCr] = useState('3');
  const [type, setType] = useState<DamageType | ''>('');
  const [factors, setFactors] = useState<Factor[]>([]);
  const chosen = { type: type || undefined, factors: factors.length > 0 ? factors : undefined };
  return (
    <Popover
      title="Hazard"
      width={340}
      open={open}
      onOpenChange={setOpen}
      trigger={<Button size="small">Hazard</Button>}
    >
      <div className="stack compact">
        <Select label="Challenge" value={cr} options={RATINGS} onChange={setCr} />
        <Select
          label="Damage"
          value={type}
          options={orNone('As the apocalypse has it', titled(DAMAGE_TYPES))}
          onChange={setType}
        />
        <p className="small soft">Pick its factors, or leave them to the dice.</p>
        <fieldset className="chips" aria-label="Factors">
          {FACTORS.map((factor) => (
            <Toggle key={factor} on={factors.includes(factor)} onChange={() => setFactors(toggled(factors, factor))}>
              {titleOf(factor)}
            </Toggle>
          ))}
        </fieldset>
        <CommandButton
          situation={situation}
          look="go"
          command={{ do: 'roll-hazard', scene: situation.scene.id, cr: Number(cr), ...chosen }}
          onDone={() => setOpen(false)}
        >
          Roll the hazard
        </CommandButton>
      </div>
    </Popover>
  );
}
