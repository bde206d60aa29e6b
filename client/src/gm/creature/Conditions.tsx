import { CONDITION_LEVELS, CONDITIONS, type Combatant, levelOf, livingIn, titleOf } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { order } from '../../battle/store.ts';
import { named, orNone, Pressable, Select } from '../../ui/index.ts';

const DURATIONS = [
  { value: '', label: 'Until removed' },
  { value: '1', label: 'Through its next turn' },
  { value: '2', label: '2 turns' },
  { value: '3', label: '3 turns' },
  { value: '10', label: '1 minute' },
];

export function Conditions({ who }: { who: Combatant }): ReactElement {
  const [turns, setTurns] = useState('');
  const [source, setSource] = useState('');
  const others = livingIn(who.world, who.now.scene).filter((other) => other !== who);
  return (
    <fieldset className="stack">
      <legend className="visually-hidden">Conditions</legend>
      <div className="chips">
        {CONDITIONS.map((condition) => {
          const [level, highest] = [levelOf(who, condition), CONDITION_LEVELS[condition]];
          const set = (to: number): unknown =>
            order({
              do: 'set-condition',
              target: who.id,
              condition,
              level: to,
              turns: Number(turns) || undefined,
              source: source || undefined,
            });
          if (highest) {
            const options = Array.from({ length: highest + 1 }, (_, at) => ({
              value: String(at),
              label: at ? `${titleOf(condition)} ${at}` : `No ${titleOf(condition)}`,
            }));
            return (
              <Select
                key={condition}
                label={titleOf(condition)}
                hideLabel
                className="edit-level"
                value={String(level)}
                options={options}
                onChange={(to) => set(Number(to))}
              />
            );
          }
          return (
            <Pressable
              key={condition}
              className="chip"
              aria-pressed={level > 0}
              tooltip={who.world.content.features.get(condition)?.summary}
              onClick={() => set(level ? 0 : 1)}
            >
              {titleOf(condition)}
            </Pressable>
          );
        })}
      </div>
      <div className="row edit-pair">
        <Select label="New ones last" hideLabel value={turns} options={DURATIONS} onChange={setTurns} />
        <Select
          label="Caused by"
          hideLabel
          value={source}
          options={orNone('Caused by nobody', named(others))}
          onChange={setSource}
        />
      </div>
    </fieldset>
  );
}
