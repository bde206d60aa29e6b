import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Launched, launch } from '../../../e2e/support/launch.ts';
import { freePort } from '../../../scripts/daemon.mjs';
import { findPostgres, startPostgres } from '../../../scripts/postgres.mjs';
import { findRedis, startRedis } from '../../../scripts/redis.mjs';
import { faultyLine } from '../support/line.ts';

const BIN = join(import.meta.dirname, '../../../bin/setpiece.js');

function installed(path: string | undefined, name: string) {
  if (!path) throw new Error(`The soak on PostgreSQL needs ${name} installed.`);
  return path;
}

/** One server on PGlite, or two on PostgreSQL and Redis, each behind a faulty line. All of it is on loopback. */
export class Rig {
  readonly data = mkdtempSync(join(tmpdir(), 'setpiece-soak-'));
  readonly servers: { port: number; line: Awaited<ReturnType<typeof faultyLine>>; child?: Launched }[] = [];
  postgres?: Awaited<ReturnType<typeof startPostgres>>;
  redis?: Awaited<ReturnType<typeof startRedis>>;

  /** Gives the host's link. */
  async open(database: string) {
    if (database === 'postgres') {
      this.postgres = await startPostgres(installed(findPostgres(), 'PostgreSQL'));
      this.redis = await startRedis(installed(findRedis(), 'Redis'));
    }
    for (let count = this.postgres ? 2 : 1; count > 0; count--) {
      const port = await freePort();
      this.servers.push({ port, line: await faultyLine(port) });
    }
    const [link] = await Promise.all(this.servers.map((server) => this.start(server).ready()));
    return link;
  }

  start(server: Rig['servers'][number]) {
    const urls = { DATABASE_URL: this.postgres?.url ?? '', REDIS_URL: this.redis?.url ?? '' };
    server.child = launch([BIN, '--port', `${server.port}`, '--data', this.data], urls);
    return server.child;
  }

  /** A server that ended by itself is a failure, however well the table would get over it. */
  async end({ child }: Rig['servers'][number], signal: 'SIGKILL' | 'SIGTERM') {
    const { code, stderr } = await child.stop(signal);
    const thrown = stderr.split('\n').find((line) => /"reason":"[^"]*","stack":"(Type|Range|Zod)Error/.test(line));
    if (thrown) throw new Error(`A server met a bug: ${thrown}`);
    if (code !== (signal === 'SIGKILL' ? null : 0))
      throw new Error(`A server exited with ${code}:\n${stderr.slice(-3000)}`);
  }

  async close() {
    for (const { child, line } of this.servers) {
      await child?.stop('SIGKILL');
      line.close();
    }
    await Promise.all([this.postgres?.stop(), this.redis?.stop()]);
    rmSync(this.data, { recursive: true, force: true });
  }
}
