import { blankBuild, entryLevel, type HeroBuild, type World } from '@setpiece/shared';
import { useEffect, useRef, useState } from 'react';
import { send } from '../connection/index.ts';
import type { Work } from './work.ts';

const QUIET_MS = 700;

/** A seat's draft. It is saved when the changes pause, and when the builder or the page is left. */
export function useDraft(world: World, seat: string): Pick<Work, 'build' | 'change' | 'save'> {
  const stored = world.state.drafts[seat];
  const [build, setBuild] = useState(stored && !stored.idle ? stored.build : blankBuild(entryLevel(world)));
  const unsaved = useRef<HeroBuild>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [flush] = useState(() => async (): Promise<boolean> => {
    const latest = unsaved.current;
    unsaved.current = undefined;
    clearTimeout(timer.current);
    return !latest || send({ do: 'save-draft', build: latest });
  });
  useEffect(() => {
    document.addEventListener('visibilitychange', flush);
    return () => {
      document.removeEventListener('visibilitychange', flush);
      void flush();
    };
  }, [flush]);

  return {
    build: { ...build, dice: stored?.build.dice },
    change(changes) {
      unsaved.current = { ...build, ...changes };
      setBuild(unsaved.current);
      clearTimeout(timer.current);
      timer.current = setTimeout(flush, QUIET_MS);
    },
    async save(changes) {
      unsaved.current = { ...build, ...changes };
      const isSaved = await flush();
      setBuild((latest) => ({ ...latest, ...changes }));
      return isSaved;
    },
  };
}
