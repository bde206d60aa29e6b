import {
  type Combatant,
  combatant,
  controls,
  DIVE,
  type Dive,
  diverBoundFor,
  divesFor,
  type Hazard,
  keyOf,
  type Prompt,
  pathOf,
  type Question,
  type Square,
} from '@setpiece/shared';
import type { ReactNode } from 'react';
import { SafeSquares } from '../../map/index.ts';
import type { Situation } from '../tools/tool.ts';
import { Trail } from './MoveMarks.tsx';

const known = new WeakMap<Combatant, Map<string, Dive>>();

/** A combatant belongs to one view, and a view has one hazard in its scene. */
function divesOf(who: Combatant, hazard: Hazard): Map<string, Dive> {
  const dives = known.get(who) ?? divesFor(who, hazard);
  known.set(who, dives);
  return dives;
}

/** Nearest first, leaving out those that someone else is already diving to. */
export const safeDives = (who: Combatant, prompt: Prompt): Dive[] =>
  prompt.hazard
    ? [...divesOf(who, prompt.hazard).values()].filter(
        ({ safe, to }) => safe && !diverBoundFor(who.world, prompt, who.id, [to]),
      )
    : [];

/** Where an answered dive will end. One answered "always" takes the nearest safe square. */
export function landingOf(who: Combatant, prompt: Prompt, { offer, answer }: Question): Dive | undefined {
  if (offer !== DIVE || !answer?.take || !prompt.hazard) return undefined;
  const dives = divesOf(who, prompt.hazard);
  return (answer.path ? undefined : safeDives(who, prompt)[0]) ?? dives.get(keyOf(answer.path?.at(-1) ?? who.now.at));
}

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
