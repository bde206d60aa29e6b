import { type ReactElement, useMemo } from 'react';
import { type Appearance, bodySprite } from './body.ts';
import { Piece, type Placing, useSteady } from './Piece.tsx';
import { usePortrait } from './use-portrait.ts';

export interface TokenProps extends Appearance, Placing {
  /** It sits in a vehicle, whose plate is enough until it acts or is aimed at. */
  seated?: boolean;
}

export function Token({ id, at, health, note, badges, seated, ...rest }: TokenProps): ReactElement {
  const appearance = useSteady({ ...rest, badges: useSteady(badges) });
  const { name, side, icon, span, status, ghost } = appearance;
  const important = Boolean(appearance.active || appearance.selected || appearance.targeted);
  const plated = !ghost && ((status !== 'dead' && !seated) || important);
  const portrait = usePortrait(icon);
  const body = useMemo(() => bodySprite(appearance, portrait), [appearance, portrait]);
  return <Piece {...{ id, at, name, side, icon, span, health, note, ghost, body, plated, important }} />;
}
