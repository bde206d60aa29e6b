import type { Feat } from '../../../engine/careers.ts';
import type { Feature } from '../../../engine/features/feature.ts';
import { advantage } from '../../../engine/modifiers.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { unless } from '../../../rules/rule.ts';
import { harm } from '../../common/steps.ts';
import { isClaimed, rolling } from '../claims.ts';
import { effect } from '../define.ts';
import { asOption, inHand, minor } from './define.ts';

const venom = (strength: string, dc: number, dice: string): Feature =>
  effect(`${strength} Venom Dose`, `${dice} poison damage, which a DC ${dc} Constitution save halves.`, {
    onHit: ({ play, target, ...bearer }) =>
      harm(
        play,
        bearer,
        target,
        { dice, type: 'poison' },
        { save: { ability: 'con', dc, poison: true }, secondary: true },
      ),
  });

const VENOMS = [venom('Weak', 12, '2d6'), venom('Dangerous', 14, '6d6'), venom('Deadly', 16, '10d6')];

const DOSES = [
  ...VENOMS.map(({ id }) => id),
  ...['weak', 'moderate', 'strong'].map((one) => `${one}-tranquilizer-dose`),
];

const poisonedWeapon = effect('Poisoned Weapon', 'The next wound from one weapon carries a poison.', {
  untilLongRest: true,
  onHit(at) {
    const { play, self, feature, attack, target, dealt } = at;
    const choices = at.effect?.choices ?? [];
    const dose = play.content.features.get(DOSES.find((id) => choices.includes(id)) ?? '');
    if (!dose || dealt === 0 || !choices.includes(attack.gear.id)) return;
    removeEffects(play, self, feature.id);
    if (target.now.status !== 'dead') dose.onHit?.({ ...at, feature: dose });
  },
});

export const poisonSpecialist: Feat = minor(
  'Poison Specialist',
  'Advantage on Medicine and Survival to identify or treat poison, which you handle safely. A bonus action coats a blade or a dart with one. Ask the GM first.',
  {
    brings: [poisonedWeapon, ...VENOMS],
    claim: (at) => rolling('medicine', 'survival')(at) && 'to identify or treat poison',
    check: (at) => (at.poison || isClaimed(at)) && advantage(),
    useFor({ self }) {
      const sharp = inHand(self).filter(({ item }) => item.damageType === 'piercing' || item.damageType === 'slashing');
      const doses = DOSES.flatMap((id) => self.world.content.features.get(id) ?? []);
      return {
        cost: 'bonus',
        menus: [
          { label: 'Poison', options: doses.map(({ id, name, summary }) => ({ id, label: name, detail: summary })) },
          { label: 'Weapon', options: sharp.map(asOption) },
        ],
        check: () => unless(sharp.length > 0, `${self.name} holds no piercing or slashing weapon.`),
        run: ({ play, choices }) => addEffect(play, self, { feature: poisonedWeapon.id, choices: [...choices] }),
      };
    },
  },
);
