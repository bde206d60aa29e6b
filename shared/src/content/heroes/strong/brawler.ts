import { advantage, bonus, extraDice } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Condition } from '../../../model/index.ts';
import { is, isNatural, useUp } from '../../../rules/creatures/gear.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { isOwnTurn, tierOf, ultimateBrutality, withMeleeWeapon } from '../common.ts';
import { heroClass, skills, talent } from '../define.ts';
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

const smash = talent(
  'Smash',
  'Once on your turn, a melee hit deals extra d6s, or d12s with Power Attack, and wrecks the weapon.',
  {
    optional: true,
    uses: { count: 1, per: 'turn' },
    onHitting({ play, attack, ...bearer }) {
      const dice = `${tierOf(bearer.self)}d${isPowerAttack(attack) ? 12 : 6}`;
      const price = isNatural(attack.weapon) ? '' : `, and wreck the ${attack.weapon.name}`;
      const isOpen = isOwnTurn(bearer.self) && withMeleeWeapon(attack);
      return isOpen && offer(play, bearer, `Deal ${dice} more${price}?`) && extraDice(dice);
    },
    onHit({ play, self, feature, attack }) {
      if (!attack.taken.includes(feature.id) || isNatural(attack.weapon)) return;
      useUp(play, self, attack.gear.id);
      tell(play, words`${self}’s ${attack.weapon.name} is in pieces.`);
    },
  },
);

const HOLDS: readonly (Condition | undefined)[] = ['grappled', 'restrained', 'paralyzed', 'stunned', 'unconscious'];

const unstoppable = talent(
  'Unstoppable',
  'Advantage against being Grappled, Restrained, Paralyzed, Stunned or knocked out.',
  {
    check: ({ against }) => HOLDS.includes(against) && advantage(),
    save: ({ against }) => HOLDS.includes(against) && advantage(),
  },
);

export const brawler = heroClass('Brawler', 'Wades in with fists and furniture, and breaks both.', {
  archetype: strongHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'improvised'],
  grants: [skills(2, 'acrobatics', 'athletics', 'endurance', 'intimidation', 'mechanics', 'streetwise')],
  talents: { 1: [crush, hurl, smash], 5: [haymaker], 7: [unstoppable], 9: [ultimateBrutality] },
  advice: { abilities: ['str', 'con', 'dex'], packs: ['badass-pack'], weapons: [] },
});
