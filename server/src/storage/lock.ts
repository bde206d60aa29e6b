import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, PlainError } from '../errors.ts';

const LOCK_NAME = /^setpiece-([1-9]\d*)-(\d+)\.pid$/;

/**
 * When a running process started, or nothing if it has ended. Process ids are reused, in a container at every start,
 * and Linux alone says cheaply which process has one now.
 */
function birthOf(pid: number): string | undefined {
  try {
    if (process.platform === 'linux') {
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return fields[0] === 'Z' ? undefined : fields[19];
    }
    process.kill(pid, 0);
    return '0';
  } catch (error) {
    return codeOf(error) === 'EPERM' ? '0' : undefined;
  }
}

/**
 * Two PGlites on one folder silently lose each other's rows. Each process leaves a pid file of its own before it looks
 * for others', so of two that start together at most one goes on. Returns the way to let go.
 */
export function lockFolder(folder: string): () => void {
  const inUse = (pid: number): PlainError =>
    new PlainError(
      `The data folder ${folder} is in use by another Setpiece (process ${pid}). Stop it, or choose another folder with --data.`,
    );
  const own = `setpiece-${process.pid}-${birthOf(process.pid) ?? 0}.pid`;
  const unlock = (): void => rmSync(join(folder, own), { force: true });
  try {
    writeFileSync(join(folder, own), `${process.pid}\n`, { flag: 'wx' });
  } catch (error) {
    throw codeOf(error) === 'EEXIST' ? inUse(process.pid) : error;
  }
  for (const name of readdirSync(folder)) {
    const [, pid, birth] = LOCK_NAME.exec(name) ?? [];
    if (!pid || name === own) continue;
    if (birthOf(Number(pid)) === birth) {
      unlock();
      throw inUse(Number(pid));
    }
    rmSync(join(folder, name), { force: true });
  }
  return unlock;
}
