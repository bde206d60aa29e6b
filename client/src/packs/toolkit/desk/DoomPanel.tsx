import { livingIn, MOST_DOOM } from '@setpiece/shared';
import { doomIn, RECHARGE_COST, spentAbilities } from '@setpiece/shared/toolkit/desk';
import { Minus, Plus, Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import { order } from '../../../battle/store.ts';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton, CommandIcon } from '../../../hud/CommandButton.tsx';
import { Checkbox } from '../../../ui/index.ts';

export function DoomPanel({ situation }: { situation: Situation }): ReactNode {
  const { world, scene } = situation;
  const doom = doomIn(world, scene.id);
  if (!doom) return undefined;
  const set = { do: 'set-doom', scene: scene.id } as const;
  return (
    <section className="panel tension-card" aria-label="Doom">
      <div className="row">
        <Skull size={20} className="problem" />
        <b className="heading-s grow">Doom {doom.left}</b>
        {doom.left > 0 && (
          <CommandIcon situation={situation} label="Less Doom" command={{ ...set, left: doom.left - 1 }}>
            <Minus />
          </CommandIcon>
        )}
        {doom.left < MOST_DOOM && (
          <CommandIcon situation={situation} label="More Doom" command={{ ...set, left: doom.left + 1 }}>
            <Plus />
          </CommandIcon>
        )}
      </div>
      {doom.left > 0 && (
        <Checkbox label="Ask at heroes’ saves" checked={!doom.quiet} onChange={(on) => order({ ...set, quiet: !on })} />
      )}
      {livingIn(world, scene.id).flatMap((who) =>
        spentAbilities(who).map(({ id, name }) => (
          <CommandButton
            key={`${who.id} ${id}`}
            situation={situation}
            size="small"
            tooltip={`For ${who.name}, at ${RECHARGE_COST} Doom`}
            command={{ do: 'recharge-with-doom', target: who.id, feature: id }}
          >
            Recharge {name}
          </CommandButton>
        )),
      )}
    </section>
  );
}
