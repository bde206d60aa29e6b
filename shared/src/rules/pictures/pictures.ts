import { tell, words } from '../../engine/narration.ts';
import { combatant, recordOf, required, type World } from '../../engine/world.ts';
import { type Id, type Picture, type PictureCommand, portraitIcon } from '../../model/index.ts';
import type { GmRules } from '../rule.ts';
import { gridUnder, unfitGrid } from './grid-fit.ts';
import { regrid } from './regrid.ts';

const pictureOf = (world: World, scene: Id): Picture =>
  required(recordOf(world, 'scenes', scene).picture, 'This scene has no picture to fit the grid to.');

export const pictureRules: GmRules<PictureCommand['do']> = {
  'set-portrait': {
    run(play, { target, file }) {
      const who = combatant(play, target);
      const usual = who.sheet.is === 'npc' ? play.content.npcs.get(who.sheet.npc)?.icon : undefined;
      play.change(who, (it) => Object.assign(it, { icon: file ? portraitIcon(file) : usual }));
      tell(play, words`${who} has a new picture.`, null);
    },
  },
  regrid: {
    check: (world, { scene, at, size }) => pictureOf(world, scene) && unfitGrid({ at, size }),
    run(play, { scene, at, size }) {
      regrid(play, scene, pictureOf(play, scene), { at, size });
      tell(play, words`The GM sets the grid to ${gridUnder({ at, size }).join(' by ')} squares.`, null);
    },
  },
};
