import { isTurnOf, type Prompt } from '@setpiece/shared';
import { Lightbulb } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { takeUp } from '../battle/store.ts';
import { isOwn } from '../battle/tools/situation.ts';
import { IDLE, type Situation } from '../battle/tools/tool.ts';
import { IconButton, notify, Pressable, useKey } from '../ui/index.ts';
import { useTactics } from './store.ts';

// The planner is not fetched until the GM first asks for a suggestion.
const Panels = lazy(async () => ({ default: (await import('./Panels.tsx')).Panels }));

/** The suggestion, or whatever is playing itself. */
export function Tactics({ situation }: { situation: Situation }): ReactNode {
  const isWanted = useTactics(({ asked, playing }) => !!(asked || playing));
  return (
    isWanted &&
    situation.seat.role === 'gm' && (
      <Suspense>
        <Panels situation={situation} />
      </Suspense>
    )
  );
}

/** For the GM, on the bar of whoever has the turn. */
export function SuggestButton({ situation: { actor, seat, prompt } }: { situation: Situation }): ReactNode {
  const { asked, playing } = useTactics();
  const who = seat.role === 'gm' && actor && isTurnOf(actor) ? actor : undefined;
  const refusal =
    (prompt && `The table is waiting: ${prompt.title}.`) ||
    (playing && 'Suggested turns are being played. Stop them first.');
  function toggle(): void {
    takeUp(IDLE);
    useTactics.setState({ asked: asked === who?.id ? undefined : who?.id });
  }
  useKey(who && 's', () => (refusal ? notify(refusal) : toggle()));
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
