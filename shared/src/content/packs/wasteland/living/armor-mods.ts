import { advantage, bonus, disadvantage, resist } from '../../../../engine/modifiers.ts';
import { armorOf, type Combatant } from '../../../../engine/world.ts';
import { type Id, type Item, RATING_RANGE } from '../../../../model/index.ts';
import { grappledBy, grapplersOf } from '../../../../rules/creatures/grapples.ts';
import { is } from '../../../../rules/gear/gear.ts';
import { rollDamage, takeDamage } from '../../../../rules/harm/damage.ts';
import { lightOn } from '../../../../rules/sight/light.ts';
import { sceneOf, spaceOf } from '../../../../rules/space/scene.ts';
import { advantageWhen, isClaimed, rolling } from '../../../heroes/claims.ts';
import { sealed } from './armor.ts';
import { comfortable } from './comforts.ts';
import { weighed } from './flaws.ts';
import { among, fixture, isOutfit, isSuit, type Mod, mod, on } from './mod.ts';
import { pickOn, thingsAtHand, thingsWith } from './stash.ts';
import { bulkOf } from './ware.ts';

const armor = on('armor', isSuit);
const clothes = on('armor or an outfit', (item) => isSuit(item) || isOutfit(item));
const armorOrShield = on('armor or a shield', (item) => item.is === 'armor');
const vest = on('a Tactical Vest or Riot Gear', ({ id }) => id === 'waste-tactical-vest' || id === 'waste-riot-gear');

const thickened = (item: Item): Item =>
  item.is === 'armor' ? { ...item, av: Math.min(RATING_RANGE.max, item.av + 1) } : item;

const inUse = (who: Combatant, id: Id): Item[] =>
  thingsWith(who, id).flatMap((thing) => (thing.inUse ? thing.item : []));

const isLit = (who: Combatant): boolean =>
  sceneOf(who).visibility === 'good' ||
  (!sceneOf(who).haze && lightOn(who.world, who.now.scene, spaceOf(who)) === 'good');

/** In the order of their table. */
export const ARMOR_MODS: Mod[] = [
  mod(
    'Aquatic',
    'It is sealed, and holds an hour of air. Bulk +3.',
    {
      ...armor(1, [5, 'metal']),
      part: ['waste-dust-goggles', 'safety-goggles', 'swim-goggles'],
      alter: (item) => ({ ...item, bulk: (item.bulk ?? 0) + bulkOf(40, true) }),
    },
    { includes: [sealed], holdsBreath: () => 60 },
  ),
  mod('Bandoleers', 'Reloading is free.', clothes(1, [1, 'cloth', 'leather']), { reloadsFreely: true }),
  mod(
    'Camouflaged',
    'Advantage on Stealth in one terrain.',
    { ...armor(1, [2, 'plastic', 'chemicals']), choices: among('desert', 'snow', 'water', 'woodland') },
    {
      claim: ({ self, feature, skill }) => skill === 'stealth' && `hiding in ${pickOn(armorOf(self), feature.id)}`,
      check: (at) => isClaimed(at) && advantage(),
    },
  ),
  mod('Comfy', 'Its wearer is Comfortable.', clothes(1, [3, 'cloth']), { includes: [comfortable] }),
  mod('Darkened', 'Advantage on Stealth in dim light or darkness.', armor(1, [5, 'chemicals', 'plants']), {
    check: ({ self, skill }) => skill === 'stealth' && !isLit(self) && advantage(),
  }),
  mod('Dense', 'Armor Value +1, and half as much bulk again.', {
    ...armorOrShield(1, [5, 'metal', 'stone']),
    alter: (item) => weighed(thickened(item), 1.5),
  }),
  mod('Fitted', '+2 on armor saves, for the hero it was cut for.', armor(2, [3]), {
    save: ({ self, ability }) => !ability && armorOf(self)?.work?.owner === self.id && bonus(2),
  }),
  mod(
    'Flame Proof',
    'Armor halves fire damage. Attacks with fire have disadvantage against a shield.',
    armorOrShield(1, [5, 'plastic']),
    {
      protection: ({ self, feature, type }) => type === 'fire' && inUse(self, feature.id).some(isSuit) && resist(),
      attacked: ({ self, feature, attack }) =>
        attack.weapon.damageType === 'fire' && !inUse(self, feature.id).every(isSuit) && disadvantage(),
    },
  ),
  mod(
    'Integrated Weapon',
    'A light melee weapon is built in, and takes no hand.',
    {
      ...armorOrShield(2, [5, 'metal']),
      part: 'pick',
      choices: (who) =>
        thingsAtHand(who).flatMap(({ item }) =>
          item.is === 'weapon' &&
          item.kind === 'melee' &&
          is(item, 'light') &&
          who.world.content.items.get(item.id) === item
            ? item
            : [],
        ),
    },
    {
      arms: ({ self, feature }) =>
        inUse(self, feature.id).flatMap((item) => {
          const weapon = self.world.content.items.get(pickOn(item, feature.id) ?? '');
          return weapon?.is === 'weapon'
            ? { ...weapon, id: `integrated-${weapon.id}`, name: `Integrated ${weapon.name}`, range: undefined }
            : [];
        }),
    },
  ),
  mod('Leaded', 'Half damage from radiation, and advantage against radiation sickness.', armor(2, [10, 'metal']), {
    protection: ({ type }) => type === 'radiation' && resist(),
    save: ({ source }) => source?.feature.id === 'fallout' && advantage(),
  }),
  mod('Lightweight', 'Half the bulk.', { ...armor(3), alter: (item) => weighed(item, 0.5) }),
  mod(
    'Mountaineer’s',
    'Advantage on checks to climb, or to keep a hold.',
    clothes(1, [3, 'metal', 'plastic']),
    advantageWhen('climbing', rolling('athletics', 'acrobatics')),
  ),
  mod(
    'Muffled',
    'Advantage on Stealth to move unheard.',
    armor(1, [2, 'cloth']),
    advantageWhen('moving silently', rolling('stealth')),
  ),
  mod('Pocketed', 'Bulk limit +3.', armor(1, [1, 'cloth', 'plastic']), { carriesMore: bulkOf(40, true) }),
  mod(
    'Shiny',
    'In bright light, attacks on its bearer have disadvantage within 10 ft, and advantage beyond 60 ft.',
    armorOrShield(1, [5, 'metal', 'chemicals']),
    {
      attacked: ({ self, attack: { feet } }) => isLit(self) && (feet <= 10 ? disadvantage() : feet > 60 && advantage()),
    },
  ),
  mod('Sleek', 'Speed +5 ft.', armor(3), { speed: () => bonus(5) }),
  mod('Slippery', 'Advantage to resist or escape a grapple.', armor(1, [3, 'chemicals']), {
    check: ({ against }) => against === 'grappled' && advantage(),
  }),
  mod(
    'Spiked',
    'It is a 1d6 weapon, and deals 1d4 as its bearer’s turn ends to anyone in a grapple with them.',
    armorOrShield(2, [4, 'metal']),
    {
      arms: () => [fixture('Armor Spikes', '1d6', 'piercing')],
      onTurnEnd({ play, self, feature }) {
        const dice = `${inUse(self, feature.id).length}d4`;
        for (const other of new Set([...grappledBy(self), ...grapplersOf(self)]))
          takeDamage(play, other, {
            parts: rollDamage(play, self, dice, 'piercing', feature.name),
            source: self,
            pv: 1,
          });
      },
    },
  ),
  mod('Trauma Plates', 'Armor Value +1.', {
    ...vest(0),
    minutes: 10,
    part: ['waste-ceramic-plates'],
    alter: thickened,
  }),
  mod('Weapon Brace', '+1 to hit with two-handed or versatile ranged weapons.', armor(1, [2, 'metal']), {
    attack: ({ attack: { weapon } }) =>
      weapon.kind === 'ranged' && (is(weapon, 'two-handed') || is(weapon, 'versatile')) && bonus(1),
  }),
];
