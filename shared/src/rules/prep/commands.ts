import { tell, words } from '../../engine/narration.ts';
import { CAMPAIGN, campaignOf, type GameCommand, type PrepCommand } from '../../model/index.ts';
import { type GmRules, unless } from '../rule.ts';
import { duplicateRules } from './duplicate.ts';
import { groupRules } from './groups.ts';
import { paperRules } from './papers.ts';
import { partyRules } from './party.ts';
import { sceneListRules } from './scene-list.ts';

/** These change nothing that a paused command has read, so an open prompt need not hold them up. */
export const NEVER_WAITS: readonly GameCommand['do'][] = [
  'show-scene',
  'new-scene',
  'pause',
  'reorder-scene',
  'dissolve-group',
  ...(Object.keys(paperRules) as (keyof typeof paperRules)[]),
];

export const prepRules: GmRules<PrepCommand['do']> = {
  ...sceneListRules,
  ...duplicateRules,
  ...partyRules,
  ...groupRules,
  ...paperRules,
  pause: {
    check: ({ state }, { paused }) =>
      unless(paused !== !!campaignOf(state).paused, paused ? 'The game is already paused.' : 'The game is not paused.'),
    run(play, { paused }) {
      play.update('campaigns', CAMPAIGN, (it) => Object.assign(it, { paused }));
      tell(play, words`The GM ${paused ? 'pauses' : 'resumes'} the game.`);
    },
  },
};
