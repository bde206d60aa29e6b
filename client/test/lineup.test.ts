import { expect, test } from 'vitest';
import { moved, onFoot, seated, type Team, withRide } from '../src/chase/setup/lineup.ts';

const BIKE = { key: 'first', vehicle: 'motorcycle', name: 'Motorcycle', seats: 2 };
const gang: Team = { key: 'foes', creatures: ['ann', 'bo', 'cy'], rides: [] };
const crewsOf = ({ rides }: Team) => rides.map(({ crew }) => crew);

test('a vehicle fills with those on foot, the preferred driver first, and leaves the rest for the next', () => {
  const one = withRide(gang, BIKE, ['cy', 'ann', 'bo']);
  expect(crewsOf(one)).toEqual([['cy', 'ann']]);
  expect(onFoot(one)).toEqual(['bo']);
  expect(crewsOf(withRide(one, { ...BIKE, key: 'second' }, ['cy', 'ann', 'bo']))).toEqual([['cy', 'ann'], ['bo']]);
});

test('whoever takes the wheel goes to the head of the crew, and sits nowhere else', () => {
  const two = withRide(withRide(gang, BIKE, gang.creatures), { ...BIKE, key: 'second' }, gang.creatures);
  expect(crewsOf(seated(two, 'bo', 'second', true))).toEqual([['ann'], ['bo', 'cy']]);
});

test('changing sides, or staying behind, gives up the seat', () => {
  const teams = [withRide(gang, BIKE, gang.creatures), { key: 'heroes', creatures: ['di'], rides: [] }];
  const after = moved(moved(teams, 'ann', 'heroes'), 'cy');
  expect(after.map(({ creatures }) => creatures)).toEqual([['bo'], ['di', 'ann']]);
  expect(after.flatMap(crewsOf)).toEqual([['bo']]);
});
