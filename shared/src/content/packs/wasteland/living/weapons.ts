import type { Feature } from '../../../../engine/features/feature.ts';
import { maybeCombatant } from '../../../../engine/world.ts';
import type { DamageType, EquipmentCategory, Property, Weapon } from '../../../../model/index.ts';
import { endOfThisTurn } from '../../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { feetTo } from '../../../../rules/space/scene.ts';
import { isFighting } from '../../../../rules/turns/encounter.ts';
import { effect, property } from './stash.ts';
import { known, type Row, type Ware, ware } from './ware.ts';

const spraying: Feature = effect(
  'Spraying',
  'One more attack with that gun, on someone within 5 ft of the target just hit.',
  {
    grantsAttack({ self, effect: it, gear, target }) {
      const first = maybeCombatant(self.world, it?.source);
      return gear === it?.partOf && (!target || (!!first && target !== first && feetTo(first, target) <= 5)) && 'free';
    },
    onAttackEnd: ({ play, self, attack, feature }) =>
      void (attack.grantedBy === feature.id && removeEffects(play, self, feature.id)),
  },
);

export const spray = property('Spray', 'After a hit, one free attack on someone within 5 ft of the target.', {
  id: 'waste-spray',
  brings: [spraying],
  onHit({ play, self, target, attack }) {
    if (attack.grantedBy === spraying.id || !isFighting(self)) return;
    addEffect(play, self, {
      feature: spraying.id,
      source: target.id,
      partOf: attack.gear.id,
      ends: endOfThisTurn(self),
    });
  },
});

type Extra = Partial<Pick<Weapon, 'range' | 'versatileDamage' | 'rounds' | 'reload' | 'ammo' | 'damageTypeChoices'>> & {
  faces?: number;
  sprays?: boolean;
};

/** As the main book rates weapons of the same sort. */
function penetrationOf({ ammo, damage, properties }: Pick<Weapon, 'ammo' | 'damage' | 'properties'>): number {
  if (ammo === 'rifle') return damage === '1d12' ? 4 : 3;
  if (ammo) return ammo === 'shotgun' ? 3 : 2;
  return properties.includes('heavy') || properties.includes('slow-firing') ? 2 : 1;
}

const arms =
  (category: EquipmentCategory, kind: Weapon['kind']) =>
  (
    row: Row,
    damage: string,
    damageType: DamageType,
    listed: Property[] = [],
    { faces, sprays, ...extra }: Extra = {},
  ): Ware => {
    const implied: (Property | false | undefined)[] = [
      !!extra.versatileDamage && 'versatile',
      kind === 'melee' && extra.range && 'thrown',
      damageType === 'ballistic' && 'loud',
      category === 'improvised' && 'improvised',
    ];
    const figures = {
      kind,
      category,
      damage,
      damageType,
      ...extra,
      properties: [...listed, ...implied.filter((one) => !!one)],
    };
    return ware(row, { is: 'weapon', ...figures, pv: penetrationOf(figures) }, sprays ? [spray] : [], faces);
  };

const [simple, martial, makeshift] = [arms('basic', 'melee'), arms('advanced', 'melee'), arms('improvised', 'melee')];
const [simpleRanged, martialRanged] = [arms('basic', 'ranged'), arms('advanced', 'ranged')];

const to = (normal: number, long: number): Extra => ({ range: { normal, long } });
const holding = (rounds: number, ammo: string): Extra => ({ rounds, ammo, reload: 'action' });
const EDGED: Extra = { damageTypeChoices: ['piercing', 'slashing'] };

export const WEAPONS = {
  simpleMelee: [
    simple(['Knuckle Dusters', 2, 1, 'metal'], '1d6', 'bludgeoning'),
    simple(['Greatclub', 1, 10, 'wood'], '1d8', 'bludgeoning', ['two-handed']),
    simple(['Camp Hatchet', 5, 2, 'metal'], '1d6', 'slashing', ['light'], to(20, 60)),
    simple(['Combat Knife', 2, 1, 'metal'], '1d6', 'slashing', ['finesse', 'light'], to(20, 60)),
    simple(['Nightstick', 2, 2, 'wood'], '1d6', 'bludgeoning', ['light']),
    simple(['Scrap Spear', 1, 3, 'metal'], '1d6', 'piercing', [], { ...to(20, 60), versatileDamage: '1d8' }),
    simple(['Staff', 1, 4, 'wood'], '1d6', 'bludgeoning', [], { versatileDamage: '1d8' }),
    simple(['Wood Club', 1, 2, 'wood'], '1d6', 'bludgeoning'),
  ],
  simpleRanged: [
    simpleRanged(['Scrap Crossbow', 25, 5, 'metal'], '1d8', 'piercing', ['slow-firing', 'two-handed'], to(80, 320)),
    known('molotov-cocktail', 2, 'fuel'),
    known('pepper-spray', 10, 'chemicals'),
    simple(['Throwing Knife', 0.5, 0.25, 'metal'], '1d4', 'piercing', ['finesse'], { ...to(20, 60), faces: 2 }),
    simpleRanged(['Scrap Slingshot', 1, 1, 'metal'], '1d4', 'bludgeoning', ['two-handed'], to(30, 120)),
  ],
  martialMelee: [
    martial(['Axe', 10, 4, 'metal'], '1d6', 'slashing', [], { versatileDamage: '1d8', faces: 2 }),
    martial(['Greataxe', 30, 7, 'metal'], '1d12', 'slashing', ['heavy', 'two-handed']),
    martial(['Greatsword', 50, 6, 'metal'], '2d6', 'slashing', ['heavy', 'two-handed']),
    martial(['Light Machete', 10, 2, 'metal'], '1d6', 'slashing', ['finesse', 'light'], { faces: 2 }),
    martial(['Maul', 10, 10, 'metal'], '2d6', 'bludgeoning', ['heavy', 'two-handed']),
    martial(['Hardwood Nunchaku', 5, 2, 'wood'], '1d8', 'bludgeoning', ['finesse', 'light']),
    martial(['Scrap Sword', 15, 3, 'metal'], '1d8', 'slashing', [], { versatileDamage: '1d10', faces: 2 }),
  ],
  martialRanged: [
    martialRanged(['Compound Bow', 75, 3, 'plastic'], '1d10', 'piercing', ['two-handed'], to(200, 800)),
    martialRanged(['Traditional Bow', 50, 2, 'wood'], '1d8', 'piercing', ['two-handed'], to(150, 600)),
    martialRanged(['Old Carbine', 100, 10, 'metal'], '2d4', 'ballistic', ['two-handed'], {
      ...to(200, 800),
      ...holding(30, 'rifle'),
    }),
    martialRanged(['Heavy Pistol', 75, 2, 'metal'], '1d8', 'ballistic', [], {
      ...to(50, 200),
      ...holding(9, 'pistol'),
      versatileDamage: '1d10',
      faces: 2,
    }),
    martialRanged(['Light Pistol', 35, 1, 'metal'], '1d6', 'ballistic', ['light'], {
      ...to(40, 160),
      ...holding(15, 'pistol'),
      versatileDamage: '1d8',
      faces: 2,
    }),
    martialRanged(['Old Rifle', 200, 8, 'metal'], '1d12', 'ballistic', ['two-handed'], {
      ...to(250, 1000),
      ...holding(30, 'rifle'),
    }),
    martialRanged(['Old Shotgun', 150, 6, 'metal'], '1d8', 'ballistic', ['two-handed'], {
      ...to(30, 120),
      ...holding(3, 'shotgun'),
      sprays: true,
    }),
    martialRanged(['Old Submachine Gun', 200, 6, 'metal'], '1d6', 'ballistic', [], {
      ...to(100, 300),
      ...holding(30, 'pistol'),
      versatileDamage: '1d8',
      sprays: true,
    }),
  ],
  improvised: [
    makeshift(['Small Blunt Junk', 0, 2, 'stone'], '1', 'bludgeoning', ['light'], to(10, 20)),
    makeshift(['Small Sharp Junk', 1, 2, 'metal'], '1d4', 'piercing', ['light'], { ...to(10, 20), ...EDGED }),
    makeshift(['Blunt Junk', 3, 5, 'metal'], '1d4', 'bludgeoning', [], to(20, 40)),
    makeshift(['Sharp Junk', 5, 5, 'metal'], '1d6', 'slashing', [], { ...to(20, 40), ...EDGED }),
    makeshift(['Big Blunt Junk', 7, 10, 'metal'], '1d6', 'bludgeoning', ['heavy'], {
      ...to(20, 60),
      versatileDamage: '1d8',
    }),
    makeshift(['Big Sharp Junk', 7, 10, 'metal'], '1d6', 'piercing', [], {
      ...to(20, 60),
      ...EDGED,
      versatileDamage: '1d8',
    }),
  ],
};
