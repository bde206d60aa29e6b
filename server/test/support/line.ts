import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A line to a test's own server that can be slowed, frozen and cut. What it does deliver stays in order. */
export async function faultyLine(port: number, host = '127.0.0.1') {
  const sockets = new Set<Socket>();
  const line = {
    port: 0,
    /** Milliseconds to hold back the next bytes, or a promise to wait for. */
    delay: (): number | Promise<unknown> => 0,
    cut(which: () => boolean = () => true) {
      for (const socket of sockets) if (which()) socket.destroy();
    },
    close() {
      server.close();
      line.cut();
    },
  };
  function relay(from: Socket, to: Socket) {
    let sent: Promise<unknown> = Promise.resolve();
    sockets.add(from);
    from.on('data', (chunk) => {
      const delay = line.delay();
      const due = typeof delay === 'number' && delay > 0 ? new Promise((go) => setTimeout(go, delay)) : delay;
      sent = Promise.all([sent, due]).then(() => to.write(chunk));
    });
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      sent.then(() => to.destroySoon());
    });
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host, noDelay: true });
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  line.port = (server.address() as AddressInfo).port;
  return line;
}
