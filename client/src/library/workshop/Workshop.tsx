import type { GameCommand, Id, Item, StatBlock, VehicleBlock } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { useBattle } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Dialog, DialogActions } from '../../ui/index.ts';
import { BlockFields } from './BlockFields.tsx';
import { ItemFields } from './ItemFields.tsx';
import { VehicleFields } from './VehicleFields.tsx';

/** Figures being changed, and what they came from: one of the campaign's copies, something on the table, or the catalogue. */
type Draft = { copy?: Id } & (
  | { is: 'npc'; block: StatBlock; icon?: Id; target?: Id }
  | { is: 'vehicle'; block: VehicleBlock; target?: Id }
  | { is: 'item'; item: Item; owner?: { target: Id; gear: Id } }
);

const useWorkshop = create<{ draft?: Draft }>(() => ({}));
const setDraft = (draft?: Draft): void => useWorkshop.setState({ draft });

export function openWorkshop(draft: Draft): void {
  useBattle.setState({ editing: undefined });
  setDraft(draft);
}

function commandsFor(draft: Draft): { keep: GameCommand; apply?: GameCommand } {
  const { copy } = draft;
  if (draft.is === 'item') {
    const { item, owner } = draft;
    return { keep: { do: 'keep-item', item, copy }, apply: owner && { do: 'edit-gear', ...owner, item } };
  }
  if (draft.is === 'vehicle') {
    const { block, target } = draft;
    return {
      keep: { do: 'keep-vehicle', block, copy },
      apply: target ? { do: 'edit-vehicle', target, block } : undefined,
    };
  }
  const { block, icon, target } = draft;
  return { keep: { do: 'keep-npc', block, icon, copy }, apply: target ? { do: 'edit-npc', target, block } : undefined };
}

function Bench({ situation, draft }: { situation: Situation; draft: Draft }): ReactElement {
  const { keep, apply } = commandsFor(draft);
  return (
    <>
      <div className="stack compact workshop">
        {draft.is === 'npc' ? (
          <BlockFields
            world={situation.world}
            block={draft.block}
            onChange={(block) => setDraft({ ...draft, block })}
          />
        ) : draft.is === 'vehicle' ? (
          <VehicleFields
            world={situation.world}
            block={draft.block}
            onChange={(block) => setDraft({ ...draft, block })}
          />
        ) : (
          <ItemFields item={draft.item} onChange={(item) => setDraft({ ...draft, item })} />
        )}
      </div>
      <DialogActions>
        <CommandButton
          situation={situation}
          look={apply ? 'plain' : 'go'}
          command={keep}
          onDone={() => setDraft(undefined)}
        >
          {draft.copy ? 'Save' : 'Keep as a copy'}
        </CommandButton>
        {apply && (
          <CommandButton situation={situation} look="go" command={apply} onDone={() => setDraft(undefined)}>
            Change this one
          </CommandButton>
        )}
      </DialogActions>
    </>
  );
}

export function Workshop({ situation }: { situation: Situation }): ReactElement {
  const { draft } = useWorkshop();
  return (
    <Dialog
      title={{ item: 'Item', vehicle: 'Vehicle', npc: 'Stat block' }[draft?.is ?? 'npc']}
      width={620}
      open={!!draft}
      onOpenChange={() => setDraft(undefined)}
    >
      {draft && <Bench {...{ situation, draft }} />}
    </Dialog>
  );
}
