import {
  type Combatant,
  combatant,
  type Id,
  termsOf,
  totalOf,
  trialModifiers,
  vehicleCatalogue,
  vehiclesIn,
} from '@setpiece/shared';
import { CarFront, LifeBuoy, X } from 'lucide-react';
import { nanoid } from 'nanoid';
import type { ReactElement } from 'react';
import type { Situation } from '../../battle/tools/tool.ts';
import { Face } from '../../icons/Face.tsx';
import { IconButton, type Option, orNone, Pressable, Select, TextField } from '../../ui/index.ts';
import { onFoot, type Ride, rideFrom, rideOf, seated, type Team, withRide } from './lineup.ts';

interface TeamProps {
  situation: Situation;
  team: Team;
  title: string;
  /** A race's sides can be named. */
  isRacing: boolean;
  sides: Option[];
  /** The scene's vehicles that some side has already. */
  taken: Id[];
  onChange(team: Team): void;
  onMove(creature: Id, to?: Id): void;
}

const skillAtWheel = (who: Combatant): number =>
  totalOf(termsOf(trialModifiers(who, { trial: { is: 'check', skill: 'vehicles' } })));

function Member({
  situation,
  team,
  sides,
  onChange,
  onMove,
  id,
  ride,
}: TeamProps & { id: Id; ride?: Ride }): ReactElement {
  const who = combatant(situation.world, id);
  return (
    <li className="row chase-member">
      <Face who={who} size={24} />
      <b className="heading-s grow truncate">{who.name}</b>
      {ride && (
        <IconButton
          size="small"
          label={`${who.name} drives`}
          aria-pressed={ride.crew[0] === id}
          onClick={() => onChange(seated(team, id, ride.key, true))}
        >
          <LifeBuoy />
        </IconButton>
      )}
      {team.rides.length > 0 && (
        <Select
          label={`Seat of ${who.name}`}
          hideLabel
          value={ride?.key ?? ''}
          options={orNone(
            'On foot',
            team.rides.map(({ key, name }) => ({ value: key, label: name })),
          )}
          onChange={(to) => onChange(seated(team, id, to))}
        />
      )}
      <Select
        label={`Side of ${who.name}`}
        hideLabel
        value={team.key}
        options={orNone('Stays behind', sides)}
        onChange={(to) => onMove(id, to)}
      />
    </li>
  );
}

export function TeamCard(props: TeamProps): ReactElement {
  const { situation, team, title, isRacing, taken, onChange } = props;
  const { world, scene } = situation;
  const catalogue = vehicleCatalogue(world);
  const bestDriverFirst = team.creatures.toSorted(
    (a, b) => skillAtWheel(combatant(world, b)) - skillAtWheel(combatant(world, a)),
  );
  const add = (ride: Omit<Ride, 'crew'>): void => onChange(withRide(team, ride, bestDriverFirst));
  function addModel(id: Id): void {
    const block = catalogue.find((one) => one.id === id);
    if (block) add(rideFrom(block, nanoid()));
  }
  return (
    <section className="card compact" aria-label={title}>
      {isRacing ? (
        <TextField
          label={`Name of ${title}`}
          hideLabel
          placeholder={title}
          value={team.name ?? ''}
          onChange={(name) => onChange({ ...team, name: name || undefined })}
        />
      ) : (
        <h3 className="heading">{title}</h3>
      )}
      {team.rides.map((ride) => (
        <div key={ride.key} className="stack chase-crew">
          <p className="row">
            <b className="caps act grow truncate">{ride.name}</b>
            <span className={ride.crew.length > ride.seats ? 'small problem' : 'small soft'}>
              {ride.crew.length} of {ride.seats} seats
            </span>
            <IconButton
              size="small"
              label={`Leave ${ride.name}`}
              onClick={() => onChange({ ...team, rides: team.rides.filter((one) => one !== ride) })}
            >
              <X />
            </IconButton>
          </p>
          <ul className="stack chase-members">
            {ride.crew.map((id) => (
              <Member key={id} {...props} {...{ id, ride }} />
            ))}
          </ul>
        </div>
      ))}
      <ul className="stack chase-members">
        {onFoot(team).map((id) => (
          <Member key={id} {...props} id={id} />
        ))}
      </ul>
      <div className="chips">
        {vehiclesIn(world, scene.id)
          .filter(({ id }) => !taken.includes(id))
          .map((vehicle) => (
            <Pressable key={vehicle.id} className="chip chip-urgent" onClick={() => add(rideOf(vehicle))}>
              <CarFront size={15} /> Take {vehicle.name}
            </Pressable>
          ))}
      </div>
      <Select
        label="Add a vehicle"
        hideLabel
        value=""
        options={orNone(
          'Add a vehicle…',
          catalogue.map(({ id, name, seats }) => ({ value: id, label: `${name} (seats ${seats})` })),
        )}
        onChange={addModel}
      />
    </section>
  );
}
