import { diceText, parseDice, stepDice } from '../../../../engine/dice.ts';
import type { Bearer, Feature } from '../../../../engine/features/feature.ts';
import { advantage, bonus, extraDice, ignoring } from '../../../../engine/modifiers.ts';
import { words } from '../../../../engine/narration.ts';
import {
  DAMAGE_TYPES,
  type DamageType,
  type Item,
  MINUTES_IN_HOUR,
  type RawMaterial,
} from '../../../../model/index.ts';
import { bind } from '../../../../rules/attacks/restraints.ts';
import { overpower } from '../../../../rules/attacks/special-attacks.ts';
import { endOfThisTurn, startOfNextTurn } from '../../../../rules/creatures/durations.ts';
import { addEffect } from '../../../../rules/creatures/effects.ts';
import { abilityModifier, isNoLargerThan, proficiencyOf, sizesLarger } from '../../../../rules/creatures/stats.ts';
import { offer } from '../../../../rules/creatures/uses.ts';
import { is } from '../../../../rules/gear/gear.ts';
import { rollDamage } from '../../../../rules/harm/damage.ts';
import { forceMove } from '../../../../rules/movement/forced.ts';
import { perilsIn } from '../../../../rules/perils/catalogue.ts';
import { expose } from '../../../../rules/perils/exposure.ts';
import { rollSave } from '../../../../rules/rolls/checks.ts';
import { type Refusal, unless } from '../../../../rules/rule.ts';
import { spaceOf } from '../../../../rules/space/scene.ts';
import { isVehicle } from '../../../../rules/vehicles/crew.ts';
import { powered } from './comforts.ts';
import { SKILL_OF_KIT } from './gear.ts';
import { among, fixture, type Mod, mod, on, propertiesWith, reshaping } from './mod.ts';
import { addUnits, bears, effect, pickOn, thingsWith, unitsOf, withoutRider } from './stash.ts';
import { spray } from './weapons.ts';

const isMelee = (item: Item): boolean => item.is === 'weapon' && item.kind === 'melee';
const weapon = on('a weapon', (item) => item.is === 'weapon');
const melee = on('a melee weapon', isMelee);
const ranged = on('a ranged weapon', (item) => item.is === 'weapon' && item.kind === 'ranged');
const meleeUnless = (property: 'heavy' | 'light' | 'two-handed'): typeof melee =>
  on(`a melee weapon that is not ${property}`, (item) => isMelee(item) && !is(item, property));

const notInHand = ({ self, feature }: Bearer): Refusal =>
  unless(
    thingsWith(self, feature.id).some(({ inUse }) => inUse),
    'That weapon is not in hand.',
  );

const farther = reshaping(({ range }) => ({
  range: range && { ...range, long: Math.min(300_000, 2 * (range.long ?? range.normal)) },
}));

const typeOn = (item: Item, id: string): DamageType | undefined =>
  DAMAGE_TYPES.find((type) => type === pickOn(item, id));

const FEEDS: Partial<Record<DamageType, RawMaterial>> = { electrical: 'batteries', fire: 'fuel', poison: 'chemicals' };
const MOD_DC = 15;

const aimed = effect('Taking Dead Aim', 'Advantage on the next attack with that weapon this turn.', {
  once: true,
  attack: ({ attack }) => bears(attack.weapon, 'mod-dead-aim') && advantage(),
});

const loaded = effect(
  'Unusual Ammo Loaded',
  'That weapon deals another type of damage until its wielder’s next turn.',
  {
    reshapes({ weapon: gun }) {
      const damageType = typeOn(gun, 'mod-unusual-ammo');
      return damageType && { ...gun, damageType };
    },
  },
);

export const inured: Feature = effect(
  'Inured',
  'It has shaken off the disease on a Toxic weapon, and cannot catch that disease from one.',
);

/** In the order of their table. */
export const WEAPON_MODS: Mod[] = [
  mod('Aerodynamic', 'Twice the long range when it is thrown.', {
    ...on('a thrown weapon', (item) => is(item, 'thrown'))(2),
    times: 2,
    alter: farther,
  }),
  mod('Balanced', 'It gains Finesse.', {
    ...meleeUnless('heavy')(2),
    alter: reshaping((it) => ({ properties: propertiesWith(it, ['finesse']) })),
  }),
  mod('Covered in Spikes', '1d4 more piercing damage in melee.', weapon(1, [3, 'metal', 'wood']), {
    lentWhile: 'held',
    arms: ({ self, feature }) =>
      thingsWith(self, feature.id).some(
        ({ item, inUse }) => inUse && !isMelee(item) && !bears(item, 'mod-mounted-blade'),
      )
        ? [{ ...fixture('Spiked Stock', '1d4', 'bludgeoning'), riders: ['waste-spikes'] }]
        : [],
    brings: [spikes('waste-spikes', '1d4'), spikes('waste-long-spikes', '1d6')],
    includes: [
      effect('Weapon Spikes', '1d4 more piercing damage in melee with the spiked weapon.', {
        damage: ({ attack }) =>
          attack.isMelee && bears(attack.weapon, 'mod-covered-in-spikes') && extraDice('1d4', 'piercing'),
      }),
    ],
  }),
  mod(
    'Crazy Damage',
    'A hit can deal 1d6 more, for a unit of batteries, fuel or chemicals.',
    { ...melee(1, [2, 'metal']), choices: among(...Object.keys(FEEDS)) },
    {
      optional: true,
      addsToHit(at) {
        const { play, self, feature, attack } = at;
        const type = typeOn(attack.weapon, feature.id);
        const feed = type && FEEDS[type];
        if (!feed || unitsOf(play, feed) === 0 || !offer(play, at, `Spend 1 ${feed} for 1d6 ${type} damage?`))
          return [];
        addUnits(play, feed, -1);
        return rollDamage(play, self, '1d6', type, feature.name);
      },
    },
  ),
  mod('Dead Aim', 'A bonus action gives advantage on one attack with it this turn.', ranged(1, [2, 'cloth']), {
    brings: [aimed],
    use: {
      cost: 'bonus',
      check: notInHand,
      run: ({ play, self }) => addEffect(play, self, { feature: aimed.id, ends: endOfThisTurn(self) }),
    },
  }),
  mod('Espionage', 'Drawing it is always free.', weapon(2), { drawnFreely: true }),
  mod('Flashy', 'A foe with a free choice of target picks whoever holds it.', weapon(1, [2, 'chemicals']), {
    automated: false,
  }),
  mod(
    'Hard-Hitting',
    'A hit can push a Medium or smaller target 5 ft, unless it makes a DC 15 Strength save.',
    weapon(1, [2]),
    {
      optional: true,
      onHit(at) {
        const { play, self, target, attack, feature } = at;
        const canPush =
          attack.isMelee === isMelee(attack.weapon) &&
          target.now.status !== 'dead' &&
          play.knows(target) &&
          !isVehicle(target) &&
          isNoLargerThan(target, 'medium');
        if (
          canPush &&
          offer(play, at, `Push ${target.name} 5 ft?`) &&
          !rollSave(play, target, { ability: 'str', dc: MOD_DC, cause: feature.name }).success
        )
          forceMove(play, target, spaceOf(self), 5);
      },
    },
  ),
  mod(
    'Longer Range',
    'Twice the long range, at −2 in place of disadvantage.',
    { ...ranged(3, [2, 'metal']), alter: farther },
    {
      attack: ({ attack }) => attack.feet > (attack.weapon.range?.normal ?? 0) && [ignoring('long-range'), bonus(-2)],
    },
  ),
  mod(
    'Mounted Blade',
    'In hand, it is also a 1d8 blade, with 1d6 more if it is Covered in Spikes.',
    ranged(1, [3, 'metal']),
    {
      lentWhile: 'held',
      arms: ({ self, feature }) => [
        {
          ...fixture('Mounted Blade', '1d8', 'slashing'),
          riders: thingsWith(self, feature.id).some(({ item, inUse }) => inUse && bears(item, 'mod-covered-in-spikes'))
            ? ['waste-long-spikes']
            : [],
        },
      ],
    },
  ),
  mod('Multi-Tool', 'It serves as a toolkit.', {
    ...weapon(1),
    part: 'pick',
    choices: ({ world }) => [...SKILL_OF_KIT.keys()].flatMap((id) => world.content.items.get(id) ?? []),
  }),
  mod('Reaching', 'It gains Reach.', {
    ...melee(1, [2, 'metal', 'wood']),
    alter: reshaping((it) => ({ reach: Math.max(10, it.reach ?? 0), properties: propertiesWith(it, ['reach']) })),
  }),
  mod('Sawed-Off', 'It is light and one-handed, and loses Spray and 1 bulk.', {
    ...on('a shotgun', (item) => item.is === 'weapon' && item.ammo === 'shotgun')(0),
    minutes: MINUTES_IN_HOUR,
    alter: reshaping((it) => ({
      ...withoutRider(it, spray.id),
      bulk: Math.max(0, (it.bulk ?? 0) - 1),
      properties: propertiesWith(it, ['light'], ['heavy', 'two-handed']),
    })),
  }),
  mod('Silenced', 'It is no longer Loud.', {
    ...ranged(2, [2, 'cloth', 'plastic']),
    alter: reshaping((it) => ({ properties: propertiesWith(it, [], ['loud']) })),
  }),
  mod('Telescoping', 'In two hands, its damage die is a step larger.', {
    ...meleeUnless('two-handed')(1, [2]),
    alter: reshaping((it) => ({
      properties: propertiesWith(it, ['versatile']),
      versatileDamage: diceText(stepDice(parseDice(it.versatileDamage ?? it.damage ?? '1'), 1)),
    })),
  }),
  mod(
    'Tether',
    'Once between rests, it grapples at up to 60 ft, and the line holds the target Restrained. The GM rules on vehicles and walls.',
    { ...ranged(3, [3, 'metal']), part: ['rope', 'waste-chain'] },
    {
      automated: false,
      uses: { count: 1, per: 'short-rest' },
      use: {
        cost: 'action',
        target: { is: 'creature', range: 60 },
        check: (at) =>
          notInHand(at) ??
          unless(
            at.target && !isVehicle(at.target) && sizesLarger(at.target, at.self) <= 1,
            'The line cannot hold that.',
          ),
        run({ play, self, target }) {
          const dc = Math.max(1, 8 + abilityModifier(self, 'str') + proficiencyOf(self));
          if (target && overpower(play, words`${self} fires a line at ${target}`, self, target))
            bind(play, target, { name: 'Tether', dcs: { athletics: dc }, cuttable: true });
        },
      },
    },
  ),
  mod(
    'Toxic',
    'A melee hit passes on a disease, unless the target makes a DC 15 Constitution save.',
    {
      ...melee(1, [1, 'cloth']),
      choices: ({ world }) => [...world.content.perils.values()].filter(({ kind }) => kind === 'disease'),
    },
    {
      brings: [inured],
      onHit({ play, target, attack, feature }) {
        const disease = perilsIn(play).find(({ id }) => id === pickOn(attack.weapon, feature.id));
        if (!disease || !attack.isMelee || target.now.status === 'dead') return;
        const partOf = `inured-${disease.id}`;
        if (target.now.effects.some((one) => one.partOf === partOf)) return;
        if (rollSave(play, target, { ability: 'con', dc: MOD_DC, disease: true, cause: disease.name }).success)
          addEffect(play, target, { feature: inured.id, partOf });
        else expose(play, target, disease, { unresisted: true });
      },
    },
  ),
  mod(
    'Unusual Ammo',
    'A bonus action changes its type of damage until its wielder’s next turn.',
    { ...ranged(2, [2, 'metal'], [2, 'chemicals']), choices: among('bludgeoning', 'explosive', 'fire', 'slashing') },
    {
      brings: [loaded],
      use: {
        cost: 'bonus',
        check: notInHand,
        run: ({ play, self }) => addEffect(play, self, { feature: loaded.id, ends: startOfNextTurn(self) }),
      },
    },
  ),
  mod(
    'Night Vision',
    'Switched on, its scope sees in the dark. It takes one of the party’s batteries for each fight.',
    ranged(1, [5, 'electronics']),
    powered('Night Scope', 'Sees in dim light and darkness.', 'batteries', { seesInDark: true }, 'fight'),
  ),
  mod(
    'Weighted',
    '+2 damage. It gains Heavy, and 2 bulk.',
    {
      ...meleeUnless('light')(1, [2, 'metal', 'stone']),
      alter: reshaping((it) => ({ bulk: (it.bulk ?? 0) + 2, properties: propertiesWith(it, ['heavy']) })),
    },
    { damage: () => bonus(2) },
  ),
];

function spikes(id: string, dice: string): Feature {
  return effect('Spikes', `${dice} more piercing damage.`, { id, damage: () => extraDice(dice, 'piercing') });
}
