import { encounterIn, type Id, inScene, isSameSlot, promptsIn } from '@setpiece/shared';
import { isOwn } from '../battle/tools/situation.ts';
import type { Situation } from '../battle/tools/tool.ts';

export type Call = 'Waiting for you' | 'Your turn' | 'You are next';

/** What the table wants of this seat. A player is next among those whom the party knows of. */
export function callFor({ world, scene, seat }: Pick<Situation, 'world' | 'scene' | 'seat'>): Call | undefined {
  const isMine = (creature: Id): boolean => isOwn(world.state, seat, creature);
  const isAsked = promptsIn(world, scene.id).some(({ questions }) =>
    questions.some(({ answer, forGm, creature }) => !answer && (forGm ? seat.role === 'gm' : isMine(creature))),
  );
  const owesRoll = inScene(world.state.requests, scene.id).some(({ asked }) =>
    asked.some(({ creature, result }) => !result && isMine(creature)),
  );
  if (isAsked || owesRoll) return 'Waiting for you';

  const encounter = encounterIn(world, scene.id);
  if (encounter?.phase !== 'fighting') return undefined;
  const { order, turn, nth, taken } = encounter;
  if (turn && isMine(turn)) return 'Your turn';
  const now = turn ? { creature: turn, nth } : taken.at(-1);
  const place = order.findIndex((slot) => isSameSlot(slot, now));
  const next = [...order.slice(place + 1), ...order].find(
    ({ creature }) => world.state.creatures[creature]?.status !== 'dead',
  );
  return next && isMine(next.creature) ? 'You are next' : undefined;
}
