import type { IncomingMessage, Server } from 'node:http';

/** The first parts of our own paths. Under a subpath of the same name, an address could be read in two ways. */
export const OWN_PATHS = ['api', 'assets', 'healthz', 'host', 'join', 'metrics', 'seat', 'socket.io', 'table'];

/** The path of the public address, with no slash at its end: `/games`, or nothing. */
export const subpathOf = (publicUrl?: string): string =>
  publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';

/**
 * Takes the subpath off each request that has it, since some proxies do so themselves and some do not. It must be
 * the last to listen, because socket.io puts itself before the listeners that it finds.
 */
export function serveUnder(server: Server, subpath: string): void {
  const strip = (request: IncomingMessage): void => {
    const rest = request.url?.startsWith(subpath) ? request.url.slice(subpath.length) : undefined;
    if (rest !== undefined && /^([/?]|$)/.test(rest)) request.url = rest.startsWith('/') ? rest : `/${rest}`;
  };
  server.prependListener('request', strip).prependListener('upgrade', strip);
}
