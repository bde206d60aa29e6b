import type { Behaviour, Feature } from '../../../../engine/features/feature.ts';
import { defineFeature, has } from '../../../../engine/features/hooks.ts';
import { disadvantage, vulnerable } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import { type Combatant, statBlockOf } from '../../../../engine/world.ts';
import { idOf } from '../../../../model/index.ts';
import { addEffect, levelOf } from '../../../../rules/creatures/effects.ts';
import { maxHpOf } from '../../../../rules/creatures/stats.ts';
import { amountIn } from '../../../../rules/harm/damage.ts';
import { unless } from '../../../../rules/rule.ts';
import { drivenBy, helmOf, isHangingOn, requiredRide } from '../../../../rules/vehicles/crew.ts';
import { keepUpright } from './collisions.ts';
import { atTheWheel, HARDER_TO_DRIVE, rollQuirk, toCrew } from './quirks.ts';

const trait = (name: string, summary: string, behaviour: Behaviour = {}): Feature =>
  defineFeature('property')(name, summary, { id: `convoy-${idOf(name)}`, ...behaviour });

const isDriverByTraining = (who: Combatant): boolean =>
  who.sheet.is === 'hero' ? who.sheet.skills.includes('vehicles') : statBlockOf(who)?.skills.vehicles !== undefined;

export const [CONTROL_DC, FLIP_DC] = [10, 15];
const HOLED_BY = 10;

export const holed = defineFeature('effect')(
  'Taking on Water',
  'It is vulnerable to all damage until it is patched up.',
  {
    obvious: true,
    protection: () => vulnerable(),
  },
);

export const TRAITS = {
  wear: trait('Wear and Tear', 'It gains a quirk whenever it drops to a quarter of its hit points or less.', {
    onDamaged({ play, self, taken }) {
      const quarter = maxHpOf(self) / 4;
      if (self.now.hp <= quarter && self.now.hp + amountIn(taken) > quarter) rollQuirk(play, self);
    },
  }),
  tireReliant: trait(
    'Tire Reliant',
    'With a tire shot out, driving rolls have disadvantage.',
    toCrew((vehicle, other) => atTheWheel(vehicle, other) && levelOf(vehicle, 'blown-tires') > 0, HARDER_TO_DRIVE),
  ),
  flipsEasy: trait('Flips Easy', 'When another vehicle hits it, a failed DC 15 driving roll turns it over.'),
  spikes: trait(
    'Metal Spikes',
    'As an action, its driver rakes a vehicle: Vehicles against Defense, for 1d10+3 piercing damage.',
  ),
  sprungALeak: trait(
    'Sprung a Leak',
    'Once one attack has dealt it 10 damage or more, it is vulnerable to all damage.',
    {
      brings: [holed],
      onDamaged({ play, self, damage, taken }) {
        if (!damage.attack || has(self, holed.id) || amountIn(taken) < HOLED_BY) return;
        addEffect(play, self, { feature: holed.id });
        tell(play, words`${self} springs a leak, and is vulnerable to all damage.`);
      },
    },
  ),
  twoWheels: trait('Two Wheels', 'When it or its driver takes damage, a failed DC 10 driving roll crashes it.', {
    onDamaged: ({ play, self }) => keepUpright(play, self, CONTROL_DC),
  }),
  hardToTurn: trait('Hard to Turn', 'Driving rolls have disadvantage.', toCrew(atTheWheel, HARDER_TO_DRIVE)),
  hardToDrive: trait(
    'Hard to Drive',
    'Driving rolls have disadvantage without proficiency in Vehicles.',
    toCrew((vehicle, other) => atTheWheel(vehicle, other) && !isDriverByTraining(other), HARDER_TO_DRIVE),
  ),
  rotors: trait('Rotors', 'They can be aimed at with disadvantage, and a hit there deals double damage.', {
    declareAgainst: ({ attack }) => !!attack.weapon.damage,
    attacked: ({ attack, feature }) => attack.using.includes(feature.id) && disadvantage(),
    protection: ({ damage, feature }) => !!damage.attack?.using.includes(feature.id) && vulnerable(),
  }),
};

export const station = trait('Gunnery Station', 'One character other than the driver fires it in a round.', {
  restrict({ self, attack: { gear, weapon } }) {
    const isTaken = helmOf(requiredRide(self)).fired?.includes(gear.id) && !self.now.spent.attacks.includes(gear.id);
    return (
      unless(!drivenBy(self), `The driver cannot reach the ${weapon.name}.`) ??
      unless(!isHangingOn(self), `${self.name} has to climb inside to reach the ${weapon.name}.`) ??
      unless(!isTaken, `The ${weapon.name} has had its gunner for this round.`)
    );
  },
});
