import type { IncomingHttpHeaders } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';

/** The first value of a header that each proxy on the way adds to. */
function forwarded(headers: IncomingHttpHeaders, name: 'host' | 'proto'): string | undefined {
  return headers[`x-forwarded-${name}`]?.toString().split(',')[0]?.trim();
}

/** The server's address as the browser knows it. A page of another site cannot make a browser send these headers. */
export function addressedAs(headers: IncomingHttpHeaders): URL | null {
  const scheme = forwarded(headers, 'proto') === 'https' ? 'https' : 'http';
  const host = forwarded(headers, 'host') ?? headers.host;
  return host ? URL.parse(`${scheme}://${host}`) : null;
}

/** Browsers attach our cookies to other pages' requests too, but say whose page it was. Other programs name no page. */
export function isOwnPage(headers: IncomingHttpHeaders, publicUrl?: string): boolean {
  const { origin } = headers;
  if (origin === undefined || (publicUrl && origin === new URL(publicUrl).origin)) return true;
  const page = URL.parse(origin);
  return page !== null && [headers.host, addressedAs(headers)?.host].includes(page.host);
}

export const isWrite = ({ method }: { method: string }): boolean => method !== 'GET' && method !== 'HEAD';

export const FOREIGN_PAGE =
  'That came from a page at another address. If a proxy or tunnel stands in front of Setpiece, set PUBLIC_URL.';

export function isLoopback(origin: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}

/** This machine's address on its network. Containers' and virtual machines' bridges come last: no player is on them. */
function lanAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  const isVirtual = (name: string): number => Number(/^(docker|br-|bridge|v(eth|irbr|mnet|box)|u?tun)/i.test(name));
  return Object.entries(interfaces)
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    ?.address;
}

/** Where other machines find a server that listens on this address, if they can. */
export function networkOrigin(
  { address, port }: { address: string; port: number },
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string | undefined {
  const host = address === '0.0.0.0' || address === '::' ? lanAddress(interfaces) : address;
  const origin = host && `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  return origin && URL.canParse(origin) && !isLoopback(origin) ? origin : undefined;
}
