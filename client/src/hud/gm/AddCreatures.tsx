import { type GameCommand, ROLES, type Square } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { follow, takeUp } from '../../battle/store.ts';
import { attempt } from '../../battle/tools/step.ts';
import { IDLE, type Situation } from '../../battle/tools/tool.ts';
import { Portrait } from '../../icons/index.ts';
import { Pressable, Select, TextField } from '../../ui/index.ts';
import { Figure, orNone, titled } from '../fields.tsx';
import { Toggle } from '../parts.tsx';
import { CatalogueRow } from './CatalogueRow.tsx';
import { type ListedNpc, npcsIn, ratingOf, readSearch } from './catalogue.ts';
import type { PanelProps } from './RailPopover.tsx';
import { openWorkshop } from './Workshop.tsx';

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

function Npcs({ situation, place, close }: PickerProps & PanelProps): ReactElement {
  const { world, scene } = situation;
  const [typed, setTyped] = useState('');
  const [rating, setRating] = useState('');
  const [role, setRole] = useState('');
  const [howMany, setHowMany] = useState(1);
  const [hidden, setHidden] = useState(false);
  const [allied, setAllied] = useState(false);
  const [grouped, setGrouped] = useState(false);
  const all = npcsIn(world);
  const ratings = [...new Set(all.map(({ block }) => block.cr))].sort((a, b) => a - b).map(ratingOf);
  const { count = howMany, finds } = readSearch(typed);
  const found = all.filter(
    ({ block: { name, cr, roles, type } }) =>
      finds(`${name} ${type} ${roles.join(' ')}`) &&
      (!rating || ratingOf(cr) === rating) &&
      (!role || roles.some((one) => one === role)),
  );
  const side = allied ? 'heroes' : 'foes';
  const add = ({ id: npc, block: { name } }: ListedNpc): void =>
    place(count > 1 ? `${count} × ${name}` : name, (near) => ({
      do: 'add-npc',
      scene: scene.id,
      npc,
      near,
      count,
      hidden,
      side,
      grouped,
    }));
  return (
    <>
      <TextField
        label="Find an NPC"
        hideLabel
        placeholder="Find an NPC: a name, or “4 goons”"
        value={typed}
        onChange={setTyped}
        autoFocus
      />
      <div className="row">
        <Select
          label="CR"
          hideLabel
          className="grow"
          value={rating}
          onChange={setRating}
          options={orNone(
            'Any CR',
            ratings.map((value) => ({ value, label: `CR ${value}` })),
          )}
        />
        <Select
          label="Role"
          hideLabel
          className="grow"
          value={role}
          onChange={setRole}
          options={orNone('Any role', titled(ROLES))}
        />
        <Figure label="How many" value={count} min={1} max={20} onChange={setHowMany} />
      </div>
      <ul className="catalogue">
        {found.map((npc) => {
          const { name, cr, roles, defense, hp } = npc.block;
          return (
            <CatalogueRow
              key={npc.id}
              situation={situation}
              name={name}
              copy={npc.copy}
              detail={[`CR ${ratingOf(cr)}`, `Defense ${defense}`, `${hp} hp`, ...roles].join(' · ')}
              picture={<Portrait name={name} side={side} icon={npc.icon} size={28} />}
              onPick={() => add(npc)}
              onEdit={() => {
                close();
                openWorkshop({ is: 'npc', ...npc });
              }}
            />
          );
        })}
        {found.length === 0 && <li className="soft">No NPC matches.</li>}
      </ul>
      <div className="chips">
        <Toggle on={hidden} onChange={setHidden}>
          Hidden from the players
        </Toggle>
        <Toggle on={allied} onChange={setAllied}>
          Allies
        </Toggle>
        {count > 1 && (
          <Toggle on={grouped} onChange={setGrouped}>
            One initiative
          </Toggle>
        )}
      </div>
    </>
  );
}

/** On a map, the GM then clicks where it goes. */
export function placeWith(
  { situation, close }: PanelProps,
  label: string,
  command: (near: Square) => GameCommand,
): void {
  if (situation.scene.mapless) {
    follow(attempt(IDLE, situation, command([0, 0])));
    return;
  }
  close();
  takeUp({ is: 'choosing', choice: { label, wants: 'square', command } });
}

export function AddCreatures({ situation, close }: PanelProps): ReactElement {
  const place: PickerProps['place'] = (label, command) => placeWith({ situation, close }, label, command);
  return (
    <>
      <Heroes situation={situation} place={place} />
      <Npcs {...{ situation, place, close }} />
    </>
  );
}
