import type { Combatant, World } from '../../engine/world.ts';
import { type Space, squaresOf } from '../../geometry/grid.ts';
import type { Region } from '../../geometry/region.ts';
import { type Device, FEET_PER_SQUARE, inScene, type Peril, type Square } from '../../model/index.ts';
import { given } from '../rule.ts';

export const groundOf = ({ at, peril }: Pick<Device, 'at' | 'peril'>): Space => ({
  at,
  span: (peril?.trigger.feet ?? FEET_PER_SQUARE) / FEET_PER_SQUARE,
});

export const liesIn = (region: Region, thing: Pick<Device, 'at' | 'peril'>): boolean =>
  squaresOf(groundOf(thing)).some((square) => region.has(square));

/** A mine, a charge or a trap from somebody's kit is run as a peril too. */
export function perilOf({ content }: World, { peril, item }: Device): Peril {
  if (peril) return peril;
  const { id, name } = item;
  if (item.is === 'explosive' || !item.trap) {
    const isMine = item.is === 'explosive' && item.kind === 'mine';
    const trigger = { detect: 20, ...(isMine && { by: 'step' as const }) };
    return { id, name, kind: 'trap', trigger, effect: {}, resolution: { disable: isMine ? 15 : 20 } };
  }
  const { damage: dice, type, pv, detect, disable } = item.trap;
  const harm = { damage: [{ dice, type }], ...given({ pv, bonds: item.bonds }) };
  const effect = { ...content.perils.get(id)?.effect, harm };
  return { id, name, kind: 'trap', trigger: { by: 'step', detect }, effect, resolution: { disable } };
}

/** All that finding it tells: what it is, and the ground that it covers. */
export const outlineOf = ({ id, name, kind, trigger: { feet }, effect: { difficult } }: Peril): Peril => ({
  id,
  name,
  kind,
  trigger: given({ feet }),
  effect: given({ difficult }),
  resolution: {},
});

/** A secret one slows nobody, since the cost of a move would give it away. */
export const squaresChokedAround = ({ world, now }: Combatant): Square[] =>
  inScene(world.state.devices, now.scene).flatMap((device) =>
    device.peril?.effect.difficult && !device.secret ? squaresOf(groundOf(device)) : [],
  );

/** Unless the GM says otherwise. A hazard lies in plain view, if it takes no check to notice. */
export const startsSecret = ({ kind, trigger }: Peril): boolean => kind !== 'hazard' || !!trigger.detect;
