import { encounterIn, isFighting, isHero, isVehicle, maybeCombatant, playerOf, turnIn } from '@setpiece/shared';
import { clsx } from 'clsx';
import { ChevronsRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { select, useBattle } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { EditCreature, RulingButton } from '../../gm/index.ts';
import { Face } from '../../icons/Face.tsx';
import { Button, Pressable, useKey } from '../../ui/index.ts';
import { VehicleBar } from '../../vehicles/VehicleBar.tsx';
import { type Acting, direct } from '../actions/action.ts';
import { WordsDialog } from '../actions/Words.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { UseDialog } from '../talents/UseForm.tsx';
import { Above } from './Above.tsx';
import { Identity } from './Identity.tsx';
import { InHand } from './InHand.tsx';
import { Keys, MoreKey } from './Keys.tsx';
import { Figures, NpcAttacks } from './NpcPanel.tsx';
import './bar.css';
import './phone.css';
import '../talents/talents.css';

function EndTurn({ acting }: { acting: Acting }): ReactElement {
  const { refusal, perform } = direct(acting, 'End turn', { do: 'end-turn' });
  useKey('e', perform, refusal);
  return (
    <Pressable className="key end-turn" refusal={refusal} aria-keyshortcuts="E" onClick={perform}>
      <ChevronsRight size={22} /> End turn
    </Pressable>
  );
}

/** The GM's bar while nobody is selected. */
function Idle({ situation }: { situation: Situation }): ReactNode {
  const { world, scene } = situation;
  const who = maybeCombatant(world, turnIn(world, scene.id));
  if (!who) {
    const isCalm =
      !encounterIn(world, scene.id) &&
      Object.values(world.state.creatures).some((creature) => creature.scene === scene.id);
    return (
      isCalm && (
        <p className="panel soft bar-idle">
          {scene.mapless ? 'Click a card to play it' : 'Click a token to play it, drag it to move it'}, right-click it
          to edit it.
        </p>
      )
    );
  }
  return (
    <section className="panel row bar-idle" aria-label="Actions">
      <Face who={who} size={36} />
      <p>
        <b className="heading">{who.name}’s turn</b>{' '}
        <span className="soft">played by {playerOf(world.state, who.id)?.name}</span>
      </p>
      <Button onClick={() => select(who.id)}>Act for them</Button>
      <CommandButton situation={situation} command={{ do: 'next-turn', scene: scene.id }}>
        Next turn
      </CommandButton>
    </section>
  );
}

export function ActionBar({ situation }: { situation: Situation }): ReactNode {
  const { actor, seat } = situation;
  const allowed = useBattle(({ ruling }) => !!ruling.allow);
  const isGm = seat.role === 'gm';
  if (!actor) return isGm && <Idle situation={situation} />;
  if (isVehicle(actor)) return <VehicleBar situation={situation} vehicle={actor} />;
  const acting: Acting = { ...situation, actor, allowed };
  return (
    <section className={clsx('panel row bar', isHero(actor) && 'bar-hero')} aria-label="Actions">
      <Above acting={acting} />
      <Identity who={actor} mode={situation.mode} />
      {isGm && (
        <div className="bar-gm">
          <EditCreature situation={situation} who={actor} />
          <RulingButton />
        </div>
      )}
      <hr className="divider" />
      {isHero(actor) ? (
        <>
          <InHand who={actor} />
          <Keys acting={acting} />
        </>
      ) : (
        <>
          <Figures who={actor} />
          <NpcAttacks acting={acting} />
          <MoreKey acting={acting} />
        </>
      )}
      {isFighting(actor) && <EndTurn acting={acting} />}
      <WordsDialog />
      <UseDialog acting={acting} />
    </section>
  );
}
