import { CHASE_SETTING_NAMES, CHASE_SETTINGS, type Complication, type Id, tableOf } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Button, Menu, MenuItem, MenuSeparator, Submenu } from '../../ui/index.ts';
import type { Chasing } from '../chasing.ts';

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
