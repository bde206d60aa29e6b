import type { Behaviour, Feature } from '../../engine/features/feature.ts';
import { defineFeature, has } from '../../engine/features/hooks.ts';
import { advantage, reduceBy } from '../../engine/modifiers.ts';
import { type DamageType, type Id, idOf } from '../../model/index.ts';
import { addEffect, removeEffects } from '../../rules/creatures/effects.ts';
import { noticeHiders } from '../../rules/turns/hiding.ts';

/** Its id is apart from those of NPCs' traits, some of which have the same names. */
const kit = (name: string, summary: string, behaviour: Behaviour): Feature =>
  defineFeature('property')(name, summary, { id: `kit-${idOf(name)}`, ...behaviour });

const insulating = (name: string, against: DamageType): Feature =>
  kit(name, `Damage reduction 10 against ${against}.`, { protection: ({ type }) => type === against && reduceBy(10) });

const supplies = kit('Medical Supplies', 'What First Aid and medical care call for.', { medicalSupplies: true });
const nightVision = kit('Night Vision', 'Sees in dim light and darkness.', { seesInDark: true });
const BEAM_FEET = 60;

export const flashlightOn: Feature = defineFeature('effect')(
  'Flashlight On',
  `Everything within ${BEAM_FEET} ft is brightly lit, and so is whoever holds it.`,
  // Players cannot see into an NPC's pockets, only that it shines.
  { obvious: true, shines: (self) => (self.sheet.is === 'glimpse' || has(self, flashlight.id) ? BEAM_FEET : 0) },
);

const flashlight: Feature = kit(
  'Flashlight',
  `Switch it on or off. It lights ${BEAM_FEET} ft around, for everyone to see.`,
  {
    switchesLight: true,
    use: {
      cost: 'free',
      run({ play, self }) {
        if (has(self, flashlightOn.id)) removeEffects(play, self, flashlightOn.id);
        else addEffect(play, self, { feature: flashlightOn.id });
        noticeHiders(play, self.now.scene);
      },
    },
  },
);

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
