import { type DamageType, type Harm, idOf, type Peril, type PerilKind, type TimeSpan } from '../../model/index.ts';

export type PerilParts = Pick<Peril, 'trigger' | 'effect' | 'resolution'> & { id?: string };

export const definePeril =
  (kind: PerilKind) =>
  (name: string, parts: PerilParts): Peril => ({ id: idOf(name), name, kind, ...parts });

export const hurts = (dice: string, type: DamageType): Harm => ({ damage: [{ dice, type }] });

export const span = (count: number | string, unit: TimeSpan['unit']): TimeSpan => ({ count: String(count), unit });
