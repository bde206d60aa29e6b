import type { Feat } from '../../../engine/careers.ts';
import type { Hit } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { featuresOf } from '../../../engine/features/hooks.ts';
import { advantage, bonus, disadvantage } from '../../../engine/modifiers.ts';
import { show } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { type CreatureCommand, type DamageType, FEET_PER_SQUARE, type Id, type Square } from '../../../model/index.ts';
import { cannotReach } from '../../../rules/attacks/attack-action.ts';
import { planDamage } from '../../../rules/attacks/damage-plan.ts';
import { offerOpportunity } from '../../../rules/attacks/opportunity.ts';
import { NONLETHAL, planAttack } from '../../../rules/attacks/plan.ts';
import { SPECIAL_ATTACKS } from '../../../rules/attacks/special-attacks.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict } from '../../../rules/creatures/effects.ts';
import { figureOf } from '../../../rules/creatures/figures.ts';
import { grappledBy } from '../../../rules/creatures/grapples.ts';
import { isNoLargerThan } from '../../../rules/creatures/stats.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { is, UNARMED } from '../../../rules/gear/gear.ts';
import { rollLots, takeDamage } from '../../../rules/harm/damage.ts';
import { groundFor } from '../../../rules/movement/footing.ts';
import { forceMove } from '../../../rules/movement/forced.ts';
import { hasNoMap } from '../../../rules/space/battlefield.ts';
import { isWithinReach } from '../../../rules/space/cover.ts';
import { opponentsOf, spaceOf } from '../../../rules/space/scene.ts';
import { hinderedFrom } from '../../../rules/turns/economy.ts';
import { isFighting } from '../../../rules/turns/encounter.ts';
import { COMPASS, choose, type Option } from '../../common/steps.ts';
import { isOwnTurn } from '../common.ts';
import { effect } from '../define.ts';
import { pin } from '../strong/mma-fighter.ts';
import { figure, inHand, major, minor } from './define.ts';

const onceATurn = { optional: true, uses: { count: 1, per: 'turn' } } as const;

/** A question about a foe whom the party does not know of would tell them that they had hit. */
const wounds = (play: Play, { attack, target }: Hit, type: DamageType): boolean =>
  attack.weapon.damageType === type && target.now.status !== 'dead' && play.knows(target);

/** Outside combat no turn would come to end it. */
function afflict(play: Play, { self, feature }: Bearer, target: Combatant, { id }: { id: Id }, amount?: number): void {
  if (isFighting(self))
    inflict(play, target, { feature: id, source: self.id, cause: feature.name, amount, ends: startOfNextTurn(self) });
}

const hamstrung = effect('Hamstrung', 'Slowed by a cut.', {
  obvious: true,
  speed: ({ effect: cut }) => bonus(-(cut?.amount ?? 0)),
});
const gashed = effect('Gashed', 'Disadvantage on attacks.', { obvious: true, attack: disadvantage });

const bladeMaster = minor(
  'Blade Master',
  'Once a turn, a slashing hit takes 10 ft off its target’s speed. A critical one gives it disadvantage on attacks. Both end as your next turn starts.',
  {
    ...onceATurn,
    figures: { feet: figure('Speed lost, in feet', 10) },
    brings: [hamstrung, gashed],
    onHit({ play, ...at }) {
      if (!wounds(play, at, 'slashing') || !isFighting(at.self)) return;
      const feet = figureOf(at, 'feet');
      if (offer(play, at, `Slow ${at.target.name} by ${feet} ft?`)) afflict(play, at, at.target, hamstrung, feet);
      if (at.critical) afflict(play, at, at.target, gashed);
    },
  },
);

const rocked = effect('Rocked', 'Attacks on it have advantage.', { obvious: true, attacked: advantage });

/** The ways that are open to it, straight away from the striker first, and where each push would come from. */
function waysToKnock(play: Play, who: Combatant, target: Combatant): (Option & { from: Square })[] {
  if (hasNoMap(who)) return [{ id: 'away', label: 'Away from you', from: who.now.at }];
  const [ground, [x, y]] = [groundFor(target), target.now.at];
  const isOpen = (to: Square): boolean => {
    const occupant = ground.occupant(to);
    return occupant ? !play.knows(occupant) : !ground.obstacle([x, y], to);
  };
  const gap = ([dx, dy]: Square): number =>
    Math.hypot(dx - Math.sign(x - who.now.at[0]), dy - Math.sign(y - who.now.at[1]));
  return Object.entries(COMPASS)
    .filter(([, [dx, dy]]) => isOpen([x + dx, y + dy]))
    .sort(([, a], [, b]) => gap(a) - gap(b))
    .map(([label, [dx, dy]]) => ({ id: label.toLowerCase(), label, from: [x - dx, y - dy] }));
}

const brute = minor(
  'Brute',
  'Once a turn, a bludgeoning hit knocks a Large or smaller target 5 ft, any way you like. After a critical one, attacks on it have advantage until your next turn.',
  {
    ...onceATurn,
    figures: { feet: figure('Knocked, in feet', FEET_PER_SQUARE, 30, FEET_PER_SQUARE) },
    brings: [rocked],
    onHit({ play, ...at }) {
      const { self, feature, target } = at;
      if (!wounds(play, at, 'bludgeoning')) return;
      if (at.critical) afflict(play, at, target, rocked);
      if (usesLeft(self, feature) === 0 || !isNoLargerThan(target, 'large') || target.now.aboard) return;
      const feet = figureOf(at, 'feet');
      const way = choose(play, at, `Knock ${target.name} ${feet} ft?`, waysToKnock(play, self, target));
      if (!way) return;
      spendUse(play, self, feature);
      forceMove(play, target, hasNoMap(self) ? spaceOf(self) : { at: way.from, span: spaceOf(target).span }, feet);
    },
  },
);

const impaler = minor(
  'Impaler',
  'Once a turn, reroll one damage die of a piercing hit. A critical one rolls its damage twice and keeps the better.',
  {
    ...onceATurn,
    rereadsDice({ play, faces, sides, ...at }) {
      const lowest = Math.min(...faces);
      if (!wounds(play, at, 'piercing') || lowest >= sides || !offer(play, at, `Reroll the ${lowest} on a d${sides}?`))
        return false;
      const [face = lowest] = play.roll(at.self, at.feature.name, sides).faces;
      return faces.with(faces.indexOf(lowest), face);
    },
    onDamageRolled: ({ play, ...at }) => at.critical && wounds(play, at, 'piercing') && 'better',
  },
);

const grappler = minor(
  'Grappler',
  'Advantage on attacks against a foe whom you grapple. In place of an attack, pin them: you are both Restrained until the grapple ends.',
  {
    includes: [pin],
    attack: ({ self, attack: { target } }) => !!target && grappledBy(self).includes(target) && advantage(),
  },
);

const OPENINGS: Partial<Record<CreatureCommand['do'], string>> = {
  stand: 'is getting up',
  'pick-up': 'is picking something up',
  grab: 'is picking something up',
  plant: 'is busy with a device',
  disable: 'is busy with a device',
  'set-off': 'is busy with a device',
};

const openingIn = (deed: CreatureCommand, watcher: Combatant): string | undefined =>
  SPECIAL_ATTACKS.some((special) => special === deed.do) && 'target' in deed && deed.target === watcher.id
    ? `is trying to ${deed.do} you`
    : OPENINGS[deed.do];

const punisher = minor(
  'Punisher',
  'A foe beside you provokes your opportunity attack by standing up, picking something up, using a device, or trying a special attack on you.',
  {
    onOtherDeed({ play, self, who, deed }) {
      const opening = openingIn(deed, self);
      if (opening && isWithinReach(self, who)) offerOpportunity(play, self, who, `${who.name} ${opening}.`);
    },
  },
);

const isSlam = (special?: Id): boolean => special === 'shove' || special === 'trip';

const powerSlam = major(
  'Power Slam',
  'Advantage to shove or trip, and when it works you may deal your unarmed damage.',
  {
    optional: true,
    check: ({ special }) => isSlam(special?.is) && !special?.resists && advantage(),
    onOverpowering({ play, target, special, ...bearer }) {
      const { self } = bearer;
      if (!isSlam(special) || target.now.status === 'dead' || !offer(play, bearer, `Hurt ${target.name} as well?`))
        return;
      const { attack, pv } = planAttack(self, { target: target.id, with: UNARMED });
      const { lots, terms } = planDamage(attack, 'normal');
      const { parts, card } = rollLots(play, self, lots, terms);
      show(play, [self], card);
      takeDamage(play, target, { parts, pv: pv.total, source: self });
    },
  },
);

const sweepingAttack = major(
  'Sweeping Attack',
  'Once on your turn, an attack with a melee weapon in both hands is made against every foe in reach.',
  {
    uses: { count: 1, per: 'turn' },
    declare: ({ self, attack: { isMelee, weapon, gear } }) =>
      isMelee && isOwnTurn(self) && (is(weapon, 'two-handed') || (is(weapon, 'versatile') && gear.hands === 2)),
    onAttackEnd({ play, self, feature, attack }) {
      if (!attack.using.includes(feature.id)) return false;
      const unlimited = featuresOf(self).flatMap(({ feature: { id, uses, spends } }) => (uses || spends ? [] : id));
      const using = attack.using.filter((id) => id === NONLETHAL || unlimited.includes(id));
      for (const foe of opponentsOf(self).filter((other) => other !== attack.target && play.knows(other))) {
        if (hinderedFrom(self, 'action') || !inHand(self).some(({ gear }) => gear.id === attack.gear.id)) break;
        const declared = { target: foe.id, with: attack.gear.id, using, timing: 'extra' } as const;
        const plan = planAttack(self, declared);
        if (plan.attack.isMelee && !cannotReach(plan, false)) strike(play, self, declared);
      }
      return 'done';
    },
  },
);

export const meleeFeats: Feat[] = [bladeMaster, brute, impaler, grappler, punisher, powerSlam, sweepingAttack];
