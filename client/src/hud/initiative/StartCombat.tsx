import { type Combatant, type CommandOf, DC_RANGE, type Id, inScene, livingIn, waitingIn } from '@setpiece/shared';
import { Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Situation } from '../../battle/tools/tool.ts';
import { StartChase } from '../../chase/index.tsx';
import { DcsByLevel } from '../../gm/rolls/DcsByLevel.tsx';
import { Face } from '../../icons/Face.tsx';
import {
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  Figure,
  orNone,
  Select,
  Switch,
  Toggle,
  toggled,
} from '../../ui/index.ts';
import { CommandButton } from '../CommandButton.tsx';

type Ambush = CommandOf<'start-combat'>['ambush'];

/** No creature has this for an id. */
const AGAINST_DC = 'a DC';

function AmbushFields({
  fighters,
  ambush,
  onChange,
}: {
  fighters: Combatant[];
  ambush: Ambush;
  onChange(ambush: Ambush): void;
}): ReactElement {
  const leaders = fighters.map(({ id, name }) => ({ value: id, label: `Ambush led by ${name}` }));
  const feigned = ambush?.feigned;
  return (
    <div className="row compact">
      <Select
        label="Ambush"
        hideLabel
        className="grow"
        value={ambush ? ('leader' in ambush ? ambush.leader : AGAINST_DC) : ''}
        options={orNone('No ambush', [{ value: AGAINST_DC, label: 'The foes ambush, at a DC' }, ...leaders])}
        onChange={(leader) =>
          onChange(leader === AGAINST_DC ? { dc: 13, feigned } : leader ? { leader, feigned } : undefined)
        }
      />
      {ambush && 'dc' in ambush && (
        <Figure label="DC" value={ambush.dc} {...DC_RANGE} onChange={(dc) => onChange({ ...ambush, dc })} />
      )}
      {ambush && (
        <Toggle
          on={feigned}
          tooltip="Deception against passive Insight, in place of Stealth against passive Perception"
          onChange={(on) => onChange({ ...ambush, feigned: on })}
        >
          By a ruse
        </Toggle>
      )}
    </div>
  );
}

function Lineup({ situation, onDone }: { situation: Situation; onDone(): void }): ReactElement {
  const { world, scene } = situation;
  const [absent, setAbsent] = useState<Id[]>(() =>
    inScene(world.state.groups, scene.id).flatMap((group) => waitingIn(world, group).map(({ id }) => id)),
  );
  const [surprised, setSurprised] = useState<Id[]>([]);
  const [grouped, setGrouped] = useState(false);
  const [ambush, setAmbush] = useState<Ambush>();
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
            <Toggle
              aria-label={`${who.name} is surprised`}
              on={surprised.includes(who.id)}
              onChange={() => setSurprised(toggled(surprised, who.id))}
            >
              Surprised
            </Toggle>
          </li>
        ))}
      </ul>
      <AmbushFields fighters={everyone} ambush={ambush} onChange={setAmbush} />
      {ambush && 'dc' in ambush && (
        <DcsByLevel
          trial={{ is: 'check', skill: ambush.feigned ? 'insight' : 'perception' }}
          rollers={everyone.filter(({ id }) => creatures.includes(id))}
          dc={ambush.dc}
          onPick={(dc) => setAmbush({ ...ambush, dc })}
        />
      )}
      <Switch label="One roll for NPCs of the same kind" checked={grouped} onChange={setGrouped} />
      <DialogActions>
        <CommandButton
          situation={situation}
          look="go"
          onDone={onDone}
          command={{ do: 'start-combat', scene: scene.id, creatures, surprised, ambush, grouped, review: true }}
        >
          Roll initiative
        </CommandButton>
      </DialogActions>
    </>
  );
}

export function StartCombat({ situation }: { situation: Situation }): ReactElement {
  const [open, setOpen] = useState(false);
  const refusal = situation.refusal({ do: 'start-combat', scene: situation.scene.id });
  return (
    <div className="panel row initiative initiative-start">
      <Dialog
        title="Who fights?"
        open={open}
        onOpenChange={setOpen}
        trigger={
          <Button look="go" refusal={refusal}>
            <Swords size={17} /> Start combat
          </Button>
        }
      >
        <Lineup situation={situation} onDone={() => setOpen(false)} />
      </Dialog>
      <StartChase situation={situation} />
    </div>
  );
}
