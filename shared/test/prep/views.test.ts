import { expect, test } from 'vitest';
import { campaignOf, viewFor } from '../../src/game.ts';
import { GOON, JUN, MARA, Sample, scene } from '../table/sample.ts';
import { withRoof } from './roof.ts';

const seen = (table, seat) => campaignOf(table.view(seat)).scene;

test('preparing scenes changes nothing that a player is sent', () => {
  const table = new Sample();
  const view = table.view('ann');
  table.play({ do: 'new-scene', name: 'Vault' });
  const vault = campaignOf(table.state).scene;
  table.play({ do: 'duplicate-scene', scene });
  table.play({ do: 'reorder-scene', scene: vault, place: 0 });
  table.play({ do: 'show-scene', scene: vault });
  table.play({ do: 'delete-scene', scene: vault });
  expect([table.view('ann'), table.heard('ann')]).toEqual([view, []]);
});

test('a split party sees two scenes, and a player with a hero in each chooses', () => {
  const table = withRoof();
  table.play({ do: 'bring-party', scene: 'roof', near: [5, 5], creatures: [JUN] });
  expect([seen(table, 'ann'), seen(table, 'bo')]).toEqual([scene, 'roof']);
  table.play({ do: 'hand-over', creature: JUN, seat: 'ann' });
  table.play({ do: 'look-from', creature: JUN }, 'ann');
  expect(seen(table, 'ann')).toBe('roof');
  // The hero offer, People and "Look from" need heroes who are elsewhere.
  expect(table.view('ann').creatures[MARA].scene).not.toBe('roof');
  table.play({ do: 'remove', target: JUN });
  expect(seen(table, 'ann')).toBe(scene);
});

test('a handout is in the views of those who hold it', () => {
  const table = new Sample();
  table.play({ do: 'write-handout', title: 'Manifest' });
  const [handout] = Object.keys(table.state.handouts);
  table.play({ do: 'share-handout', handout, to: ['ann'] });
  expect(['ann', 'bo'].map((seat) => Object.keys(table.view(seat).handouts))).toEqual([[handout], []]);
});

test('a player knows an NPC that is handed to them in full', () => {
  const table = new Sample();
  table.play({ do: 'hand-over', creature: GOON, seat: 'ann' });
  expect(table.view('ann').sheets[GOON]).toEqual(table.state.sheets[GOON]);
});

test('from the GM’s view, a player in the open scene is shown exactly as they are sent', () => {
  const table = withRoof().fight(MARA);
  table.play({ do: 'show-scene', scene });
  expect(viewFor(table.view('gm'), 'ann')).toEqual(table.view('ann'));
});

test('an open question holds up neither a pause nor a note', () => {
  const table = new Sample();
  table.play({ do: 'edit-campaign', options: { physicalDice: 'heroes' } });
  table.play({ do: 'start-combat', scene });
  table.play({ do: 'pause', paused: true });
  table.play({ do: 'pin-note', scene, at: [1, 1], text: 'Later' });
  expect(table.prompt).toBeDefined();
});
