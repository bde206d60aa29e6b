import {
  CHASE_LIMITS,
  type CommandOf,
  DRIVING_SETTINGS,
  encounterIn,
  heroOf,
  isFighting,
  livingIn,
  proposeChase,
  type Side,
  VEHICLE_SPEEDS,
} from '@setpiece/shared';
import { nanoid } from 'nanoid';
import { type ReactElement, useState } from 'react';
import type { Situation } from '../../battle/tools/tool.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Face } from '../../icons/Face.tsx';
import { Button, orNone, Pressable, Segmented, Select, Toggle } from '../../ui/index.ts';
import { speedName } from '../../vehicles/status.ts';
import { type Terms, TermsFields } from '../gm/fields.tsx';
import { moved, type Team, teamOf } from './lineup.ts';
import { TeamCard } from './TeamCard.tsx';

type Kind = Side | 'race';
type Pace = NonNullable<CommandOf<'start-chase'>['speed']>;

const PACES = orNone(
  'The setting’s usual speed',
  VEHICLE_SPEEDS.flatMap((value) => (value === 'stopped' ? [] : [{ value, label: speedName(value) }])),
);

const KINDS: { value: Kind; label: string }[] = [
  { value: 'foes', label: 'The foes run' },
  { value: 'heroes', label: 'The heroes run' },
  { value: 'race', label: 'A race' },
];

export function Setup({ situation, onDone }: { situation: Situation; onDone(): void }): ReactElement {
  const { world, scene } = situation;
  const everyone = livingIn(world, scene.id).filter((who) => !heroOf(who));
  const isInFight = encounterIn(world, scene.id)?.phase === 'fighting';
  const able = everyone.filter((who) => who.now.status === 'up' && !who.now.hidden && (!isInFight || isFighting(who)));
  const [kind, setKind] = useState<Kind>('foes');
  const [drafted, setTeams] = useState(() =>
    (['foes', 'heroes'] as const).map((side) =>
      teamOf(
        side,
        able.filter(({ now }) => now.side === side),
      ),
    ),
  );
  const [chosen, setChosen] = useState<Partial<Terms>>({});
  const [speed, setSpeed] = useState<Pace | ''>('');
  const [atOnce, setAtOnce] = useState(false);

  // Someone may leave the scene while the dialog is open.
  const teams = drafted
    .flatMap(({ creatures }) => creatures.filter((id) => !everyone.some((who) => who.id === id)))
    .reduce((rest, gone) => moved(rest, gone), drafted);
  const race = kind === 'race';
  const rides = teams.flatMap((team) => team.rides).filter(({ crew }) => crew.length > 0);
  const isIn = (id: string): boolean => teams.some(({ creatures }) => creatures.includes(id));
  const { dc, rounds, lead, leads } = proposeChase(everyone.filter((who) => isIn(who.id)));
  const setting = (rides.length > 0 && DRIVING_SETTINGS[0]) || 'streets';
  const terms: Terms = { setting, dc, rounds, lead, secret: false, ...chosen };
  const titleAt = (place: number): string => (race ? `Team ${place + 1}` : place === 0 ? 'Prey' : 'Predators');
  const sides = teams.map(({ key, name }, place) => ({ value: key, label: (race && name) || titleAt(place) }));

  function choose(to: Kind): void {
    setKind(to);
    if (to !== 'race') setTeams(teams.slice(0, 2).toSorted((a, b) => Number(b.key === to) - Number(a.key === to)));
  }
  const replace = (team: Team): void => setTeams(teams.map((one) => (one.key === team.key ? team : one)));

  const command: CommandOf<'start-chase'> = {
    do: 'start-chase',
    scene: scene.id,
    race,
    sides: teams
      .filter(({ creatures }) => creatures.length > 0)
      .map(({ name, creatures }) => ({ name: race ? name : undefined, creatures })),
    crews: rides.map(({ vehicle, crew }) => ({ vehicle, crew })),
    ...terms,
    speed: speed || undefined,
    atOnce,
  };
  const isOneSided = command.sides.length < 2;
  const refusal = isOneSided ? 'It takes two sides, with someone on each.' : situation.refusal(command);
  const behind = everyone.filter(({ id }) => !isIn(id));
  return (
    <>
      <div className="row compact chase-terms">
        <Segmented label="Who runs" hideLabel className="grow" value={kind} options={KINDS} onChange={choose} />
        {rides.length > 0 && <Select label="Speed" hideLabel value={speed} options={PACES} onChange={setSpeed} />}
        {race && teams.length < CHASE_LIMITS.sides && (
          <Button onClick={() => setTeams([...teams, teamOf(nanoid(), [])])}>Add a team</Button>
        )}
      </div>
      <div className="chase-sides">
        {teams.map((team, place) => (
          <TeamCard
            key={team.key}
            {...{ situation, team, sides }}
            title={titleAt(place)}
            isRacing={race}
            taken={teams.flatMap((one) => one.rides.map(({ key }) => key))}
            onChange={replace}
            onMove={(creature, to) => setTeams(moved(teams, creature, to))}
          />
        ))}
      </div>
      {behind.length > 0 && (
        <div className="row chase-terms">
          <span className="soft">Staying behind</span>
          {behind.map((who) => (
            <Pressable
              key={who.id}
              className="chip"
              tooltip="Bring them along"
              onClick={() => setTeams(moved(teams, who.id, who.now.side))}
            >
              <Face who={who} size={20} /> {who.name}
            </Pressable>
          ))}
        </div>
      )}
      <div className="stack compact">
        <TermsFields terms={terms} onChange={(change) => setChosen({ ...chosen, ...change })} />
        <p className="small soft">
          For this party: DC {dc} and {rounds} rounds. A difference limit of {leads.tight} makes it tight, and{' '}
          {leads.loose} loose. Leave it empty for none.
        </p>
      </div>
      <div className="row chase-go">
        <p className="grow small problem" role="status">
          {refusal}
        </p>
        {isInFight && (
          <Toggle
            on={atOnce}
            tooltip="Otherwise this round of combat is played out, and the prey cannot attack in it"
            onChange={setAtOnce}
          >
            Skip the last round of combat
          </Toggle>
        )}
        <CommandButton {...{ situation, command, refusal, onDone }} look="go">
          Start the {race ? 'race' : 'chase'}
        </CommandButton>
      </div>
    </>
  );
}
