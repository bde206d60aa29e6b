import { has, isHero } from '@setpiece/shared';
import { clsx } from 'clsx';
import { Ellipsis, Sparkles } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { openAid } from '../../access/store.ts';
import { useTool } from '../../battle/store.ts';
import { armsOf } from '../../battle/tools/shots.ts';
import { GameIcon, type IconName } from '../../icons/index.ts';
import { Menu, MenuItem, MenuSeparator, Popover, Pressable, useKey } from '../../ui/index.ts';
import { isPhone } from '../../ui/screen.ts';
import { type Acting, type Action, direct, possible } from '../actions/action.ts';
import { attackWith, suppress, throws } from '../actions/attacks.ts';
import { Entries } from '../actions/Entries.tsx';
import { commonActions, groupsOf, ready } from '../actions/menus.ts';
import { posture } from '../actions/moving.ts';
import { Pips, poolsOf } from '../talents/Pools.tsx';
import { TalentList } from '../talents/TalentList.tsx';
import { CostMark } from './Identity.tsx';

const dodge = (acting: Acting): Action =>
  direct(acting, 'Dodge', { do: 'dodge' }, 'Attacks on you have disadvantage until your next turn');

/** The numbers of the keys for which a phone has no room, and their actions. */
const SPARE_KEYS = [2, 3, 5, 7];
const spareActions = (acting: Acting): Action[] =>
  possible([...throws(acting), suppress(acting), dodge(acting), ready(acting)]);

function MoreItems({ acting }: { acting: Acting }): ReactElement {
  return (
    <>
      {isPhone() && isHero(acting.actor) && <Entries entries={spareActions(acting)} />}
      <Entries entries={commonActions(acting)} />
      <MenuSeparator />
      <Entries entries={groupsOf(acting)} />
      <MenuSeparator />
      <MenuItem hint="L" onSelect={() => openAid('surroundings')}>
        Look around
      </MenuItem>
      {!isPhone() && (
        <MenuItem hint="?" onSelect={() => openAid('keys')}>
          Keys
        </MenuItem>
      )}
    </>
  );
}

interface CapProps extends ComponentProps<typeof Pressable> {
  number: number;
  label: string;
  icon: ReactNode;
  cost?: Action['cost'];
}

function Cap({ number, label, icon, cost, ...button }: CapProps): ReactElement {
  return (
    <Pressable
      className={clsx('key', SPARE_KEYS.includes(number) && 'key-spare')}
      aria-label={label}
      aria-keyshortcuts={String(number)}
      {...button}
    >
      <kbd>{number}</kbd>
      {cost && <CostMark cost={cost} />}
      {icon}
      {label}
    </Pressable>
  );
}

interface KeyProps {
  number: number;
  icon: IconName;
  action: Action;
  label?: string;
  lit?: boolean;
}

function Key({ number, icon, action, label = action.label, lit }: KeyProps): ReactElement {
  const { refusal, perform, cost, detail } = action;
  useKey(String(number), perform, refusal);
  const tooltip = label === action.label ? detail : action.label;
  return (
    <Cap
      {...{ number, label, cost, refusal, tooltip }}
      icon={<GameIcon name={icon} size={28} />}
      aria-pressed={lit}
      onClick={perform}
    />
  );
}

function MenuKey({ children, ...cap }: CapProps): ReactElement {
  const [open, setOpen] = useState(false);
  useKey(String(cap.number), () => setOpen(true), cap.refusal);
  return (
    <Menu side="top" open={open} onOpenChange={setOpen} trigger={<Cap {...cap} />}>
      {children}
    </Menu>
  );
}

export function MoreKey({ acting }: { acting: Acting }): ReactElement {
  return (
    <MenuKey number={8} label="More" icon={<Ellipsis size={28} />}>
      <MoreItems acting={acting} />
    </MenuKey>
  );
}

function TalentsKey({ acting }: { acting: Acting }): ReactElement {
  const [open, setOpen] = useState(false);
  const [pool] = poolsOf(acting.actor);
  useKey('9', () => setOpen(true));
  const icon = pool ? <Pips who={acting.actor} pool={pool} /> : <Sparkles size={26} />;
  return (
    <Popover
      title="Talents"
      side="top"
      align="end"
      width={420}
      open={open}
      onOpenChange={setOpen}
      trigger={<Cap number={9} label="Talents" icon={icon} />}
    >
      <TalentList acting={acting} onUse={() => setOpen(false)} />
    </Popover>
  );
}

function ThrowKey({ acting, lit }: { acting: Acting; lit: boolean }): ReactElement {
  const grenades = throws(acting);
  const [first = { label: 'Throw', refusal: `${acting.actor.name} has nothing to throw.`, perform: () => undefined }] =
    grenades;
  if (grenades.length < 2) return <Key number={3} icon="grenade" label="Throw" action={first} lit={lit} />;
  return (
    <MenuKey
      number={3}
      label="Throw"
      icon={<GameIcon name="grenade" size={28} />}
      cost="action"
      refusal={first.refusal}
      aria-pressed={lit}
    >
      <Entries entries={grenades} />
    </MenuKey>
  );
}

/** A hero's everyday actions, on the number keys. */
export function Keys({ acting }: { acting: Acting }): ReactElement {
  const tool = useTool(acting);
  const [weapon] = armsOf(acting.actor);
  const isGun = weapon?.item.kind === 'ranged';
  return (
    <div className="row keys">
      {weapon && (
        <Key
          number={1}
          icon={isGun ? 'aim' : 'punch'}
          label={isGun ? 'Shoot' : 'Attack'}
          action={attackWith(acting, weapon)}
          lit={tool.is === 'aiming'}
        />
      )}
      <Key number={2} icon="suppress" action={suppress(acting)} lit={tool.is === 'suppressing'} />
      <ThrowKey acting={acting} lit={tool.is === 'throwing'} />
      {has(acting.actor, 'prone') ? (
        <Key number={4} icon="prone" label="Stand" action={posture(acting)} />
      ) : (
        <Key number={4} icon="dash" action={direct(acting, 'Dash', { do: 'dash' }, 'Move your speed again')} />
      )}
      <Key number={5} icon="dodge" action={dodge(acting)} />
      <Key number={6} icon="reload" action={direct(acting, 'Reload', { do: 'reload' })} />
      <Key number={7} icon="ready" action={ready(acting)} />
      <MoreKey acting={acting} />
      <TalentsKey acting={acting} />
    </div>
  );
}
