import { tell, words } from '../../engine/narration.ts';
import { everyoneIn, isHero, recordOf } from '../../engine/world.ts';
import { type Creature, type Id, inScene, leavingRoom } from '../../model/index.ts';
import { principalOf } from '../companions/bond.ts';
import type { GmRules } from '../rule.ts';
import { atRest, type Member } from './groups.ts';
import { moveScene, openScene, scenesInOrder } from './scene-list.ts';

const COPY = ' (copy)';

/** 64-bit FNV-1a. Counting the copies instead would leave gaps, from which players could count what they have not seen. */
function digestOf(id: Id): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of id) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

export const duplicateRules: GmRules<'duplicate-scene'> = {
  'duplicate-scene': {
    run(play, { scene: from }) {
      const original = recordOf(play, 'scenes', from);
      const { doors, notes, groups, devices } = play.state;
      const scene = play.newId('scene');
      const fresh = (id: Id): Id => `${play.action}.${digestOf(id)}`;
      const copyOf = <T extends { id: Id; scene: Id }>(record: T): T => ({ ...record, id: fresh(record.id), scene });
      const relinked = ({ riding, aboard, helm, effects, ...creature }: Creature): Creature => ({
        ...copyOf(creature),
        ...(riding && { riding: fresh(riding) }),
        ...(aboard && { aboard: { ...aboard, vehicle: fresh(aboard.vehicle) } }),
        ...(helm && { helm: helm.driver ? { ...helm, driver: fresh(helm.driver) } : helm }),
        effects: effects.map((effect) => (effect.source ? { ...effect, source: fresh(effect.source) } : effect)),
      });
      const memberCopy = ({ creature, sheet }: Member): Member => ({
        creature: relinked(creature),
        sheet: { ...sheet, id: fresh(sheet.id) },
      });

      // What a place offers is copied, and its weather is not.
      const { pickings, storm } = play.state.sites[from] ?? {};
      const cleared = storm?.clear && { haze: undefined, ...storm.clear };
      play.put('scenes', { ...original, ...cleared, id: scene, name: leavingRoom(original.name, COPY.length) + COPY });
      if (pickings) play.put('sites', { id: scene, scene, pickings, tried: {} });
      play.put('layouts', { ...recordOf(play, 'layouts', from), id: scene });
      for (const door of inScene(doors, from)) play.put('doors', copyOf(door));
      for (const note of inScene(notes, from)) play.put('notes', copyOf(note));
      for (const device of inScene(devices, from))
        if (!device.owner && !device.ends) play.put('devices', copyOf(device));
      for (const group of inScene(groups, from))
        play.put('groups', { ...copyOf(group), members: group.members.map(memberCopy) });
      const npcs = everyoneIn(play, from).filter((who) => !isHero(principalOf(who)));
      for (const { creature, sheet } of atRest(npcs).map(memberCopy)) {
        play.put('creatures', creature);
        play.put('sheets', sheet);
      }

      const others = scenesInOrder(play.state).filter(({ id }) => id !== scene);
      moveScene(play, scene, others.indexOf(original) + 1);
      openScene(play, scene);
      tell(play, words`The GM duplicates ${original.name}.`, null);
    },
  },
};
