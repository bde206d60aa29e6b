import { withTheirKin } from '../../engine/features/hooks.ts';
import type { Pack } from '../../engine/packs.ts';
import type { Content } from '../../engine/world.ts';
import { CAMPAIGN, PACKS, type PackId, type State } from '../../model/index.ts';
import { byId } from '../by-id.ts';
import { content } from '../index.ts';

/** Each is a module of its own, so that a browser loads only its campaign's. */
export const PACK_SHELF: Record<PackId, { name: string; summary: string; load(): Promise<{ pack: Pack }> }> = {
  toolkit: {
    name: 'GM’s toolkit',
    summary: 'Morale, tiers, clocks, Doom, dread and more, each turned on by itself.',
    load: () => import('./toolkit/index.ts'),
  },
  wasteland: {
    name: 'Wasteland',
    summary: 'After the apocalypse: hazards, scavenging, monsters and convoy battles.',
    load: () => import('./wasteland/index.ts'),
  },
};

const loaded = new Map<PackId, Pack>();

/** The rules are synchronous, so whoever runs them does this first. */
export async function loadPacks(ids: readonly PackId[] = PACKS): Promise<void> {
  await Promise.all(ids.map(async (id) => loaded.set(id, (await PACK_SHELF[id].load()).pack)));
}

function joined(ids: readonly PackId[]): Content {
  const packs = new Map(ids.flatMap((id) => (loaded.has(id) ? [[id, loaded.get(id) as Pack] as const] : [])));
  const all = [...packs.values()];
  const systems = all.flatMap((pack) => pack.systems ?? []);
  const features = [...all.flatMap((pack) => pack.features), ...systems.flatMap(({ everyone }) => everyone ?? [])];
  return {
    ...content,
    packs,
    features: byId([...content.features.values(), ...withTheirKin(features)]),
    items: byId([...content.items.values(), ...all.flatMap((pack) => pack.items ?? [])]),
    npcs: byId([...content.npcs.values(), ...all.flatMap((pack) => pack.npcs ?? [])]),
    vehicles: byId([...content.vehicles.values(), ...all.flatMap((pack) => pack.vehicles ?? [])]),
    perils: byId([...content.perils.values(), ...all.flatMap((pack) => pack.perils ?? [])]),
    systems: byId([...content.systems.values(), ...systems]),
    rules: Object.assign({}, ...all.map((pack) => pack.rules)),
  };
}

const catalogues = new Map<string, Content>([['', content]]);

export function contentWith(ids: readonly PackId[]): Content {
  const key = ids.filter((id) => loaded.has(id)).join();
  const found = catalogues.get(key) ?? joined(ids);
  catalogues.set(key, found);
  return found;
}

export function contentOf(state: State): Content {
  const packs = state.campaigns[CAMPAIGN]?.packs;
  return packs ? contentWith(packs) : content;
}
