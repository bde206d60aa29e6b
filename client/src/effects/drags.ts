import { campaignOf, centreOf, type Id, type Square, spaceAt } from '@setpiece/shared';
import { useBattle } from '../battle/store.ts';
import { landing } from '../battle/tools/moves.ts';
import { PING_MS, point, useTable } from '../connection/index.ts';

const BEAT_MILLISECONDS = 100;

/** Tells the table where this browser holds a token, at most once a beat. Gives a way to stop. */
export function relayDrags(): () => void {
  let told: { token: Id; at: Square; when: number } | undefined;
  let beating: ReturnType<typeof setInterval> | undefined;

  function tell(token: Id, at: Square, released?: boolean): void {
    point({ scene: campaignOf(useTable.getState().view).scene, at: centreOf(spaceAt(at)), drag: { token, released } });
    told = released ? undefined : { token, at, when: performance.now() };
  }

  function beat(): void {
    const { tool, spot } = useBattle.getState();
    if (tool.is !== 'dragging' || !spot) return;
    const at = landing(spot.square, tool.grip);
    // Others forget a drag as they do a ping, so one that is held still is told again.
    if (!told || String(told.at) !== String(at) || performance.now() - told.when > PING_MS / 2) tell(tool.creature, at);
  }

  const unwatch = useBattle.subscribe(({ tool }, earlier) => {
    if ((tool.is === 'dragging') === (earlier.tool.is === 'dragging')) return;
    clearInterval(beating);
    if (tool.is === 'dragging') beating = setInterval(beat, BEAT_MILLISECONDS);
    // Its own square is one that all who were watching can see.
    else if (told) tell(told.token, useTable.getState().view.creatures[told.token]?.at ?? told.at, true);
  });
  return () => {
    unwatch();
    clearInterval(beating);
  };
}
