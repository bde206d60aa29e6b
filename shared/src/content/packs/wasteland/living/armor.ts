import type { Check } from '../../../../engine/features/facts.ts';
import type { Bearer, Behaviour, Feature } from '../../../../engine/features/feature.ts';
import { has } from '../../../../engine/features/hooks.ts';
import { advantage, bonus, type Contribution, disadvantage, resist } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { type DamageType, type EquipmentCategory, idOf, type Skill, titleOf } from '../../../../model/index.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { proficiencyOf } from '../../../../rules/creatures/stats.ts';
import { claimed, isSkilledIn, rolling } from '../../../heroes/claims.ts';
import { spansEnded } from './days.ts';
import { addUnits, destroy, effect, property, thingsWith, unitsOf } from './stash.ts';
import { kit, type Row, type Ware, ware } from './ware.ts';

const trait = (name: string, summary: string, behaviour: Behaviour = {}): Feature =>
  property(name, summary, { id: `waste-${idOf(name)}`, ...behaviour });

const resistant = (type: DamageType): Feature =>
  trait(`${titleOf(type)} Resistant`, `Half damage from ${type}.`, {
    protection: (at) => at.type === type && resist(),
  });

const doubled = ({ self, skill }: Bearer & Check): Contribution | false =>
  isSkilledIn(self, skill) && bonus(proficiencyOf(self));

const boost = (name: string, skill: Skill, when: string): Feature =>
  trait(
    name,
    `Its wearer’s proficiency in ${titleOf(skill)} counts twice when ${when}.`,
    claimed(when, rolling(skill), doubled),
  );

const bulky = trait('Bulky', 'Disadvantage on Acrobatics.', {
  check: ({ skill }) => skill === 'acrobatics' && disadvantage(),
});
const noisy = trait('Noisy Gear', 'Disadvantage on Stealth.', {
  check: ({ skill }) => skill === 'stealth' && disadvantage(),
});
const hefty = trait('Hefty', 'Speed −10 ft below Strength 13.', {
  speed: ({ self: { sheet } }) => sheet.is === 'hero' && sheet.scores.str < 13 && bonus(-10),
});
const fragile = trait('Fragile Gear', 'A critical hit on its wearer destroys it.', {
  onDamaged({ play, self, feature, damage }) {
    for (const thing of damage.critical ? thingsWith(self, feature.id) : [])
      if (thing.inUse || thing.item.is === 'kit') destroy(play, self, thing);
  },
});
const poisonProof = trait('Poison Proof', 'Advantage on saves against poison, and against being Sickened.', {
  save: ({ poison, against }) => (poison || against === 'sickened') && advantage(),
});
/** A save does not say how a poison got in, so a mask knows only the air of a place. */
const filtering = trait(
  'Filtering',
  'Advantage on saves against a hazard’s foul air. The GM grants it against other poison that is breathed.',
  {
    save: ({ against, poison, disease, source }) =>
      against === 'sickened' && !poison && !disease && !source && advantage(),
  },
);
const fumeProof = trait(
  'Fume Resistant',
  'Half damage from an attack with poisonous fumes. The GM halves other poison that is breathed.',
  {
    protection: ({ type, damage: { attack } }) =>
      type === 'poison' && !!attack && !attack.isMelee && attack.weapon.pv === undefined && resist(),
  },
);
const shading = trait('Eye Shield', 'Advantage on saves against being Blinded.', {
  save: ({ against }) => against === 'blinded' && advantage(),
});
export const sealed = trait(
  'Sealed',
  'Sprays do not reach its wearer’s eyes, nor gas their lungs. The GM spares them any other gas.',
  { shieldsEyes: true, save: filtering.save },
);
export const toolCovered = trait('Hung With Tools', 'It serves as a mechanic’s kit for crafting, salvage and repair.');

const unpowered = effect('Unpowered', 'The armor’s batteries are flat, and all its weight bears down.');

function drain({ play, self }: Bearer & { play: Play }, units: number): void {
  if (units === 0) return;
  const isPowered = unitsOf(play, 'batteries') >= units;
  addUnits(play, 'batteries', -units);
  tell(play, words`${self}’s armor ${isPowered ? `uses ${units} of the party’s batteries` : 'is out of batteries'}.`);
  if (isPowered) removeEffects(play, self, unpowered.id);
  else addEffect(play, self, { feature: unpowered.id });
}

const robotic = trait(
  'Robotic',
  'It carries itself, on a battery for each fight and each day. Without one, speed −10 ft.',
  {
    brings: [unpowered],
    speed: ({ self }) => has(self, unpowered.id) && bonus(-10),
    onCombatEnd: (at) => drain(at, 1),
    onTimePassed: (at) => drain(at, spansEnded(at.play, at.minutes)),
  },
);

const cold = resistant('cold');

/** AC 11 is a leather jacket's AV 1, and AC 17 a heavy vest's AV 4. */
const armorValueOf = (armorClass: number): number => Math.floor((armorClass - 9) / 2);

const suit =
  (category: EquipmentCategory) =>
  (row: Row, armorClass: number, ...riders: Feature[]): Ware =>
    ware(row, { is: 'armor', kind: 'armor', category, av: armorValueOf(armorClass), properties: [] }, riders);

const [light, medium, heavy] = [suit('basic'), suit('advanced'), suit('military')];

const outfit = (row: Row, ...riders: Feature[]): Ware =>
  kit(row, riders.map(({ summary }) => summary).join(' ') || undefined, riders);

export const ARMOR = {
  outfits: [
    outfit(['All-Weather Outfit', 15, 4, 'plastic'], cold),
    light(['Biker Outfit', 10, 8, 'leather'], 11, bulky, noisy),
    outfit(['Casual Outfit', 2, 5, 'cloth']),
    outfit(['Fancy Outfit', 10, 5, 'cloth'], fragile, boost('Well Dressed', 'persuasion', 'looks count')),
    outfit(['Hazmat Outfit', 250, 7, 'plastic'], bulky, fragile, poisonProof, resistant('radiation')),
    light(['Military Outfit', 10, 6, 'cloth'], 11),
    outfit(['Sports Outfit', 3, 3, 'plastic'], boost('Sporty', 'athletics', 'climbing or jumping')),
    outfit(['Winter Outfit', 4, 7, 'cloth'], bulky, cold),
  ],
  light: [
    light(['Plastic Sheeting', 2, 3, 'plastic'], 11, fragile),
    light(['Soft Leather Armor', 25, 10, 'leather'], 11),
    light(['Tool-Covered Armor', 30, 25, 'metal'], 12, fragile, noisy, toolCovered),
    light(['Trash Armor', 3, 15, 'plastic'], 11, noisy),
    light(['Wetsuit', 10, 10, 'cloth'], 11, cold, boost('Streamlined', 'athletics', 'swimming')),
    light(['Woven Tube Armor', 15, 17, 'plastic'], 12, noisy),
  ],
  medium: [
    medium(['Animal Hide Armor', 10, 12, 'leather'], 12),
    medium(['Athletic Pads', 25, 15, 'plastic'], 12),
    medium(['Bone Armor', 20, 20, 'bone'], 13, fragile),
    medium(['Carved Wood Armor', 20, 25, 'wood'], 13, bulky, hefty, noisy),
    medium(['Circuit Board Armor', 15, 17, 'metal'], 12, fragile),
    medium(['Hard Plastic Armor', 25, 20, 'plastic'], 13, bulky, noisy),
  ],
  heavy: [
    heavy(['Bomb Disposal Suit', 1500, 75, 'plastic'], 18, bulky, hefty, resistant('explosive')),
    heavy(['Forged Metal Armor', 500, 60, 'metal'], 16, hefty, noisy),
    heavy(['Power Armor', 2500, 0, 'metal'], 20, bulky, robotic, sealed),
    heavy(['Riot Gear', 750, 30, 'plastic'], 17, hefty, resistant('piercing'), resistant('slashing')),
    heavy(['Scrap Metal Armor', 30, 45, 'metal'], 14, bulky, hefty, noisy),
    heavy(['Tactical Vest', 150, 20, 'plastic'], 15, resistant('ballistic')),
  ],
  oddments: [
    { ...outfit(['Bandana', 0, 0, 'cloth'], filtering), faces: 2 },
    outfit(['Old Gas Mask', 20, 2, 'plastic'], fumeProof),
    outfit(['Dust Goggles', 5, 0.5, 'plastic'], shading),
    ware(['Scrap Shield', 10, 6, 'metal'], {
      is: 'armor',
      kind: 'shield',
      category: 'basic',
      av: armorValueOf(12),
      properties: ['small'],
    }),
    outfit(['Sunglasses', 3, 0, 'plastic'], shading, fragile),
  ],
};
