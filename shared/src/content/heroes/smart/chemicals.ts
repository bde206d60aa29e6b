/** The scientist's plans that harm. */

import type { Aimed } from '../../../engine/features/activation.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has, knacksOf } from '../../../engine/features/hooks.ts';
import { disadvantage } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, isRobot } from '../../../engine/world.ts';
import { resolveArea } from '../../../rules/areas/hazards.ts';
import { layCloud } from '../../../rules/areas/templates.ts';
import { layZone } from '../../../rules/areas/zones.ts';
import { isRunning } from '../../../rules/chase/record.ts';
import { forMinutes, startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, isImmuneTo, removeEffects } from '../../../rules/creatures/effects.ts';
import { unless } from '../../../rules/rule.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { noticeHiders } from '../../../rules/turns/hiding.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { boostedDice, harm, saveOr, saveText } from '../../common/steps.ts';
import { isInFootChase } from '../common.ts';
import { effect } from '../define.ts';
import { burstOf, cannotPickOpponents, caughtIn, squareOf, thrown } from './aiming.ts';
import { atTier, menu, plan, planSave, radiusAmong, radiusMenu, resistsPlan, rollForPlan } from './plans.ts';

export const infernoBomb = plan(
  'Inferno Bomb',
  'Thrown up to 80 ft: 4d6 fire for 20 ft around, past armor, and Burning for 1d6. A Dexterity save halves it and avoids the flames. It grows to 8d6, 40 ft and 3d6 a turn.',
  {
    enact({ self, feature, level, dc }) {
      const radii = [20, 30, 40].slice(0, atTier(level, [1, 2, 2, 3, 3]));
      return {
        cost: 'action',
        ...thrown(20),
        menus: radiusMenu(radii),
        run({ play, ...at }) {
          const caught = resolveArea(play, self.now.scene, {
            hazard: burstOf(at, radiusAmong(radii, at.choices)),
            source: self,
            damage: { dice: boostedDice(self, `${atTier(level, [4, 5, 6, 7, 8])}d6`), type: 'fire' },
            save: { ability: 'dex', dc, source: { self, feature } },
          });
          const flames = {
            feature: 'burning',
            cause: feature.name,
            note: `${atTier(level, [1, 1, 2, 2, 3])}d6`,
            amount: dc,
          };
          for (const { who, saved } of caught) if (!saved && !isVehicle(who)) inflict(play, who, flames);
        },
      };
    },
  },
);

const MASKS = ['gas-mask', 'hazmat-suit', 'scuba-gear'];

const breathesGas = (who: Combatant): boolean =>
  !isVehicle(who) &&
  !isRobot(who) &&
  !knacksOf(who, 'breathes').includes('nothing') &&
  !who.now.gear.some(({ item }) => MASKS.includes(item));

const shakeAwake = effect('Shake Awake', 'An action wakes a sleeper within 5 ft.', {
  use: {
    cost: 'action',
    target: { is: 'creature', range: 5 },
    check: ({ target }) => unless(target && has(target, gassed.id), 'They are not asleep from gas.'),
    run: ({ play, target }) => target && wake(play, target),
  },
});

function wake(play: Play, who: Combatant): void {
  removeEffects(play, who, gassed.id);
  if (who.now.status === 'up') tell(play, words`${who} wakes.`);
}

const gassed: Feature = effect('Gassed', 'Unconscious, until it is hurt or shaken awake.', {
  obvious: true,
  invites: shakeAwake,
  implies: () => ({ condition: 'unconscious' }),
  onDamaged: ({ play, self }) => wake(play, self),
});

export const knockoutGas = plan(
  'Knockout Gas',
  'Thrown up to 80 ft: 3d8 + 10 hit points’ worth of those within 20 ft fall asleep, the weakest first. It grows to 11d8 + 25. Level 5: allies are safe. Level 9: up to 30 ft.',
  {
    brings: [gassed, shakeAwake],
    enact({ self, feature, level }) {
      const radii = level >= 9 ? [20, 30] : [20];
      return {
        cost: 'action',
        ...thrown(20),
        menus: radiusMenu(radii),
        run({ play, ...at }) {
          const hazard = burstOf(at, radiusAmong(radii, at.choices));
          const [dice, flat] = [atTier(level, [3, 5, 7, 9, 11]), atTier(level, [10, 10, 15, 20, 25])];
          const isSafe = (who: Combatant): boolean =>
            !breathesGas(who) ||
            has(who, 'unconscious') ||
            isImmuneTo(who, 'unconscious') ||
            (level >= 5 && areAllies(self, who));
          const caught = caughtIn(
            play,
            self,
            hazard,
            `${dice}d8 + ${flat} hit points’ worth fall asleep, the weakest first.`,
            isSafe,
          );
          let left = rollForPlan(play, { self, feature }, dice, 8, flat);
          for (const who of caught.toSorted((a, b) => a.now.hp - b.now.hp)) {
            if (who.now.hp > left) break;
            left -= who.now.hp;
            inflict(play, who, { feature: gassed.id, ends: forMinutes(who, atTier(level, [10, 60, 60, 480, 480])) });
          }
        },
      };
    },
  },
);

const stuckFast = effect('Stuck Fast', 'Disadvantage on checks to get out of the web.', {
  check: ({ against }) => against === 'restrained' && disadvantage(),
});

/** In an area, all have their chance to dive. From level 5 the scientist leaves allies out. */
function webbed(play: Play, at: Bearer & Aimed, radius: number, level: number): readonly Combatant[] {
  const { self, targets } = at;
  if (radius === 0) return targets;
  const stakes = `A ${saveText(planSave(self, 'dex'))} avoids being Restrained.`;
  return caughtIn(
    play,
    self,
    burstOf(at, radius),
    stakes,
    (who) => isVehicle(who) || (level >= 5 && areAllies(self, who)),
  );
}

export const rightIntoMyTrap = plan(
  'Right Into My Trap',
  'An opponent in sight within 120 ft makes a Dexterity save, or is Restrained for an hour or until it tears free. From level 3 it can take in an area, up to 20 ft, or more runners in a foot chase. Level 9: escape is at disadvantage.',
  {
    brings: [stuckFast],
    enact({ self, feature, level, dc }) {
      const radii = isRunning(self) ? [0] : [0, 5, 10, 20].slice(0, atTier(level, [1, 2, 3, 4, 4]));
      return {
        cost: 'action',
        target: { is: 'creature', range: 120, count: isInFootChase(self) ? atTier(level, [1, 2, 2, 3, 3]) : 1 },
        menus: radiusMenu(radii),
        check: (at) => cannotPickOpponents(at) ?? unless(!at.targets.some(isVehicle), 'The web holds no vehicle.'),
        run({ play, ...at }) {
          for (const who of webbed(play, at, radiusAmong(radii, at.choices), level)) {
            const hold = {
              bonds: { name: 'Sticky Web', dcs: { athletics: dc }, unskilled: true },
              ends: forMinutes(who, 60),
            };
            const isCaught = saveOr(play, { self, feature }, who, planSave(self, 'dex'), {
              feature: 'restrained',
              ...hold,
            });
            if (isCaught && level >= 9 && has(who, 'restrained'))
              addEffect(play, who, { feature: stuckFast.id, ...hold });
          }
        },
      };
    },
  },
);

const retching = effect('Retching', 'Sickened, and spends its action retching.', {
  obvious: true,
  implies: () => ({ condition: 'sickened' }),
  forbids: ['action'],
});

const fumes = (name: string, summary: string, sickens: boolean, poisons: boolean): Feature =>
  effect(name, summary, {
    zone: {
      affect({ play, self, who, isEntering }) {
        const bearer = { self, feature: smokescreen };
        const mayRetch = sickens && !isEntering && !isImmuneTo(who, 'sickened');
        if (!breathesGas(who) || (!poisons && !mayRetch)) return;
        const fails = poisons
          ? harm(
              play,
              bearer,
              who,
              { dice: '5d8', type: 'poison' },
              { save: { ...planSave(self, 'con'), poison: true } },
            )
          : !resistsPlan(play, bearer, who, 'con', { poison: true, against: 'sickened' });
        if (fails && mayRetch) inflict(play, who, { feature: retching.id, ends: startOfNextTurn(who) });
      },
    },
  });

const FUMES = [
  fumes('Noxious Smoke', 'Whoever starts a turn in it makes a Constitution save, or retches.', true, false),
  fumes(
    'Poisonous Smoke',
    '5d8 poison on entering or starting a turn in it, halved by a Constitution save.',
    false,
    true,
  ),
  fumes('Noxious and Poisonous Smoke', 'Both, against one save.', true, true),
];

export const smokescreen: Feature = plan(
  'Smokescreen',
  'Thrown up to 80 ft: smoke for 20 ft around, for an hour. Levels 3 and 7: up to 40 ft, then 60. Level 5: it can be noxious. Level 9: poisonous.',
  {
    brings: [retching, ...FUMES],
    enact({ self, level }) {
      const radii = [20, 40, 60].slice(0, atTier(level, [1, 2, 2, 3, 3]));
      const kinds = FUMES.slice(0, atTier(level, [0, 0, 1, 1, 3]));
      const blends = menu('Smoke', ['Plain smoke', ...kinds.map(({ name, summary }) => [name, summary] as const)]);
      return {
        cost: 'action',
        ...thrown(20),
        menus: [...radiusMenu(radii), ...(kinds.length > 0 ? [blends] : [])],
        run({ play, ...at }) {
          const cloud = {
            scene: self.now.scene,
            centre: squareOf(at),
            radius: radiusAmong(radii, at.choices),
            ends: forMinutes(self, 60),
          };
          const kind = kinds.find(({ id }) => at.choices.includes(id));
          layCloud(play, { ...cloud, is: 'smoke' });
          if (kind) layZone(play, { ...cloud, feature: kind.id, source: self.id });
          noticeHiders(play, cloud.scene);
        },
      };
    },
  },
);
