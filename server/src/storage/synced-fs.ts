import fs from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flush } from './disk.ts';

/** The little of Emscripten's file system that we reach into. A folder's stream has no descriptor. */
interface Internals {
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
}

/** PGlite's own file system ignores fsync, so a power cut would lose what the table had been told was saved. */
export class SyncedFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const result = await super.init(...parameters);
    result.emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as Internals;
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) flush(NODEFS.realPath(node));
        else fs.fsyncSync(nfd);
        return 0;
      };
    });
    return result;
  }
}
