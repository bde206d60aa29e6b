import { type GameCommand, ROLES, type Square } from '@setpiece/shared';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { placeWith } from '../gm/rail/placing.ts';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';
import { Portrait } from '../icons/index.ts';
import { CatalogueRow } from '../library/CatalogueRow.tsx';
import { type ListedNpc, npcsIn, ratingOf, readSearch } from '../library/catalogue.ts';
import { openWorkshop } from '../library/workshop/Workshop.tsx';
import { type PackScreens, usePacks } from '../packs/screens.ts';
import { Button, Figure, orNone, Pressable, Select, TextField, Toggle, titled } from '../ui/index.ts';
import { Addition, Budget } from './Budget.tsx';
import { Maker } from './Maker.tsx';
import { useMatchup } from './matchup.ts';

interface PickerProps {
  situation: Situation;
  place(label: string, command: (near: Square) => GameCommand): void;
}

type Making = NonNullable<PackScreens['makers']>[number];

const NPC_MAKER: Making = { label: 'Make an NPC', Screen: Maker };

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

function Npcs({
  situation,
  place,
  close,
  sought,
  onMake,
}: PickerProps & PanelProps & { sought: string; onMake(maker: Making): void }): ReactElement {
  const { world, scene } = situation;
  const [typed, setTyped] = useState(sought);
  const [rating, setRating] = useState('');
  const [role, setRole] = useState('');
  const [howMany, setHowMany] = useState(1);
  const [hidden, setHidden] = useState(false);
  const [allied, setAllied] = useState(false);
  const [grouped, setGrouped] = useState(false);
  const matchup = useMatchup(situation);
  const makers = [NPC_MAKER, ...usePacks().flatMap(([, screens]) => screens.makers ?? [])];
  const all = npcsIn(world);
  const ratings = [...new Set(all.map(({ block }) => block.cr))].sort((a, b) => a - b).map(ratingOf);
  const { count = howMany, finds } = readSearch(typed);
  const found = all.filter(
    ({ block: { name, cr, roles, type } }) =>
      finds(`${name} ${type} ${roles.join(' ')}`) &&
      (!rating || ratingOf(cr) === rating) &&
      (!role || roles.some((one) => one === role)),
  );
  const joined = allied ? 'allies' : 'foes';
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
      <div className="row npc-search">
        <TextField
          className="grow"
          label="Find an NPC"
          hideLabel
          placeholder="Find an NPC: a name, or “4 goons”"
          value={typed}
          onChange={setTyped}
          autoFocus
        />
        {makers.map((maker) => (
          <Button key={maker.label} onClick={() => onMake(maker)}>
            <Plus size={16} /> {maker.label}
          </Button>
        ))}
      </div>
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
          const after = { ...matchup, [joined]: [...matchup[joined], ...Array(count).fill(npc.block)] };
          return (
            <CatalogueRow
              key={npc.id}
              situation={situation}
              name={name}
              copy={npc.copy}
              detail={[`CR ${ratingOf(cr)}`, `Defense ${defense}`, `${hp} hp`, ...roles].join(' · ')}
              picture={<Portrait name={name} side={side} icon={npc.icon} size={28} />}
              aside={<Addition {...{ situation, matchup, after }} />}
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

export function AddCreatures({ situation, close }: PanelProps): ReactElement {
  const place: PickerProps['place'] = (label, command) => placeWith({ situation, close }, label, command);
  const [making, setMaking] = useState<Making>();
  const [sought, setSought] = useState('');
  function finishMaking(name = ''): void {
    setMaking(undefined);
    setSought(name);
  }
  if (making) return <making.Screen {...{ situation, close }} onDone={finishMaking} />;
  return (
    <>
      <Budget situation={situation} />
      <Heroes situation={situation} place={place} />
      <Npcs {...{ situation, place, close, sought }} onMake={setMaking} />
    </>
  );
}
