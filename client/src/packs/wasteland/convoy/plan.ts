import {
  type Combatant,
  drivenBy,
  feetTo,
  type GameCommand,
  type Id,
  isSameList,
  vehicleOf,
  vehiclesIn,
} from '@setpiece/shared';
import { isBehind } from '@setpiece/shared/wasteland/convoy';
import { create } from 'zustand';
import { takeUp, useTool } from '../../../battle/store.ts';
import { IDLE, type Situation } from '../../../battle/tools/tool.ts';

export type Stunt = 'sideswipe' | 'rake' | 'leap';

interface Planned {
  stunt: Stunt;
  target: Id;
  /** The records that it was planned on. Once the deed is done they have changed, and the card goes away. */
  basis: readonly unknown[];
}

const usePlanned = create<Planned | undefined>(() => undefined);

const basisOf = (actor: Combatant): unknown[] => [actor.now, vehicleOf(actor)?.now];

export const dropPlan = (): void => usePlanned.setState(undefined, true);

export function plan(actor: Combatant, stunt: Stunt, target: Id): void {
  takeUp(IDLE);
  usePlanned.setState({ stunt, target, basis: basisOf(actor) }, true);
}

export const commandFor = ({ id: by }: Combatant, stunt: Stunt, target: Id): GameCommand =>
  stunt === 'leap' ? { do: 'leap', by, target } : { do: 'sideswipe', by, target, spikes: stunt === 'rake' };

/** The other vehicles of the convoy, nearest first. */
export const othersOnRoad = (actor: Combatant): Combatant[] =>
  vehiclesIn(actor.world, actor.now.scene)
    .filter((vehicle) => vehicle !== vehicleOf(actor) && !isBehind(vehicle))
    .sort((a, b) => feetTo(actor, a) - feetTo(actor, b) || a.name.localeCompare(b.name));

export interface Plan {
  actor: Combatant;
  stunt: Stunt;
  target: Combatant;
}

export function usePlan(situation: Situation): Plan | undefined {
  const [planned, tool, { actor, scene, prompt }] = [usePlanned(), useTool(situation), situation];
  if (!planned || !actor || prompt || tool.is !== 'idle' || !scene.road?.rolling) return undefined;
  const target = othersOnRoad(actor).find(({ id }) => id === planned.target);
  const isCurrent = isSameList(basisOf(actor), planned.basis);
  return target && isCurrent && (planned.stunt === 'leap' || drivenBy(actor))
    ? { actor, stunt: planned.stunt, target }
    : undefined;
}
