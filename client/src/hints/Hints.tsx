import { type Combatant, centreOf, chaseIn, isUnderWay, spaceOf } from '@setpiece/shared';
import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useBattle, useTool } from '../battle/store.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { useScreenPoint } from '../map/index.ts';
import { useEditing } from '../map-editor/editing.ts';
import { usePreferences } from '../settings/preferences.ts';
import { LESSONS } from './lessons.ts';
import './hints.css';

/** In pixels, of the widest hint, with a margin. */
const HALF_WIDTH = 74;
const MEASURE_MILLISECONDS = 400;

function learn(id: string): void {
  usePreferences.setState(({ learnt }) => ({ learnt: [...new Set([...learnt, id])] }));
}

interface BubbleProps {
  text: string;
  x: number;
  y: number;
  className?: string;
}

function Bubble({ text, x, y, className }: BubbleProps): ReactElement {
  // Near an edge the words move in, and the tail stays over what it means.
  const isOnScreen = x > 0 && x < innerWidth && !className?.includes('hint-beside');
  const left = isOnScreen ? Math.min(Math.max(x, HALF_WIDTH), innerWidth - HALF_WIDTH) : x;
  const style = { left, top: y, '--tail': `${x - left}px` };
  return (
    <p role="note" className={clsx('hint', className)} style={style}>
      {text}
    </p>
  );
}

function AtToken({ text, who }: { text: string; who: Combatant }): ReactElement {
  const { x, y, square } = useScreenPoint(centreOf(spaceOf(who)));
  return <Bubble text={text} x={x} y={y - (square * spaceOf(who).span) / 2} />;
}

function AtControl({ text, selector, onUse }: { text: string; selector: string; onUse?(): void }): ReactNode {
  const [box, setBox] = useState<DOMRect>();
  useEffect(() => {
    // The control may load later than the hint, and moves with the panel that it is in.
    const measure = (): void => setBox(document.querySelector(selector)?.getBoundingClientRect());
    const measuring = setInterval(measure, MEASURE_MILLISECONDS);
    const onClick = ({ target }: MouseEvent): unknown =>
      target instanceof Element && target.closest(selector) && onUse?.();
    measure();
    document.addEventListener('click', onClick);
    return () => {
      clearInterval(measuring);
      document.removeEventListener('click', onClick);
    };
  }, [selector, onUse]);
  if (!box?.width) return undefined;
  // Above or below a tool of the rail, it would cover another.
  if (document.querySelector(`.tool-rail ${selector}`))
    return <Bubble text={text} className="hint-control hint-beside" x={box.right} y={box.top + box.height / 2} />;
  const isAbove = box.top > innerHeight / 2;
  const className = clsx('hint-control', !isAbove && 'hint-below');
  return <Bubble {...{ text, className }} x={box.left + box.width / 2} y={isAbove ? box.top : box.bottom} />;
}

/** The first thing that this browser has not yet done, and could do now. A hint takes no clicks. */
export function Hints({ situation }: { situation: Situation }): ReactNode {
  const { hints, learnt } = usePreferences();
  const [tool, { editing }, done] = [useTool(situation), useEditing(), useBattle((battle) => battle.done)];
  useEffect(() => {
    for (const { id, learntBy } of LESSONS) if (done && learntBy.includes(done.do)) learn(id);
  }, [done]);

  const { world, scene, prompt } = situation;
  if (!hints || editing || prompt || tool.is !== 'idle' || isUnderWay(chaseIn(world, scene.id))) return undefined;
  for (const { id, learntBy, hint } of LESSONS) {
    const { text, at } = (!learnt.includes(id) && hint(situation)) || {};
    if (!text || !at) continue;
    if (typeof at !== 'string') return !scene.mapless && <AtToken text={text} who={at} />;
    return <AtControl key={id} text={text} selector={at} onUse={learntBy.length > 0 ? undefined : () => learn(id)} />;
  }
  return undefined;
}
