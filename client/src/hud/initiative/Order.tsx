import { type Encounter, has, isFighting, livingIn, maybeCombatant } from '@setpiece/shared';
import { ChevronDown, ChevronUp, SkipBack, SkipForward, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { order } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Face } from '../../icons/Face.tsx';
import { GameIcon } from '../../icons/index.ts';
import { NumberField, Pressable } from '../../ui/index.ts';
import { CommandButton, CommandIcon } from '../CommandButton.tsx';

interface OrderProps {
  situation: Situation;
  encounter: Encounter;
}

function OrderRow({ situation, encounter, place }: OrderProps & { place: number }): ReactNode {
  const { world, seat } = situation;
  const slot = encounter.order[place];
  const who = maybeCombatant(world, slot?.creature);
  if (!slot || !who) return undefined;
  const { id: target, name } = who;
  const { nth = 1 } = slot;
  const isGm = seat.role === 'gm';
  const setTo = (to: number): unknown =>
    order(isGm ? { do: 'set-initiative', target, nth, initiative: to } : { do: 'lower-initiative', by: target, to });
  const surprised = has(who, 'surprised');
  return (
    <li className="row order-row">
      {isGm || seat.heroes.includes(target) ? (
        <NumberField
          label={`Initiative of ${name}`}
          hideLabel
          className="order-number"
          value={slot.initiative}
          min={-20}
          max={60}
          onCommit={setTo}
        />
      ) : (
        <b className="order-number heading-s">{slot.initiative}</b>
      )}
      <Face who={who} size={24} />
      <b className="heading-s grow truncate">{shortName(who)}</b>
      {!isGm && surprised && <span className="caps soft">Surprised</span>}
      {isGm && (
        <span className="row order-buttons">
          {(encounter.phase === 'initiative' || encounter.round === 1) && (
            <CommandIcon
              situation={situation}
              label={`${name} is surprised`}
              aria-pressed={surprised}
              command={{ do: 'set-surprised', target, surprised: !surprised }}
            >
              <GameIcon name="surprised" size={16} />
            </CommandIcon>
          )}
          <CommandIcon
            situation={situation}
            label={`Move ${name} up`}
            refusal={place === 0 ? `${name} is first already.` : undefined}
            command={{ do: 'reorder', target, nth, place: Math.max(0, place - 1) }}
          >
            <ChevronUp size={16} />
          </CommandIcon>
          <CommandIcon
            situation={situation}
            label={`Move ${name} down`}
            refusal={place === encounter.order.length - 1 ? `${name} is last already.` : undefined}
            command={{ do: 'reorder', target, nth, place: place + 1 }}
          >
            <ChevronDown size={16} />
          </CommandIcon>
          <CommandIcon
            situation={situation}
            label={`Take ${name} out of the fight`}
            command={{ do: 'leave-combat', target }}
          >
            <X size={16} />
          </CommandIcon>
        </span>
      )}
    </li>
  );
}

function OrderList(props: OrderProps): ReactElement {
  return (
    <ol className="order-list">
      {props.encounter.order.map(({ creature, nth }, place) => (
        <OrderRow key={`${creature} ${nth}`} {...props} place={place} />
      ))}
    </ol>
  );
}

export function OrderEditor({ situation, encounter }: OrderProps): ReactElement {
  const { scene } = encounter;
  const bystanders = livingIn(situation.world, scene).filter((who) => !isFighting(who));
  return (
    <>
      <OrderList {...{ situation, encounter }} />
      {bystanders.length > 0 && (
        <div className="chips">
          {bystanders.map(({ id, name }) => (
            <Pressable key={id} className="chip" onClick={() => order({ do: 'join-combat', target: id })}>
              Bring in {name}
            </Pressable>
          ))}
        </div>
      )}
      <div className="row spread">
        <CommandButton situation={situation} command={{ do: 'step-back', scene }}>
          <SkipBack size={15} /> Back
        </CommandButton>
        <CommandButton situation={situation} command={{ do: 'next-turn', scene }}>
          <SkipForward size={15} /> Next
        </CommandButton>
        <CommandButton situation={situation} look="outline" command={{ do: 'end-combat', scene }}>
          End combat
        </CommandButton>
      </div>
    </>
  );
}

/** Between the roll and the first turn. */
export function OrderReview({ situation, encounter }: OrderProps): ReactElement {
  const { scene } = encounter;
  const isGm = situation.seat.role === 'gm';
  return (
    <section className="panel panel-urgent side-panel" aria-label="Turn order">
      <header>
        <h2 className="heading-l">Initiative</h2>
        <p className="soft">
          {isGm ? 'Change any number or place, then begin.' : 'You may lower your own number until the GM begins.'}
        </p>
      </header>
      <OrderList {...{ situation, encounter }} />
      {isGm && (
        <footer className="row spread">
          <CommandButton situation={situation} command={{ do: 'end-combat', scene }}>
            Call it off
          </CommandButton>
          <CommandButton situation={situation} look="go" command={{ do: 'begin-combat', scene }}>
            Begin round 1
          </CommandButton>
        </footer>
      )}
    </section>
  );
}
