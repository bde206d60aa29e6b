import { tell, words } from '../../engine/narration.ts';
import { CAMPAIGN, type PrepCommand } from '../../model/index.ts';
import type { GmRules } from '../rule.ts';

export const prepRules: GmRules<PrepCommand['do']> = {
  pause: {
    run(play, { paused }) {
      play.update('campaigns', CAMPAIGN, (it) => Object.assign(it, { paused }));
      tell(play, words`The GM ${paused ? 'pauses' : 'resumes'} the game.`);
    },
  },
};
