import type { Bearer, Behaviour, Feature } from '../../engine/features/feature.ts';
import { defineFeature, hasKnack } from '../../engine/features/hooks.ts';
import { advantage, alwaysCritical, disadvantage, fail, halve, hamperedBy, zero } from '../../engine/modifiers.ts';
import { maybeCombatant } from '../../engine/world.ts';
import type { Ability } from '../../model/index.ts';
import { rollDamage, takeDamage } from '../harm/damage.ts';
import { sees } from '../sight/sight.ts';

const condition = (name: string, summary: string, behaviour: Behaviour = {}): Feature =>
  defineFeature('condition')(name, summary, { obvious: true, ...behaviour });

const atLevel = ({ effect }: Bearer, level: number): boolean => (effect?.level ?? 1) >= level;

const isSpentTo = (it: Bearer, level: number): boolean => atLevel(it, level) && !hasKnack(it.self, 'ignoresExhaustion');

const isFogged = (ability?: Ability): boolean => ability === 'dex' || ability === 'int' || ability === 'wis';

/** With no source named, the GM has set it, and it holds. */
function facesFear({ self, effect }: Bearer): boolean {
  const feared = maybeCombatant(self.world, effect?.source);
  return !feared || sees(self, feared);
}

/** Marks the deafness of a Deafening weapon, which also upsets the balance. */
export const OFF_BALANCE = 'Disadvantage on Dexterity checks';

const outOfIt: Behaviour = {
  implies: () => ({ condition: 'incapacitated' }),
  forbids: ['move'],
  speed: zero,
  save: ({ ability }) => (ability === 'str' || ability === 'dex') && fail(),
  attacked: advantage,
};

const helpless: Behaviour = {
  ...outOfIt,
  attacked: ({ attack }) => [advantage(), attack.feet <= 5 && alwaysCritical()],
};

export const conditions: Feature[] = [
  condition('Blinded', 'Sees nothing. Attacks with disadvantage, and is attacked with advantage.', {
    forbids: ['see'],
    attack: () => hamperedBy('unseen-target'),
    attacked: () => ({ is: 'advantage', of: 'unseen-attacker' }),
  }),
  condition('Burning', 'Takes 1d4 fire damage as each of its turns starts, until someone smothers the flames.', {
    // A fiercer fire has its dice in `note`, and the DC to put it out in `amount`.
    onTurnStart: ({ play, self, effect }) =>
      takeDamage(play, self, { parts: rollDamage(play, self, effect?.note ?? '1d4', 'fire', 'Burning') }),
  }),
  condition('Deafened', 'Hears nothing, and fails checks that need hearing.', {
    check: ({ effect, ability }) => effect?.note === OFF_BALANCE && ability === 'dex' && disadvantage(),
  }),
  condition('Distracted', 'No bonus actions or reactions. Disadvantage on Intelligence and Wisdom checks.', {
    forbids: ['bonus', 'reaction'],
    check: ({ ability }) => (ability === 'int' || ability === 'wis') && disadvantage(),
  }),
  condition('Encumbered', 'Half speed, no Dash, and disadvantage on Dexterity saves.', {
    forbids: ['dash'],
    speed: halve,
    save: ({ ability }) => ability === 'dex' && disadvantage(),
  }),
  condition(
    'Exhaustion',
    'By level: 1 hampers checks, 2 halves speed, 3 hampers attacks and saves, 4 halves maximum hit points, 5 stops all movement, 6 kills.',
    {
      check: (it) => isSpentTo(it, 1) && disadvantage(),
      speed: (it) => [isSpentTo(it, 2) && halve(), isSpentTo(it, 5) && zero()],
      attack: (it) => isSpentTo(it, 3) && disadvantage(),
      save: (it) => isSpentTo(it, 3) && disadvantage(),
      maxHp: (it) => isSpentTo(it, 4) && halve(),
    },
  ),
  condition('Frightened', 'Disadvantage on checks and attacks while it sees what it fears.', {
    check: (it) => facesFear(it) && disadvantage(),
    attack: (it) => facesFear(it) && disadvantage(),
  }),
  condition('Grappled', 'Speed 0, until it escapes or its grappler lets go.', { speed: zero }),
  condition('Incapacitated', 'No actions or reactions of any kind.', {
    forbids: ['action', 'bonus', 'reaction', 'free'],
  }),
  condition(
    'Intoxication',
    'By level: 1 hampers Dexterity, Intelligence and Wisdom rolls, 2 halves speed and sickens, 3 knocks out, 4 drops to 0 hit points.',
    {
      check: ({ ability }) => isFogged(ability) && disadvantage(),
      save: ({ ability }) => isFogged(ability) && disadvantage(),
      speed: (it) => atLevel(it, 2) && halve(),
      implies: (it) => [atLevel(it, 2) && { condition: 'sickened' }, atLevel(it, 3) && { condition: 'unconscious' }],
    },
  ),
  condition(
    'Paralyzed',
    'Cannot act or move. Attacks on it have advantage, and hits from within 5 ft are critical.',
    helpless,
  ),
  condition(
    'Prone',
    'Crawls or stands up. Its melee attacks have disadvantage, and melee attacks on it have advantage.',
    {
      attack: ({ attack }) => attack.isMelee && disadvantage(),
      attacked: ({ attack }) => attack.isMelee && advantage(),
    },
  ),
  condition('Restrained', 'Speed 0. Disadvantage on attacks and Dexterity saves, and attacks on it have advantage.', {
    speed: zero,
    attack: disadvantage,
    attacked: advantage,
    save: ({ ability }) => ability === 'dex' && disadvantage(),
  }),
  condition('Sickened', 'Disadvantage on attacks and checks.', { attack: disadvantage, check: disadvantage }),
  condition(
    'Stunned',
    'Cannot act or move, fails Strength and Dexterity saves, and is attacked with advantage.',
    outOfIt,
  ),
  condition(
    'Unconscious',
    'Out cold and helpless. Attacks on it have advantage, and hits from within 5 ft are critical.',
    { ...helpless, forbids: ['move', 'see'] },
  ),
];
