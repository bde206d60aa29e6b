import { blockOf, type Combatant, drivenBy, isTotaled, isTurnOf, type Side } from '@setpiece/shared';
import { clsx } from 'clsx';
import { LifeBuoy } from 'lucide-react';
import type { ReactElement } from 'react';
import { marksOf, shortName } from '../../battle/appearance.ts';
import { useTool } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { pickingOf } from '../../hud/board/picking.ts';
import { HealthBar } from '../../hud/gauges.tsx';
import { Face } from '../../icons/Face.tsx';
import { Pressable } from '../../ui/index.ts';
import { modelOf } from '../../vehicles/status.ts';
import { VehicleArt } from '../../vehicles/VehicleArt.tsx';
import { CAR_SHAPES, Car, ROOFS } from '../scenery/Car.tsx';
import './figures.css';

interface PieceProps {
  situation: Situation;
  who: Combatant;
  className: string;
  children: ReactElement | ReactElement[];
}

/** It takes clicks as a token on the map does. */
function Piece({ situation, who, className, children }: PieceProps): ReactElement {
  const { id, name } = who;
  const picking = pickingOf(situation, useTool(situation), id);
  return (
    <Pressable
      className={clsx(className, isTurnOf(who) && 'chase-now', who.now.status !== 'up' && 'slot-dead')}
      aria-label={name}
      {...picking}
      aria-pressed={picking['aria-pressed'] || !!situation.prompt?.hazard?.caught?.includes(id)}
      tooltip={[name, ...marksOf(who).map((mark) => mark.name)].join(' · ')}
    >
      {children}
    </Pressable>
  );
}

export function Runners({ situation, members }: { situation: Situation; members: Combatant[] }): ReactElement {
  return (
    <div className="chase-runners">
      {members.map((who) => (
        <Piece key={who.id} {...{ situation, who }} className={`chase-runner side-${who.now.side}`}>
          <Face who={who} size={52} />
          <span className="chase-plate">
            <span className="truncate">{shortName(who)}</span>
            <HealthBar who={who} />
          </span>
        </Piece>
      ))}
    </div>
  );
}

const PAINTS: Record<Side, string> = { heroes: '#2f819c', foes: '#8f453d' };

const WRECK = '#3a3f45';

interface RideProps {
  situation: Situation;
  vehicle: Combatant;
  members: Combatant[];
  colour: Side;
}

/** A vehicle with its roof off, so that whoever is inside can be seen and chosen. */
export function Ride({ situation, vehicle, members, colour }: RideProps): ReactElement {
  const block = blockOf(vehicle);
  const shape = CAR_SHAPES.find((one) => one === block.shape);
  const [back, front] = ROOFS[shape ?? 'car'];
  const crew = members.toSorted((a, b) => Number(!!drivenBy(b)) - Number(!!drivenBy(a)));
  return (
    <div className={clsx('chase-ride', shape && 'chase-ride-lit')}>
      <Piece situation={situation} who={vehicle} className="chase-body">
        {shape ? (
          <svg viewBox="0 0 280 130" aria-hidden="true">
            <Car
              shape={shape}
              paint={isTotaled(vehicle) ? WRECK : PAINTS[colour]}
              striped={shape === 'car' && colour === 'heroes'}
            />
          </svg>
        ) : (
          <VehicleArt block={modelOf(vehicle)} size={190} />
        )}
      </Piece>
      <div
        className={clsx('chase-cabin', shape && 'chase-cabin-open')}
        style={{ left: `${back / 2.8 + 1}%`, width: `${(front - back) / 2.8 - 2}%` }}
      >
        {crew.map((who) => (
          <Piece key={who.id} {...{ situation, who }} className="chase-seat">
            <Face who={who} size={42} />
            <span className="chase-wheel">{drivenBy(who) && <LifeBuoy aria-hidden />}</span>
          </Piece>
        ))}
      </div>
    </div>
  );
}
