import { counted, hitDiceLeft, type Id, isHero, livingIn, maxHpOf, principalOf } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { HealthBar } from '../../hud/gauges.tsx';
import { Face } from '../../icons/Face.tsx';
import { Figure, named, orNone, Select } from '../../ui/index.ts';
import type { PanelProps } from '../rail/RailPopover.tsx';
import { Travel } from './Travel.tsx';

export function Rest({ situation, close }: PanelProps): ReactElement {
  const { world, scene } = situation;
  const [hitDice, setHitDice] = useState<Record<Id, number>>({});
  const [medic, setMedic] = useState('');
  const [assistant, setAssistant] = useState('');
  const party = livingIn(world, scene.id).filter(({ now }) => now.side === 'heroes');
  const care = medic ? { medic, assistant: assistant || undefined } : undefined;
  return (
    <>
      {party
        .filter((who) => isHero(principalOf(who)))
        .map((who) => (
          <div key={who.id} className="row">
            <Face who={who} size={28} />
            <div className="grow">
              <p className="row spread">
                <b className="heading-s truncate">{shortName(who)}</b>
                <span className="soft">
                  {who.now.hp} / {maxHpOf(who)} · {counted(hitDiceLeft(who), 'Hit Die', 'Hit Dice')}
                </span>
              </p>
              <HealthBar who={who} />
            </div>
            <Figure
              label={`Hit Dice that ${who.name} spends`}
              short="Spend"
              value={hitDice[who.id] ?? 0}
              min={0}
              max={hitDiceLeft(who)}
              onChange={(count) => setHitDice({ ...hitDice, [who.id]: count })}
            />
          </div>
        ))}
      <div className="row edit-pair">
        <Select
          label="Medical care"
          hideLabel
          value={medic}
          options={orNone('No medical care', named(party))}
          onChange={setMedic}
        />
        {medic && (
          <Select
            label="Assistant"
            hideLabel
            value={assistant}
            options={orNone('No assistant', named(party))}
            onChange={setAssistant}
          />
        )}
      </div>
      <div className="row spread">
        <CommandButton situation={situation} onDone={close} command={{ do: 'rest', scene: scene.id, kind: 'long' }}>
          Long rest
        </CommandButton>
        <CommandButton
          situation={situation}
          look="go"
          onDone={close}
          command={{ do: 'rest', scene: scene.id, kind: 'short', hitDice, care }}
        >
          Short rest
        </CommandButton>
      </div>
      <Travel situation={situation} close={close} />
    </>
  );
}
