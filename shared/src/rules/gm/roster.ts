import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import {
  type Combatant,
  combatant,
  everyoneIn,
  isHero,
  isSecret,
  maybeCombatant,
  type ReadyHero,
  required,
  type World,
} from '../../engine/world.ts';
import type { Space } from '../../geometry/grid.ts';
import {
  type Creature,
  type Gear,
  type Id,
  LIMITS,
  leavingRoom,
  NOTHING_SPENT,
  type Sheet,
  type StatBlock,
} from '../../model/index.ts';
import { bringCompanion, dismissCompanion, fitCompanion } from '../companions/roster.ts';
import { removeEffects } from '../creatures/effects.ts';
import { endBrokenGrapples, endGrapple, grappledBy } from '../creatures/grapples.ts';
import { is, isNatural, itemNamed, newGear } from '../gear/gear.ts';
import { setBearing } from '../movement/modes.ts';
import { unseat } from '../movement/mounts.ts';
import { breakStance, relocate } from '../movement/walking.ts';
import { type GmRules, given, type Refusal, unless } from '../rule.ts';
import { forgetStated } from '../space/mapless.ts';
import { inTheWayOf, lacksRoom, roomNear } from '../space/placing.ts';
import { offTheMap, riderOf, spaceOf } from '../space/scene.ts';
import { spanOfSize } from '../space/span.ts';
import { leaveCombat } from '../turns/combat.ts';
import { encounterIn } from '../turns/encounter.ts';
import { joinCombat } from '../turns/initiative.ts';
import { aboardOf, drivenBy } from '../vehicles/crew.ts';
import { unboard } from '../vehicles/seats.ts';
import { setSpeed } from '../vehicles/state.ts';
import { npcToAdd } from './copies.ts';
import { excuseFromRequests } from './requests.ts';

export type Newcomer = Pick<Creature, 'id' | 'name' | 'side' | 'scene' | 'at' | 'hp' | 'gear'> & Partial<Creature>;

export const newCreature = (newcomer: Newcomer): Creature => ({
  rank: 0,
  hidden: false,
  tempHp: 0,
  status: 'up',
  deathSaves: { successes: 0, failures: 0 },
  hitDiceSpent: 0,
  armorDamaged: false,
  effects: [],
  spent: NOTHING_SPENT,
  used: {},
  standing: {},
  ...newcomer,
});

export function heroGear(
  world: Pick<World, 'content'>,
  { holding, carrying }: Pick<ReadyHero, 'holding' | 'carrying'>,
): Gear[] {
  const gear: Gear[] = [];
  for (const [index, id] of [...holding, ...carrying].entries()) {
    const item = itemNamed(world, id);
    const hands = index >= holding.length ? 0 : is(item, 'two-handed') && holding.length === 1 ? 2 : 1;
    gear.push({ ...newGear(item, gear), hands });
  }
  return gear;
}

/** It starts with its first gun in hand, or failing that its first weapon. */
export function npcGear(world: Pick<World, 'content'>, { attacks, equipment = [] }: StatBlock): Gear[] {
  const weapons = attacks.filter((attack) => attack.is === 'weapon' && !isNatural(attack));
  const inHand = weapons.find((weapon) => weapon.kind === 'ranged') ?? weapons[0];
  const gear: Gear[] = [];
  for (const attack of attacks) gear.push({ ...newGear(attack, gear), hands: attack === inHand ? 1 : 0 });
  for (const id of equipment) gear.push({ ...newGear(itemNamed(world, id), gear), hands: 1 });
  return gear;
}

/** Gives its initiative, if it has walked into a fight. */
export function arrive(play: Play, creature: Creature, sheet: Sheet, initiative?: number): number | undefined {
  const rank = Math.max(0, ...Object.values(play.state.creatures).map((other) => other.rank)) + 1;
  play.put('sheets', sheet);
  play.put('creatures', { ...creature, rank });
  const who = combatant(play, creature.id);
  tell(play, words`${who} enters the scene.`);
  return encounterIn(play, creature.scene) && joinCombat(play, who, initiative);
}

/** Hidden and open NPCs are numbered apart, so that a gap in the numbers betrays nobody. */
export function numberedNames(world: World, scene: Id, name: string, count: number, hidden: boolean): string[] {
  const taken = new Set(
    everyoneIn(world, scene)
      .filter((who) => hidden || !isSecret(who))
      .map((who) => who.name),
  );
  const names: string[] = [];
  if (count === 1 && !taken.has(name) && !taken.has(`${name} 1`)) return [name];
  for (let number = taken.has(name) ? 2 : 1; names.length < count; number++) {
    const numbered = `${leavingRoom(name, 4)} ${number}`;
    if (!taken.has(numbered)) names.push(numbered);
  }
  return names;
}

function depart(play: Play, who: Combatant): void {
  // Left to roll on with no driver, it would crash with whoever is still in it.
  const driven = drivenBy(who);
  if (driven) setSpeed(play, driven, 'stopped');
  for (const one of [who, ...aboardOf(who)]) unboard(play, one);
  breakStance(play, who);
  excuseFromRequests(play, who);
  forgetStated(play, who);
  unseat(play, riderOf(who) ?? who);
  for (const held of grappledBy(who)) endGrapple(play, who, held);
  removeEffects(play, who, 'grappled');
  leaveCombat(play, who);
}

export const overcrowded = (world: World, scene: Id, more: number): Refusal =>
  unless(
    everyoneIn(world, scene).length + more <= LIMITS.creaturesInScene,
    `A scene holds at most ${LIMITS.creaturesInScene} creatures.`,
  );

function cannotStandIn(who: Combatant, space: Space): Refusal {
  const [other] = inTheWayOf(who, space);
  return offTheMap(who.world, who.now.scene, space) ?? (other && `${other.name} is in that square.`);
}

export const rosterRules: GmRules<'add-npc' | 'add-hero' | 'remove' | 'place'> = {
  'add-npc': {
    check: (world, { scene, npc, near, count = 1 }) =>
      overcrowded(world, scene, count) ??
      lacksRoom(world, scene, near, spanOfSize(npcToAdd(world, npc).block.size), count),
    run(play, { scene, npc, near, count = 1, name, hidden = false, side = 'foes', grouped }) {
      const { block, icon, custom } = npcToAdd(play, npc);
      let initiative: number | undefined;
      for (const numbered of numberedNames(play, scene, name ?? block.name, count, hidden)) {
        const id = play.newId('npc');
        const at = roomNear(play, scene, near, spanOfSize(block.size));
        initiative = arrive(
          play,
          newCreature({
            id,
            name: numbered,
            icon,
            side,
            scene,
            at,
            hidden,
            hp: block.hp,
            gear: npcGear(play, block),
          }),
          { id, is: 'npc', npc, ...given({ custom }) },
          grouped ? initiative : undefined,
        );
      }
    },
  },

  /** `hero` is a ready hero's id. One who is already in the campaign comes over as they are, with their player. */
  'add-hero': {
    check(world, { scene, hero, near }) {
      const who = maybeCombatant(world, hero);
      return (
        unless(who ? isHero(who) : world.content.heroes.has(hero), 'There is no such hero.') ??
        unless(who?.now.scene !== scene, `${who?.name} is already here.`) ??
        overcrowded(world, scene, 1) ??
        lacksRoom(world, scene, near, 1)
      );
    },
    run(play, { scene, hero: id, near }) {
      const at = roomNear(play, scene, near, 1);
      const who = maybeCombatant(play, id);
      if (who) {
        depart(play, who);
        setBearing(play, who, 'run', 0);
        arrive(play, { ...who.now, scene, at }, who.sheet);
        bringCompanion(play, who);
        return;
      }
      const hero = required(play.content.heroes.get(id), 'There is no such hero.');
      arrive(
        play,
        newCreature({
          id,
          name: hero.name,
          side: 'heroes',
          scene,
          at,
          hp: hero.sheet.maxHp,
          gear: heroGear(play, hero),
        }),
        { ...hero.sheet, id },
      );
      fitCompanion(play, combatant(play, id));
    },
  },

  remove: {
    run(play, { target }) {
      const who = combatant(play, target);
      tell(play, words`${who} leaves the scene.`);
      dismissCompanion(play, who);
      depart(play, who);
      play.remove('creatures', target);
      play.remove('sheets', target);
    },
  },

  place: {
    check: (world, { target, at }) =>
      cannotStandIn(combatant(world, target), { ...spaceOf(combatant(world, target)), at }),
    run(play, { target, at }) {
      const who = combatant(play, target);
      relocate(play, who, at);
      tell(play, words`The GM moves ${who}.`);
      endBrokenGrapples(play, who);
    },
  },
};
