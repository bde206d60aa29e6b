import { isTurnOf, maybeCombatant } from '@setpiece/shared';
import { Bot, Square } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { Button, useKey } from '../ui/index.ts';
import { Suggestion } from './Suggestion.tsx';
import { dismiss, stopPlaying, useTactics } from './store.ts';
import './tactics.css';

function Playing(): ReactElement {
  const autopilot = useTactics((tactics) => tactics.autopilot);
  useKey('Escape', stopPlaying);
  return (
    <section className="panel row playing" aria-label="Playing suggested turns">
      <Bot size={22} className="act" />
      <p className="grow" role="status">
        <b className="heading">{autopilot?.name ?? 'The suggested turn'}</b>
        <span className="small soft">{autopilot ? 'Taking suggested turns' : 'Being played'}</span>
      </p>
      <Button look="outline" aria-keyshortcuts="Escape" onClick={stopPlaying}>
        <Square size={12} fill="currentColor" /> Stop
      </Button>
    </section>
  );
}

export function Panels({ situation }: { situation: Situation }): ReactNode {
  const { asked, playing } = useTactics();
  const who = maybeCombatant(situation.world, asked);
  const isCurrent = !!who && isTurnOf(who) && who.now.scene === situation.scene.id;
  useEffect(() => {
    if (asked && !isCurrent) dismiss();
  }, [asked, isCurrent]);
  if (playing) return <Playing />;
  return isCurrent && !situation.prompt && <Suggestion key={who.id} who={who} />;
}
