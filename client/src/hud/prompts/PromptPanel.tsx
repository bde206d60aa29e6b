import { combatant, controls, type Prompt, playerOf } from '@setpiece/shared';
import { clsx } from 'clsx';
import { Dices, Undo2, Zap } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { order, useBattle } from '../../battle/store.ts';
import { isOwn } from '../../battle/tools/situation.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { SuggestAnswers } from '../../tactics/index.tsx';
import { Button, IconButton } from '../../ui/index.ts';
import { bringIntoView } from './bring-into-view.ts';
import { QuestionRow } from './QuestionRow.tsx';

/** What the table is waiting for, and from whom. */
export function PromptPanel({ situation, prompt }: { situation: Situation; prompt: Prompt }): ReactElement {
  const { world, scene, seat } = situation;
  const diver = prompt.aside || scene.mapless ? undefined : situation.diver;
  const answering = useBattle((battle) => battle.answering);
  const open = prompt.questions.filter(({ answer }) => !answer);
  const isMine = ({ creature, forGm }: (typeof open)[number]): boolean =>
    controls(seat, creature) && (!!forGm || isOwn(world.state, seat, creature) || creature === answering);
  const awaited = open.find((question) => !isMine(question) && playerOf(world.state, question.creature));
  const count = prompt.questions.length > 1 ? `Waiting for ${open.length} of ${prompt.questions.length}` : 'Waiting';

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is a new diver that calls for it.
  useEffect(() => diver && bringIntoView(diver), [diver?.id]);

  return (
    <section
      className={clsx('panel panel-urgent side-panel', !prompt.aside && 'side-panel-blocking')}
      aria-label={prompt.title}
    >
      <header>
        <p className="row spread caps">
          <span className="row soft">
            {prompt.aside ? <Dices size={14} /> : <Zap size={14} fill="currentColor" />}
            {prompt.aside ? 'Play goes on' : 'Paused'}
          </span>
          <span className="act" role="status">
            {open.length > 0 ? count : 'Waiting for the GM'}
          </span>
        </p>
        <h2 className="heading-l">{prompt.title}</h2>
        <div className="soft">
          {prompt.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </header>
      <ul>
        {prompt.questions.map((question) => (
          <QuestionRow key={question.key} {...{ situation, prompt, question }} isMine={isMine(question)} />
        ))}
      </ul>
      {(diver || seat.role === 'gm') && (
        <footer className="row">
          <p className="grow small soft">{diver && `Choose a safe square to send ${shortName(diver)} there.`}</p>
          {seat.role === 'gm' && awaited && (
            <Button onClick={() => useBattle.setState({ answering: awaited.creature })}>
              Answer for {shortName(combatant(world, awaited.creature))}
            </Button>
          )}
          {seat.role === 'gm' && <SuggestAnswers {...{ situation, prompt }} />}
          {seat.role === 'gm' && (
            <IconButton
              label="Cancel the action"
              size="small"
              onClick={() => order({ do: 'undo', action: prompt.action })}
            >
              <Undo2 size={16} />
            </IconButton>
          )}
        </footer>
      )}
    </section>
  );
}
