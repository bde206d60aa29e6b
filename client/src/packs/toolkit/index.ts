import type { PackScreens } from '../screens.ts';
import { MoraleDue, NpcMettle } from './encounters/index.tsx';

export const screens: PackScreens = { Npc: NpcMettle, Side: MoraleDue };
