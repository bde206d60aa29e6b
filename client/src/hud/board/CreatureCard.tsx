import {
  COVER_GRADES,
  type Combatant,
  type CoverGrade,
  capitalized,
  FEET_PER_SQUARE,
  feetTo,
  isTurnOf,
  LIMITS,
  type Stated,
  statedCover,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { ArrowLeftFromLine, ArrowRightToLine, Hourglass, RotateCcw } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { marksOf, shortName } from '../../battle/appearance.ts';
import { feed, follow, order } from '../../battle/store.ts';
import { IDLE, type Situation, type Tool } from '../../battle/tools/tool.ts';
import { NumberField, Select } from '../../ui/index.ts';
import { CommandIcon } from '../CommandButton.tsx';
import { orNone } from '../fields.tsx';
import { Face, HealthBar } from '../parts.tsx';

const COVERS: Record<CoverGrade, string> = {
  none: 'No cover',
  half: 'Half cover',
  'three-quarters': '¾ cover',
  total: 'Total cover',
};
const ARMOR_VALUES = orNone(
  'AV –',
  Array.from({ length: 11 }, (_, av) => ({ value: String(av), label: `AV ${av}` })),
);

interface CardProps {
  situation: Situation;
  tool: Tool;
  who: Combatant;
  /** How far the actor would move; 0 when it cannot. */
  stride: number;
  /** The GM states range and cover toward this creature alone. */
  against?: Combatant;
}

/** The GM's word on where it stands. */
function Stating({ situation, who, against }: Pick<CardProps, 'situation' | 'who' | 'against'>): ReactElement {
  const said = against ? who.now.statedTo?.[against.id] : who.now.stated;
  const feet = against ? feetTo(against, who) : (said?.feet ?? situation.scene.mapless?.feet);
  const { cover = 'none', av } = against ? statedCover(who, against) : (said ?? {});
  const pair = { do: 'state-range', target: who.id, from: against?.id } as const;
  const state = (stated: Stated): unknown => order({ ...pair, ...stated });
  return (
    <div className="row compact board-stating">
      <NumberField
        label={`Range of ${who.name}`}
        hideLabel
        className="figure"
        value={feet}
        min={0}
        max={LIMITS.rangeInFeet}
        onCommit={(to) => state({ feet: to })}
      />
      <span className="soft">ft</span>
      <Select
        label={`Cover of ${who.name}`}
        hideLabel
        className="grow"
        value={cover}
        options={COVER_GRADES.map((value) => ({ value, label: COVERS[value] }))}
        onChange={(to) => state({ cover: to, av })}
      />
      {cover !== 'none' && (
        <Select
          label={`Armor Value of ${who.name}’s cover`}
          hideLabel
          value={String(av ?? '')}
          options={ARMOR_VALUES}
          onChange={(to) => state({ cover, av: to ? Number(to) : undefined })}
        />
      )}
      {said && (
        <CommandIcon situation={situation} label={`Forget what was said of ${who.name}`} command={pair}>
          <RotateCcw />
        </CommandIcon>
      )}
    </div>
  );
}

function Strides({
  situation,
  who,
  stride,
  actor,
}: Pick<CardProps, 'situation' | 'who' | 'stride'> & { actor: Combatant }): ReactElement {
  const shift = { do: 'shift', by: actor.id, feet: stride, mode: situation.mode } as const;
  const gap = (Math.ceil(feetTo(actor, who) / FEET_PER_SQUARE) - 1) * FEET_PER_SQUARE;
  return (
    <span className="board-strides">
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

export function CreatureCard({ situation, tool, who, stride, against }: CardProps): ReactElement {
  const { seat, prompt } = situation;
  const { id, name, status, stated } = who.now;
  const actor = situation.actor === who ? undefined : situation.actor;
  const [isGm, isAlive] = [seat.role === 'gm', status !== 'dead'];
  const isChosen = (tool.is === 'aiming' && tool.target === id) || ('caught' in tool && !!tool.caught?.includes(id));
  const cover = (actor ? statedCover(who, actor) : stated)?.cover ?? 'none';
  const notes = [
    actor && isAlive && `${feetTo(actor, who)} ft from ${shortName(actor)}`,
    cover !== 'none' && COVERS[cover],
    status !== 'up' && capitalized(status),
    ...marksOf(who).map((mark) => mark.name),
  ];
  function edit(event: MouseEvent): void {
    event.preventDefault();
    follow({ tool: IDLE, select: id, edit: id });
  }
  return (
    <li
      aria-label={name}
      className={clsx(
        'panel board-card',
        !isAlive && 'slot-dead',
        who === situation.actor && 'board-card-selected',
        (isChosen || prompt?.hazard?.caught?.includes(id)) && 'board-card-caught',
      )}
    >
      <div className="row">
        <button
          type="button"
          className="row grow board-pick"
          aria-label={name}
          aria-pressed={isChosen}
          onClick={() => feed(situation, { is: 'pick', creature: id })}
          onContextMenu={isGm ? edit : undefined}
        >
          <Face who={who} size={38} />
          <span className="grow">
            <b className={clsx('heading-s truncate', isTurnOf(who) && 'act')}>{name}</b>
            <HealthBar who={who} />
            <span className="small soft">{notes.filter(Boolean).join(' · ')}</span>
          </span>
          {prompt?.questions.some(({ creature, answer }) => creature === id && !answer) && (
            <Hourglass size={16} className="act" />
          )}
        </button>
        {actor && isAlive && stride > 0 && <Strides {...{ situation, who, stride, actor }} />}
      </div>
      {isGm && isAlive && against !== who && <Stating {...{ situation, who, against }} />}
    </li>
  );
}
