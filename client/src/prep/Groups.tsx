import {
  type Creature,
  everyoneIn,
  type Group,
  type Id,
  inScene,
  isHero,
  LIMITS,
  membersOf,
  principalOf,
  waitingIn,
  worldOf,
} from '@setpiece/shared';
import { Eye, Plus, RotateCcw, Save, Ungroup } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { send, useScene, useView } from '../connection/index.ts';
import { Likeness } from '../icons/Face.tsx';
import { Button, DialogActions, TextField } from '../ui/index.ts';
import { CreaturePicker } from './CreaturePicker.tsx';

export function Groups({ onReveal }: { onReveal: () => void }): ReactElement {
  const groups = inScene(useView().groups, useScene().id).sort((a, b) => a.name.localeCompare(b.name));
  const [saving, setSaving] = useState<{ group?: Group }>();
  if (saving || groups.length === 0)
    return <GroupForm group={saving?.group} onDone={groups.length > 0 ? () => setSaving(undefined) : undefined} />;
  return (
    <>
      <ul className="stack">
        {groups.map((group) => (
          <GroupCard key={group.id} group={group} onReveal={onReveal} onSave={() => setSaving({ group })} />
        ))}
      </ul>
      <DialogActions>
        <Button onClick={() => setSaving({})}>
          <Plus />
          New group
        </Button>
      </DialogActions>
    </>
  );
}

function GroupCard({
  group,
  onReveal,
  onSave,
}: {
  group: Group;
  onReveal: () => void;
  onSave: () => void;
}): ReactElement {
  const view = useView();
  const named = { scene: group.scene, group: group.id };
  const isWaiting = waitingIn(worldOf(view), group).length > 0;
  return (
    <li className="card" aria-label={group.name}>
      <div className="row spread">
        <b className="heading truncate">{group.name}</b>
        <span className={isWaiting ? 'tag' : 'tag tag-foe'}>{isWaiting ? 'Waiting' : 'Revealed'}</span>
      </div>
      <ul className="row wrapping group-members">
        {group.members.map(({ creature: saved }) => {
          const now = view.creatures[saved.id];
          const fate = now ? now.status === 'dead' && 'dead' : 'removed';
          return (
            <li key={saved.id} className={fate ? 'row soft' : 'row'}>
              <Likeness creature={now ?? saved} size={24} />
              {(now ?? saved).name}
              {fate && ` (${fate})`}
            </li>
          );
        })}
      </ul>
      <div className="row wrapping">
        <Button
          look="go"
          refusal={isWaiting ? undefined : 'Nobody in this group is hidden.'}
          onClick={async () => (await send({ do: 'reveal-group', ...named })) && onReveal()}
        >
          <Eye />
          Reveal
        </Button>
        <Button
          tooltip="Everyone back as saved, hidden and out of the fight"
          onClick={() => send({ do: 'reset-group', ...named })}
        >
          <RotateCcw />
          Reset
        </Button>
        <Button tooltip="Change its name or members, and keep them as they now are" onClick={onSave}>
          <Save />
          Save again
        </Button>
        <Button tooltip="Its NPCs stay as they are" onClick={() => send({ do: 'dissolve-group', ...named })}>
          <Ungroup />
          Dissolve
        </Button>
      </div>
    </li>
  );
}

/** Without `onDone` there is no list to go back to. */
function GroupForm({ group, onDone }: { group?: Group; onDone?: () => void }): ReactElement {
  const [view, { id: scene }] = [useView(), useScene()];
  const world = worldOf(view);
  const npcs = everyoneIn(world, scene).flatMap((who) => (isHero(principalOf(who)) ? [] : [who.now]));
  const groups = inScene(view.groups, scene);
  const [name, setName] = useState(group?.name ?? '');
  const [chosen, setChosen] = useState<Id[]>(group ? membersOf(world, group).map(({ id }) => id) : []);
  const creatures = npcs.map(({ id }) => id).filter((id) => chosen.includes(id));
  const unnamed = `Encounter ${groups.length + 1}`;
  const noteOn = ({ id, at }: Creature): string => {
    const other = groups.find(
      (each) => each.id !== group?.id && each.members.some(({ creature }) => creature.id === id),
    );
    return other ? `In ${other.name}` : `Column ${at[0] + 1}, row ${at[1] + 1}`;
  };
  const save = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    if (await send({ do: 'save-group', scene, name: name.trim() || unnamed, creatures, group: group?.id })) onDone?.();
  };
  if (npcs.length === 0 && !onDone)
    return (
      <p className="soft">Put some NPCs in this scene first. Then save them here, as a group that waits hidden.</p>
    );
  return (
    <form className="name-form" onSubmit={save}>
      <p className="soft">A group waits hidden until you reveal it. A reset puts everyone back as they are now.</p>
      <TextField
        label="Group name"
        value={name}
        onChange={setName}
        placeholder={unnamed}
        maxLength={LIMITS.nameLength}
        autoFocus
      />
      <CreaturePicker label="Members" creatures={npcs} chosen={chosen} onChange={setChosen} noteOn={noteOn} />
      <DialogActions>
        <Button onClick={() => setChosen(npcs.map(({ id }) => id))}>Choose all</Button>
        <span className="grow" />
        {onDone && <Button onClick={onDone}>Cancel</Button>}
        <Button type="submit" look="go" refusal={creatures.length > 0 ? undefined : 'Choose at least one NPC.'}>
          Save and hide
        </Button>
      </DialogActions>
    </form>
  );
}
