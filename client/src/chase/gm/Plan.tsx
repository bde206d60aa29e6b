import { CHASE_SETTING_NAMES, CHASE_SETTINGS, type Complication, type Id, tableOf } from '@setpiece/shared';
import { ArrowUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { order } from '../../battle/store.ts';
import { CommandIcon } from '../../hud/CommandButton.tsx';
import { Button, Menu, MenuItem, MenuSeparator, Popover, Submenu } from '../../ui/index.ts';
import type { Chasing } from '../chasing.ts';
import { WriteOne } from './WriteOne.tsx';

/** The chase's own table first, and the GM's own and the others beneath it. */
export function PickOne({
  situation,
  chase,
  label,
  onPick,
}: Chasing & { label: string; onPick(one: Complication): unknown }): ReactElement {
  const own = Object.values(situation.world.state.copies)
    .filter((copy) => copy.is === 'complication')
    .sort((a, b) => a.complication.name.localeCompare(b.complication.name));
  const entries = (among: readonly { id: Id; complication: Complication }[]): ReactElement[] =>
    among.map(({ id, complication }) => (
      <MenuItem key={id} hint={complication.kind} onSelect={() => onPick(complication)}>
        {complication.name}
      </MenuItem>
    ));
  return (
    <Menu side="top" trigger={<Button>{label}</Button>}>
      {entries(tableOf(situation.world, chase.setting))}
      <MenuSeparator />
      {own.length > 0 && <Submenu label="Your own">{entries(own)}</Submenu>}
      <Submenu label="Another setting">
        {CHASE_SETTINGS.filter((setting) => setting !== chase.setting).map((setting) => (
          <Submenu key={setting} label={CHASE_SETTING_NAMES[setting]}>
            {entries(tableOf(situation.world, setting))}
          </Submenu>
        ))}
      </Submenu>
    </Menu>
  );
}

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
