import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { codeOf, PlainError, reasonOf } from '../errors.ts';

export interface Listening {
  /** The address that the host setting came to. */
  address: string;
  port: number;
  close(): void;
}

const NO_SUCH_ADDRESS = ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'];
const lacksAddress = (error: unknown): boolean => NO_SUCH_ADDRESS.includes(codeOf(error) ?? '');

/** The host's link says `localhost`, which is 127.0.0.1 to some programs and ::1 to others. */
function loopbacksBeside(address: string): string[] {
  const covered = { '::': ['127.0.0.1', '::1'], '0.0.0.0': ['127.0.0.1'] }[address] ?? [address];
  return ['127.0.0.1', '::1'].filter((loopback) => !covered.includes(loopback));
}

function explain(error: unknown, host: string, port: number): PlainError {
  if (codeOf(error) === 'EADDRINUSE') {
    return new PlainError(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
  }
  if (lacksAddress(error)) {
    return new PlainError(`The host ${host} is not an address of this machine. Use --host 0.0.0.0 for all of them.`);
  }
  return new PlainError(`Cannot listen on port ${port} (${reasonOf(error)}). Choose another with --port.`);
}

/** Listens on the host, and on whichever loopback addresses that leaves out. One server handles every connection. */
export async function listen(server: Server, host: string, wantedPort: number): Promise<Listening> {
  const servers = [server];
  const close = (): void => {
    for (const each of servers) each.close();
  };
  let port = wantedPort;
  try {
    const address = host === 'localhost' ? '127.0.0.1' : (await lookup(host)).address;
    await once(server.listen(port, address), 'listening');
    port = (server.address() as AddressInfo).port;
    for (const loopback of loopbacksBeside(address)) {
      const extra = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => server.emit('connection', socket));
      servers.push(extra);
      await once(extra.listen(port, loopback), 'listening').catch((error: unknown) => {
        if (!lacksAddress(error)) throw error;
      });
    }
    return { address, port, close };
  } catch (error) {
    close();
    throw explain(error, host, port);
  }
}

/** Fails as `listen` would, before the seconds that it takes to open the database. */
export async function checkPort(host: string, port: number): Promise<void> {
  (
    await listen(
      createServer((socket) => socket.destroy()),
      host,
      port,
    )
  ).close();
}
