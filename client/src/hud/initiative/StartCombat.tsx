import { type Id, livingIn } from '@setpiece/shared';
import { Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Situation } from '../../battle/tools/tool.ts';
import { Button, Checkbox, Dialog, DialogActions, Pressable, Switch } from '../../ui/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { Face, toggled } from '../parts.tsx';

function Lineup({ situation }: { situation: Situation }): ReactElement {
  const { world, scene } = situation;
  const [absent, setAbsent] = useState<Id[]>([]);
  const [surprised, setSurprised] = useState<Id[]>([]);
  const [grouped, setGrouped] = useState(false);
  const everyone = livingIn(world, scene.id);
  const creatures = everyone.map(({ id }) => id).filter((id) => !absent.includes(id));
  return (
    <>
      <p className="soft">Tick who fights. The surprised cannot move, act or react in the first round.</p>
      <ul className="lineup">
        {everyone.map((who) => (
          <li key={who.id} className="row">
            <Checkbox
              label={
                <span className="row heading-s">
                  <Face who={who} size={24} /> {who.name}
                </span>
              }
              checked={!absent.includes(who.id)}
              onChange={() => setAbsent(toggled(absent, who.id))}
            />
            <span className="grow" />
            <Pressable
              className="chip"
              aria-label={`${who.name} is surprised`}
              aria-pressed={surprised.includes(who.id)}
              onClick={() => setSurprised(toggled(surprised, who.id))}
            >
              Surprised
            </Pressable>
          </li>
        ))}
      </ul>
      <Switch label="One roll for NPCs of the same kind" checked={grouped} onChange={setGrouped} />
      <DialogActions>
        <CommandButton
          situation={situation}
          look="go"
          command={{ do: 'start-combat', scene: scene.id, creatures, surprised, grouped, review: true }}
        >
          Roll initiative
        </CommandButton>
      </DialogActions>
    </>
  );
}

export function StartCombat({ situation }: { situation: Situation }): ReactElement {
  const refusal = situation.refusal({ do: 'start-combat', scene: situation.scene.id });
  return (
    <div className="panel initiative initiative-start">
      <Dialog
        title="Who fights?"
        trigger={
          <Button look="go" refusal={refusal}>
            <Swords size={17} /> Start combat
          </Button>
        }
      >
        <Lineup situation={situation} />
      </Dialog>
    </div>
  );
}
