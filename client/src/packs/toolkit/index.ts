import type { PackScreens } from '../screens.ts';
import { MoraleDue, NpcMettle } from './encounters/index.tsx';
import { Severity } from './perils/Severity.tsx';

export const screens: PackScreens = { PerilAid: Severity, Npc: NpcMettle, Side: MoraleDue };
