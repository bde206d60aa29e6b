import { Browser, type Tab } from './browser.ts';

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

/** Mara drops one at her own feet, and the table waits for her to dive. Gives the action. */
export async function throwGrenade(gm: Tab) {
  await gm.play({ do: 'give', target: 'mara-voss', item: 'fragmentation-grenade' });
  const { id, at, gear } = gm.creature('Mara Voss');
  return gm.play({ do: 'throw', by: id, with: gear.at(-1)?.id ?? '', target: at, ruling: { allow: true } });
}

/** Says no to every open question. */
export async function answerAll(gm: Tab) {
  for (let [prompt] = Object.values(gm.view.prompts); prompt; [prompt] = Object.values(gm.view.prompts)) {
    const { creature } = prompt.questions.find(({ answer }) => !answer);
    await gm.play({ do: 'answer', prompt: prompt.id, creature, answer: { take: false } });
  }
}
