import type { Id } from '@setpiece/shared';
import { create } from 'zustand';

interface Building {
  /** The scene whose budget stays in view. */
  pinned?: Id;
  /** The team that the GM plans for, where it is not the party as it stands. */
  team?: { heroes: number; level: number };
}

export const useBuilding = create<Building>(() => ({}));
