/** The engineer's plans that shock, black out and blow up. */

import type { Activation, Aimed } from '../../../engine/features/activation.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, isRobot, maybeCombatant } from '../../../engine/world.ts';
import { spaceAt } from '../../../geometry/grid.ts';
import { type DamageType, FEET_PER_SQUARE, type Hazard, PAST_ANY_ARMOR, type Weapon } from '../../../model/index.ts';
import { blastAt, resolveArea } from '../../../rules/areas/hazards.ts';
import { underFire } from '../../../rules/areas/suppression.ts';
import { layZone } from '../../../rules/areas/zones.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { earn } from '../../../rules/chase/points.ts';
import { areRivals, isRunning } from '../../../rules/chase/record.ts';
import { endOfNextTurn, forMinutes } from '../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { regainUses } from '../../../rules/creatures/use-counts.ts';
import { rollCheck, skillCheck } from '../../../rules/rolls/checks.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { sees, seesPlace } from '../../../rules/sight/sight.ts';
import { hasNoMap } from '../../../rules/space/battlefield.ts';
import { breach } from '../../../rules/space/breaches.ts';
import { isWalledOff, isWithinReach } from '../../../rules/space/cover.ts';
import { cannotPick } from '../../../rules/space/scene.ts';
import { driverOf, isVehicle } from '../../../rules/vehicles/crew.ts';
import { setSpeed } from '../../../rules/vehicles/state.ts';
import { boostedDice, markedBy, saveOr, savesAgainst, untilShakenOff } from '../../common/steps.ts';
import { effect, talent } from '../define.ts';
import { genius } from './archetype.ts';
import { aimOf } from './engineer-robots.ts';
import { atTier, menu, placesOf, plan, planDc, planSave, radiusAmong, radiusMenu } from './plans.ts';

const IN_SIGHT = Number.POSITIVE_INFINITY;

const blastDice = (level: number): string => `${atTier(level, [3, 4, 6, 7, 9])}d6`;

const radiiAt = (level: number): number[] => [5, 10, 20].slice(0, atTier(level, [1, 1, 2, 2, 3]));

type Enacting = Bearer & Aimed & { play: Play };

function blastOf({ play, self, feature, square = self.now.at }: Enacting, radius: number, pv: number): Hazard {
  return blastAt(play, self.now.scene, square, { name: feature.name, radius, pv });
}

/** Nobody sees it coming, so nobody dives. Gives those who failed their saves. */
function spring({ play, self, feature }: Enacting, hazard: Hazard, dice: string, type: DamageType): Combatant[] {
  const save = { ...planSave(self, 'dex'), source: { self, feature } };
  const caught = resolveArea(play, self.now.scene, {
    hazard,
    source: self,
    damage: { dice: boostedDice(self, dice), type },
    save,
    dive: false,
  });
  return caught.flatMap(({ who, saved }) => (saved ? [] : who));
}

export const overload = plan(
  'Overload',
  'A device within 120 ft shocks everyone near it. A Dexterity save halves it.',
  {
    enact: ({ level }) => ({
      cost: 'action',
      target: { is: 'square', range: 120, radius: 5 },
      menus: radiusMenu(radiiAt(level)),
      run: (at) =>
        void spring(at, blastOf(at, radiusAmong(radiiAt(level), at.choices), 4), blastDice(level), 'electrical'),
    }),
  },
);

const rubble = effect('Rubble', 'Difficult ground.', { id: 'demolition-rubble', zone: { difficult: true } });

/** The charge is shaped, and hurts only those on the far side. */
function blowWall(at: Enacting, radius: number, dice: string): void {
  const { play, self, square: centre = self.now.at } = at;
  const { scene } = self.now;
  const blast = blastOf(at, radius, 4);
  const squares = blast.squares.filter((square) => isWalledOff(self, spaceAt(square)));
  const gap = { scene, centre: blast.origin, radius: radius / FEET_PER_SQUARE, pv: PAST_ANY_ARMOR };
  if (!hasNoMap(self)) {
    underFire(play, scene, () => void breach(play, { ...gap, shape: 'circle' }));
    layZone(play, { scene, feature: rubble.id, source: self.id, centre, radius });
  }
  tell(play, words`For the GM to rule: what is left of the wall gives half cover.`, null);
  spring(at, { ...blast, squares }, dice, 'explosive');
}

const SURFACES = [
  ['Ceiling', 'Debris falls on those below'],
  ['Floor', 'Whoever fails the save falls through'],
  ['Wall', 'Breaches a wall or door, and hurts those behind it'],
] as const;

function collapse(level: number): Activation {
  const [radius, dice] = [radiiAt(level).at(-1) ?? 5, blastDice(level)];
  return {
    cost: 'action',
    target: { is: 'square', range: IN_SIGHT, radius },
    menus: [menu('Surface', SURFACES), ...radiusMenu(radiiAt(level).toReversed())],
    check: ({ self, square = self.now.at }) =>
      unless(
        hasNoMap(self) || placesOf(self).some((place) => seesPlace(place, { ...spaceAt(square), prone: false })),
        `${self.name} cannot see that place.`,
      ),
    run(at) {
      const feet = radiusAmong(radiiAt(level), at.choices);
      if (at.choices.includes('wall')) blowWall(at, feet, dice);
      else if (at.choices.includes('ceiling')) spring(at, blastOf(at, feet, 1), dice, 'bludgeoning');
      else
        for (const who of spring(at, blastOf(at, feet, 4), dice, 'explosive'))
          tell(at.play, words`${who} falls through the floor. The GM says how far.`);
    },
  };
}

const wreckPath = (level: number): Activation => ({
  cost: 'action',
  target: { is: 'creature', range: IN_SIGHT, count: atTier(level, [2, 2, 4, 4, 6]) },
  check: ({ self, targets }) =>
    unless(
      targets.every((who) => isRunning(who) && areRivals(self, who)),
      'Choose opponents who are in the chase.',
    ),
  run(at) {
    const hazard = { ...blastOf(at, 5, 1), caught: at.targets.map(({ id }) => id) };
    for (const who of spring(at, hazard, blastDice(level), 'bludgeoning'))
      if (who.now.status !== 'dead') earn(at.play, at.self, 1, words`${who} is held up by the wreckage`);
  },
});

export const demolish = plan(
  'Demolish',
  'Set off a charge that you hid in a ceiling, floor or wall in sight, or in the path of a chase. A Dexterity save halves it.',
  { brings: [rubble], enact: ({ self, level }) => (isRunning(self) ? wreckPath : collapse)(level) },
);

const CAPACITOR = 'shocking-blow';

/** Its `source` is the engineer, whose robot may be the one to carry it, and its `amount` the plan's level. */
const charged = effect('Charged Glove', 'Can repeat the Shocking Blow as an action.', {
  arms({ self, effect: given }): Weapon[] {
    const toHit = aimOf(maybeCombatant(self.world, given?.source) ?? self);
    const damage = `${atTier(given?.amount ?? 1, [3, 4, 5, 6, 7])}d6`;
    const figures = { damage, damageType: 'electrical', pv: 2, reach: 5, printed: { toHit } } as const;
    return [
      {
        ...figures,
        is: 'weapon',
        kind: 'melee',
        id: CAPACITOR,
        name: 'Shocking Blow',
        category: 'basic',
        properties: [],
      },
    ];
  },
  onHit({ play, self, effect: given, attack, target }) {
    if (attack.gear.id !== CAPACITOR) return;
    const engineer = maybeCombatant(play, given?.source) ?? self;
    const save = planSave(engineer, 'con');
    const stun =
      (given?.amount ?? 1) >= 5
        ? untilShakenOff('stunned', target, save)
        : { feature: 'stunned', ends: endOfNextTurn(engineer) };
    saveOr(play, { self: engineer, feature: shockingBlow }, target, save, stun);
  },
});

const strikerOf = (self: Combatant, target: Combatant): Combatant | undefined =>
  placesOf(self).find((place) => place !== target && isWithinReach(place, target));

export const shockingBlow: Feature = plan(
  'Shocking Blow',
  'A melee attack with Intelligence deals electrical damage, and stuns but for a Constitution save.',
  {
    brings: [charged],
    enact: ({ self, level }) => ({
      cost: 'action',
      target: { is: 'creature', range: 5 },
      check: ({ target }) =>
        cannotPick(self, target) ?? unless(target && strikerOf(self, target), 'A wall is in the way.'),
      run({ play, target = self }) {
        const striker = strikerOf(self, target) ?? self;
        const glove = { feature: charged.id, source: self.id, amount: level };
        // While the last one's minute runs, this only repeats it.
        if (has(self, charged.id)) regainUses(play, self, genius, 1);
        else if (level >= 9) addEffect(play, self, { ...glove, ends: forMinutes(self, 1) });
        const isBorrowed = !has(striker, charged.id);
        if (isBorrowed) addEffect(play, striker, glove);
        strike(play, striker, { target: target.id, with: CAPACITOR, timing: 'extra' });
        if (isBorrowed) removeEffects(play, striker, charged.id);
      },
    }),
  },
);

const powerless: Feature = effect(
  'Power Cut',
  'Its machine is dead until it is repaired, with an action and a Mechanics check.',
  {
    obvious: true,
    restrict: ({ attack: { weapon } }) => weapon.damageType === 'electrical' && `The ${weapon.name} has no power.`,
    use: {
      cost: 'action',
      run({ play, self, effect: given }) {
        if (rollCheck(play, self, skillCheck('mechanics'), given?.amount).success)
          removeEffects(play, self, powerless.id);
      },
    },
  },
);

const restorePower = talent('Restore Power', 'A bonus action brings back the power that you cut.', {
  useFor: ({ self }) =>
    markedBy(self, powerless.id).length > 0 && {
      cost: 'bonus',
      run({ play }) {
        for (const who of markedBy(self, powerless.id)) removeEffects(play, who, powerless.id);
      },
    },
});

function blackOut({ play, self, feature }: Enacting, target: Combatant): void {
  const [owner, dc] = [isVehicle(target) ? driverOf(target) : target, planDc(self)];
  const against = isRobot(target) ? 'paralyzed' : undefined;
  if (owner && savesAgainst(play, { self, feature }, owner, { ability: 'int', dc, against })) return;
  const cause = { source: self.id, cause: feature.name };
  // A robot is otherwise immune to being Paralyzed, so this does not go through `inflict`.
  addEffect(
    play,
    target,
    isRobot(target)
      ? { ...cause, feature: 'paralyzed', ends: endOfNextTurn(self) }
      : { ...cause, feature: powerless.id, amount: dc },
  );
  tell(play, isRobot(target) ? words`${target} shuts down, and is Paralyzed.` : words`${target} loses power.`);
  if (isVehicle(target)) setSpeed(play, target, 'stopped');
}

function outOfSight(self: Combatant, targets: readonly Combatant[]): Refusal {
  const unseen = targets.find((who) => who !== self && !placesOf(self).some((place) => sees(place, who)));
  return unseen && `${self.name} cannot see ${unseen.name}.`;
}

export const cutThePower = plan(
  'Cut the Power',
  'Shut down robots, vehicles or held machines in sight, but for an Intelligence save. On yourself, black out the place.',
  {
    includes: [restorePower],
    brings: [powerless],
    enact: ({ self, level }) => ({
      cost: 'bonus',
      target: { is: 'creature', range: IN_SIGHT, orSelf: true, count: atTier(level, [1, 2, 3, 4, 20]) },
      check: ({ targets }) => outOfSight(self, targets),
      run(at) {
        const place = atTier(level, ['room', 'room', 'building', 'building', 'block']);
        for (const target of at.targets) {
          if (target !== self) blackOut(at, target);
          else tell(at.play, words`${self} cuts the power to a machine or a ${place}. The GM says what goes dark.`);
        }
      },
    }),
  },
);
