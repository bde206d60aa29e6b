import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const FOLDER = join(import.meta.dirname, '../cases');

export const ownCaseFiles = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => join(FOLDER, name));

export function readCases(file) {
  const cases = parse(readFileSync(file, 'utf8'));
  if (!Array.isArray(cases)) throw new Error('it does not hold a list of cases');
  return cases;
}
