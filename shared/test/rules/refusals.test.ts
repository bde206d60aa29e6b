import { expect, test } from 'vitest';
import { GM_SEAT, refusalOf } from '../../src/game.ts';
import { Staged, scene } from './staged.ts';

const cast = { ann: { at: [0, 0] }, bo: { at: [0, 1] }, horse: { npc: 'horse', side: 'heroes', at: [1, 0] } };
const luck = { is: 'luck' };

test.each([
  [{ do: 'mount', by: 'bo', target: 'horse' }, 'One mount carries one rider.'],
  [{ do: 'check', by: 'bo' }, 'Name an ability or a skill.'],
  [{ do: 'roll-requested', by: 'bo', request: 'gone' }, 'That roll is no longer asked of bo.'],
  [{ do: 'add-npc', scene, npc: 'nobody', near: [0, 0] }, 'There is no such NPC.'],
  [{ do: 'add-npc', scene, npc: 'goon', near: [3, 3], count: 20 }, 'There is no room there.'],
  [{ do: 'add-hero', scene, hero: 'nobody', near: [0, 0] }, 'There is no such hero.'],
  [{ do: 'end-combat', scene }, 'Nobody is fighting here.'],
  [{ do: 'join-combat', target: 'bo' }, 'Nobody is fighting here.'],
  [{ do: 'leave-combat', target: 'bo' }, 'bo is not in the fight.'],
  [{ do: 'set-initiative', target: 'bo', initiative: 3 }, 'bo is not in the fight.'],
  [{ do: 'start-combat', scene, ambush: { leader: 'gone' } }, 'That creature is not on the table.'],
  [
    { do: 'contest', scene, first: { creature: 'bo', trial: luck }, second: { creature: 'gone', trial: luck } },
    'That creature is not on the table.',
  ],
  [{ do: 'take-gear', target: 'bo', gear: 'knife' }, 'bo has no such thing to use that way.'],
  [{ do: 'remove', target: 'gone' }, 'That creature is not on the table.'],
  [{ do: 'set-door', door: 'gone', open: true }, 'That door is not on the table.'],
])('%j is refused before it is run', (command, reason) => {
  const table = new Staged({ cast, map: { size: [4, 4] } });
  table.play({ do: 'mount', by: 'ann', target: 'horse' });
  expect(refusalOf(table.world, table.state.seats[GM_SEAT], command)).toBe(reason);
});
