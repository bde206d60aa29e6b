import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import {
  type Combatant,
  combatant,
  isHero,
  maybeCombatant,
  recordOf,
  required,
  type World,
} from '../../engine/world.ts';
import { fitsIn } from '../../geometry/grid.ts';
import { type Group, type Id, inScene, NOTHING_SPENT, type Square } from '../../model/index.ts';
import { principalOf } from '../companions/bond.ts';
import { overcrowded, rosterRules } from '../gm/roster.ts';
import { type GmRules, unless } from '../rule.ts';
import { roomNear } from '../space/placing.ts';
import { namedIn, occupantsOf, spaceOf, withRiders } from '../space/scene.ts';
import { leaveCombat } from '../turns/combat.ts';
import { encounterIn, isFighting } from '../turns/encounter.ts';
import { reveal } from '../turns/hiding.ts';
import { joinCombat } from '../turns/initiative.ts';
import { heldUp, inLeavingOrder } from './party.ts';

export type Member = Group['members'][number];

/** Creatures as they stand, less all that ties them to a fight or to anybody outside their number. */
export function atRest(company: readonly Combatant[]): Member[] {
  const isAmong = (id: Id): boolean => company.some((who) => who.id === id);
  return company.map(({ now: { riding, aboard, statedTo: _, ...creature }, sheet }) => ({
    sheet,
    creature: {
      ...creature,
      ...(riding && isAmong(riding) && { riding }),
      ...(aboard && isAmong(aboard.vehicle) && { aboard }),
      spent: NOTHING_SPENT,
      effects: creature.effects.filter(({ source, ends }) => !ends && (!source || isAmong(source))),
    },
  }));
}

function groupIn(world: World, { scene, group }: { scene: Id; group: Id }): Group {
  const found = world.state.groups[group];
  return required(found?.scene === scene ? found : undefined, 'That group is not in this scene.');
}

/** Those who have not been removed. */
export const membersOf = (world: World, { members }: Group): Combatant[] =>
  members.flatMap(({ creature }) => maybeCombatant(world, creature.id) ?? []);

/** The members that revealing it would bring out. */
export const waitingIn = (world: World, group: Group): Combatant[] =>
  membersOf(world, group).filter(({ now }) => now.hidden && now.scene === group.scene);

/** They are hidden first, so that players hear nothing of how they leave the fight. */
function withdraw(play: Play, company: readonly Combatant[]): void {
  for (const who of company) play.change(who, (it) => Object.assign(it, { hidden: true }));
  for (const who of inLeavingOrder(company)) leaveCombat(play, who);
}

/** In two groups, an NPC would be reset to two places. */
function takeFromOtherGroups(play: Play, { id, scene, members }: Group): void {
  const taken = new Set(members.map(({ creature }) => creature.id));
  for (const other of inScene(play.state.groups, scene)) {
    const left = other.members.filter(({ creature }) => !taken.has(creature.id));
    if (other.id === id || left.length === other.members.length) continue;
    if (left.length > 0) play.put('groups', { ...other, members: left });
    else play.remove('groups', other.id);
  }
}

/** Somebody may have taken its square since it was saved, or the map may have shrunk. */
function findFooting(play: Play, who: Combatant, company: readonly Combatant[]): void {
  const [space, scene] = [spaceOf(who), recordOf(play, 'scenes', who.now.scene)];
  const isTaken = occupantsOf(play, scene.id, space).some((other) => !company.includes(other));
  if (who.now.riding || who.now.aboard || (fitsIn(space, scene) && !isTaken)) return;
  const near: Square = [Math.min(space.at[0], scene.columns - 1), Math.min(space.at[1], scene.rows - 1)];
  const at = roomNear(play, scene.id, near, space.span);
  for (const moved of withRiders(who)) play.change(moved, (it) => Object.assign(it, { at }));
}

export const groupRules: GmRules<'save-group' | 'reveal-group' | 'reset-group' | 'dissolve-group'> = {
  'save-group': {
    check(world, { scene, creatures, group }) {
      if (group) groupIn(world, { scene, group });
      const hero = creatures.map((id) => principalOf(namedIn(world, scene, id))).find(isHero);
      return unless(!hero, `${hero?.name} is a hero, and a group holds only NPCs.`);
    },
    run(play, { scene, name, creatures, group: id = play.newId('group') }) {
      tell(play, words`The GM saves the group ${name}, which waits hidden.`, null);
      const company = [...new Set(creatures)].map((creature) => combatant(play, creature));
      withdraw(play, company);
      const group = { id, scene, name, members: atRest(company) };
      takeFromOtherGroups(play, group);
      play.put('groups', group);
    },
  },

  'reveal-group': {
    check: (world, command) =>
      unless(waitingIn(world, groupIn(world, command)).length > 0, 'Nobody in this group is hidden. Reset it first.'),
    run(play, command) {
      const group = groupIn(play, command);
      tell(play, words`The GM reveals the group ${group.name}.`, null);
      const waiting = waitingIn(play, group);
      for (const who of waiting) reveal(play, who);
      if (!encounterIn(play, group.scene)) return;
      for (const who of waiting)
        if (!isFighting(who) && who.now.status !== 'dead' && !who.now.helm) joinCombat(play, who);
    },
  },

  'reset-group': {
    check(world, command) {
      const group = groupIn(world, command);
      const members = membersOf(world, group);
      const here = members.filter(({ now }) => now.scene === group.scene);
      return heldUp(world, members) ?? overcrowded(world, group.scene, group.members.length - here.length);
    },
    run(play, command) {
      const group = groupIn(play, command);
      tell(play, words`The GM resets the group ${group.name}.`, null);
      const present = membersOf(play, group);
      withdraw(play, present);
      for (const { id } of present) rosterRules.remove.run(play, { do: 'remove', target: id });
      for (const { creature, sheet } of group.members) {
        play.put('sheets', sheet);
        play.put('creatures', creature);
      }
      const company = membersOf(play, group);
      for (const who of company) findFooting(play, who, company);
      tell(play, words`${group.name} waits hidden again, as it was saved.`, null);
    },
  },

  'dissolve-group': {
    run(play, command) {
      tell(play, words`The GM dissolves the group ${groupIn(play, command).name}. Its NPCs stay as they are.`, null);
      play.remove('groups', command.group);
    },
  },
};
