import { expect, test } from 'vitest';
import { Sample, scene } from '../table/sample.ts';

test('a note is pinned, edited, moved and deleted with no sign to players', () => {
  const table = new Sample();
  const view = table.view('ann');
  table.play({ do: 'pin-note', scene, at: [3.5, 4], text: 'The code is 4711' });
  const [note] = Object.keys(table.state.notes);
  table.play({ do: 'edit-note', note, at: [6, 6] });
  table.play({ do: 'edit-note', note, text: 'The code is 0815' });
  expect(table.view('gm').notes[note]).toEqual({ id: note, scene, at: [6, 6], text: 'The code is 0815' });
  expect([table.view('ann'), table.heard('ann')]).toEqual([view, []]);
  expect(table.send({ do: 'edit-note', note, at: [-1, 6] }).reason).toMatch(/on the map/);
  expect(table.send({ do: 'remove-note', note }, 'ann').reason).toBe('Only the GM can do that.');
  table.play({ do: 'remove-note', note });
  expect(table.send({ do: 'remove-note', note }).reason).toMatch(/no longer/);
});

test('a handout is prepared unseen, and each player is told once, when it is given to them', () => {
  const table = new Sample();
  const told = () => ['ann', 'bo'].map((seat) => table.heard(seat).length);
  table.play({ do: 'write-handout', title: 'Manifest', text: 'Forty crates' });
  const [handout] = Object.keys(table.state.handouts);
  expect(told()).toEqual([0, 0]);
  table.play({ do: 'share-handout', handout, to: ['ann'] });
  expect(told()).toEqual([1, 0]);
  expect(JSON.stringify(table.view('bo'))).not.toContain('Manifest');
  table.play({ do: 'share-handout', handout, to: 'all' });
  expect(told()).toEqual([1, 1]);

  table.play({ do: 'write-handout', handout, title: 'Manifest', picture: 'abc' });
  expect(table.state.handouts[handout]).toEqual({ id: handout, title: 'Manifest', picture: 'abc', to: 'all' });
  table.play({ do: 'share-handout', handout, to: [] });
  expect(table.view('ann').handouts).toEqual({});
  expect(table.send({ do: 'share-handout', handout, to: ['nobody'] }).reason).toBe('There is no such player.');
  table.play({ do: 'discard-handout', handout });
  expect([table.state.handouts, told()]).toEqual([{}, [1, 1]]);
});
