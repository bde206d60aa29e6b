import { combatant, controls, DIVE, keyOf, type Prompt, pathOf, type Square } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { SafeSquares } from '../../map/index.ts';
import { divesOf, landingOf, safeDives } from '../tools/dives.ts';
import type { Situation } from '../tools/tool.ts';
import { Trail } from './Trail.tsx';

interface DiveProps {
  situation: Situation;
  prompt: Prompt;
}

/** The safe squares of the one being answered for; with nobody chosen, of all who have yet to answer. */
export function SafeGround({ situation: { world, seat, diver }, prompt }: DiveProps): ReactNode {
  const undecided = prompt.questions.filter(
    ({ offer, answer, creature }) => offer === DIVE && !answer && controls(seat, creature),
  );
  return (diver ? [diver] : undecided.map(({ creature }) => combatant(world, creature))).map((who) => (
    <SafeSquares key={who.id} side={who.now.side} squares={safeDives(who, prompt).map(({ to }) => to)} />
  ));
}

export function DiveRoutes({
  situation: { world, diver },
  prompt,
  pointer,
}: DiveProps & { pointer?: Square }): ReactNode {
  const considered = diver && pointer && prompt.hazard && divesOf(diver, prompt.hazard).get(keyOf(pointer));
  return (
    <>
      {prompt.questions.map((question) => {
        const who = combatant(world, question.creature);
        const dive = landingOf(who, prompt, question);
        return dive?.previous && <Trail key={who.id} who={who} path={pathOf(dive)} tone="move" />;
      })}
      {considered && (
        <Trail
          who={diver}
          path={pathOf(considered)}
          tone={considered.safe ? 'dive' : 'risky'}
          label={`${considered.feet} ft · ${considered.safe ? 'safe' : 'still in danger'}`}
        />
      )}
    </>
  );
}
