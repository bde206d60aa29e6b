import {
  AS_ONE,
  type Combatant,
  type CommandOf,
  cannotTry,
  type GroundOption,
  type Id,
  isHero,
  isTurnOf,
  joinersOf,
  opposersOf,
  picksOpponent,
  runnerOf,
} from '@setpiece/shared';
import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { order } from '../../battle/store.ts';
import { direct } from '../../hud/actions/action.ts';
import { Entries } from '../../hud/actions/Entries.tsx';
import { Button, Menu, Popover, useKey } from '../../ui/index.ts';
import type { Running } from '../chasing.ts';
import { WhoField } from '../gm/fields.tsx';
import { AddWay, OwnIdea } from './Ideas.tsx';
import { WayCard } from './WayCard.tsx';

interface Picks {
  option?: Id;
  targets: Id[];
  joined: Id[];
}

interface Trying extends Running {
  who: Combatant;
  option?: GroundOption;
  picks: Picks;
  onPick(picks: Picks): void;
}

const some = (ids: Id[]): Id[] | undefined => (ids.length > 0 ? ids : undefined);

const tryOf = (who: Combatant, option: Id | undefined, { targets, joined }: Picks): CommandOf<'gain-ground'> => ({
  do: 'gain-ground',
  by: who.id,
  option,
  targets: some(targets),
  joined: some(joined),
});

/** Whom it is tried against, and which other NPCs act as one with it. */
function Parties({ who, option, picks, onPick }: Trying & { option: GroundOption }): ReactElement | undefined {
  const opposers = option.against && picksOpponent(who, option) ? opposersOf(who, option) : [];
  const mates = joinersOf(who);
  if (opposers.length < 2 && mates.length === 0) return undefined;
  return (
    <Popover
      title="Who takes part"
      side="top"
      width={340}
      trigger={
        <Button>
          {picks.joined.length > 0 ? `${picks.joined.length + 1} as one` : isHero(who) ? 'Opponent' : 'Who'}
        </Button>
      }
    >
      {opposers.length > 1 && (
        <WhoField
          label="Against"
          among={opposers}
          chosen={picks.targets}
          onChange={(ids) => onPick({ ...picks, targets: isHero(who) ? ids.slice(-1) : ids })}
        />
      )}
      {mates.length > 0 && (
        <WhoField
          label="Acting as one: they give up their turns, for advantage"
          among={mates}
          chosen={picks.joined}
          onChange={(joined) => onPick({ ...picks, joined })}
        />
      )}
    </Popover>
  );
}

function Deeds(props: Trying): ReactElement {
  const { situation, who, option, picks, onPick } = props;
  const acting = { ...situation, actor: who, allowed: false };
  const brace = direct(acting, 'Brace', { do: 'brace' });
  const attempt = tryOf(who, option?.id, picks);
  const refusal = situation.refusal(attempt);
  const gainGround = async (): Promise<void> => void ((await order(attempt)) && onPick({ targets: [], joined: [] }));
  useKey('b', brace.perform, brace.refusal);
  useKey('g', gainGround, refusal);
  return (
    <div className="row chase-deeds">
      <Menu side="top" trigger={<Button>Stop</Button>}>
        <Entries
          entries={[
            direct(acting, 'Stand still', { do: 'halt' }, 'It costs your side a point'),
            direct(acting, 'Drop out', { do: 'drop-out' }, 'Take no further part in the chase'),
          ]}
        />
      </Menu>
      <Button
        refusal={brace.refusal}
        tooltip="Advantage on your next roll against a complication (B)"
        aria-keyshortcuts="B"
        onClick={brace.perform}
      >
        Brace
      </Button>
      {option && <Parties {...props} option={option} />}
      <Button
        look="go"
        refusal={refusal}
        tooltip={option && `${option.name} (G)`}
        aria-keyshortcuts="G"
        onClick={gainGround}
      >
        <Dices /> Gain ground
      </Button>
    </div>
  );
}

export function Turn({ situation, chase }: Running): ReactElement {
  const { actor, seat } = situation;
  const [picks, setPicks] = useState<Picks>({ targets: [], joined: [] });
  const runner = actor && runnerOf(actor);
  const who = runner && !runner.out ? actor : undefined;
  const ways = chase.complication.options
    .filter(({ owner }) => !who || !owner || owner === who.id)
    .map((option) => ({ option, barred: who && cannotTry(who, option) }))
    .toSorted((a, b) => Number(!!a.barred) - Number(!!b.barred) || Number(!!b.option.owner) - Number(!!a.option.owner));
  const chosen = (ways.find(({ option }) => option.id === picks.option) ?? ways[0])?.option;
  const isGm = seat.role === 'gm';
  return (
    <section className="chase-main chase-turn" aria-label="Gain ground">
      <header className="row spread">
        <h2 className="caps soft truncate">
          {who && isTurnOf(who) ? (
            <span className="act">{isGm ? `${shortName(who)}’s turn` : `Your turn, ${shortName(who)}`}</span>
          ) : (
            'Ways to gain ground'
          )}
        </h2>
      </header>
      <div className="chase-ways">
        {ways.map(({ option, barred }, place) => (
          <WayCard
            key={option.id}
            number={place + 1}
            {...{ option, who }}
            target={
              who && option === chosen ? opposersOf(who, option).find(({ id }) => id === picks.targets[0]) : undefined
            }
            barred={barred}
            extra={picks.joined.length > 0 ? [AS_ONE] : []}
            chosen={!!who && !barred && option === chosen}
            onChoose={() => setPicks({ ...picks, option: option.id, targets: [] })}
          />
        ))}
        {isGm ? (
          <AddWay key={chase.idea?.text} {...{ situation, chase }} />
        ) : (
          who && <OwnIdea {...{ situation, chase, who }} number={ways.length + 1} />
        )}
      </div>
      {who && <Deeds {...{ situation, chase, who, picks }} option={chosen} onPick={setPicks} />}
    </section>
  );
}
