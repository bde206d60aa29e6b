import { capitalized, type GameCommand, ROLES, type Square, type StatBlock } from '@setpiece/shared';
import { UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { takeUp } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Portrait } from '../../icons/index.ts';
import { IconButton, NumberField, Popover, Pressable, Select, Switch, TextField } from '../../ui/index.ts';

export const ratingOf = (cr: number): string => (cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr));

/** "4 goons" asks for four of whatever "goon" finds. */
export function readSearch(typed: string): { count?: number; words: string[] } {
  const [, count, rest = typed] = /^\s*(\d{1,2})\s+(.+)/.exec(typed) ?? [];
  const words = rest
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => (count ? word.replace(/(ie|ve|e)?s$/, '') : word));
  return { count: count ? Math.min(20, Math.max(1, Number(count))) : undefined, words };
}

interface PickerProps {
  situation: Situation;
  place(label: string, command: (near: Square) => GameCommand): void;
}

function Heroes({ situation: { world, scene }, place }: PickerProps): ReactElement {
  const elsewhere = [...world.content.heroes.values()].filter(
    ({ id }) => world.state.creatures[id]?.scene !== scene.id,
  );
  return (
    <div className="chips">
      {elsewhere.map(({ id, name, sheet }) => (
        <Pressable
          key={id}
          className="chip"
          tooltip={sheet.concept}
          onClick={() => place(name, (near) => ({ do: 'add-hero', scene: scene.id, hero: id, near }))}
        >
          <Portrait name={name} side="heroes" size={20} /> {name}
        </Pressable>
      ))}
    </div>
  );
}

function Npcs({ situation: { world, scene }, place }: PickerProps): ReactElement {
  const [typed, setTyped] = useState('');
  const [rating, setRating] = useState('');
  const [role, setRole] = useState('');
  const [howMany, setHowMany] = useState(1);
  const [hidden, setHidden] = useState(false);
  const all = [...world.content.npcs.values()].sort((a, b) => a.name.localeCompare(b.name));
  const ratings = [...new Set(all.map(({ cr }) => cr))].sort((a, b) => a - b).map(ratingOf);
  const { count = howMany, words } = readSearch(typed);
  const matches = ({ name, cr, roles, type }: StatBlock): boolean =>
    words.every((word) => `${name} ${type} ${roles.join(' ')}`.toLowerCase().includes(word)) &&
    (!rating || ratingOf(cr) === rating) &&
    (!role || roles.some((one) => one === role));
  const found = all.filter(matches);
  return (
    <>
      <TextField label="Find an NPC" placeholder="A name, or “4 goons”" value={typed} onChange={setTyped} autoFocus />
      <div className="edit-numbers">
        <Select
          label="CR"
          value={rating}
          onChange={setRating}
          options={[{ value: '', label: 'Any' }, ...ratings.map((value) => ({ value, label: value }))]}
        />
        <Select
          label="Role"
          value={role}
          onChange={setRole}
          options={[{ value: '', label: 'Any' }, ...ROLES.map((value) => ({ value, label: capitalized(value) }))]}
        />
        <NumberField label="How many" value={count} min={1} max={20} onCommit={setHowMany} />
      </div>
      <ul className="catalogue">
        {found.map(({ id, name, icon, cr, roles, defense, hp }) => (
          <li key={id} className="row">
            <Pressable
              className="row grow catalogue-entry"
              aria-label={name}
              onClick={() =>
                place(count > 1 ? `${count} × ${name}` : name, (near) => ({
                  do: 'add-npc',
                  scene: scene.id,
                  npc: id,
                  near,
                  count,
                  hidden,
                }))
              }
            >
              <Portrait name={name} side="foes" icon={icon} size={28} />
              <span className="grow">
                <b className="heading-s truncate">{name}</b>
                <span className="small soft truncate">
                  Defense {defense} · {hp} hp · {roles.join(', ')}
                </span>
              </span>
              <span className="caps">CR {ratingOf(cr)}</span>
            </Pressable>
          </li>
        ))}
        {found.length === 0 && <li className="soft">No NPC matches.</li>}
      </ul>
      <Switch label="Hidden from the players" checked={hidden} onChange={setHidden} />
    </>
  );
}

export function AddCreatures({ situation }: { situation: Situation }): ReactElement {
  const [open, setOpen] = useState(false);
  const place: PickerProps['place'] = (label, command) => {
    setOpen(false);
    takeUp({ is: 'choosing', choice: { label, wants: 'square', command } });
  };
  return (
    <Popover
      title="Add to the scene"
      side="right"
      align="start"
      width={400}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <IconButton label="Add heroes and NPCs" tooltipSide="right">
          <UserPlus />
        </IconButton>
      }
    >
      <Heroes situation={situation} place={place} />
      <Npcs situation={situation} place={place} />
    </Popover>
  );
}
