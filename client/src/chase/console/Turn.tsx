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
import { Dices, Shield, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { direct } from '../../hud/actions/action.ts';
import { Entries } from '../../hud/actions/Entries.tsx';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Button, Menu, Popover } from '../../ui/index.ts';
import type { Running } from '../chasing.ts';
import { Direct } from '../gm/Direct.tsx';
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
        <Button className="chase-parties">
          <Users /> {picks.joined.length > 0 ? `${picks.joined.length + 1} as one` : isHero(who) ? 'Opponent' : 'Who'}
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
      <CommandButton
        situation={situation}
        command={{ do: 'brace', by: who.id }}
        tooltip="Advantage on your next roll against a complication"
      >
        <Shield /> Brace
      </CommandButton>
      {option && <Parties {...props} option={option} />}
      {option && (
        <CommandButton
          situation={situation}
          look="go"
          command={tryOf(who, option.id, picks)}
          onDone={() => onPick({ targets: [], joined: [] })}
        >
          <Dices /> Gain ground
        </CommandButton>
      )}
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
    <section className="chase-main" aria-label="Gain ground">
      <header className="row spread">
        <h2 className="caps soft truncate">
          {who && isTurnOf(who) && (
            <span className="act">{isGm ? `${who.name}’s turn` : `Your turn, ${shortName(who)}`} · </span>
          )}
          Gain ground
        </h2>
        {isGm && <Direct {...{ situation, chase }} />}
      </header>
      <div className="chase-ways">
        {ways.map(({ option, barred }) => (
          <WayCard
            key={option.id}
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
          who && <OwnIdea {...{ situation, chase, who }} />
        )}
      </div>
      {who && <Deeds {...{ situation, chase, who, picks }} option={chosen} onPick={setPicks} />}
    </section>
  );
}
