import { tell, words } from '../../engine/narration.ts';
import type { FogCommand } from '../../model/index.ts';
import type { GmRules } from '../rule.ts';

export const fogRules: GmRules<FogCommand['do']> = {
  'set-fog': {
    run(play, { scene, fog }) {
      play.update('scenes', scene, (it) => Object.assign(it, { fog }));
      tell(play, words`The GM changes the fog.`, null);
    },
  },
};
