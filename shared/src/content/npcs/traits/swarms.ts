import { addDice, diceText, parseDice } from '../../../engine/dice.ts';
import { extraDice, moreDice, resist } from '../../../engine/modifiers.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { DamageType } from '../../../model/index.ts';
import { maxHpOf } from '../../../rules/creatures/stats.ts';
import { figured, leftToGm, type Trait, trait } from './define.ts';

const HALVED: DamageType[] = ['ballistic', 'bludgeoning', 'piercing', 'slashing'];

export const swarm = leftToGm(
  'Swarm',
  'Shares spaces, and halves damage from bullets, blows, stabs and cuts. It cannot be healed, held, floored, scared or stunned. The GM lets it through tiny gaps.',
  {
    sharesSpace: true,
    forbids: ['heal'],
    immuneTo: ['frightened', 'grappled', 'paralyzed', 'prone', 'restrained', 'stunned'],
    protection: ({ type }) => HALVED.includes(type) && resist(),
  },
);

const isThinned = (who: Combatant): boolean => who.now.hp * 2 <= maxHpOf(who);

const diceLost = (dice: string): number => Math.ceil(parseDice(dice).count / 2);

export const thinsOut = trait('Thinning Swarm', 'At half its hit points or fewer, it rolls half the damage dice.', {
  damage: ({ self, attack: { weapon } }) => isThinned(self) && moreDice(-diceLost(weapon.damage ?? '1')),
});

export const swarmVenom = (dice: string): Trait =>
  figured(
    [dice],
    trait('Swarm Venom', `A hit adds ${dice} poison damage, or half the dice once the swarm has thinned.`, {
      damage: ({ self }) =>
        extraDice(isThinned(self) ? diceText(addDice(parseDice(dice), -diceLost(dice))) : dice, 'poison'),
    }),
  );
