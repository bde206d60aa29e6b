import type { Combatant } from '@setpiece/shared';
import type { Situation } from '../../battle/tools/tool.ts';

export interface EditProps {
  situation: Situation;
  who: Combatant;
}
