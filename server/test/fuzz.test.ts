import {
  Change,
  changesBetween,
  Envelope,
  execute,
  GM_SEAT,
  loadPacks,
  PACKS,
  seatPlayer,
  viewFor,
  worldOf,
} from '@setpiece/shared';
import { sampleCampaign } from '@setpiece/shared/sample';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../shared/test/table.ts';
import { OPTIONS, settingsFrom } from '../src/cli/options.ts';
import { PlainError } from '../src/errors.ts';
import { commandsOf, verbsOf } from './support/arbitrary.ts';
import { foundryFile, line, vttFile } from './support/maps.ts';
import { mutationsOf, SEED, seededRuns } from './support/mutations.ts';
import { importMap } from './support/reading.ts';

await loadPacks();

/** Whatever goes in, what comes out is a result or a refusal in plain words. */
const plainly = (error: unknown) => {
  if (!(error instanceof PlainError)) throw error;
};

describe('commands that pass the schema', () => {
  const run = (state, seat, command, id = 'fuzzed-command') =>
    execute(state, { id, seat, command }, { dice: seededDice(SEED), history: [] });

  let ids = 0;
  const seated = seatPlayer(
    sampleCampaign(() => `npc-${ids++}`),
    'ann',
    'Ann',
  ).state;
  const packed = PACKS.reduce((state, pack) => run(state, GM_SEAT, { do: 'set-pack', pack, on: true }).state, seated);
  const calm = run(packed, 'ann', { do: 'pick-hero', hero: 'mara-voss' }).state;
  const { content } = worldOf(calm);
  const fight = run(calm, GM_SEAT, { do: 'start-combat', scene: 'first-scene' }, 'the-fight').state;

  const creatures = Object.keys(calm.creatures);
  const gear = Object.values(calm.creatures).flatMap((creature) => creature.gear.map(({ id }) => id));
  const everything = Object.values(fight).flatMap((records) => Object.keys(records));

  /** The likely ids of a field are those of the records or the catalogue that it is named after. */
  function idFor(field: string) {
    const named = [...Object.keys(calm[`${field}s`] ?? {}), ...(content[`${field}s`]?.keys() ?? [])];
    const likely = { with: gear, gear, using: [...content.features.keys()] }[field] ?? (named[0] ? named : creatures);
    return fc.oneof({ arbitrary: fc.constantFrom(...likely), weight: 9 }, fc.constantFrom('nothing', ...everything));
  }

  test.each([...verbsOf()])('%s is refused or done, and leaves what can be stored and shown', (_, schema) => {
    for (const [index, command] of commandsOf(schema, idFor, SEED, seededRuns(6).numRuns).entries()) {
      const state = index % 2 ? fight : calm;
      expect(() => {
        const outcome = run(state, index % 3 === 2 ? 'ann' : GM_SEAT, command);
        if (outcome.is !== 'done') return;
        for (const change of changesBetween(state, outcome.state)) Change.parse(change);
        viewFor(outcome.state, 'ann');
      }, JSON.stringify(command)).not.toThrow();
    }
  });

  test('chat and dice notation never throw, and never roll past the limit', () => {
    const piece = fc.oneof(
      fc.constantFrom('d', 'kh', 'dl', '+', '-', ' ', '#', '%', '9999', '0', '20', 'Ann', '/'),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    );
    const slash = fc.constantFrom('/roll ', '/r 2d', '/gmroll ', '/w ', '/', '');
    const property = fc.property(slash, fc.array(piece), (start, pieces) => {
      const { events = [] } = run(calm, 'ann', { do: 'say', text: start + pieces.join('') });
      const faces = events.flatMap(({ card }) => card.parts ?? []).flatMap((part) => part.faces);
      expect(faces.length).toBeLessThanOrEqual(100);
    });
    fc.assert(property, seededRuns(300));
  });
});

test('an envelope of any shape is judged without throwing', () => {
  const valid = { id: 'long-enough', command: { do: 'move', by: 'mara', path: [[1, 1]], ruling: { bonus: 1 } } };
  const property = fc.property(fc.oneof(fc.jsonValue(), mutationsOf(valid)), (given) => void Envelope.safeParse(given));
  fc.assert(property, seededRuns(300));
});

test('settings of any text are taken or refused by name', () => {
  const value = fc.oneof(fc.string(), fc.webUrl(), fc.constantFrom('0', 'postgres://', 'redis://[', 'http://'));
  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(OPTIONS)), value, async (name, text) => {
    await (async () => settingsFrom({ [name]: text }))().catch(plainly);
  });
  return fc.assert(property, seededRuns(200));
});

test.each([
  [
    'Universal VTT',
    vttFile({
      line_of_sight: [line([0, 0], [4, 0], [4, 4])],
      portals: [{ bounds: line([4, 4], [5, 4]), closed: true }],
      lights: [{ position: { x: 2, y: 2 }, range: 3, color: 'ffeeddcc' }],
    }),
  ],
  [
    'Foundry',
    foundryFile({
      walls: [{ c: [200, 200, 600, 200], move: 20, sight: 20, door: 1, ds: 0 }],
      lights: [{ x: 300, y: 300, config: { bright: 10, dim: 20 } }],
    }),
  ],
])('a %s file with one value changed is read or refused', (_, file) => {
  const property = fc.asyncProperty(mutationsOf(JSON.parse(file.toString())), async (changed) => {
    await importMap({ 'map.json': JSON.stringify(changed) }).catch(plainly);
  });
  return fc.assert(property, seededRuns(100));
});
