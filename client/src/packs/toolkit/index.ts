import { Severity } from './perils/Severity.tsx';
import type { PackScreens } from '../screens.ts';
import { MoraleDue, NpcMettle } from './encounters/index.tsx';

export const screens: PackScreens = { PerilAid: Severity, Npc: NpcMettle, Side: MoraleDue };
