import { sum } from '../../../../engine/dice.ts';
import { show, tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import { combatant } from '../../../../engine/world.ts';
import {
  ATTITUDES,
  type Attitude,
  type Disposition,
  type Impression,
  signed,
  titleOf,
} from '../../../../model/index.ts';
import { abilityModifier } from '../../../../rules/creatures/stats.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { npcOf, setManner } from '../../../../rules/encounters/manner.ts';
import { type GmRules, unless } from '../../../../rules/rule.ts';

export const attitudes: System = {
  id: 'attitudes',
  name: 'Attitudes',
  summary: 'Each NPC is hostile, neutral or friendly, which sets the DC of what the heroes ask of it.',
};

export const reactionRolls: System = {
  id: 'reaction-rolls',
  name: 'Reaction rolls',
  summary: 'Roll 2d6 for how an NPC takes to the heroes.',
};

/** From the least that can be asked to the most. */
export const FAVORS = ['Do no harm', 'Help at no risk', 'Take a minor risk', 'Take a major risk'] as const;

const [DC_STEP, HIGHEST_DC] = [10, 20];

/** At 0 it needs no roll. Missing when no roll would do. */
export function dcOfFavor(attitude: Attitude, favor: (typeof FAVORS)[number]): number | undefined {
  const dc = Math.max(0, FAVORS.indexOf(favor) + 1 - ATTITUDES.indexOf(attitude)) * DC_STEP;
  return dc <= HIGHEST_DC ? dc : undefined;
}

export const IMPRESSION_MODIFIERS: Record<Impression, number> = {
  'good-reputation': 2,
  'bad-reputation': -2,
  'offering-tribute': 2,
  'armed-and-armored': -1,
  'peaceful-approach': 1,
  'language-barrier': -2,
  'shared-enemy': 2,
};

export const REACTIONS: Record<Disposition, { attitude: Attitude; conduct: string }> = {
  hostile: { attitude: 'hostile', conduct: 'It attacks at once.' },
  unfriendly: { attitude: 'hostile', conduct: 'It makes threats and demands.' },
  neutral: { attitude: 'neutral', conduct: 'It is wary, and will bargain.' },
  friendly: { attitude: 'friendly', conduct: 'It is glad to talk.' },
  helpful: { attitude: 'friendly', conduct: 'It goes out of its way to help.' },
};

const dispositionAt = (total: number): Disposition =>
  total <= 3 ? 'hostile' : total <= 5 ? 'unfriendly' : total <= 8 ? 'neutral' : total <= 10 ? 'friendly' : 'helpful';

export const attitudeRules: GmRules<'set-attitude' | 'roll-reaction'> = {
  'set-attitude': {
    check: (world, { target }) => needsSystem(world, attitudes.id) ?? void npcOf(combatant(world, target)),
    run(play, { target, attitude }) {
      const who = combatant(play, target);
      setManner(play, who, { attitude, disposition: undefined });
      tell(play, words`${who} is now ${attitude}.`, null);
    },
  },

  'roll-reaction': {
    check: (world, { target, speaker }) =>
      needsSystem(world, reactionRolls.id) ??
      unless(combatant(world, speaker).id !== target, 'Somebody else has to speak for the heroes.') ??
      void npcOf(combatant(world, target)),
    run(play, { target, speaker, impressions = [] }) {
      const [who, voice] = [combatant(play, target), combatant(play, speaker)];
      const { faces } = play.roll(undefined, 'a reaction', 6, 2);
      const terms = [
        { label: `${voice.name}’s Charisma`, value: abilityModifier(voice, 'cha') },
        ...[...new Set(impressions)].map((id) => ({ label: titleOf(id), value: IMPRESSION_MODIFIERS[id] })),
      ];
      const total = sum([...faces, ...terms.map(({ value }) => value)]);
      const disposition = dispositionAt(total);
      const { attitude, conduct } = REACTIONS[disposition];
      const detail = [`2d6 (${faces.join(', ')})`, ...terms.map(({ label, value }) => `${label} ${signed(value)}`)];
      setManner(play, who, { disposition, attitude });
      tell(play, words`${who}’s reaction is ${disposition}. ${conduct}`, null);
      show(
        play,
        [who],
        { is: 'amount', headline: `${total}: ${titleOf(disposition)}`, detail: detail.join(', ') },
        null,
      );
    },
  },
};
