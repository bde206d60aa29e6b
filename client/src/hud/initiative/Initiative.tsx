import {
  type Combatant,
  centreOf,
  controls,
  type Encounter,
  encounterIn,
  maybeCombatant,
  spaceOf,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { ListOrdered } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { select } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { useCamera } from '../../map/index.ts';
import { IconButton, Popover } from '../../ui/index.ts';
import { Face, HealthBar } from '../parts.tsx';
import { OrderEditor, OrderReview } from './Order.tsx';
import { StartCombat } from './StartCombat.tsx';
import './initiative.css';

function Slot({
  situation: { seat },
  encounter,
  who,
}: {
  situation: Situation;
  encounter: Encounter;
  who: Combatant;
}): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const isNow = encounter.phase === 'fighting' && encounter.turn === who.id;
  const hasGone =
    encounter.phase === 'fighting' &&
    encounter.taken.some(({ creature, round }) => creature === who.id && round === encounter.round);
  useEffect(() => {
    if (isNow) button.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [isNow]);
  function show(): void {
    if (controls(seat, who.id)) select(who.id);
    useCamera.getState().reveal(centreOf(spaceOf(who)));
  }
  return (
    <li aria-current={isNow || undefined}>
      <button
        ref={button}
        type="button"
        aria-label={who.name}
        onClick={show}
        className={clsx('slot', isNow ? 'slot-now' : hasGone && 'slot-done', who.now.status === 'dead' && 'slot-dead')}
      >
        <Face who={who} size={30} />
        <span className="truncate">{shortName(who)}</span>
        <HealthBar who={who} />
      </button>
    </li>
  );
}

export function Initiative({ situation }: { situation: Situation }): ReactNode {
  const { world, scene, seat } = situation;
  const encounter = encounterIn(world, scene.id);
  if (!encounter) return seat.role === 'gm' && <StartCombat situation={situation} />;
  return (
    <>
      <section className="panel row initiative" aria-label="Initiative">
        <p className="initiative-round">
          <span className="caps soft">Round</span>{' '}
          <b className="heading-l">{encounter.phase === 'fighting' ? encounter.round : '–'}</b>
        </p>
        <hr className="divider" />
        <ol className="row">
          {encounter.order.map(({ creature }) => {
            const who = maybeCombatant(world, creature);
            return who && <Slot key={creature} {...{ situation, encounter, who }} />;
          })}
        </ol>
        {seat.role === 'gm' && encounter.phase === 'fighting' && (
          <Popover
            title="Turn order"
            width={340}
            align="end"
            trigger={
              <IconButton label="Turn order">
                <ListOrdered />
              </IconButton>
            }
          >
            <OrderEditor situation={situation} encounter={encounter} />
          </Popover>
        )}
      </section>
      {encounter.phase === 'initiative' && !situation.prompt && (
        <OrderReview situation={situation} encounter={encounter} />
      )}
    </>
  );
}
