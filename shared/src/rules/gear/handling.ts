import type { Cost } from '../../engine/features/activation.ts';
import { hasKnack } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero, recordOf, required, type World } from '../../engine/world.ts';
import { spaceAt } from '../../geometry/grid.ts';
import type { CommandOf, Id, Item, Weapon } from '../../model/index.ts';
import { drawRounds, outOfSpares } from '../desk/ammunition.ts';
import { type CreatureRules, given, type Refusal, unless } from '../rule.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { isWalledOff } from '../space/cover.ts';
import { hinderedFrom } from '../turns/economy.ts';
import { isFighting } from '../turns/encounter.ts';
import { asLoaded, cannotDeal, loadsFor } from './ammunition.ts';
import {
  type Carried,
  carriedBy,
  changeGear,
  dropGear,
  findIn,
  freeGearId,
  freeHands,
  hasFreeDraw,
  hostOf,
  is,
  isAtHand,
  isNatural,
  itemOfLoose,
  needsFreeHand,
  newGear,
  overloaded,
  plainItemOf,
  useUp,
  weaponsOf,
  wield,
} from './gear.ts';

const isShort = ({ gear, item }: Carried<Weapon>): boolean => !!item.reload && (gear.rounds ?? 0) < (item.rounds ?? 0);

/** The one that is named; or else the gun at hand that most needs it. */
function gunFor(who: Combatant, id: Id | undefined, needsIt: (gun: Carried<Weapon>) => boolean): Carried<Weapon> {
  if (id) return findIn(who, weaponsOf(who), id);
  const guns = weaponsOf(who)
    .filter((gun) => gun.item.rounds && isAtHand(who, gun))
    .sort((a, b) => b.gear.hands - a.gear.hands);
  return required(guns.find(needsIt) ?? guns[0], `${who.name} has no gun in hand.`);
}

function cannotWorkOn(who: Combatant, gun: Carried<Weapon>, doing: string): Refusal {
  if (!isAtHand(who, gun)) return `The ${gun.item.name} is stowed. Draw it first.`;
  return hostOf(who, gun).gear.hands === 2 ? undefined : needsFreeHand(who, doing);
}

const cannotReach = (who: Combatant, gun: Carried<Weapon>): Refusal =>
  hasKnack(who, 'pairsWeapons') && isAtHand(who, gun) ? undefined : cannotWorkOn(who, gun, 'Reloading');

/** The gun in its other hand, which is reloaded along with this one unless it takes longer. */
const pairedWith = (who: Combatant, first: Carried<Weapon>): Carried<Weapon> | undefined =>
  weaponsOf(who).find(
    (gun) =>
      hasKnack(who, 'pairsWeapons') &&
      gun.gear.id !== first.gear.id &&
      gun.gear.hands > 0 &&
      isShort(gun) &&
      !outOfSpares(who, gun) &&
      (gun.item.reload === 'bonus' || first.item.reload === 'action'),
  );

const drawCost = (who: Combatant, item?: Item): 'free' | 'action' =>
  hasFreeDraw(who, item) || !isHero(who) ? 'free' : 'action';

export function takeInHand(play: Play, who: Combatant, lootId: Id): string {
  const { gear } = recordOf(play, 'loot', lootId);
  const hands = freeHands(who) > 0 ? 1 : 0;
  play.remove('loot', lootId);
  play.change(who, (it) => it.gear.push({ ...gear, id: freeGearId(gear.item, it.gear), hands }));
  return itemOfLoose(play, gear)?.name ?? 'item';
}

/** The gun as it would be after this reload. */
function reloaded(who: Combatant, command: CommandOf<'reload'>): Carried<Weapon> {
  const gun = gunFor(who, command.with, isShort);
  const { load = gun.gear.load, belt = gun.gear.belt } = command;
  const gear = { ...gun.gear, load: load === 'standard' ? undefined : load, belt: belt || undefined };
  const plain = plainItemOf(who, gear);
  return { gear, item: plain?.is === 'weapon' ? asLoaded(plain, gear) : gun.item };
}

/** A quick reload can also be done as the action, when there is no bonus action to be had. */
function reloadCost(who: Combatant, { reload }: Weapon): Cost {
  const isFaster = hasKnack(who, 'reloadsFaster');
  if ((isFaster && reload === 'bonus') || hasKnack(who, 'reloadsFreely')) return 'free';
  return (isFaster || reload === 'bonus') && !who.now.spent.bonus && !hinderedFrom(who, 'bonus') ? 'bonus' : 'action';
}

/** What can be snatched up anywhere, or for the scenery shoved into, if the GM agrees that it is there. */
export const grabbables = ({ content }: World): Weapon[] =>
  [...content.items.values()].filter(
    (item): item is Weapon =>
      item.is === 'weapon' && item.kind === 'melee' && item.category === 'improvised' && item.priceLevel === 0,
  );

const grabbable = (world: World, id: Id): Weapon =>
  required(
    grabbables(world).find((item) => item.id === id),
    'That is not lying about.',
  );

export const gearRules: CreatureRules<'reload' | 'clear-jam' | 'draw' | 'stow' | 'drop' | 'grip' | 'pick-up' | 'grab'> =
  {
    reload: {
      cost: (who, command) => reloadCost(who, reloaded(who, command).item),
      check(who, command) {
        const gun = gunFor(who, command.with, isShort);
        const { gear } = reloaded(who, command);
        const isChanged = gear.load !== gun.gear.load || gear.belt !== gun.gear.belt;
        return (
          unless(gun.item.reload, `The ${gun.item.name} cannot be reloaded in a fight.`) ??
          unless(
            loadsFor(gun.item).includes(command.load ?? 'standard'),
            `The ${gun.item.name} does not take that ammunition.`,
          ) ??
          unless(!command.belt || is(gun.item, 'belt'), `The ${gun.item.name} does not take a belt.`) ??
          unless(isShort(gun) || isChanged, `The ${gun.item.name} is full.`) ??
          outOfSpares(who, gun) ??
          cannotReach(who, gun)
        );
      },
      run(play, who, command) {
        const { gear, item } = reloaded(who, command);
        changeGear(play, who, gear.id, { ...gear, rounds: drawRounds(play, who, { gear, item }) });
        tell(play, words`${who} reloads the ${item.name}${command.belt ? ` with a belt of ${command.belt}` : ''}.`);
        const other = pairedWith(who, { gear, item });
        if (!other) return;
        changeGear(play, who, other.gear.id, { rounds: drawRounds(play, who, other) });
        tell(play, words`${who} reloads the ${other.item.name} in the other hand too.`);
      },
    },

    grab: {
      cost: (who, { item }) => (isNatural(grabbable(who.world, item)) ? 'free' : drawCost(who)),
      check(who, { item: id, damageType }) {
        const item = grabbable(who.world, id);
        return (
          cannotDeal(item, damageType) ??
          overloaded(who) ??
          (isNatural(item) ? undefined : needsFreeHand(who, 'Grabbing something'))
        );
      },
      run(play, who, { item: id, damageType }) {
        const item = grabbable(play, id);
        const fixed = isNatural(item) || undefined;
        for (const old of who.now.gear) if (fixed && old.fixed) useUp(play, who, old.id);
        const gear = { ...newGear(item, who.now.gear), ...given({ damageType, fixed }) };
        play.change(who, (it) => it.gear.push(gear));
        wield(play, who, { gear, item });
        tell(play, words`${who} ${fixed ? 'makes use of' : 'grabs'} the nearest ${item.name}.`);
      },
    },

    'clear-jam': {
      cost: 'action',
      check(who, command) {
        const gun = gunFor(who, command.with, ({ gear }) => !!gear.jammed);
        return (
          unless(gun.gear.jammed, `The ${gun.item.name} is not jammed.`) ?? cannotWorkOn(who, gun, 'Clearing a jam')
        );
      },
      run(play, who, command) {
        const { gear, item } = gunFor(who, command.with, (gun) => !!gun.gear.jammed);
        changeGear(play, who, gear.id, { jammed: false });
        tell(play, words`${who} clears the jam in the ${item.name}.`);
      },
    },

    draw: {
      cost: (who, { gear }) => drawCost(who, findIn(who, carriedBy(who), gear).item),
      check(who, command) {
        const { gear, item } = findIn(who, carriedBy(who), command.gear);
        return unless(gear.hands === 0 && !isNatural(item), `The ${item.name} is already in hand.`);
      },
      run(play, who, command) {
        const carried = findIn(who, carriedBy(who), command.gear);
        wield(play, who, carried);
        if (is(carried.item, 'grenade')) changeGear(play, who, carried.gear.id, { hands: 1 });
        tell(play, words`${who} draws the ${carried.item.name}.`);
      },
    },

    stow: {
      cost: 'free',
      check: (who, command) => unless(findIn(who, carriedBy(who), command.gear).gear.hands > 0, 'That is not in hand.'),
      run(play, who, command) {
        changeGear(play, who, command.gear, { hands: 0 });
        tell(play, words`${who} puts away the ${findIn(who, carriedBy(who), command.gear).item.name}.`);
      },
    },

    drop: {
      cost: 'free',
      check: (who, command) =>
        unless(!isNatural(findIn(who, carriedBy(who), command.gear).item), 'That cannot be dropped.'),
      run(play, who, command) {
        const carried = findIn(who, carriedBy(who), command.gear);
        dropGear(play, who, carried);
        tell(play, words`${who} drops the ${carried.item.name}.`);
      },
    },

    grip: {
      cost: 'free',
      check(who, { gear: id, hands }) {
        const carried = findIn(who, carriedBy(who), id);
        return (
          unless(isAtHand(who, carried) && !isNatural(carried.item), 'That is not in hand.') ??
          unless(carried.gear.hands !== hands, 'It is already held that way.') ??
          (hands === 2 ? needsFreeHand(who, 'A two-handed grip') : undefined)
        );
      },
      run(play, who, { gear, hands }) {
        const carried = findIn(who, carriedBy(who), gear);
        if (!isHero(who)) wield(play, who, carried);
        changeGear(play, who, gear, { hands });
        tell(play, words`${who} holds the ${carried.item.name} in ${hands === 2 ? 'both hands' : 'one hand'}.`);
      },
    },

    'pick-up': {
      cost: (who) => drawCost(who),
      check(who, command) {
        const loot = recordOf(who.world, 'loot', command.loot);
        const space = spaceAt(loot.at);
        const isNear = hasNoMap(who) || (battlefieldOf(who).feet(who, space) <= 5 && !isWalledOff(who, space));
        return unless(loot.scene === who.now.scene && isNear, `${who.name} cannot reach it from there.`);
      },
      run(play, who, command) {
        if (isFighting(who)) play.change(who, (it) => Object.assign(it.spent, { draw: true }));
        tell(play, words`${who} picks up the ${takeInHand(play, who, command.loot)}.`);
      },
    },
  };
