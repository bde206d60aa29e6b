/** Any of the GM's commands can take runners out of a chase's scene, so the chase itself looks for who has gone. */
import type { Play } from '../../engine/play.ts';
import { everyoneIn, isOfParty } from '../../engine/world.ts';
import { type Chase, type Id, PREY } from '../../model/index.ts';
import { closeChase } from './aftermath.ts';
import { catchBreath, shedChaseEffects } from './effects.ts';
import { chaseIn, creaturesAmong, isChaseScene, runnerOf, runnersOn, sidesLeft } from './record.ts';
import { callOff } from './start.ts';

/** The chase forgets them, and they shed what it gave them, unless a branch of it has taken them along. */
export function loseLeavers(play: Play, scene: Id): void {
  const before = chaseIn(play, scene);
  const isGone = (id?: Id): boolean => !!id && play.state.creatures[id]?.scene !== scene;
  const gone = before?.runners.filter(({ creature }) => isGone(creature)) ?? [];
  if (!before || gone.length === 0) return;
  const chase: Chase = {
    ...before,
    runners: before.runners.filter((runner) => !gone.includes(runner)),
    ...(isGone(before.pacesetter) && { pacesetter: undefined }),
    ...(before.phase === 'running' && isGone(before.idea?.creature) && { idea: undefined }),
  };
  play.put('chases', chase);
  for (const who of creaturesAmong(play, gone)) {
    if (isChaseScene(play, who.now.scene) && runnerOf(who) && before.phase !== 'fleeing') continue;
    shedChaseEffects(play, who);
    if (before.phase === 'caught') catchBreath(play, who);
  }
  if (chase.phase === 'fleeing' && sidesLeft(chase).length < 2) callOff(play, chase);
  if (chase.phase === 'caught' && runnersOn(play, chase, PREY).length === 0) play.remove('chases', chase.id);
}

/** Once the party or a whole side has gone elsewhere, nothing follows from an ended chase, and it would only hold up the clock. */
export function closeIfDeserted(play: Play, before: Chase): void {
  const chase = chaseIn(play, before.scene);
  if (chase?.phase !== 'ended' || everyoneIn(play, chase.scene).some(isOfParty)) return;
  const hasLostSide = chase.sides.some(({ id }) => !chase.runners.some(({ side }) => side === id));
  if (hasLostSide || creaturesAmong(play, before.runners).some(isOfParty)) closeChase(play, chase);
}
