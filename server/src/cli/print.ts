import { promisify } from 'node:util';

/** Waits until it is written: the process exits next, which would cut short what a pipe has yet to take. */
export const printJson = (value: unknown): Promise<void> =>
  promisify<string>(process.stdout.write.bind(process.stdout))(`${JSON.stringify(value, null, 2)}\n`);
