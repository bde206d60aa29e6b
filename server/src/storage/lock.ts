import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

const ownName = (): string => `setpiece-${process.pid}-${birthOf(process.pid) ?? 0}.pid`;

export class FolderInUse extends PlainError {
  /** What its holder has left for those who find the database locked. */
  readonly note: string | undefined;

  constructor(folder: string, name: string) {
    const [, note] = readFileSync(join(folder, name), 'utf8').split('\n');
    const [, pid] = LOCK_NAME.exec(name) ?? [];
    super(
      `The data folder ${folder} is in use by another Setpiece (process ${pid}). Stop it, or choose another folder with --data.`,
    );
    this.note = note;
  }
}

/** One line, for the folder's owner alone. */
export const leaveNote = (folder: string, note: string): void => appendFileSync(join(folder, ownName()), `${note}\n`);

/**
 * Two PGlites on one folder silently lose each other's rows. Each process leaves a pid file of its own before it looks
 * for others', so of two that start together at most one goes on. Returns the way to let go.
 */
export function lockFolder(folder: string): () => void {
  const own = ownName();
  const unlock = (): void => rmSync(join(folder, own), { force: true });
  try {
    writeFileSync(join(folder, own), `${process.pid}\n`, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw codeOf(error) === 'EEXIST' ? new FolderInUse(folder, own) : error;
  }
  for (const name of readdirSync(folder)) {
    const [, pid, birth] = LOCK_NAME.exec(name) ?? [];
    if (!pid || name === own) continue;
    if (birthOf(Number(pid)) === birth) {
      unlock();
      throw new FolderInUse(folder, name);
    }
    rmSync(join(folder, name), { force: true });
  }
  return unlock;
}
