import { tell, tellFigures, words } from '../../engine/narration.ts';
import { type Combatant, combatant, recordOf, required, statBlockOf, type World } from '../../engine/world.ts';
import { fitsIn } from '../../geometry/grid.ts';
import { type Copy, type Gear, type Id, type Item, LIMITS, type StatBlock } from '../../model/index.ts';
import { settle } from '../creatures/effects.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { cannotDeal } from '../gear/ammunition.ts';
import { type Carried, carriedBy, changeGear, findIn, freeGearId, newGear, overloaded, useUp } from '../gear/gear.ts';
import { nameOfCopy } from '../library/packing.ts';
import { unknownInBlock, unknownInItem } from '../library/references.ts';
import { type GmRules, given, type Refusal, unless } from '../rule.ts';
import { sceneOf } from '../space/scene.ts';
import { spanOfSize } from '../space/span.ts';
import { npcGear } from './roster.ts';

/** A catalogue's item, or one of the campaign's copies, whose figures then travel with it. */
export function itemToGive(world: World, id: Id): { item: Item; custom?: Item } {
  const copy = world.state.copies[id];
  if (copy?.is === 'item') return { item: copy.item, custom: copy.item };
  return { item: required(world.content.items.get(id), 'There is no such item.') };
}

export function npcToAdd(world: World, id: Id): { block: StatBlock; icon?: Id; custom?: StatBlock } {
  const copy = world.state.copies[id];
  if (copy?.is === 'npc') return { block: copy.block, icon: copy.icon, custom: copy.block };
  const block = required(world.content.npcs.get(id), 'There is no such NPC.');
  return { block, icon: block.icon };
}

export const badItem = ({ content }: World, item: Item): Refusal => unknownInItem(content, item)[0]?.message;

const badBlock = ({ content }: World, block: StatBlock): Refusal => unknownInBlock(content, block)[0]?.message;

export function cannotKeep(world: World, is: Copy['is'], id: Id | undefined): Refusal {
  if (id) return unless(recordOf(world, 'copies', id).is === is, 'That copy is of another kind.');
  return unless(
    Object.keys(world.state.copies).length < LIMITS.copies,
    `A campaign keeps at most ${LIMITS.copies} copies.`,
  );
}

/** A gun keeps the rounds that it had, as far as they fit. */
export function refitted({ rounds, ...gear }: Gear, item: Item): Gear {
  const capacity = item.is === 'weapon' && (gear.belt ?? item.rounds);
  return capacity ? { ...gear, rounds: Math.min(rounds ?? capacity, capacity) } : gear;
}

/** It keeps what it was given or has dropped, and gains or loses what the new stat block changes. */
function gearUnder(world: World, owned: readonly Gear[], old: StatBlock, block: StatBlock): Gear[] {
  const listedIn = ({ attacks, equipment = [] }: StatBlock): Id[] => [...attacks.map(({ id }) => id), ...equipment];
  const gear = owned
    .filter(({ item }) => listedIn(block).includes(item) || !listedIn(old).includes(item))
    .map((one) => {
      const attack = block.attacks.find(({ id }) => id === one.item);
      return attack && !one.custom ? refitted(one, attack) : one;
    });
  for (const fresh of npcGear(world, block))
    if (!listedIn(old).includes(fresh.item)) gear.push({ ...fresh, id: freeGearId(fresh.item, gear) });
  return gear;
}

export const ownGear = (who: Combatant, id: Id): Carried =>
  findIn(
    who,
    carriedBy(who).filter(({ gear }) => who.now.gear.includes(gear)),
    id,
  );

export const copyRules: GmRules<
  'give' | 'take-gear' | 'edit-gear' | 'edit-npc' | 'keep-npc' | 'keep-item' | 'discard-copy'
> = {
  give: {
    check: (world, { target, item, damageType }) =>
      overloaded(combatant(world, target)) ?? cannotDeal(itemToGive(world, item).item, damageType),
    run(play, { target, item: id, damageType }) {
      const who = combatant(play, target);
      const { item, custom } = itemToGive(play, id);
      play.change(who, (it) => it.gear.push({ ...newGear(item, it.gear), ...given({ custom, damageType }) }));
      tellFigures(play, who, words`The GM gives ${who} the ${item.name}.`);
    },
  },

  'take-gear': {
    check: (world, { target, gear }) => void ownGear(combatant(world, target), gear),
    run(play, { target, gear }) {
      const who = combatant(play, target);
      tellFigures(play, who, words`The GM takes ${who}’s ${ownGear(who, gear).item.name} away.`);
      useUp(play, who, gear);
    },
  },

  'edit-gear': {
    check: (world, { target, gear, item }) => badItem(world, item) ?? void ownGear(combatant(world, target), gear),
    run(play, { target, gear: id, item }) {
      const who = combatant(play, target);
      const { gear } = ownGear(who, id);
      changeGear(play, who, id, refitted({ ...gear, custom: item }, item));
      tellFigures(play, who, words`The GM edits ${who}’s ${item.name}.`);
    },
  },

  'edit-npc': {
    check(world, { target, block }) {
      const who = combatant(world, target);
      return (
        unless(statBlockOf(who), `${who.name} has no stat block.`) ??
        badBlock(world, block) ??
        unless(
          fitsIn({ at: who.now.at, span: spanOfSize(block.size) }, sceneOf(who)),
          `At that size, ${who.name} is off the map.`,
        )
      );
    },
    run(play, { target, block }) {
      const who = combatant(play, target);
      const gear = gearUnder(play, who.now.gear, statBlockOf(who) ?? block, block);
      const isUnhurt = who.now.hp === maxHpOf(who);
      play.update('sheets', target, (it) => Object.assign(it, { custom: block }));
      play.change(who, (it) => Object.assign(it, { gear, hp: isUnhurt ? maxHpOf(who) : it.hp }));
      tell(play, words`The GM edits ${who}’s stat block.`, null);
      settle(play, who);
    },
  },

  'keep-npc': {
    check: (world, { block, copy }) => cannotKeep(world, 'npc', copy) ?? badBlock(world, block),
    run(play, { block, icon = play.content.npcs.get(block.id)?.icon, copy = play.newId('copy') }) {
      play.put('copies', { id: copy, is: 'npc', block, ...given({ icon }) });
      tell(play, words`The campaign keeps the NPC ${block.name}.`, null);
    },
  },

  'keep-item': {
    check: (world, { item, copy }) => cannotKeep(world, 'item', copy) ?? badItem(world, item),
    run(play, { item, copy = play.newId('copy') }) {
      play.put('copies', { id: copy, is: 'item', item });
      tell(play, words`The campaign keeps the item ${item.name}.`, null);
    },
  },

  'discard-copy': {
    run(play, { copy: id }) {
      const copy = recordOf(play, 'copies', id);
      play.remove('copies', id);
      tell(play, words`The GM discards the copy ${nameOfCopy(copy)}.`, null);
    },
  },
};
