import { centreOf, maybeCombatant, type Square, spaceAt, turnIn } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useAim } from '../battle/aim.ts';
import { feed, follow, useBattle, useTool } from '../battle/store.ts';
import { isFixed, type Situation } from '../battle/tools/tool.ts';
import { useCamera, useScreenPoint } from '../map/index.ts';
import { clickAt } from '../map/stage/pointer.ts';
import { isForControl, notify, useKey, useWindowEvent } from '../ui/index.ts';
import { cycled, homeOf, nudged, type Pointing, workNearestDoor } from './pointing.ts';
import { readout } from './readout.ts';

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SQUARES_WITH_SHIFT = 5;

const goHome = (): void => useBattle.setState({ spot: undefined });

function Outline({ situation }: { situation: Situation }): ReactElement {
  const at = useBattle(({ spot }) => spot?.square) ?? homeOf(situation);
  const { x, y, square } = useScreenPoint(at);
  return <i className="cursor-outline" style={{ left: x, top: y, width: square, height: square }} />;
}

function Readout({ situation }: { situation: Situation }): ReactNode {
  const tool = useTool(situation);
  const square = useBattle(({ spot }) => spot?.square);
  return readout(situation, tool, square, useAim(situation, tool));
}

/** The keyboard's pointer. It moves the same spot as the mouse does, so every tool and preview works by it. */
export function Cursor({ situation }: { situation: Situation }): ReactElement {
  const { world, scene, prompt } = situation;
  const element = useRef<HTMLDivElement>(null);
  const [isFocused, setFocused] = useState(false);
  const tool = useTool(situation);
  const hasFocus = (): boolean => document.activeElement === element.current;

  function pointing(): Pointing {
    const card = document.activeElement?.getAttribute('data-creature') ?? undefined;
    const square = hasFocus() ? useBattle.getState().spot?.square : undefined;
    return { tool, square, who: maybeCombatant(world, card) };
  }

  function pointAt({ tool: next, square, who }: Pointing): void {
    useBattle.setState({ tool: next });
    // With no map, an area is aimed by pressing the cards that it catches.
    if (scene.mapless && !('target' in next && next.target)) {
      [...document.querySelectorAll<HTMLElement>('[data-creature]')]
        .find(({ dataset }) => dataset.creature === who?.id)
        ?.focus();
      return;
    }
    element.current?.focus();
    if (!square || scene.mapless) return;
    useBattle.setState({ spot: { square } });
    useCamera.getState().reveal(centreOf(spaceAt(square)));
  }

  function press(event: KeyboardEvent): void {
    const { square } = pointing();
    // The preview's card takes Enter once the aim is fixed.
    if (!square || isFixed(tool) || event.repeat) return;
    event.preventDefault();
    feed(situation, clickAt(centreOf(spaceAt(square))));
    if (useBattle.getState().tool.is === 'idle') goHome();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    if (ctrlKey || metaKey || altKey || isForControl(event)) return;
    const arrow = ARROWS[key];
    const hasOwnArrows = target instanceof Element && target.closest('[role=radio], [role=log]');
    if (arrow && !hasOwnArrows && !scene.mapless) {
      event.preventDefault();
      const stride = shiftKey ? SQUARES_WITH_SHIFT : 1;
      pointAt(nudged(pointing(), [arrow[0] * stride, arrow[1] * stride], situation));
    } else if (key.toLowerCase() === 't') {
      const next = cycled(pointing(), shiftKey ? -1 : 1, situation);
      if (next) pointAt(next);
      else notify(situation.diver ? 'No square is safe.' : 'There is nobody to choose.');
    } else if (key === 'Enter') press(event);
    else if (key === 'Escape' && hasFocus()) goHome();
  }
  // Before the table's other keys, so that one Enter does not both aim and fire.
  useWindowEvent('keydown', onKey, { capture: true });
  useKey('o', () => follow(workNearestDoor(pointing(), situation)));

  const turn = turnIn(world, scene.id);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new turn or prompt starts from the creature again.
  useEffect(() => void (hasFocus() && goHome()), [turn, prompt?.id, situation.diver?.id]);

  return (
    <>
      <div
        ref={element}
        className="cursor"
        // This role has a screen reader hand over the arrows and the letters.
        role="application"
        aria-label="Cursor. Arrows move it, T chooses a target, L looks around, question mark lists the keys."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is the map's place in the tab order.
        tabIndex={0}
        onFocus={() => {
          goHome();
          setFocused(true);
        }}
        onBlur={() => setFocused(false)}
      >
        {isFocused && !scene.mapless && <Outline situation={situation} />}
      </div>
      <p className="visually-hidden" aria-live="polite" aria-atomic data-testid="readout">
        {isFocused && <Readout situation={situation} />}
      </p>
    </>
  );
}
