import type { Attack } from '../../../engine/features/facts.ts';
import type { Feature } from '../../../engine/features/feature.ts';
import { featuresOf, has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, type Contribution, extraDice } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { type Condition, PREDATOR, type Weapon } from '../../../model/index.ts';
import { cannotStrike } from '../../../rules/attacks/attack-action.ts';
import { planAttack } from '../../../rules/attacks/plan.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { isRunning, runnerOf } from '../../../rules/chase/record.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { speedOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { is, isNatural, useUp } from '../../../rules/gear/gear.ts';
import { unless } from '../../../rules/rule.ts';
import { cannot, onlyInCombat, spend } from '../../../rules/turns/economy.ts';
import { grantMove } from '../../../rules/turns/grants.ts';
import { endOfCurrentTurn } from '../../common/steps.ts';
import { gainsGroundOnFoot, isOwnTurn, tierOf, ultimateBrutality, withMeleeWeapon } from '../common.ts';
import { type Details, effect, heroClass, skills, talent } from '../define.ts';
import { strikeButton } from '../fighting.ts';
import { haymaker, isPowerAttack, strongHero } from './archetype.ts';

export const crush = talent('Crush', 'Advantage on Strength checks to break things, and +1 Penetration in melee.', {
  check: ({ ability, purpose }) => ability === 'str' && purpose === 'break-object' && advantage(),
  penetration: ({ attack }) => attack.isMelee && bonus(1),
});

const hurl = talent('Hurl', 'Thrown weapons go twice as far.', {
  reshapes: ({ weapon, weapon: { range } }) =>
    is(weapon, 'thrown') &&
    range && { ...weapon, range: { normal: range.normal * 2, long: range.long && range.long * 2 } },
});

const isBreakable = ({ attacker, gear, weapon }: Attack): boolean =>
  !isNatural(weapon) && !featuresOf(attacker).some((bearer) => bearer.feature.preserves?.({ ...bearer, gear }));

export const smashing = (diceFor: (attack: Attack) => string): Details => ({
  optional: true,
  uses: { count: 1, per: 'turn' },
  onHitting({ play, attack, self, feature }) {
    const [dice, breaks] = [diceFor(attack), isBreakable(attack)];
    const question = `Deal ${dice} more${breaks ? `, and wreck the ${attack.weapon.name}` : ''}?`;
    if (!isOwnTurn(self) || !withMeleeWeapon(attack) || !offer(play, { self, feature }, question)) return false;
    if (breaks) {
      useUp(play, self, attack.gear.id);
      tell(play, words`${self}’s ${attack.weapon.name} is in pieces.`);
    }
    return extraDice(dice);
  },
});

export const smash = talent(
  'Smash',
  'Once on your turn, a melee hit deals extra d6s, or d12s with Power Attack, and wrecks the weapon.',
  smashing((attack) => `${tierOf(attack.attacker)}d${isPowerAttack(attack) ? 12 : 6}`),
);

export const rampage = talent(
  'Rampage',
  'A bonus action moves you up to your speed toward a foe. As a predator on foot, advantage to Gain Ground by Athletics or Endurance.',
  {
    use: {
      cost: 'bonus',
      check: ({ self }) =>
        onlyInCombat(self) ??
        unless(!isRunning(self), 'Movement is not measured in a chase. Try Gain Ground.') ??
        unless(speedOf(self) > 0, `${self.name}’s speed is 0.`),
      run: ({ play, self }) => grantMove(play, self, speedOf(self)),
    },
    check: ({ self, ...check }) =>
      gainsGroundOnFoot(self, check, 'athletics', 'endurance') && runnerOf(self)?.side === PREDATOR && advantage(),
  },
);

const PIECES: Weapon = {
  is: 'weapon',
  id: 'broken-pieces',
  name: 'Broken Pieces',
  kind: 'melee',
  category: 'improvised',
  damage: '1d4',
  damageType: 'piercing',
  pv: 1,
  properties: ['improvised'],
};

const holdingPieces: Feature = effect('Holding the Pieces', 'Can stab with what is left of its weapon, at once.', {
  arms: () => [PIECES],
  restrict: ({ attack }) =>
    attack.gear.id === PIECES.id && attack.timing !== 'extra' && 'The pieces are only good for Bits and Pieces.',
  onAttackEnd: ({ play, self, feature }) => void removeEffects(play, self, feature.id),
});

const bitsAndPieces = talent(
  'Bits and Pieces',
  'Straight after Smash wrecks a weapon in melee, a bonus action stabs with the pieces for 1d4.',
  {
    optional: true,
    brings: [holdingPieces],
    grantsAttack: ({ gear }) => gear === PIECES.id && 'bonus',
    useFor: ({ self }) => has(self, holdingPieces.id) && strikeButton('bonus', PIECES.id),
    onAttackEnd({ play, self, feature, attack, hit }) {
      const isInPieces = attack.isMelee && attack.taken.includes(smash.id) && isBreakable(attack);
      if (!hit || !isInPieces || cannot(self, 'bonus')) return undefined;
      addEffect(play, self, { feature: holdingPieces.id, ends: endOfCurrentTurn(self) });
      const stab = { target: hit.target.id, with: PIECES.id, timing: 'extra', grantedBy: feature.id } as const;
      const question = `Stab ${hit.target.name} with the pieces, as a bonus action?`;
      if (cannotStrike(planAttack(self, stab), false) || !offer(play, { self, feature }, question)) return undefined;
      spend(play, self, 'bonus');
      strike(play, self, stab);
      return 'done';
    },
  },
);

export const HOLDS: readonly Condition[] = ['grappled', 'restrained', 'paralyzed', 'stunned'];

export function shrugsOff(conditions: readonly Condition[]): Details {
  const helps = ({ against }: { against?: Condition }): Contribution | false =>
    !!against && conditions.includes(against) && advantage();
  return { check: helps, save: helps };
}

const unstoppable = talent(
  'Unstoppable',
  'Advantage against being Grappled, Restrained, Paralyzed, Stunned or knocked out.',
  shrugsOff([...HOLDS, 'unconscious']),
);

export const brawler = heroClass('Brawler', 'Wades in with fists and furniture, and breaks both.', {
  archetype: strongHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'improvised'],
  grants: [skills(2, 'acrobatics', 'athletics', 'endurance', 'intimidation', 'mechanics', 'streetwise')],
  talents: {
    1: [crush, hurl, smash],
    3: [rampage],
    5: [bitsAndPieces, haymaker],
    7: [unstoppable],
    9: [ultimateBrutality],
  },
  advice: { abilities: ['str', 'con', 'dex'], packs: ['badass-pack'], weapons: [] },
});
