import { type Call, campaignOf, loadPacks, type PackId, type Peril } from '@setpiece/shared';
import { type ComponentType, use } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { useTable } from '../connection/index.ts';
import type { MakerProps } from '../encounters/Made.tsx';
import type { Editing } from '../perils/editor/fields.tsx';

type Part = ComponentType<{ situation: Situation }>;

export interface StakesProps {
  situation: Situation;
  call: Call;
  onChange(changes: Partial<Call>): void;
}

/** Where a pack shows itself. */
export interface PackScreens {
  /** On the Effect page of the peril editor. */
  PerilAid?: ComponentType<Editing<Peril>>;
  /** Beside the NPC maker in the encounter builder, each under a button with its label. */
  makers?: readonly { label: string; Screen: ComponentType<MakerProps> }[];
  /** Behind the map's canvas, which paints no floor on a rolling road. */
  Backdrop?: Part;
  /** In the GM's panel of vehicles, with the driving conditions. */
  Road?: Part;
  /** Over the action bar, with the actor's vehicle. */
  Dashboard?: Part;
  /** On the map, under the tokens. */
  Ground?: Part;
  /** On the Manner page of an NPC, which is the situation's actor. */
  Npc?: Part;
  /** On the State page of any token, which is the situation's actor. */
  Token?: Part;
  /** In the form that asks for a roll: what hangs on it. */
  Stakes?: ComponentType<StakesProps>;
  /** Over the table, for every seat. */
  Overlay?: Part;
  /** In the side column, for every seat. */
  Side?: Part;
}

const SCREENS: Record<PackId, () => Promise<{ screens: PackScreens }>> = {
  toolkit: () => import('./toolkit/index.ts'),
  wasteland: () => import('./wasteland/index.ts'),
};

async function load(ids: readonly PackId[]): Promise<[PackId, PackScreens][]> {
  const screens = ids.map(async (id): Promise<[PackId, PackScreens]> => [id, (await SCREENS[id]()).screens]);
  const [loaded] = await Promise.all([Promise.all(screens), loadPacks(ids)]);
  return loaded;
}

const loading = new Map<string, ReturnType<typeof load>>();

/** Suspends until the campaign's packs are here, rules and screens both. */
export function usePacks(): [PackId, PackScreens][] {
  const ids = useTable((table) => campaignOf(table.view).packs);
  if (!ids?.length) return [];
  const promise = loading.get(ids.join()) ?? load(ids);
  loading.set(ids.join(), promise);
  return use(promise);
}
