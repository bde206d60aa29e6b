import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { combatant, type World } from '../../engine/world.ts';
import type { Id } from '../../model/index.ts';
import type { GmRules } from '../rule.ts';
import { npcOf, setManner } from './manner.ts';

const QUIRKS = [
  'Answers every question with another',
  'Never stops eating',
  'Whispers, even when angry',
  'Gets everybody’s name slightly wrong',
  'Checks the time every few seconds',
  'Brings every subject round to their dog',
  'Laughs at the wrong moments',
  'Quotes their grandmother as the last word on anything',
  'Will not sit with their back to a door',
  'Flicks a lighter that has no fuel',
  'Apologizes for everything, threats included',
  'Offers a bet on whatever happens next',
  'Stands far too close',
  'Writes down all that is said',
  'Hums advertising jingles',
  'Straightens anything that lies crooked',
  'Claims to know somebody famous',
  'Has a cold, and blames the listener',
  'Speaks of themselves by name',
  'Sees an omen in every small mishap',
];

const check = (world: World, { target }: { target: Id }): undefined => void npcOf(combatant(world, target));

function setQuirk(play: Play, target: Id, quirk: string | undefined): void {
  const who = combatant(play, target);
  setManner(play, who, { quirk });
  tell(play, quirk ? words`${who}’s quirk: ${quirk}` : words`${who} has no quirk now.`, null);
}

export const quirkRules: GmRules<'set-quirk' | 'roll-quirk'> = {
  'set-quirk': { check, run: (play, { target, quirk }) => setQuirk(play, target, quirk) },
  'roll-quirk': {
    check,
    run(play, { target }) {
      const [face = 1] = play.roll(undefined, 'a quirk', QUIRKS.length).faces;
      setQuirk(play, target, QUIRKS[face - 1]);
    },
  },
};
