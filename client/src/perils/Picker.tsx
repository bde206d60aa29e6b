import { type Id, type Peril, type PerilKind, perilsIn, titleOf, type World } from '@setpiece/shared';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { CommandIcon } from '../hud/CommandButton.tsx';
import { Dialog, IconButton, Select } from '../ui/index.ts';
import { PerilEditor } from './editor/PerilEditor.tsx';
import { PerilText } from './PerilText.tsx';

/** An optional rule's perils are listed under its name, and the rest under their kinds. */
function shelfOf({ content }: World, peril: Peril): string {
  const system = [...content.systems.values()].find(({ perils }) => perils?.includes(peril));
  return system?.name ?? `${titleOf(peril.kind)}s`;
}

export interface Picking {
  peril?: Peril;
  pick(id: Id): void;
}

export function usePicking(world: World, first: Id): Picking {
  const [id, pick] = useState(first);
  const perils = perilsIn(world);
  return { pick, peril: perils.find((one) => one.id === id) ?? perils.find((one) => one.id === first) };
}

const blank = (kind: PerilKind): Peril => ({
  id: 'own',
  name: `New ${kind}`,
  kind,
  trigger: kind === 'trap' ? { by: 'step', detect: 13 } : kind === 'hazard' ? { by: 'step' } : {},
  effect: {},
  resolution: kind === 'trap' ? { disable: 13 } : kind === 'hazard' ? { remains: 'itself' } : {},
});

/** Chooses a peril, shows what it does, and opens the editor on it. */
export function Picker({ situation, peril, pick }: Picking & { situation: Situation }): ReactElement | undefined {
  const { world } = situation;
  const [editing, setEditing] = useState<Peril>();
  if (!peril) return undefined;
  const all = perilsIn(world);
  const shelf = shelfOf(world, peril);
  const firstOn = (wanted: string): Id => all.find((one) => shelfOf(world, one) === wanted)?.id ?? peril.id;
  const isOwn = ({ id }: Peril): boolean => !!world.state.copies[id];
  return (
    <>
      <div className="row">
        <Select
          label="Kind of peril"
          hideLabel
          className="peril-shelf"
          value={shelf}
          options={[...new Set(all.map((one) => shelfOf(world, one)))].map((name) => ({ value: name, label: name }))}
          onChange={(wanted) => pick(firstOn(wanted))}
        />
        <Select
          label="Peril"
          hideLabel
          className="grow"
          value={peril.id}
          options={all
            .filter((one) => shelfOf(world, one) === shelf)
            .map((one) => ({ value: one.id, label: isOwn(one) ? `${one.name} (yours)` : one.name }))}
          onChange={pick}
        />
        <IconButton
          label={isOwn(peril) ? 'Edit this peril' : 'Edit a copy'}
          size="small"
          onClick={() => setEditing(peril)}
        >
          <Pencil />
        </IconButton>
        <IconButton label="New peril" size="small" onClick={() => setEditing(blank(peril.kind))}>
          <Plus />
        </IconButton>
        {isOwn(peril) && (
          <CommandIcon
            situation={situation}
            label="Discard this peril"
            command={{ do: 'discard-copy', copy: peril.id }}
          >
            <Trash2 />
          </CommandIcon>
        )}
      </div>
      <PerilText peril={peril} />
      <Dialog title="Peril" width={720} open={!!editing} onOpenChange={() => setEditing(undefined)}>
        {editing && (
          <PerilEditor
            situation={situation}
            first={editing}
            copy={isOwn(editing) ? editing.id : undefined}
            onKept={(id) => {
              pick(id);
              setEditing(undefined);
            }}
          />
        )}
      </Dialog>
    </>
  );
}
