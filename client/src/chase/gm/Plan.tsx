import type { Complication } from '@setpiece/shared';
import { ArrowUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { order } from '../../battle/store.ts';
import { CommandIcon } from '../../hud/CommandButton.tsx';
import { Button, Popover } from '../../ui/index.ts';
import type { Chasing } from '../chasing.ts';
import { PickOne } from './PickOne.tsx';
import { WriteOne } from './WriteOne.tsx';

export function Plan({ situation, chase }: Chasing): ReactElement {
  const { plan, scene } = chase;
  const edit = { do: 'edit-chase', scene } as const;
  const add = (one: Complication): Promise<boolean> => order({ ...edit, plan: [...plan, one] });
  return (
    <Popover
      title="Complications to come"
      side="top"
      width={330}
      trigger={<Button>Plan ahead{plan.length > 0 && ` (${plan.length})`}</Button>}
    >
      <div className="stack compact chase-form">
        <p className="soft">They come in this order. Players see none of them.</p>
        <ol>
          {plan.map((one, place) => {
            const rest = plan.toSpliced(place, 1);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: one complication can be planned twice.
              <li key={place} className="row">
                <b className="heading-s grow truncate">
                  {place + 1}. {one.name}
                </b>
                {place > 0 && (
                  <CommandIcon
                    situation={situation}
                    label={`Bring ${one.name} forward`}
                    command={{ ...edit, plan: rest.toSpliced(place - 1, 0, one) }}
                  >
                    <ArrowUp />
                  </CommandIcon>
                )}
                <CommandIcon situation={situation} label={`Drop ${one.name}`} command={{ ...edit, plan: rest }}>
                  <X />
                </CommandIcon>
              </li>
            );
          })}
        </ol>
        <div className="row">
          <PickOne {...{ situation, chase }} label="Add from a table" onPick={add} />
          <WriteOne verb="Add to the plan" onWrite={add} />
        </div>
      </div>
    </Popover>
  );
}
