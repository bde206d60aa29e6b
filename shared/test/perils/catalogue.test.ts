import { expect, test } from 'vitest';
import { atSeverity } from '../../src/content/packs/toolkit/perils/severity.ts';
import { badPeril, content, contentWith, describePeril, Peril, perilsIn } from '../../src/game.ts';
import { scene } from '../rules/staged.ts';
import { seededDice } from '../table.ts';
import { DAY, Perilous } from './support.ts';

const systems = ['drugs', 'injuries', 'hunger-and-thirst'];
const { world } = new Perilous({ systems });

const tally = (perils) =>
  Object.fromEntries(
    [...new Set(perils.map(({ kind }) => kind))].map((kind) => [
      kind,
      perils.filter((one) => one.kind === kind).length,
    ]),
  );

test('the books’ perils are all there, each under an id of its own', () => {
  expect(tally([...content.perils.values()])).toEqual({ trap: 12, poison: 15, disease: 4 });
  expect(tally(contentWith(['toolkit']).packs.get('toolkit').perils)).toEqual({
    curse: 3,
    disease: 3,
    hazard: 3,
    trap: 5,
  });
  const ids = perilsIn(world).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

test.each(perilsIn(world).map((peril) => [peril.id, peril]))('%s is sound, and runs for a month', (id, peril) => {
  expect([Peril.parse(peril), badPeril(world, peril)]).toEqual([peril, undefined]);
  expect(describePeril(peril).effect).toMatch(/\.$/);
  const table = new Perilous({ systems, ann: { hp: 500 } }).place(id, [1, 1]);
  table.dice = seededDice(7);
  table.play({ do: 'trigger-device', device: table.device.id });
  while (table.prompt) table.answer('ann', { take: false });
  table.play({ do: 'advance-clock', minutes: 30 * DAY });
  expect(table.seenBy('ann')).not.toContain('"course"');
});

function keeping(effect) {
  const table = new Perilous();
  const peril = { id: 'own', name: 'Dart Wall', kind: 'trap', trigger: {}, effect, resolution: {} };
  const outcome = table.send({ do: 'keep-peril', peril });
  return { table, outcome, copy: Object.keys(table.state.copies)[0] };
}

test('a peril of the GM’s own can attack, and one that names what is not there is refused', () => {
  const { table, copy } = keeping({ attack: 4, harm: { damage: [{ dice: '1d10', type: 'piercing' }] } });
  expect(table.seenBy('ann')).not.toContain('Dart Wall');
  expect([table.expose(copy, 7).hp, table.expose(copy, 8, 7).hp]).toEqual([20, 13]);
  expect(keeping({ explosive: 'caltrops' }).outcome.reason).toBe('There is no explosive “caltrops”.');
  expect(keeping({ bouts: [{ every: 'turn', fromStage: 2 }] }).outcome.reason).toMatch(/no such stage/);
});

test('a peril that never ends stops rolling after 100 times in one step of the clock', () => {
  const { table, copy } = keeping({ bouts: [{ every: 'turn', harm: { note: 'It itches.' } }] });
  table.expose(copy).wait(366 * DAY);
  expect(JSON.stringify(table.events).match(/It itches/g)).toHaveLength(100);
  expect(table.send({ do: 'treat', scene, targets: ['ann'], peril: copy, remedy: 'dose' }).reason).toBe(
    'Dart Wall has no remedy.',
  );
});

test('the severity tables set the save, the attack and the damage', () => {
  const pit = content.perils.get('spiked-pit');
  expect(atSeverity(pit, 'deadly', 1).effect).toEqual({
    save: { ability: 'dex', dc: 18, success: 'halves' },
    harm: { damage: [{ dice: '10d10', type: 'piercing' }] },
  });
  expect(atSeverity({ ...pit, effect: { attack: 0 } }, 'setback', 0).effect).toEqual({
    attack: 4,
    harm: { damage: [{ dice: '1d10', type: 'bludgeoning' }] },
  });
});
