import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero, recordOf, required } from '../../engine/world.ts';
import { feetBetween, spaceAt } from '../../geometry/grid.ts';
import type { Id, Weapon } from '../../model/index.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { isWalledOff } from '../space/cover.ts';
import { measureOf, spaceOf } from '../space/scene.ts';
import { isFighting } from '../turns/encounter.ts';
import {
  type Carried,
  carriedBy,
  changeGear,
  dropGear,
  findIn,
  freeGearId,
  freeHands,
  hasFreeDraw,
  is,
  isAtHand,
  isNatural,
  itemOfLoose,
  needsFreeHand,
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
  return gun.gear.hands === 2 ? undefined : needsFreeHand(who, doing);
}

const drawCost = (who: Combatant): 'free' | 'action' => (hasFreeDraw(who) || !isHero(who) ? 'free' : 'action');

export function takeInHand(play: Play, who: Combatant, lootId: Id): string {
  const { gear } = recordOf(play, 'loot', lootId);
  const hands = freeHands(who) > 0 ? 1 : 0;
  play.remove('loot', lootId);
  play.change(who, (it) => it.gear.push({ ...gear, id: freeGearId(gear.item, it.gear), hands }));
  return itemOfLoose(play, gear)?.name ?? 'item';
}

export const gearRules: CreatureRules<'reload' | 'clear-jam' | 'draw' | 'stow' | 'drop' | 'grip' | 'pick-up'> = {
  reload: {
    // A quick reload can also be done as the action, once the bonus action is gone.
    cost: (who, command) =>
      gunFor(who, command.with, isShort).item.reload === 'bonus' && !who.now.spent.bonus ? 'bonus' : 'action',
    check(who, command) {
      const gun = gunFor(who, command.with, isShort);
      return (
        unless(gun.item.reload, `The ${gun.item.name} cannot be reloaded in a fight.`) ??
        unless(isShort(gun), `The ${gun.item.name} is full.`) ??
        cannotWorkOn(who, gun, 'Reloading')
      );
    },
    run(play, who, command) {
      const { gear, item } = gunFor(who, command.with, isShort);
      changeGear(play, who, gear.id, { rounds: item.rounds });
      tell(play, words`${who} reloads the ${item.name}.`);
    },
  },

  'clear-jam': {
    cost: 'action',
    check(who, command) {
      const gun = gunFor(who, command.with, ({ gear }) => !!gear.jammed);
      return unless(gun.gear.jammed, `The ${gun.item.name} is not jammed.`) ?? cannotWorkOn(who, gun, 'Clearing a jam');
    },
    run(play, who, command) {
      const { gear, item } = gunFor(who, command.with, (gun) => !!gun.gear.jammed);
      changeGear(play, who, gear.id, { jammed: false });
      tell(play, words`${who} clears the jam in the ${item.name}.`);
    },
  },

  draw: {
    cost: drawCost,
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
    cost: drawCost,
    check(who, command) {
      const loot = recordOf(who.world, 'loot', command.loot);
      const space = spaceAt(loot.at);
      const isNear = loot.scene === who.now.scene && feetBetween(spaceOf(who), space, measureOf(who.world)) <= 5;
      return unless(isNear && !isWalledOff(who, space), `${who.name} cannot reach it from there.`);
    },
    run(play, who, command) {
      if (isFighting(who)) play.change(who, (it) => Object.assign(it.spent, { draw: true }));
      tell(play, words`${who} picks up the ${takeInHand(play, who, command.loot)}.`);
    },
  },
};
