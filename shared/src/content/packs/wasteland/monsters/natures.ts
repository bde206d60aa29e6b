/** What a monster is, senses, shrugs off and fears. */

import { has } from '../../../../engine/features/hooks.ts';
import { extraDice, immune, resist, vulnerable } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import { type Combatant, isRobot } from '../../../../engine/world.ts';
import { type DamageType, idOf, listed, MINUTES_IN_DAY, SIZES, titleOf } from '../../../../model/index.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { isNoLargerThan } from '../../../../rules/creatures/stats.ts';
import { timeNow } from '../../../../rules/desk/time.ts';
import { amountOf } from '../../../../rules/harm/damage.ts';
import { heal } from '../../../../rules/harm/healing.ts';
import { hasNoMap } from '../../../../rules/space/battlefield.ts';
import { alliesEngaging, isWithinReach } from '../../../../rules/space/cover.ts';
import { alliesOf } from '../../../../rules/space/scene.ts';
import { isVehicle } from '../../../../rules/vehicles/crew.ts';
import { effect, figured, leftToGm, type Trait, trait } from '../../../npcs/traits/define.ts';
import { undeadNature } from '../../../npcs/traits/toughness.ts';
import { quarterBetween } from './facing.ts';

export const undead = trait('Undead', 'What falls only on the living passes it over.', { obvious: true });

const isUndead = (who: Combatant): boolean => has(who, undead.id) || has(who, undeadNature.id);

export const isLiving = (who: Combatant): boolean => !isVehicle(who) && !isUndead(who) && !isRobot(who);

export const resists = (type: DamageType): Trait =>
  figured(
    [],
    trait(`Resists ${titleOf(type)}`, `Takes half of ${type} damage.`, {
      protection: (it) => it.type === type && resist(),
    }),
  );

export const unharmedBy = (type: DamageType, name = `Unharmed by ${titleOf(type)}`): Trait =>
  figured([], trait(name, `Immune to ${type} damage.`, { protection: (it) => it.type === type && immune() }));

export const feedsOn = (type: DamageType): Trait =>
  figured(
    [],
    trait(`Feeds on ${titleOf(type)}`, `${titleOf(type)} damage heals it instead.`, {
      protection: (it) => it.type === type && immune(),
      onHarmed({ play, self, damage }) {
        const amount = amountOf(damage.parts, type);
        if (amount > 0 && self.now.status === 'up') heal(play, self, amount);
        return undefined;
      },
    }),
  );

export const weakTo = (type: DamageType, name = `Weak to ${titleOf(type)}`): Trait =>
  figured([], trait(name, `Takes double ${type} damage.`, { protection: (it) => it.type === type && vulnerable() }));

export const hardenedBy = (name: string, ...types: DamageType[]): Trait =>
  trait(name, `Takes half of ${listed(types)} damage.`, {
    id: idOf(`Monster ${name}`),
    protection: ({ type }) => types.includes(type) && resist(),
  });

export const radiationNative = unharmedBy('radiation', 'Radiation Native');

export const brainless = trait('Brainless', 'Takes half of psychic damage, and is never Frightened.', {
  immuneTo: ['frightened'],
  protection: ({ type }) => type === 'psychic' && resist(),
});

export const darkvision = (feet: number): Trait =>
  figured([feet], trait('Darkvision', `Sees in the dark for ${feet} ft.`, { seesInDark: feet }));

export const glowing = trait('Glowing', 'It lights its own square and those beside it, so darkness never hides it.', {
  obvious: true,
  shines: () => 5,
});

export const tall = trait('Tall', 'It strides over creatures and vehicles, and can stand in their spaces.', {
  sharesSpace: true,
});

const closingRanks = (name: string, whom: string, counts: (ally: Combatant) => boolean): Trait =>
  trait(name, `Has half cover within 5 ft of ${whom}.`, {
    obvious: true,
    cover: ({ self }) =>
      alliesOf(self).some(
        (ally) => ally.now.status === 'up' && !ally.now.hidden && counts(ally) && isWithinReach(self, ally),
      ) && { grade: 'half' },
  });

export const cooperative = closingRanks('Cooperative', 'an ally', () => true);

export const oneOfTheHorde = closingRanks('One of the Horde', 'another zombie', (ally) => has(ally, undead.id));

export const flanker = trait('Flanker', 'In melee it adds 3d6 damage while an ally is on the target’s far side.', {
  damage: ({ self, attack: { target, isMelee } }) =>
    target &&
    isMelee &&
    alliesEngaging(self, target).some((ally) => hasNoMap(self) || quarterBetween(target, self, ally) === 'back') &&
    extraDice('3d6'),
});

const MEDIUM = SIZES.indexOf('medium');

/** Its `amount` is when it withers, on the campaign's clock. */
const overgrown = effect('Overgrown', 'One size larger, and 2d8 more damage in melee, for 24 hours.', {
  obvious: true,
  tailored: ({ level = 1 }) => ({ size: SIZES[MEDIUM + level] ?? 'gargantuan' }),
  damage: ({ attack }) => attack.isMelee && extraDice('2d8'),
  onTimePassed: ({ play, self, effect: held }) =>
    timeNow(play) >= (held?.amount ?? 0) &&
    removeEffects(play, self, ({ feature, source }) => feature === held?.feature && source === held.source),
});

export const rampantGrowth = trait(
  'Rampant Growth',
  'Each living creature of Medium size or more that it fells makes it one size larger for 24 hours, with 2d8 more damage in melee.',
  {
    brings: [overgrown],
    onHitting({ feature, attack, target }) {
      if (target.now.status === 'up') attack.taken.push(feature.id);
      return undefined;
    },
    onHit({ play, self, feature, attack, target }) {
      const isFelled = attack.taken.includes(feature.id) && target.now.status !== 'up';
      if (!isFelled || !isLiving(target) || isNoLargerThan(target, 'small')) return;
      const level =
        self.now.effects.filter((one) => one.feature === overgrown.id && one.source !== target.id).length + 1;
      tell(play, words`${self} grows.`);
      addEffect(play, self, {
        feature: overgrown.id,
        source: target.id,
        level,
        amount: timeNow(play) + MINUTES_IN_DAY,
      });
    },
  },
);

/** Marks a stat block, for the GM, where our copy of the book cannot be read. */
export const unconfirmed = (figure: string, why: string): Trait => leftToGm(`Unconfirmed ${figure}`, why);
