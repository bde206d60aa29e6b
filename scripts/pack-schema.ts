import { writeFile } from 'node:fs/promises';
import { packSchema } from '../shared/src/rules/library/index.ts';

await writeFile(new URL('../docs/pack.schema.json', import.meta.url), JSON.stringify(packSchema()));
