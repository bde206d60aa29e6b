import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CreatureCommand, RefereeCommand, SPECIAL_ATTACKS } from '@setpiece/shared';
import { expect, test } from 'vitest';

const SOURCES = join(import.meta.dirname, '../../src');

const verbsOf = (schema) => (schema.options ? schema.options.flatMap(verbsOf) : [schema.shape.do.value]);

// It reads the sources, so it catches a command that was never wired in, and not one whose control is broken.
test('the client builds every command of a creature, and of the GM in play', () => {
  const source = readdirSync(SOURCES, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(join(SOURCES, file), 'utf8'))
    .join('\n');
  const spellings = [...source.matchAll(/\bdo: ([^,}\n]+)/g)].flatMap(([, verbs]) => verbs.split(/[\s']+/));
  const built = spellings.flatMap((verb) => (verb === 'special' ? SPECIAL_ATTACKS : verb));
  const verbs = [CreatureCommand, RefereeCommand].flatMap(verbsOf);
  expect(verbs).toContain('attack');
  expect(verbs.filter((verb) => !built.includes(verb))).toEqual([]);
});
