import type { Id } from '@setpiece/shared';
import type { SuggestedStep } from '@setpiece/shared/tactics';
import { create } from 'zustand';

/** Those who play themselves, and what the GM knows them as. */
export interface Autopilot {
  name: string;
  creatures: Id[];
}

interface Tactics {
  /** Whose turn the GM has asked to have suggested. */
  asked?: Id;
  /** The steps that the map shows. */
  ghost: readonly SuggestedStep[];
  /** A suggested turn is being played. Aborting stops it after the present step. */
  playing?: AbortController;
  autopilot?: Autopilot;
}

export const useTactics = create<Tactics>(() => ({ ghost: [] }));

export const dismiss = (): void => useTactics.setState({ asked: undefined });

export function stopPlaying(): void {
  useTactics.getState().playing?.abort();
  useTactics.setState({ playing: undefined, autopilot: undefined });
}
