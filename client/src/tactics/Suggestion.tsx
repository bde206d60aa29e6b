import { type Combatant, counted, titleOf } from '@setpiece/shared';
import { alternativesFor, suggestTurn, type Wishes, withoutSteps } from '@setpiece/shared/tactics';
import { clsx } from 'clsx';
import { Bot, X } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useBattle } from '../battle/store.ts';
import { Face } from '../icons/Face.tsx';
import { Button, Checkbox, IconButton, Menu, MenuItem, MenuLabel, Select, Toggle, useKey } from '../ui/index.ts';
import { groupsWith } from './groups.ts';
import { accept, letPlay } from './playing.ts';
import { dismiss, useTactics } from './store.ts';

const NONE: number[] = [];

function LetPlay({ who }: { who: Combatant }): ReactElement {
  const trigger = (
    <Button>
      <Bot size={16} /> Let play
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuLabel>Take suggested turns until stopped</MenuLabel>
      {groupsWith(who).map((group) => (
        <MenuItem
          key={`${group.creatures}`}
          hint={counted(group.creatures.length, 'creature')}
          onSelect={() => letPlay(group)}
        >
          {group.name}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** A turn in words, for the GM to accept, change or ignore. It follows the table, so acting by hand leaves the rest suggested. */
export function Suggestion({ who }: { who: Combatant }): ReactElement {
  const [wishes, setWishes] = useState<Wishes>({});
  const [ends, setEnds] = useState(true);
  const planned = useMemo(() => suggestTurn(who, wishes), [who, wishes]);
  const { plans, targets, roles } = useMemo(() => alternativesFor(who, wishes.target), [who, wishes.target]);

  // What was dropped from one turn means nothing in another.
  const signature = JSON.stringify(planned.map(({ command }) => command));
  const [cuts, setCuts] = useState({ signature, dropped: NONE });
  const dropped = cuts.signature === signature ? cuts.dropped : NONE;
  const steps = useMemo(
    () => (dropped.length > 0 ? withoutSteps(who, planned, dropped) : planned),
    [who, planned, dropped],
  );
  const kept = useMemo(
    () => steps.filter(({ refusal }, place) => !refusal && !dropped.includes(place)),
    [steps, dropped],
  );
  const keep = (place: number, isKept: boolean): void =>
    setCuts({ signature, dropped: isKept ? dropped.filter((other) => other !== place) : [...dropped, place] });

  useEffect(() => {
    useTactics.setState({ ghost: kept });
    return () => useTactics.setState(({ playing }) => (playing ? {} : { ghost: [] }));
  }, [kept]);

  const play = (): unknown => accept(who.id, kept, ends);
  const isAiming = useBattle(({ tool }) => tool.is !== 'idle');
  useKey(isAiming ? undefined : 'Enter', play);
  useKey(isAiming ? undefined : 'Escape', dismiss);

  return (
    <section className="panel side-panel compact suggestion" aria-label="Suggested turn">
      <header>
        <div className="row">
          <Face who={who} size={34} />
          <div className="grow">
            <p className="caps soft">Suggested turn{roles.length > 0 && ` · ${roles.map(titleOf).join(', ')}`}</p>
            <h2 className="heading">{who.name}</h2>
          </div>
          <IconButton label="Ignore the suggestion" size="small" aria-keyshortcuts="Escape" onClick={dismiss}>
            <X size={16} />
          </IconButton>
        </div>
      </header>
      <ol>
        {[...steps.entries()].map(([place, { text, detail, refusal }]) => (
          <li
            key={place}
            className={clsx('suggested-step', (refusal || dropped.includes(place)) && 'suggested-step-out')}
          >
            <Checkbox
              checked={!dropped.includes(place)}
              onChange={(isKept) => keep(place, isKept)}
              label={
                <>
                  <b>{text}</b> {(refusal ?? detail) && <span className="small soft">{refusal ?? detail}</span>}
                </>
              }
            />
          </li>
        ))}
        <li className={clsx('suggested-step', !ends && 'suggested-step-out')}>
          <Checkbox checked={ends} onChange={setEnds} label={<b>End the turn</b>} />
        </li>
      </ol>
      <footer className="stack">
        {plans.length > 1 && (
          <fieldset className="chips" aria-label="Another plan">
            {plans.map(({ id, name }) => (
              <Toggle
                key={id}
                on={wishes.plan === id}
                onChange={(on) => setWishes({ ...wishes, plan: on ? id : undefined })}
              >
                {name}
              </Toggle>
            ))}
          </fieldset>
        )}
        {targets.length === 0 && <p className="small soft">{who.name} knows of no opponent.</p>}
        {targets.length > 1 && (
          <Select
            label="Target"
            hideLabel
            value={wishes.target ?? ''}
            options={[
              { value: '', label: 'Target: whoever is best' },
              ...targets.map(({ id, name }) => ({ value: id, label: `Target: ${name}` })),
            ]}
            onChange={(target) => setWishes({ ...wishes, target: target || undefined })}
          />
        )}
        <div className="row spread">
          <LetPlay who={who} />
          <Button look="go" aria-keyshortcuts="Enter" tooltip="Play these steps (Enter)" onClick={play}>
            Accept
          </Button>
        </div>
      </footer>
    </section>
  );
}
