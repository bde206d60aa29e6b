import { tell, words } from '../../engine/narration.ts';
import { type EditorCommand, inScene } from '../../model/index.ts';
import { type GmRules, unless } from '../rule.ts';

export const editorRules: GmRules<EditorCommand['do']> = {
  'mend-scene': {
    check: ({ state }, { scene }) =>
      unless(inScene(state.breaches, scene).length > 0, 'Nothing here has been destroyed.'),
    run(play, { scene }) {
      for (const { id } of inScene(play.state.breaches, scene)) play.remove('breaches', id);
      tell(play, words`The GM mends what was destroyed.`, null);
    },
  },
};
