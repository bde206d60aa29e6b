import {
  blockOf,
  type Combatant,
  type CoverGrade,
  capitalized,
  driverOf,
  feetTo,
  feetToCloseIn,
  isTotaled,
  isTurnOf,
  isVehicle,
  statedCover,
  vehicleOf,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { ArrowLeftFromLine, ArrowRightToLine, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeHealth } from '../../access/words.ts';
import { marksOf, shortName } from '../../battle/appearance.ts';
import type { Situation, Tool } from '../../battle/tools/tool.ts';
import { Face } from '../../icons/Face.tsx';
import { vehicleNote } from '../../vehicles/status.ts';
import { VehicleArt } from '../../vehicles/VehicleArt.tsx';
import { CommandIcon } from '../CommandButton.tsx';
import { HealthBar } from '../gauges.tsx';
import { pickingOf } from './picking.ts';
import { Stating } from './Stating.tsx';

const COVERS: Record<CoverGrade, string> = {
  none: '',
  half: 'Half cover',
  'three-quarters': '¾ cover',
  total: 'Total cover',
};

interface CardProps {
  situation: Situation;
  tool: Tool;
  who: Combatant;
  /** How far the actor would move; 0 when it cannot. */
  stride: number;
}

function Strides({
  situation,
  who,
  stride,
  actor,
}: Pick<CardProps, 'situation' | 'who' | 'stride'> & { actor: Combatant }): ReactElement {
  const shift = { do: 'shift', by: actor.id, feet: stride, mode: situation.mode } as const;
  const gap = feetToCloseIn(actor, who);
  return (
    <span>
      {gap > 0 && (
        <CommandIcon
          situation={situation}
          label={`Close in on ${who.name}`}
          command={{ ...shift, feet: Math.min(stride, gap), toward: who.id }}
        >
          <ArrowRightToLine />
        </CommandIcon>
      )}
      <CommandIcon situation={situation} label={`Back away from ${who.name}`} command={{ ...shift, awayFrom: who.id }}>
        <ArrowLeftFromLine />
      </CommandIcon>
    </span>
  );
}

export function CreatureCard({ situation, tool, who, stride }: CardProps): ReactElement {
  const { seat, prompt } = situation;
  const { id, name, status, stated } = who.now;
  const actor = situation.actor === who ? undefined : situation.actor;
  const [isGm, isAlive] = [seat.role === 'gm', status !== 'dead'];
  const picking = pickingOf(situation, tool, id);
  const cover = (actor ? statedCover(who, actor) : stated)?.cover ?? 'none';
  const vehicle = vehicleOf(who);
  const notes = [
    isAlive && (actor ? `${feetTo(actor, who)} ft from ${shortName(actor)}` : stated?.feet && `${stated.feet} ft off`),
    vehicle && `${driverOf(vehicle) === who ? 'Drives' : 'In'} ${vehicle.name}`,
    isVehicle(who) && vehicleNote(who),
    COVERS[cover],
    status !== 'up' && capitalized(status),
    ...marksOf(who).map((mark) => mark.name),
  ];
  return (
    <li
      aria-label={name}
      className={clsx(
        'panel row board-card',
        !isAlive && 'slot-dead',
        who === situation.actor && 'board-card-selected',
        (picking['aria-pressed'] || prompt?.hazard?.caught?.includes(id)) && 'board-card-caught',
      )}
    >
      <button
        type="button"
        className="row grow board-pick"
        aria-label={name}
        aria-description={[describeHealth(who), ...notes].filter(Boolean).join(', ')}
        {...picking}
      >
        {isVehicle(who) ? (
          <VehicleArt block={blockOf(who)} size={38} totaled={isTotaled(who)} />
        ) : (
          <Face who={who} size={38} />
        )}
        <span className="grow">
          <b className={clsx('heading-s truncate', isTurnOf(who) && 'act')}>{name}</b>
          {!isVehicle(who) && <HealthBar who={who} />}
          <span className="small soft">{notes.filter(Boolean).join(' · ')}</span>
        </span>
        {prompt?.questions.some(({ creature, answer }) => creature === id && !answer) && (
          <Hourglass size={16} className="act" />
        )}
      </button>
      {actor && isAlive && stride > 0 && <Strides {...{ situation, who, stride, actor }} />}
      {isGm && isAlive && <Stating {...{ situation, who }} />}
    </li>
  );
}
