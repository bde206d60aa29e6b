import { readFileSync } from 'node:fs';

const manual = readFileSync(new URL('../../docs/content.md', import.meta.url), 'utf8');

/** The pack file that the manual prints. */
export const EXAMPLE_PACK = JSON.parse(/```json(.*?)```/s.exec(manual)?.[1] ?? '');
