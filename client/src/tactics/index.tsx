import { isTurnOf, type Prompt } from '@setpiece/shared';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { takeUp } from '../battle/store.ts';
import { heldUp, isOwn } from '../battle/tools/situation.ts';
import { IDLE, type Situation } from '../battle/tools/tool.ts';
import { IconButton, onDemand, Pressable, useKey } from '../ui/index.ts';
import { useTactics } from './store.ts';

// The planner is not fetched until the GM first asks for a suggestion.
const Panels = onDemand(async () => (await import('./Panels.tsx')).Panels);

/** The suggestion, or whatever is playing itself. */
export function Tactics({ situation }: { situation: Situation }): ReactNode {
  const isWanted = useTactics(({ asked, playing }) => !!(asked || playing));
  return isWanted && situation.seat.role === 'gm' && <Panels situation={situation} />;
}

/** For the GM, on the bar of whoever has the turn. */
export function SuggestButton({ situation }: { situation: Situation }): ReactNode {
  const { actor, seat } = situation;
  const { asked, playing } = useTactics();
  const who = seat.role === 'gm' && actor && isTurnOf(actor) ? actor : undefined;
  const refusal = heldUp(situation) ?? (playing && 'Suggested turns are being played. Stop them first.');
  function toggle(): void {
    takeUp(IDLE);
    useTactics.setState({ asked: asked === who?.id ? undefined : who?.id });
  }
  useKey(who && 's', toggle, refusal);
  return (
    who && (
      <Pressable
        className="chip"
        aria-pressed={asked === who.id}
        aria-keyshortcuts="S"
        tooltip="Show a sensible turn on the map (S)"
        refusal={refusal}
        onClick={toggle}
      >
        <Lightbulb size={15} /> Suggest a turn
      </Pressable>
    )
  );
}

/** Answers a prompt sensibly for all of the GM's own creatures at once. */
export function SuggestAnswers({
  situation: { world, seat },
  prompt,
}: {
  situation: Situation;
  prompt: Prompt;
}): ReactNode {
  const own = prompt.questions.flatMap(({ creature, answer, dice, forGm }) =>
    !answer && !dice && !forGm && isOwn(world.state, seat, creature) ? [creature] : [],
  );
  const answer = async (): Promise<unknown> => (await import('./playing.ts')).answerFor(prompt.id, own);
  return (
    own.length > 0 && (
      <IconButton label="Answer as suggested" size="small" onClick={answer}>
        <Lightbulb size={16} />
      </IconButton>
    )
  );
}
