import { tell, words } from '../../engine/narration.ts';
import { combatant } from '../../engine/world.ts';
import { type PictureCommand, portraitIcon } from '../../model/index.ts';
import type { GmRules } from '../rule.ts';

export const pictureRules: GmRules<PictureCommand['do']> = {
  'set-portrait': {
    run(play, { target, file }) {
      const who = combatant(play, target);
      const usual = who.sheet.is === 'npc' ? play.content.npcs.get(who.sheet.npc)?.icon : undefined;
      play.change(who, (it) => Object.assign(it, { icon: file ? portraitIcon(file) : usual }));
      tell(play, words`The GM changes ${who}’s picture.`, null);
    },
  },
};
