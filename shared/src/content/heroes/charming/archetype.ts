import type { Archetype, ByLevel, HeroClass } from '../../../engine/careers.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { bonus } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { atLevel, classOf, heroLevel } from '../../../rules/heroes/classes.ts';
import { talent } from '../define.ts';

const INFLUENCE_DICE: ByLevel<number> = [2, 3, 3, 4, 4, 5, 5, 6, 6, 7];
const TRICKS_KNOWN: ByLevel<number> = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5];

export const influence = talent('Influence', 'Dice that fuel your tricks. Any rest restores them all.', {
  isPool: true,
  uses: {
    count: (self) => (classOf(self)?.archetype === charmingHero ? atLevel(INFLUENCE_DICE, heroLevel(self)) : 0),
    per: 'short-rest',
  },
});

export const improvedInfluence = talent('Improved Influence', 'Your influence dice are d8s.');

const masteredInfluence = talent('Mastered Influence', 'Your influence dice are d10s.');

export const influenceSides = (who: Combatant): number =>
  has(who, masteredInfluence.id) ? 10 : has(who, improvedInfluence.id) ? 8 : 6;

/** Offers to roll its 1s again, once. */
function withoutOnes(play: Play, bearer: Bearer, faces: number[], sides: number): number[] {
  const ones = faces.filter((face) => face === 1).length;
  if (ones === 0 || !offer(play, bearer, `Roll ${ones === 1 ? 'the 1' : `the ${ones} 1s`} again?`)) return faces;
  return [...faces.filter((face) => face !== 1), ...play.roll(bearer.self, bearer.feature.name, sides, ones).faces];
}

export const notMyStyle = talent('Not My Style', 'Roll a 1 on an influence or damage die again, once.', {
  optional: true,
  rereadsDice: ({ play, faces, sides, self, feature }) => withoutOnes(play, { self, feature }, faces, sides),
});

export function rollInfluence(play: Play, self: Combatant): number {
  const sides = influenceSides(self);
  const { faces } = play.roll(self, 'an influence die', sides);
  const [face = 1] = has(self, notMyStyle.id) ? withoutOnes(play, { self, feature: notMyStyle }, faces, sides) : faces;
  tell(play, words`${self}’s influence d${sides} shows ${face}.`);
  return face;
}

export const tricks = talent('Tricks', 'You know some of your class’s tricks, and can use one on any one roll.');

export const knowing = (...from: Feature[]): HeroClass['repertoire'] => ({
  label: 'Tricks',
  from,
  known: (level) => atLevel(TRICKS_KNOWN, level),
});

export const charm = talent('Charm', 'Add an influence die to a Charisma check, once you have seen the roll.', {
  optional: true,
  spends: influence,
  onRolled: ({ play, check, total, ...bearer }) =>
    check?.ability === 'cha' &&
    offer(play, bearer, `The check comes to ${total}. Add an influence die?`) &&
    bonus(rollInfluence(play, bearer.self)),
});

export const charmingHero: Archetype = {
  id: 'charming',
  name: 'Charming Hero',
  summary: 'Lifts friends and unsettles foes, with influence dice.',
  ability: 'cha',
  hitDie: 8,
  defendsWith: ['cha', 'dex'],
  defenseBonus: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3],
  talents: { 1: [influence, tricks], 2: [charm], 5: [improvedInfluence], 9: [masteredInfluence] },
};
