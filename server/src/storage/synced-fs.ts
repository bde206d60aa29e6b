import fs from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { PlainError } from '../errors.ts';
import { flush } from './disk.ts';

/** The little of Emscripten's file system that we reach into. A folder's stream has no descriptor. */
interface Internals {
  onAbort?: () => void;
  stackRestore(): void;
  _PostgresMainLoopOnce(): void;
  _PostgresSendReadyForQueryIfNecessary(): void;
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
}

function refuse(): never {
  throw new PlainError(
    'The server’s database cannot write to its disk, which may be full. If that was saved, it will show when the database is back.',
    503,
  );
}

/** PGlite's own file system ignores fsync, so a power cut would lose what the table had been told was saved. */
export class SyncedFS extends NodeFS {
  /** PostgreSQL has given up, as it does when it cannot write its log. Only a new start brings it back. */
  onPanic = (): void => {};

  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const result = await super.init(...parameters);
    result.emscriptenOpts.preRun?.push((module) => {
      const internals = module as unknown as Internals;
      const { NODEFS } = internals;
      internals.onAbort = () => {
        // PGlite swallows the abort and calls the dead engine again, for ever. These are the ways out of that loop.
        internals.stackRestore = refuse;
        internals._PostgresMainLoopOnce = refuse;
        internals._PostgresSendReadyForQueryIfNecessary = refuse;
        this.onPanic();
      };
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) flush(NODEFS.realPath(node));
        else fs.fsyncSync(nfd);
        return 0;
      };
    });
    return result;
  }
}
