import type { Behaviour, Feature } from '../../engine/feature.ts';
import { defineFeature } from '../../engine/hooks.ts';
import { advantage, reduceBy } from '../../engine/modifiers.ts';
import { type DamageType, type Id, idOf } from '../../model/index.ts';

/** Its id is apart from those of NPCs' traits, some of which have the same names. */
const kit = (name: string, summary: string, behaviour: Behaviour): Feature =>
  defineFeature('property')(name, summary, { id: `kit-${idOf(name)}`, ...behaviour });

const insulating = (name: string, against: DamageType): Feature =>
  kit(name, `Damage reduction 10 against ${against}.`, { protection: ({ type }) => type === against && reduceBy(10) });

const supplies = kit('Medical Supplies', 'What First Aid and medical care call for.', { medicalSupplies: true });
const nightVision = kit('Night Vision', 'Sees in dim light and darkness.', { seesInDark: true });
const flashlight = kit('Flashlight', 'Sees in dim light and darkness to 60 ft.', { seesInDark: 60 });
const goggles = kit('Eye Protection', 'Pepper spray and the like cannot blind.', { shieldsEyes: true });
const fins = kit('Fins', 'Swimming is not difficult movement.', { naturalModes: ['swim'] });

/** What kit does for whoever carries it. */
export const KIT_RIDERS: Record<Id, Feature[]> = {
  'first-aid-kit': [supplies],
  'car-stuff': [supplies],
  'squad-car-kit': [supplies],
  'police-kit': [supplies, flashlight],
  'soldiers-kit': [supplies, nightVision],
  'night-vision-devices': [nightVision],
  flashlight: [flashlight],
  'laser-sight': [
    kit('Laser Sight', 'Poor visibility does not hamper its ranged attacks.', { aimsInPoorVisibility: true }),
  ],
  'fire-suit': [insulating('Fire Suit', 'fire')],
  'winter-clothing': [insulating('Winter Clothing', 'cold')],
  'safety-goggles': [goggles],
  'gas-mask': [goggles],
  'hazmat-suit': [goggles],
  'hearing-protection': [
    kit('Hearing Protection', 'Advantage on saves against being Deafened.', {
      save: ({ against }) => against === 'deafened' && advantage(),
    }),
  ],
  'swim-fins': [fins],
  'diver-propulsion-vehicle': [fins],
  'swim-goggles': [kit('Swim Goggles', 'Water does not hamper its Perception.', { seesUnderwater: true })],
  'scuba-gear': [fins, kit('Air Tank', 'Air for an hour.', { holdsBreath: () => 60 })],
};
