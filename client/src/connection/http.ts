import type { Id, Problem } from '@setpiece/shared';
import { useEffect, useState } from 'react';

/** `status` is 0 when the server was not reached. */
type Failure = Problem & { is: 'failed'; status: number };
export type Fetched<Body> = { is: 'ok'; body: Body } | Failure;

const UNREACHED = 'The server does not answer. Check that Setpiece is running, and try again.';
const TOO_LARGE = 'A proxy in front of Setpiece refused that as too large. Its host can raise the limit.';

/** No address of ours starts with a slash: each is relative to the page's base, which may be a proxy's subpath. */
export const routeOf = (campaign: Id, route: string): string =>
  `api/campaigns/${encodeURIComponent(campaign)}/${route}`;

export const basePath = (): string => new URL(document.baseURI).pathname;

interface Sending {
  body: object;
  /** How much of the body has left, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** A GET, or with a body a POST. It uses XMLHttpRequest because fetch cannot report an upload's progress. */
export function request<Body>(path: string, sending?: Sending): Promise<Fetched<Body>> {
  return new Promise((resolve) => {
    const http = new XMLHttpRequest();
    http.open(sending ? 'POST' : 'GET', path);
    http.responseType = 'json';
    http.upload.onprogress = ({ loaded, total }) => sending?.onProgress?.(loaded / total);
    http.onloadend = () => {
      const { status, response } = http;
      if (status >= 200 && status < 300 && response) resolve({ is: 'ok', body: response });
      else resolve({ error: status === 413 ? TOO_LARGE : UNREACHED, ...response, is: 'failed', status });
    };
    if (!sending || sending.body instanceof FormData) return http.send(sending?.body as FormData | undefined);
    http.setRequestHeader('Content-Type', 'application/json');
    http.send(JSON.stringify(sending.body));
  });
}

/** Undefined until the server has answered. */
export function useFetched<Body>(path: string): Fetched<Body> | undefined {
  const [answer, setAnswer] = useState<{ path: string; fetched: Fetched<Body> }>();
  useEffect(() => {
    request<Body>(path).then((fetched) => setAnswer({ path, fetched }));
  }, [path]);
  return answer?.path === path ? answer.fetched : undefined;
}
