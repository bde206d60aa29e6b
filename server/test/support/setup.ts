import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findPostgres, startPostgres } from '../../../scripts/postgres.mjs';
import { openEmbedded } from '../../src/storage/embedded.ts';
import { migrate } from '../../src/storage/migrations.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    scratch: string;
    postgresUrl: string | undefined;
  }
}

/** Makes one embedded database for all tests to copy, since a new one takes seconds, and finds them a PostgreSQL. */
export default async function setup(project: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), 'setpiece-test-'));
  mkdirSync(join(scratch, 'template'));
  const template = await openEmbedded(join(scratch, 'template'));
  await template.write((tx) => migrate(tx));
  await template.close();

  const programs = !process.env.TEST_DATABASE_URL && findPostgres();
  const postgres = programs ? await startPostgres(programs) : undefined;
  project.provide('scratch', scratch);
  project.provide('postgresUrl', process.env.TEST_DATABASE_URL || postgres?.url);
  return async () => {
    await postgres?.stop();
    rmSync(scratch, { recursive: true, force: true });
  };
}
