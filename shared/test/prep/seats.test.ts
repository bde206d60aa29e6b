import { expect, test } from 'vitest';
import { playerOf } from '../../src/game.ts';
import { GOON, JUN, LOOKOUT, MARA, Sample, TOBIAS } from '../table/sample.ts';

test('the GM hands over a hero or an NPC and takes it back, and none of it can be undone', () => {
  const table = new Sample();
  table.play({ do: 'hand-over', creature: JUN, seat: 'ann' });
  table.play({ do: 'hand-over', creature: GOON, seat: 'ann' });
  expect([table.state.seats.ann.heroes, table.state.seats.bo.heroes]).toEqual([[MARA, JUN, GOON], []]);
  expect(table.send({ do: 'undo', action: table.lastId }).is).toBe('refused');
  table.play({ do: 'give-up-hero', hero: GOON });
  expect(playerOf(table.state, GOON)).toBeUndefined();
});

test('a removed seat can do nothing, and its hero is free', () => {
  const table = new Sample();
  table.play({ do: 'remove-seat', seat: 'ann' });
  expect(table.send({ do: 'say', text: 'Hello?' }, 'ann').reason).toBe('You have no seat at this table.');
  table.play({ do: 'pick-hero', hero: MARA }, 'bo');
});

test.each([
  ['ann', { do: 'hand-over', creature: TOBIAS, seat: 'ann' }, 'Only the GM can do that.'],
  ['ann', { do: 'remove-seat', seat: 'bo' }, 'Only the GM can do that.'],
  ['ann', { do: 'look-from', creature: JUN }, 'You can look only from a creature that you play.'],
  ['gm', { do: 'remove-seat', seat: 'gm' }, 'There is no such player.'],
  ['gm', { do: 'hand-over', creature: MARA, seat: 'ann' }, 'Ann already plays Mara Voss.'],
  ['gm', { do: 'hand-over', creature: 'nobody', seat: 'ann' }, 'That creature is not on the table.'],
])('%s is refused %j', (seat, command, reason) => {
  expect(new Sample().send(command, seat).reason).toBe(reason);
});

test.each(['pick-hero', 'give-up-hero'])('%s treats a hidden NPC like one that does not exist', (verb) => {
  const table = new Sample();
  expect(table.send({ do: verb, hero: LOOKOUT }, 'ann')).toEqual(table.send({ do: verb, hero: 'nobody' }, 'ann'));
});

test('a seat outlasts the removal of its hero, and has it again when that is undone', () => {
  const table = new Sample();
  table.play({ do: 'remove', target: MARA });
  const action = table.lastId;
  expect(table.send({ do: 'look-from', creature: MARA }, 'ann').is).toBe('refused');
  table.play({ do: 'pick-hero', hero: TOBIAS }, 'ann');
  table.play({ do: 'undo', action });
  expect(table.state.seats.ann.heroes).toEqual([MARA, TOBIAS]);
});
