import {
  approachTo,
  type Combatant,
  type CommandOf,
  combatant,
  type DuelPreview,
  drivenBy,
  type Id,
  isVehicle,
  planRam,
  previewDuel,
  type Ram,
  type Square,
  vehicleOf,
} from '@setpiece/shared';
import type { Target, ToolOf } from '../battle/tools/tool.ts';

export type ManoeuvreKind = ToolOf<'manoeuvring'>['kind'];

export const MANOEUVRE_NAMES: Record<ManoeuvreKind, string> = {
  ram: 'Ram',
  push: 'Push',
  speed: 'Outrun',
  maneuver: 'Outmaneuver',
};

/** A manoeuvre and what it would do. */
export interface Manoeuvre {
  kind: ManoeuvreKind;
  command: CommandOf<'ram' | 'push' | 'outdrive'>;
  /** Missing for a ram into the scenery. */
  victim?: Combatant;
  /** The squares that it drives first. */
  path: Square[];
  duel?: DuelPreview;
  ram?: Ram;
}

export function manoeuvreCommand({ id: by }: Combatant, kind: ManoeuvreKind, target: Id): Manoeuvre['command'] {
  if (kind === 'ram') return { do: 'ram', by, target };
  return kind === 'push' ? { do: 'push', by, target } : { do: 'outdrive', by, target, contest: kind };
}

/** Nothing, when that is no target for it. An occupant stands for its vehicle. */
export function manoeuvreAt(actor: Combatant, kind: ManoeuvreKind, aim: Target): Manoeuvre | undefined {
  const [vehicle, by] = [drivenBy(actor), actor.id];
  const named = typeof aim === 'string' ? combatant(actor.world, aim) : undefined;
  const victim = named && (vehicleOf(named) ?? named);
  if (!vehicle || victim === vehicle) return undefined;
  const rival = victim && isVehicle(victim) ? victim : undefined;
  const duel = rival && previewDuel(actor, rival, kind);
  if (kind === 'ram') {
    const target = victim?.id ?? aim;
    const ram = planRam(actor, target);
    return { kind, command: { do: 'ram', by, target }, victim, path: ram.path ?? [], duel, ram };
  }
  if (!rival) return undefined;
  const path = (kind === 'push' && approachTo(vehicle, rival)) || [];
  return { kind, command: manoeuvreCommand(actor, kind, rival.id), victim, path, duel };
}
