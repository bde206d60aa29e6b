import type { PackScreens } from '../screens.ts';
import { Stakes, Tension, TokenDread } from './desk/index.tsx';
import { MoraleDue, NpcMettle } from './encounters/index.tsx';
import { Severity } from './perils/Severity.tsx';

export const screens: PackScreens = {
  PerilAid: Severity,
  Overlay: Tension,
  Token: TokenDread,
  Stakes,
  Npc: NpcMettle,
  Side: MoraleDue,
};
