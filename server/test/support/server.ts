import { afterAll, beforeAll } from 'vitest';
import { type RunningServer, type Settings, startServer } from '../../src/server.ts';
import { Browser } from './browser.ts';
import { preparedFolder } from './storage.ts';

export async function hostAt(hostLink: string) {
  const host = new Browser(new URL(hostLink).origin);
  await host.open(hostLink);
  return host;
}

/** A new copy of the sample, with the ways into it. */
export async function openSample(host: Browser) {
  const { id } = (await host.post('/api/campaigns', { sample: true })).body;
  const links = async (browser = host) => (await browser.call(`/api/campaigns/${id}/links`)).body;
  const invitation = `/api/invitations/${(await links()).invitation.split('/').at(-1)}`;
  async function join(name: string, hero?: string) {
    const browser = new Browser(host.url);
    await browser.post(invitation, { name });
    const tab = await browser.sit(id);
    if (hero) await tab.play({ do: 'pick-hero', hero: tab.creature(hero).id });
    return Object.assign(tab, { browser });
  }
  return { id, links, invitation, join, gm: await host.sit(id) };
}

/** One server for all the tests of a file. */
export function useServer(settings: Partial<Settings> = {}) {
  const current = {} as RunningServer & { data: string; host: Browser };
  beforeAll(async () => {
    const data = preparedFolder();
    const server = await startServer({ port: 0, host: 'localhost', data, ...settings });
    Object.assign(current, server, { data, host: await hostAt(server.hostLink) });
  });
  afterAll(() => current.close());
  return current;
}
