import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** They belong to the browser, and hold for every campaign in it. */
interface Preferences {
  sound: boolean;
  hints: boolean;
  /** The hints that have been acted on. */
  learnt: string[];
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ sound: false, hints: true, learnt: [] }), { name: 'setpiece-preferences' }),
);
