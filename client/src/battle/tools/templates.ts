import type { CommandOf, Square, Template } from '@setpiece/shared';
import type { Situation, ToolOf } from './tool.ts';

type Laying = ToolOf<'laying'>;

export const FRESH_TEMPLATE: Laying = {
  is: 'laying',
  shape: 'circle',
  feet: 15,
  effect: { save: { ability: 'dex', dc: 13 }, damage: { dice: '3d6', type: 'fire' } },
};

export const isBeam = ({ shape }: Laying): boolean => shape === 'cone' || shape === 'line';

function shapeOf({ shape, feet, width, from, caught }: Laying, at: Square | undefined): Template | undefined {
  if (caught?.length) return { is: 'named', caught };
  if (!at) return undefined;
  if (shape === 'circle') return { is: shape, centre: at, feet };
  if (shape === 'square') return { is: shape, corner: at, feet };
  if (!from) return undefined;
  return shape === 'cone' ? { is: shape, from, toward: at, feet } : { is: shape, from, toward: at, feet, width };
}

/** The command, once enough has been chosen to make one. */
export function templateAt({ scene }: Situation, tool: Laying, at?: Square): CommandOf<'template'> | undefined {
  const shape = shapeOf(tool, scene.mapless ? undefined : at);
  return shape && { do: 'template', scene: scene.id, shape, ...tool.effect };
}
