import { blockOf, type Combatant, drivenBy, type Id, type VehicleBlock, vehicleOf } from '@setpiece/shared';

/** A vehicle of the scene or of the catalogue. Two of the catalogue's can be the same model, so each has its own key. */
export interface Ride {
  key: Id;
  vehicle: Id;
  name: string;
  seats: number;
  /** The driver first. */
  crew: Id[];
}

export interface Team {
  key: Id;
  name?: string;
  creatures: Id[];
  rides: Ride[];
}

export const rideOf = (vehicle: Combatant): Omit<Ride, 'crew'> => ({
  key: vehicle.id,
  vehicle: vehicle.id,
  name: vehicle.name,
  seats: blockOf(vehicle).seats,
});

export const rideFrom = ({ id, name, seats }: VehicleBlock, key: Id): Omit<Ride, 'crew'> => ({
  key,
  vehicle: id,
  name,
  seats,
});

/** Whoever is in a vehicle already starts out in it. */
export function teamOf(key: Id, members: Combatant[]): Team {
  const driversFirst = members.toSorted((a, b) => Number(!!drivenBy(b)) - Number(!!drivenBy(a)));
  const vehicles = [...new Set(members.flatMap((who) => vehicleOf(who) ?? []))];
  return {
    key,
    creatures: members.map(({ id }) => id),
    rides: vehicles.map((vehicle) => ({
      ...rideOf(vehicle),
      crew: driversFirst.filter((who) => vehicleOf(who) === vehicle).map(({ id }) => id),
    })),
  };
}

export const onFoot = ({ creatures, rides }: Team): Id[] =>
  creatures.filter((id) => !rides.some(({ crew }) => crew.includes(id)));

/** It fills with those who are on foot, in the order given. */
export function withRide(team: Team, ride: Omit<Ride, 'crew'>, preferred: Id[]): Team {
  const crew = preferred.filter((id) => onFoot(team).includes(id)).slice(0, ride.seats);
  return { ...team, rides: [...team.rides, { ...ride, crew }] };
}

/** With no `ride`, they go on foot. */
export function seated(team: Team, creature: Id, ride?: Id, drives = false): Team {
  const rides = team.rides.map((one) => {
    const crew = one.crew.filter((id) => id !== creature);
    return { ...one, crew: one.key !== ride ? crew : drives ? [creature, ...crew] : [...crew, creature] };
  });
  return { ...team, rides };
}

/** With no team `to`, they stay behind. */
export const moved = (teams: Team[], creature: Id, to?: Id): Team[] =>
  teams.map((team) => ({
    ...seated(team, creature),
    creatures: [...team.creatures.filter((id) => id !== creature), ...(team.key === to ? [creature] : [])],
  }));
