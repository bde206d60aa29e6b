import type { Bearer, Behaviour, Feature } from '../../../../engine/features/feature.ts';
import { defineFeature, has } from '../../../../engine/features/hooks.ts';
import { disadvantage } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../../../engine/world.ts';
import { type Ability, type Condition, type DreadTerm, idOf } from '../../../../model/index.ts';
import { endOfThisTurn, ROUNDS_IN_MINUTE } from '../../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { sees } from '../../../../rules/sight/sight.ts';
import { feetTo, othersAround } from '../../../../rules/space/scene.ts';
import { saveOr, untilShakenOff } from '../../../common/steps.ts';

export function recover(play: Play, who: Combatant, { id, name }: Feature): void {
  removeEffects(play, who, id);
  tell(play, words`${who} is free of ${name}.`);
}

/** Its effect's `amount` is the rounds that are left, which run down in a fight and out of one. */
function wear({ play, self, feature, effect }: Bearer & { play: Play }, rounds: number): void {
  if (effect?.amount === undefined) return;
  const amount = effect.amount - rounds;
  if (amount <= 0) recover(play, self, feature);
  else play.change(self, (it) => Object.assign(it.effects.find((one) => one.feature === feature.id) ?? {}, { amount }));
}

/** Without `behaviour` it is played out at the table. */
const dread = (name: string, summary: string, behaviour?: Behaviour & { automated?: boolean }): Feature =>
  defineFeature('effect')(`Dread: ${name}`, summary, {
    id: `dread-${idOf(name)}`,
    automated: !!behaviour,
    onTurnEnd: (it) => wear(it, 1),
    onTimePassed: (it) => wear(it, it.minutes * ROUNDS_IN_MINUTE),
    ...behaviour,
  });

const bringsOn = (condition: Condition): Behaviour => ({ implies: () => ({ condition }) });

const reminder: Behaviour & { automated: boolean } = {
  automated: false,
  onTurnStart: ({ play, self, feature }) => tell(play, words`${self}, ${feature.name}. ${feature.summary}`),
};

const isPhysical = (ability?: Ability): boolean => ability === 'str' || ability === 'dex';

function isParted({ self, effect }: Bearer): boolean {
  if (!effect?.source) return false;
  const charm = maybeCombatant(self.world, effect.source);
  return charm?.now.scene !== self.now.scene || feetTo(self, charm) > 30;
}

const idle = defineFeature('effect')('Lost in Confusion', 'Takes no action this turn.', {
  forbids: ['action', 'bonus'],
});

const rooted = defineFeature('effect')('Rooted by Confusion', 'Neither moves nor acts this turn.', {
  forbids: ['action', 'bonus', 'move'],
});

const COMPASS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

const confused = defineFeature('effect')('Confused by Dread', 'No reactions. A d10 settles each of its turns.', {
  forbids: ['reaction'],
  onTurnStart({ play, self }) {
    const [face = 10] = play.roll(self, 'confusion', 10).faces;
    const say = (deed: string): void => tell(play, words`${self} is confused (${face}), and ${deed}.`);
    if (face <= 6) addEffect(play, self, { feature: (face === 1 ? idle : rooted).id, ends: endOfThisTurn(self) });
    if (face === 1) say(`must wander ${COMPASS[(play.roll(self, 'a direction', 8).faces[0] ?? 1) - 1]} at full speed`);
    else if (face <= 6) say('stands there');
    else say(face <= 8 ? 'must lash out at a random creature in reach' : 'acts freely this turn');
  },
});

const hallucinating = dread('Hallucinating', 'Sees things. Disadvantage on checks.', { check: disadvantage });

export const luckyCharm = dread('Lucky Charm', 'Disadvantage on attacks, checks and saves beyond 30 ft of the charm.', {
  attack: (it) => isParted(it) && disadvantage(),
  check: (it) => isParted(it) && disadvantage(),
  save: (it) => isParted(it) && disadvantage(),
});

export const deafness = dread('Deafness', 'Deafened.', bringsOn('deafened'));
export const blindness = dread('Blindness', 'Blinded.', bringsOn('blinded'));

/** Each row has the highest face of the d100 that gives it. */
export const DREAD: Record<DreadTerm, [number, Feature][]> = {
  'short-term': [
    [
      20,
      dread('Frozen', 'Paralyzed, until it takes damage.', {
        ...bringsOn('paralyzed'),
        onDamaged: ({ play, self, feature }) => recover(play, self, feature),
      }),
    ],
    [30, dread('Hysterical', 'Incapacitated by screams, laughter or tears.', bringsOn('incapacitated'))],
    [
      40,
      dread('Panicked', 'Frightened, and spends every turn running away.', {
        ...bringsOn('frightened'),
        ...reminder,
        quits: 'fleeing',
        restrict: ({ self }) => `${self.name} is panicked, and can only flee.`,
      }),
    ],
    [50, dread('Babbling', 'Talks only nonsense.')],
    [
      60,
      dread('Berserk', 'Must attack whoever is nearest, every turn.', {
        ...reminder,
        restrict({ self, attack }) {
          const nearer = othersAround(self).find((other) => sees(self, other) && feetTo(self, other) < attack.feet);
          return nearer && `${self.name} is berserk, and must attack whoever is nearest.`;
        },
      }),
    ],
    [70, hallucinating],
    [75, dread('Pliant', 'Obeys anyone, short of plain self-harm.', reminder)],
    [80, dread('Craving', 'Longs to eat what is not food.')],
    [90, dread('Stupor', 'Stunned.', bringsOn('stunned'))],
    [100, dread('Faint', 'Unconscious.', bringsOn('unconscious'))],
  ],
  'long-term': [
    [10, dread('Compulsion', 'Repeats one small ritual without end.')],
    [20, hallucinating],
    [
      30,
      dread('Paranoia', 'Disadvantage on Wisdom and Charisma checks.', {
        check: ({ ability }) => (ability === 'wis' || ability === 'cha') && disadvantage(),
      }),
    ],
    [40, dread('Revulsion', 'Is Frightened of one thing, and keeps 60 ft from it or out of its sight.')],
    [45, dread('Delusion', 'Believes that a drug has given it some power.')],
    [55, luckyCharm],
    [65, deafness],
    [
      75,
      dread('Tremors', 'Disadvantage on attacks, and on Strength and Dexterity checks and saves.', {
        attack: disadvantage,
        check: ({ ability }) => isPhysical(ability) && disadvantage(),
        save: ({ ability }) => isPhysical(ability) && disadvantage(),
      }),
    ],
    [85, dread('Amnesia', 'Keeps its name and skills, but has forgotten everyone, and its past.')],
    [
      90,
      dread('Brittle', 'Damage calls for a DC 15 Wisdom save, or a minute of confusion.', {
        brings: [confused, idle, rooted],
        onDamaged({ play, ...bearer }) {
          const [{ self }, save] = [bearer, { ability: 'wis', dc: 15 } as const];
          if (self.now.status === 'up' && !has(self, confused.id))
            saveOr(play, bearer, self, save, untilShakenOff(confused.id, self, save));
        },
      }),
    ],
    [95, dread('Mute', 'Cannot speak.')],
    [100, dread('Coma', 'Unconscious, and nothing wakes it.', bringsOn('unconscious'))],
  ],
  indefinite: [
    [15, dread('Vice', 'Dulls the memory with any vice at hand.')],
    [25, dread('Hoarding', 'Gives up nothing that it comes across.')],
    [30, dread('Mimicry', 'Takes on the clothes, habits and name of an acquaintance.')],
    [35, dread('Tall Tales', 'Lies and embroiders, for fear of being dull.')],
    [45, dread('Obsession', 'Cares for one aim, and for nothing besides.')],
    [50, dread('Apathy', 'Is barely moved by anything.')],
    [55, dread('Resentment', 'Feels judged by everyone, and hates it.')],
    [70, dread('Grandeur', 'Thinks itself everyone’s better, in every way.')],
    [80, dread('Hunted', 'Sees the spies of mighty foes on every corner.')],
    [85, dread('Unseen Friend', 'Trusts nobody but a companion whom others cannot see.')],
    [95, dread('Flippancy', 'Laughs harder the graver things get.')],
    [100, dread('Bloodlust', 'Has acquired a taste for killing.')],
  ],
};
