import type { Behaviour, Feature } from '../../engine/features/feature.ts';
import { defineFeature } from '../../engine/features/hooks.ts';
import { disadvantage, fail, zero } from '../../engine/modifiers.ts';
import { CONDITIONS, type VehicleProperty } from '../../model/index.ts';
import { hasDriver, isMoving } from './crew.ts';
import { cannotPullAway, hasTires } from './state.ts';
import { isAhead } from './weapons.ts';

const property = defineFeature('property');
const effect = defineFeature('effect');

/** What a condition does is read where it matters, since it bears on the driver's rolls as well as the vehicle's. */
const condition = (name: string, summary: string, behaviour: Behaviour = {}): Feature =>
  defineFeature('condition')(name, summary, { obvious: true, ...behaviour });

export const vehicleFeatures: Feature[] = [
  property('Vehicle', 'It takes no turn of its own, and acts on its driver’s.', {
    immuneTo: [...CONDITIONS, 'surprised'],
    forbids: ['action', 'bonus', 'reaction', 'free'],
    slotless: true,
    hovers: true,
    breathes: 'nothing',
    speed: ({ self }) => !!cannotPullAway(self) && zero(),
    save: ({ self, ability }) => ability === 'dex' && !(isMoving(self) && hasDriver(self)) && fail(),
  }),
  property('Tires', 'Disadvantage to hit. A hit that beats their Armor Value blows them, and risks a crash.', {
    declareAgainst: ({ self, attack }) => hasTires(self) && !!attack.weapon.damage,
    attacked: ({ attack, feature }) => attack.using.includes(feature.id) && disadvantage(),
  }),
  property('Fixed Forward', 'It is in no turret, so the vehicle has to face the target.', {
    restrict: ({ attack }) => !isAhead(attack) && `The ${attack.weapon.name} fires only ahead. Turn the vehicle first.`,
  }),
  condition('Blown Tires', 'Two levels each of Loss of Control and Loss of Power, until the tires are repaired.'),
  condition('Body Damage', 'By level: 1 is −2 to its damage saves, 2 adds disadvantage, 3 totals it.'),
  condition(
    'Loss of Control',
    'By level: 1 is −2 to its driver’s Vehicles checks and Dexterity saves, 2 adds disadvantage, 3 risks a crash each turn and holds its Dexterity to 0.',
  ),
  condition(
    'Loss of Power',
    'By level: 1 is −2 to rolls that add its Strength, 2 adds disadvantage, 3 slows it each turn and risks a crash.',
  ),
  condition('Totaled', 'It cannot move or be controlled until it is repaired.'),
  effect('Seized the Wheel', 'It drives until its next turn starts.', { obvious: true }),
  effect('Awkward at the Wheel', 'Disadvantage on checks to steer, for a round.', { obvious: true }),
];

export const VEHICLE_PROPERTY_SUMMARIES: Record<VehicleProperty, string> = {
  'accident-prone': 'Disadvantage to avoid a crash, and it crashes at once with no driver.',
  airspeed: 'It reaches air speed, and outruns anything on land.',
  'all-terrain': 'Neither off-road driving nor difficult ground hampers it.',
  bulletproof: 'Its windows and tires have Armor Value 2.',
  enclosed: 'Total cover for those inside, who cannot be seen.',
  exposed: 'It gives its riders no cover.',
  'extra-wheels': 'It has Blown Tires only from the third tire that it loses.',
  gliding: 'It has no power to lose, and cannot climb without wind.',
  'muscle-powered': 'It adds its driver’s Strength to its own, and is driven with Athletics.',
  railed: 'It has no tires to blow.',
  restricted: 'It is not sold to civilians.',
  stable: 'Its motion does not hamper attacks from it.',
  tracked: 'It has no tires to blow, and stops dead with no power.',
};
