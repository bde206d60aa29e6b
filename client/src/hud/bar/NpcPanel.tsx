import {
  ABILITIES,
  abilityModifier,
  armorOf,
  type Carried,
  type Combatant,
  defenseOf,
  featuresOf,
  has,
  printedAttack,
  rocketFor,
  signed,
  speedOf,
  type Weapon,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { useTool } from '../../battle/store.ts';
import { armsOf } from '../../battle/tools/shots.ts';
import { GameIcon, iconOfItem } from '../../icons/index.ts';
import { Pressable, useKey } from '../../ui/index.ts';
import { type Acting, type Action, direct, possible } from '../actions/action.ts';
import { attackWith, suppress, throws } from '../actions/attacks.ts';
import { ActionChips } from '../actions/Entries.tsx';
import { posture } from '../actions/moving.ts';
import { features } from '../talents/actions.ts';

export function Figures({ who }: { who: Combatant }): ReactElement {
  const armor = armorOf(who);
  return (
    <div className="figures">
      <p className="row spread soft">
        <span>
          Defense <b className="heading">{defenseOf(who)}</b>
        </span>
        {armor && (
          <span title={armor.name}>
            {who.now.armorDamaged ? 'Damaged' : 'Armor'} <b className="heading">AV {armor.av}</b>
          </span>
        )}
        <span>
          Speed <b className="heading">{speedOf(who)} ft</b>
        </span>
      </p>
      <dl className="row">
        {ABILITIES.map((ability) => (
          <div key={ability}>
            <dt className="caps soft">{ability}</dt>
            <dd className="heading-s">{signed(abilityModifier(who, ability))}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** What else is worth a click of its own just now. */
function timely(acting: Acting): Action[] {
  return [
    ...(has(acting.actor, 'prone') ? [posture(acting)] : []),
    ...throws(acting),
    ...features(acting),
    ...possible([suppress(acting), direct(acting, 'Reload', { do: 'reload' })]),
  ];
}

/** 8 is More. */
const NUMBERED_ATTACKS = 7;

function NpcAttack({
  acting,
  weapon,
  number,
}: {
  acting: Acting;
  weapon: Carried<Weapon>;
  number: number;
}): ReactElement {
  const { actor } = acting;
  const tool = useTool(acting);
  const { gear, item } = weapon;
  const { toHit, damage } = printedAttack(actor, weapon);
  const { refusal, perform } = attackWith(acting, weapon);
  const feet = item.kind === 'melee' ? item.reach : item.range?.normal;
  const key = number <= NUMBERED_ATTACKS ? String(number) : undefined;
  useKey(key, perform, refusal);
  return (
    <Pressable
      className="npc-attack"
      aria-label={item.name}
      aria-keyshortcuts={key}
      aria-pressed={tool.is === 'aiming' && tool.with === gear.id}
      refusal={refusal}
      onClick={perform}
    >
      <GameIcon name={iconOfItem(item)} size={18} />
      <b className="truncate" title={item.name}>
        {item.name}
      </b>
      <b>{signed(toHit)}</b>
      <b>{rocketFor(actor, item)?.item.damage ?? damage}</b>
      <span className="soft">PV {item.pv ?? '–'}</span>
      <span className="soft" title={item.rounds ? 'Rounds' : item.kind === 'melee' ? 'Reach' : 'Range'}>
        {item.rounds ? `${gear.rounds} / ${item.rounds}` : `${feet} ft`}
      </span>
    </Pressable>
  );
}

/** An NPC's attacks as its stat block prints them, each one a button. */
export function NpcAttacks({ acting }: { acting: Acting }): ReactElement {
  const { actor } = acting;
  const printed = armsOf(actor).filter(({ gear }) => actor.now.gear.includes(gear));
  const traits = featuresOf(actor)
    .map(({ feature }) => feature)
    .filter(({ kind, use }) => kind === 'trait' && !use);
  return (
    <div className="grow npc-attacks">
      <div className="npc-attack-list">
        {printed.map((weapon, index) => (
          <NpcAttack key={weapon.gear.id} {...{ acting, weapon }} number={index + 1} />
        ))}
      </div>
      <div className="row npc-extras">
        <ActionChips actions={timely(acting)} />
        {actor.sheet.is === 'npc' && actor.sheet.quirk && (
          <Pressable className="small soft npc-trait" tooltip={actor.sheet.quirk}>
            Quirk
          </Pressable>
        )}
        {traits.map(({ id, name, summary }) => (
          <Pressable key={id} className="small soft npc-trait" tooltip={summary}>
            {name}
          </Pressable>
        ))}
      </div>
    </div>
  );
}
