/** The engineer's plans that improve a weapon, a friend or the robot. */

import type { Attack } from '../../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, double, extraDice, succeed, termsOf, totalOf } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, combatant, creaturesOf, statBlockOf } from '../../../engine/world.ts';
import { type Id, MINUTES_IN_HOUR, type Skill, titleOf, type Weapon } from '../../../model/index.ts';
import { OPPORTUNITY_ATTACK } from '../../../rules/attacks/opportunity.ts';
import { companionWith, principalOf } from '../../../rules/companions/bond.ts';
import { endOfNextTurn, forMinutes, ROUNDS_IN_MINUTE } from '../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { checkBonuses } from '../../../rules/creatures/stats.ts';
import { type Carried, isAtHand, weaponsOf } from '../../../rules/gear/gear.ts';
import { grantTempHp } from '../../../rules/harm/healing.ts';
import { unless } from '../../../rules/rule.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { unmark } from '../../common/steps.ts';
import { isInFootChase } from '../common.ts';
import { herosProficiency, isOfType } from '../companions.ts';
import { effect } from '../define.ts';
import { atTier, menu, placesOf, plan, planFeet, planLevel, reactWithPlan } from './plans.ts';

const picked = ({ effect: given }: Bearer, id: Id): boolean => !!given?.choices?.includes(id);

/** Its effect's first choice is the gear that was worked on. */
const benefits = (at: Bearer & { attack: Attack }, id: Id): boolean =>
  at.effect?.choices?.[0] === at.attack.gear.id && picked(at, id);

function rebuilt(at: Bearer, weapon: Weapon): Weapon {
  const { pv = 0, range, reload } = weapon;
  const kept = weapon.properties.filter((one) => one !== 'stationary' || !picked(at, 'carrying-strap'));
  // With no time to reload, its magazine never runs out.
  const quicker =
    reload === 'action' ? { reload: 'bonus' as const } : reload && { reload: undefined, rounds: undefined };
  return {
    ...weapon,
    properties: picked(at, 'rapid-action') ? [...new Set([...kept, 'full-auto' as const])] : kept,
    ...(picked(at, 'ap-rounds') && { pv: pv + 1 }),
    ...(picked(at, 'modded-barrel') &&
      range && { range: { normal: range.normal * 2, long: range.long && range.long * 2 } }),
    ...(picked(at, 'quick-reload') && quicker),
  };
}

const customized = effect('Customized', 'One of its weapons has an engineer’s modifications.', {
  reshapes: (at) => at.effect?.choices?.[0] === at.gear.id && rebuilt(at, at.weapon),
  attack: (at) => benefits(at, 'improved-balance') && bonus(1),
  damage: (at) => [
    benefits(at, 'improved-balance') && bonus(1),
    benefits(at, 'incendiary-rounds') && extraDice('1d4', 'fire'),
  ],
});

/** A gun before any other weapon with moving parts. */
const mechanismOf = (who: Combatant): Carried<Weapon> | undefined =>
  weaponsOf(who)
    .filter(
      (it) =>
        isAtHand(who, it) &&
        (it.item.kind === 'ranged' || it.item.damageType === 'electrical' || /saw/.test(it.item.id)),
    )
    .sort(
      (a, b) => Number(b.item.kind === 'ranged') - Number(a.item.kind === 'ranged') || b.gear.hands - a.gear.hands,
    )[0];

const MODIFICATIONS = [
  ['AP Rounds', '+1 Penetration'],
  ['Carrying Strap', 'No longer stationary'],
  ['Improved Balance', '+1 to hit and to damage'],
  ['Incendiary Rounds', '+1d4 fire damage'],
  ['Modded Barrel', 'Twice the range'],
  ['Quick Reload', 'Reloads one step faster'],
  ['Rapid Action', 'Full-auto'],
] as const;

const isFriend = (self: Combatant, other: Combatant): boolean =>
  areAllies(self, other) && !isVehicle(other) && other.now.status !== 'dead';

export const customize = plan(
  'Customize',
  'Modify the gun in your hands, or an adjacent ally’s, until you do so again.',
  {
    brings: [customized],
    enact: ({ self, level }) => ({
      cost: 'action',
      target: { is: 'creature', range: 5, orSelf: true },
      menus: [menu('Modifications', MODIFICATIONS, atTier(level, [1, 1, 2, 2, 3]))],
      check: ({ target = self }) =>
        unless(isFriend(self, target), 'Choose yourself or an ally.') ??
        unless(mechanismOf(target), `${target.name} wields no firearm or mechanical weapon.`),
      run({ play, target = self, choices }) {
        for (const { id } of creaturesOf(play)) unmark(play, combatant(play, id), customized.id, self);
        const weapon = mechanismOf(target);
        if (!weapon) return;
        const ends = forMinutes(target, atTier(level, [10, 60, 60, 240, 240]));
        addEffect(play, target, {
          feature: customized.id,
          source: self.id,
          choices: [weapon.gear.id, ...choices],
          ends,
        });
        tell(play, words`${target}’s ${weapon.item.name} is customized.`);
      },
    }),
  },
);

const jetpack = effect('Jetpack', 'Flies 60 ft. In a foot chase, advantage on Athletics and Endurance.', {
  obvious: true,
  flies: 60,
  claim: ({ self }) => isInFootChase(self) && 'Difficult terrain, a jump or a climb',
  check({ self, feature, skill, using }) {
    if (!isInFootChase(self)) return false;
    return using?.includes(feature.id) ? succeed() : (skill === 'athletics' || skill === 'endurance') && advantage();
  },
});

const JETPACK_REACH = 30;

const strapOn = (play: Play, who: Combatant, level: number): void =>
  addEffect(play, who, { feature: jetpack.id, ends: endOfNextTurn(who, level >= 5 ? ROUNDS_IN_MINUTE : 1) });

export const emergencyJetpack = plan(
  'Emergency Jetpack',
  'Fly 60 ft through your next turn. Later for allies, for a minute, and as a reaction to a fall.',
  {
    optional: true,
    brings: [jetpack],
    enact: ({ self, level }) => ({
      cost: 'action',
      target: { is: 'creature', range: JETPACK_REACH, orSelf: true, count: level >= 9 ? 7 : 1 },
      check: ({ targets }) =>
        unless(
          targets.every((who) => isFriend(self, who)),
          'Choose yourself or an ally.',
        ) ??
        unless(
          level >= 3 || targets.every((who) => placesOf(self).includes(who)),
          'Before level 3 it is not for allies.',
        ) ??
        unless(targets.filter((who) => who !== self).length <= 6, 'It takes six allies at most.'),
      run({ play, targets }) {
        for (const who of targets) strapOn(play, who, level);
      },
    }),
    beforeFall({ play, faller, ...bearer }) {
      const [{ self }, level] = [bearer, planLevel(bearer)];
      const canFly = !has(faller, 'incapacitated') && !has(faller, 'prone') && !has(faller, jetpack.id);
      const isOpen = level >= 7 && canFly && isFriend(self, faller) && planFeet(self, faller) <= JETPACK_REACH;
      const question = `Catch ${faller.name} with a jetpack?`;
      return isOpen && reactWithPlan(play, bearer, question, () => strapOn(play, faller, level)) && 'caught';
    },
  },
);

const combatProtocol = effect(
  'Combat Protocol',
  'Makes opportunity attacks, and adds its engineer’s proficiency to damage.',
  {
    reactsOnlyWith: [OPPORTUNITY_ATTACK],
    damage: ({ self, attack }) =>
      statBlockOf(self)?.attacks.some(({ id }) => id === attack.weapon.id) && bonus(herosProficiency(self)),
  },
);

const PROGRAMMABLE: Skill[] = [
  'investigation',
  'intimidation',
  'perception',
  'mechanics',
  'security',
  'sleight-of-hand',
  'stealth',
];

const bonusOf = (...check: Parameters<typeof checkBonuses>): number => totalOf(termsOf(checkBonuses(...check)));

/** The Defense Protocol's hit points go with the plan. */
function powerDown(play: Play, robot: Combatant): void {
  if (
    robot.now.effects.some(({ feature, choices }) => feature === protocols.id && choices?.includes('defense-protocol'))
  )
    play.change(robot, (it) => Object.assign(it, { tempHp: 0 }));
  removeEffects(play, robot, ({ feature }) => feature === protocols.id || feature === combatProtocol.id);
}

const protocols: Feature = effect('Protocols', 'Runs its engineer’s experimental systems.', {
  speed: (at) => picked(at, 'speed-protocol') && double(),
  check({ ability, skill, ...at }) {
    if (!skill || !picked(at, skill)) return false;
    return bonus(Math.max(0, bonusOf(principalOf(at.self), 'int', 'computers') - bonusOf(at.self, ability, skill)));
  },
  onTimePassed: ({ play, self, effect: given, minutes }) =>
    (given?.ends?.turns ?? 0) <= minutes * ROUNDS_IN_MINUTE && powerDown(play, self),
});

const PERKS = [
  { id: 'combat-protocol', label: 'Combat Protocol', detail: 'Opportunity attacks, and your proficiency to damage' },
  { id: 'defense-protocol', label: 'Defense Protocol', detail: '10 temporary hit points', repeats: true },
  { id: 'efficiency-protocol', label: 'Efficiency Protocol', detail: 'Lasts 4 hours, or twice for 8', repeats: true },
  { id: 'speed-protocol', label: 'Speed Protocol', detail: 'Twice the speed' },
  ...PROGRAMMABLE.map((id) => ({ id, label: `Skill Protocol: ${titleOf(id)}`, detail: 'With your Computers bonus' })),
];

export const myRobotCanDoThat = plan('My Robot Can Do That', 'For an hour, your robot runs protocols of your choice.', {
  brings: [protocols, combatProtocol],
  enact: ({ self, level }) => ({
    cost: 'action',
    menus: [{ label: 'Perks', options: PERKS, count: atTier(level, [1, 2, 3, 4, 5]) }],
    check: () => unless(isOfType(companionWith(self), 'robot'), `${self.name} has no robot here.`),
    run({ play, choices }) {
      const robot = companionWith(self);
      if (!robot) return;
      const times = (id: Id): number => choices.filter((choice) => choice === id).length;
      const ends = forMinutes(robot, ([1, 4][times('efficiency-protocol')] ?? 8) * MINUTES_IN_HOUR);
      powerDown(play, robot);
      addEffect(play, robot, { feature: protocols.id, choices: [...choices], ends });
      if (times(combatProtocol.id) > 0) addEffect(play, robot, { feature: combatProtocol.id, ends: { ...ends } });
      if (times('defense-protocol') > 0) grantTempHp(play, robot, 10 * times('defense-protocol'));
    },
  }),
});
