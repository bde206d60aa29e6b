import { type Sentence, tell, tellAsSeen, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, recordOf, required, type World } from '../../engine/world.ts';
import { centreOf, spaceAt, squaresOf } from '../../geometry/grid.ts';
import { runsBeside } from '../../geometry/masonry.ts';
import { distanceTo } from '../../geometry/segments.ts';
import type { Door, Id } from '../../model/index.ts';
import { glanceAround } from '../areas/devices.ts';
import { underFire } from '../areas/suppression.ts';
import { disturbDoor } from '../perils/springing.ts';
import { rollCheck, skillCheck } from '../rolls/checks.ts';
import { type CreatureRules, type GmRules, given, type Refusal, unless } from '../rule.ts';
import { sightIn } from '../sight/party-sight.ts';
import { noticeHiders, reveal } from '../turns/hiding.ts';
import { spaceOf, terrainOf } from './scene.ts';

/** From a square beside the door, or diagonally next to its frame. */
const DOOR_REACH = 1;

/** The book has DC 10 for an interior door, whose Armor Value is 1, and 20 for a front door. Each point more adds 5. */
export const kickDcOf = ({ av }: Pick<Door, 'av'>): number => (av <= 1 ? 10 : 10 + 5 * av);

function standingDoor(world: World, id: Id): Door {
  const door = recordOf(world, 'doors', id);
  return required(
    terrainOf(world, door.scene).doors.find((standing) => standing.id === id),
    'That door has been destroyed.',
  );
}

function outOfReach(who: Combatant, door: Door): Refusal {
  const isNear = squaresOf(spaceOf(who)).some((square) => distanceTo(door, centreOf(spaceAt(square))) <= DOOR_REACH);
  return unless(isNear && door.scene === who.now.scene, `${who.name} must be next to the door.`);
}

export const doorsBeside = (who: Combatant): Door[] =>
  terrainOf(who.world, who.now.scene).doors.filter((door) => !outOfReach(who, door));

const KICKED_IN = 'The door has been kicked in, and no longer closes.';

const isDoorInSight = (world: World, door: Door): boolean => runsBeside(door, sightIn(world, door.scene));

/** Players who see the door move, and not who moved it, are told only that it did. */
function swing(play: Play, before: Door, change: Partial<Door>, account: Sentence): void {
  const door = { ...before, ...change };
  const wasInSight = isDoorInSight(play, door);
  underFire(play, door.scene, () => {
    play.put('doors', door);
    const isNoticed = (wasInSight || isDoorInSight(play, door)) && door.open !== before.open;
    const bare = words`A door ${door.broken ? 'bursts open' : door.open ? 'opens' : 'closes'}.`;
    const isNamed = account.about.length > 0 && account.about.every((who) => play.knows(who));
    if (isNamed) tell(play, account);
    else tellAsSeen(play, account, isNoticed ? bare : null);
  });
  noticeHiders(play, door.scene);
}

/** Until it opens, nothing done to a secret door may show that it is one. */
const isUnfound = ({ state }: World, { id, scene, secret }: Door): boolean =>
  !!secret && !state.fogs[scene]?.memory?.doors[id];

export const doorRules: CreatureRules<'use-door' | 'kick-door'> = {
  'use-door': {
    cost: 'free',
    check(who, { door: id, open }) {
      const door = standingDoor(who.world, id);
      return (
        outOfReach(who, door) ??
        unless(open || !door.broken, KICKED_IN) ??
        unless(door.open !== open, `The door is already ${open ? 'open' : 'closed'}.`)
      );
    },
    run(play, who, { door: id, open, ruling }) {
      const door = recordOf(play, 'doors', id);
      if (open && !door.open && door.locked && !ruling?.allow)
        tell(play, words`${who} tries a door. It is locked.`, isUnfound(play, door) ? null : undefined);
      else if (!open && door.broken) tell(play, words`${who} finds the door kicked in.`);
      else swing(play, door, { open }, words`${who} ${open ? 'opens' : 'closes'} a door.`);
      if (open) disturbDoor(play, who, door);
      if (open) glanceAround(play, who);
    },
  },

  'kick-door': {
    cost: 'action',
    check(who, { door: id }) {
      const door = standingDoor(who.world, id);
      return outOfReach(who, door) ?? unless(!door.open, 'The door is already open.');
    },
    run(play, who, { door: id }) {
      const door = recordOf(play, 'doors', id);
      reveal(play, who);
      const title = words`${who} kicks ${isUnfound(play, door) ? 'the wall' : 'a door'} (Athletics)`;
      if (rollCheck(play, who, skillCheck('athletics', 'break-object'), kickDcOf(door), title).success)
        swing(play, door, { open: true, broken: true, locked: undefined }, words`${who} kicks the door in.`);
      disturbDoor(play, who, door);
      glanceAround(play, who);
    },
  },
};

export const doorEdits: GmRules<'set-door'> = {
  'set-door': {
    check: (world, { door, open, locked, secret }) =>
      unless(
        [open, locked, secret].some((change) => change !== undefined),
        'Say what is to change about the door.',
      ) ?? unless((open !== false && !locked) || !recordOf(world, 'doors', door).broken, KICKED_IN),
    run(play, { door: id, open, locked, secret }) {
      const door = { ...recordOf(play, 'doors', id), ...given({ locked, secret }) };
      const isFound = secret === false && isUnfound(play, recordOf(play, 'doors', id)) && isDoorInSight(play, door);
      play.put('doors', door);
      if (locked !== undefined) tell(play, words`The GM ${locked ? 'locks' : 'unlocks'} a door.`, null);
      if (secret) tell(play, words`The GM makes a door secret.`, null);
      if (secret === false) tell(play, words`A hidden door comes to light.`, isFound ? undefined : null);
      if (open !== undefined) swing(play, door, { open }, words`A door ${open ? 'opens' : 'closes'}.`);
    },
  },
};
