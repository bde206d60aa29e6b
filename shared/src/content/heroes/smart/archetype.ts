import type { Archetype, ByLevel } from '../../../engine/careers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { regainUses, spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { atLevel, classOf, heroLevel } from '../../../rules/heroes/classes.ts';
import { talent } from '../define.ts';

const GENIUS: ByLevel<number> = [2, 3, 4, 4, 5, 5, 6, 6, 7, 7];

export const genius = talent('Genius', 'Each plan costs a point. A long rest restores them all.', {
  isPool: true,
  uses: {
    count: (self) => (classOf(self)?.archetype === smartHero ? atLevel(GENIUS, heroLevel(self)) : 0),
    per: 'long-rest',
  },
});

const plans = talent('Plans', 'You know plans that grow with your level. Their DC is 8 + Intelligence + proficiency.', {
  grants: [],
});

const mentalRefresh = talent('Mental Refresh', 'Once between long rests, a short rest restores 1 Genius.', {
  uses: { count: 1, per: 'long-rest' },
  afterRest({ play, self, feature, kind }) {
    if (kind !== 'short' || !self.now.used[genius.id] || usesLeft(self, feature) === 0) return;
    spendUse(play, self, feature);
    regainUses(play, self, genius, 1);
    tell(play, words`${self} regains 1 Genius (${feature.name}).`);
  },
});

export const smartHero: Archetype = {
  id: 'smart',
  name: 'Smart Hero',
  summary: 'Saw it all coming, and spends Genius on plans laid long ago.',
  ability: 'int',
  hitDie: 6,
  defendsWith: ['int'],
  defenseBonus: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2],
  talents: { 1: [genius, plans], 2: [mentalRefresh] },
};
