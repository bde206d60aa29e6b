import { type Sentence, tellAsSeen, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { isDiagonal } from '../../geometry/grid.ts';
import { stepFeet } from '../../geometry/routes.ts';
import { listed, type Square } from '../../model/index.ts';
import { measureOf } from '../space/scene.ts';
import { isKnown } from './party-sight.ts';

/** Follows a move as the party does, which may be only a stretch of it. */
export class Watch {
  private readonly sightings: boolean[];
  private feet = 0;
  private diagonals = 0;

  constructor(
    private readonly play: Play,
    private readonly who: Combatant,
  ) {
    this.sightings = [isKnown(who)];
  }

  step(from: Square, to: Square): void {
    const isSeen = isKnown(this.who);
    if (isSeen && this.sightings.at(-1)) {
      this.feet += stepFeet(from, to, this.diagonals, 'normal', measureOf(this.play));
      this.diagonals += Number(isDiagonal(from, to));
    }
    this.sightings.push(isSeen);
  }

  /** `whole` is for those who saw all of it. */
  tell(whole: Sentence, verb: string): void {
    const { play, who, sightings, feet } = this;
    if (!sightings.includes(true) || !sightings.includes(false)) {
      tellAsSeen(play, whole, sightings[0] ? whole : null);
      return;
    }
    const parts = [
      ...(sightings[0] ? [] : ['comes into view']),
      ...(feet > 0
        ? [`${verb} ${feet} ft${sightings[0] && sightings.at(-1) ? ', out of sight for a moment' : ''}`]
        : []),
      ...(sightings.at(-1) ? [] : [feet > 0 || !sightings[0] ? 'is lost from sight' : `${verb} out of sight`]),
    ];
    tellAsSeen(play, whole, words`${who} ${listed(parts) || 'is out of sight for a moment'}.`);
  }
}
