import { expect, test } from 'vitest';
import { viewFor } from '../../src/game.ts';
import { SCENE, stage } from '../scenario/stage.ts';
import { reloaded, Table } from '../table.ts';

/** Unlike a staged table, it keeps its records from one command to the next, and with them all that is cached. */
class Running extends Table {
  constructor(scenario) {
    super(stage(scenario));
  }

  /** Whether the party knows of it. A server that has just loaded the campaign has to agree. */
  knows(id) {
    const view = viewFor(this.state, 'anyone');
    expect(view).toEqual(viewFor(reloaded(this.state), 'anyone'));
    return id in view.creatures;
  }
}

test('a crew goes out of sight when the GM encloses its vehicle, and comes back', () => {
  const table = new Running({
    cast: { ann: { at: [1, 1] }, max: { npc: 'goon' }, car: { vehicle: 'common-car', at: [6, 1], driver: 'max' } },
  });
  table.play({ do: 'set-fog', scene: SCENE, fog: 'sight' });
  const { block } = table.state.sheets.car;
  expect(table.knows('max')).toBe(true);
  table.play({ do: 'edit-vehicle', target: 'car', block: { ...block, properties: ['enclosed'] } });
  expect(table.knows('max')).toBe(false);
  table.play({ do: 'edit-vehicle', target: 'car', block });
  expect(table.knows('max')).toBe(true);
});
