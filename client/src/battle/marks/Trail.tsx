import {
  type Combatant,
  centreOf,
  facingToward,
  helmOf,
  isVehicle,
  moverOf,
  type Square,
  spaceOf,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Route, Token, type Tone } from '../../map/index.ts';
import { VehicleToken } from '../../vehicles/VehicleToken.tsx';

interface TrailProps {
  who: Combatant;
  path: readonly Square[];
  tone: Extract<Tone, 'move' | 'dive' | 'risky' | 'refused'>;
  label?: string;
  /** Where it starts, if not where the creature stands. */
  from?: Square;
}

/** A path, with the creature's ghost at its end. */
export function Trail({ who, path, tone, label, from: at = who.now.at }: TrailProps): ReactElement {
  const { name, side, icon } = moverOf(who).now;
  const [mover, { span }] = [moverOf(who), spaceOf(moverOf(who))];
  const end = path.at(-1) ?? at;
  return (
    <>
      <Route points={[at, ...path].map((square) => centreOf({ at: square, span }))} tone={tone} label={label} />
      {isVehicle(mover) ? (
        <VehicleToken
          vehicle={mover}
          ghost={{
            at: end,
            facing: tone === 'risky' && path.length === 1 ? helmOf(mover).facing : facingToward(path.at(-2) ?? at, end),
          }}
        />
      ) : (
        <Token {...{ name, side, icon, span }} key={String(end)} at={end} ghost />
      )}
    </>
  );
}
