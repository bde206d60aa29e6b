import {
  type Answer,
  type Combatant,
  combatant,
  counted,
  DIVE,
  diveBudget,
  hasNoMap,
  type Prompt,
  pathOf,
  playerOf,
  type Question,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { Check, Hourglass, TriangleAlert } from 'lucide-react';
import { type ComponentProps, type ReactElement, type SyntheticEvent, useRef, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { order, useBattle } from '../../battle/store.ts';
import { landingOf, safeDives } from '../../battle/tools/dives.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Face } from '../../icons/Face.tsx';
import { Button, Checkbox, Pressable, TextField, useKey } from '../../ui/index.ts';
import { offersTo } from '../talents/StandingAnswer.tsx';
import { facesIn } from './faces.ts';
import './prompts.css';

/** A button that a letter presses too. */
function KeyButton({
  letter,
  onPress,
  ...button
}: { letter: string; onPress(): unknown } & ComponentProps<typeof Button>): ReactElement {
  useKey(letter, onPress);
  return <Button aria-keyshortcuts={letter} onClick={onPress} {...button} />;
}

interface Asking {
  who: Combatant;
  prompt: Prompt;
  question: Question;
  remember?: boolean;
}

const reply = ({ prompt, who, remember }: Asking, answer: Answer): Promise<boolean> =>
  order({ do: 'answer', prompt: prompt.id, creature: who.id, answer: { ...answer, remember } });

function Dice(asking: Asking): ReactElement {
  const [typed, setTyped] = useState('');
  const { count = 1, sides = 20 } = asking.question.dice ?? {};
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void reply(asking, { take: true, faces: facesIn(typed, sides) });
  }
  return (
    <form className="row prompt-choices" onSubmit={submit}>
      <TextField
        label={count > 1 ? `Faces of ${count}d${sides}` : `Face of the d${sides}`}
        hideLabel
        className="grow"
        placeholder={count > 1 ? `${count}d${sides}, spaced` : `d${sides}`}
        value={typed}
        onChange={setTyped}
        inputMode="numeric"
        autoFocus
      />
      <Button type="submit" look="go">
        Enter
      </Button>
      <Button onClick={() => reply(asking, { take: false })}>Roll for me</Button>
    </form>
  );
}

function Choices(asking: Asking): ReactElement {
  const {
    who,
    prompt,
    question: { offer, options, dice, forGm },
  } = asking;
  const decline = (
    <KeyButton letter="N" onPress={() => reply(asking, { take: false })}>
      {offer === DIVE ? 'Stay' : 'Pass'}
    </KeyButton>
  );
  const choices = useRef<HTMLDivElement>(null);
  useKey(options && 'y', () => choices.current?.querySelector('button')?.focus());
  if (dice) return <Dice {...asking} />;
  if (!options) {
    const [nearest] = offer === DIVE ? safeDives(who, prompt) : [];
    const tooltip =
      offer !== DIVE || hasNoMap(who)
        ? undefined
        : nearest
          ? 'To the nearest safe square'
          : 'Drop flat here: no square is safe';
    const path = offer === DIVE ? (nearest ? pathOf(nearest) : []) : undefined;
    return (
      <>
        <KeyButton letter="Y" look="go" tooltip={tooltip} onPress={() => reply(asking, { take: true, path })}>
          {offer === DIVE ? 'Dive' : 'Use it'}
        </KeyButton>
        {decline}
      </>
    );
  }
  return (
    <>
      {!forGm && decline}
      <div ref={choices} className="chips prompt-choices">
        {options.map(({ id, label, detail }) => (
          <Pressable
            key={id}
            className={clsx('chip', detail && 'prompt-option')}
            onClick={() => reply(asking, { take: true, with: id })}
          >
            {label} {detail && <span className="soft">{detail}</span>}
          </Pressable>
        ))}
      </div>
    </>
  );
}

function detailOf({ who, prompt, question }: Asking): string {
  const { offer, answer } = question;
  if (offer !== DIVE)
    return answer ? (answer.take ? 'Takes it' : 'Passes') : (playerOf(who.world.state, who.id)?.name ?? 'The GM');
  if (hasNoMap(who)) return answer ? (answer.take ? 'Dives clear' : 'Stays put') : 'May dive clear';
  if (!answer) return `${counted(safeDives(who, prompt).length, 'safe square')} in ${diveBudget(who).feet} ft`;
  const feet = landingOf(who, prompt, question)?.feet;
  return answer.take ? (feet ? `Dives ${feet} ft` : 'Drops flat') : 'Stays put';
}

function Standing({ who, prompt, question }: Asking): ReactElement {
  if (!question.answer)
    return (
      <span className="row caps act">
        <Hourglass size={14} /> {question.dice ? 'Rolling' : 'Choosing'}
      </span>
    );
  const isExposed = question.offer === DIVE && !landingOf(who, prompt, question)?.safe;
  if (isExposed)
    return (
      <span className="row caps problem">
        <TriangleAlert size={14} /> In danger
      </span>
    );
  return (
    <span className="row caps safe">
      <Check size={14} /> {question.offer === DIVE ? 'Safe' : 'Done'}
    </span>
  );
}

interface RowProps extends Omit<Asking, 'who'> {
  situation: Situation;
  isMine: boolean;
}

export function QuestionRow({ situation: { world, diver }, prompt, question, isMine }: RowProps): ReactElement {
  const who = combatant(world, question.creature);
  const [rememberedAt, rememberAt] = useState<string>();
  const asking = { who, prompt, question, remember: rememberedAt === prompt.id || undefined };
  const isOpen = isMine && !question.answer;
  const canStand =
    !question.forGm &&
    (world.content.features.has(question.offer) || offersTo(who).some(({ id }) => id === question.offer));
  return (
    <li
      className={clsx('side-row', (diver && !prompt.aside ? who === diver : isOpen) && 'side-row-lit')}
      aria-label={who.name}
    >
      <button
        type="button"
        className="row grow prompt-who"
        aria-label={`Choose ${who.name}`}
        onClick={() => useBattle.setState({ answering: who.id })}
      >
        <Face who={who} size={30} />
        <span className="grow">
          <b className="heading-s truncate">{shortName(who)}</b>
          <span className="small soft">{detailOf(asking)}</span>
        </span>
      </button>
      {isOpen ? <Choices {...asking} /> : <Standing {...asking} />}
      {isOpen && canStand && (
        <div className="claims">
          <Checkbox
            label="Answer this way from now on"
            checked={!!asking.remember}
            onChange={(on) => rememberAt(on ? prompt.id : undefined)}
          />
        </div>
      )}
    </li>
  );
}
