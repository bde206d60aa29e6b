import {
  type Combatant,
  centreOf,
  chaseIn,
  controls,
  type Encounter,
  encounterIn,
  isSameSlot,
  isUnderWay,
  maybeCombatant,
  type Slot as Place,
  spaceOf,
  titleOf,
  turnIn,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { ListOrdered } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { describeHealth } from '../../access/words.ts';
import { shortName } from '../../battle/appearance.ts';
import { select } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { StartChase } from '../../chase/index.tsx';
import { StartCombat } from '../../gm/index.ts';
import { Face } from '../../icons/Face.tsx';
import { useCamera } from '../../map/index.ts';
import { IconButton, Popover } from '../../ui/index.ts';
import { isPhone } from '../../ui/screen.ts';
import { HealthBar } from '../gauges.tsx';
import { OrderEditor } from './Order.tsx';
import './initiative.css';

function Slot({
  situation: { seat },
  encounter,
  slot,
  who,
}: {
  situation: Situation;
  encounter: Encounter;
  slot: Pick<Place, 'creature' | 'nth'>;
  who: Combatant;
}): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const isNow = encounter.phase === 'fighting' && encounter.turn === who.id && encounter.nth === slot.nth;
  const isMine = isNow && seat.role === 'player' && controls(seat, who.id);
  const hasGone =
    encounter.phase === 'fighting' &&
    encounter.taken.some((turn) => isSameSlot(turn, slot) && turn.round === encounter.round);
  useEffect(() => {
    if (isNow) button.current?.scrollIntoView({ block: 'nearest', inline: isPhone() ? 'start' : 'center' });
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
        aria-description={[titleOf(who.now.side), describeHealth(who), hasGone && !isNow && 'has gone']
          .filter(Boolean)
          .join(', ')}
        title={who.name}
        onClick={show}
        className={clsx(
          'slot',
          isNow ? 'slot-now' : hasGone && 'slot-done',
          isMine && 'slot-mine',
          who.now.status === 'dead' && 'slot-dead',
        )}
      >
        <Face who={who} size={30} />
        <span className="truncate">{shortName(who)}</span>
        {isMine && <span className="slot-call">Your turn</span>}
        <HealthBar who={who} />
      </button>
    </li>
  );
}

export function Initiative({ situation }: { situation: Situation }): ReactNode {
  const { world, scene, seat } = situation;
  const encounter = encounterIn(world, scene.id);
  const chase = chaseIn(world, scene.id);
  const isChasing = isUnderWay(chase);
  if (!encounter) return seat.role === 'gm' && !isChasing && <StartCombat situation={situation} />;
  // Someone with no slot of their own shows while they are given a turn.
  const guests = (encounter.slotless ?? []).filter((id) => id === turnIn(world, scene.id));
  const slots: Pick<Place, 'creature' | 'nth'>[] = [...encounter.order, ...guests.map((creature) => ({ creature }))];
  return (
    <section className="panel row initiative" aria-label="Initiative">
      <p className="initiative-round">
        <span className="caps soft">Round</span>{' '}
        <span>
          <b className="heading-l">{encounter.phase === 'fighting' ? encounter.round : '–'}</b>
          {isChasing && chase.rounds && <b className="heading-s soft"> of {chase.rounds}</b>}
        </span>
      </p>
      <hr className="divider" />
      <ol className="row">
        {slots.map((slot) => {
          const who = maybeCombatant(world, slot.creature);
          return who && <Slot key={`${who.id} ${slot.nth}`} {...{ situation, encounter, slot, who }} />;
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
      {seat.role === 'gm' && encounter.phase === 'fighting' && !isChasing && chase?.phase !== 'fleeing' && (
        <StartChase situation={situation} compact />
      )}
    </section>
  );
}
