import type { World } from '../engine/world.ts';
import type { Id } from '../model/index.ts';
import { Matchups } from './matchups.ts';
import { Survey } from './survey.ts';

/** All that planning has worked out about one scene. A forecast shares one among its fights, which is what makes it quick. */
export class Tactician {
  readonly survey: Survey;
  readonly matchups = new Matchups();
  /** What features, chase options and shots from vehicles turned out to be worth, by their circumstances. */
  readonly appraisals = new Map<string, number>();
  /** How often a kind of use that has never done any good has been tried out. */
  readonly letdowns = new Map<string, number>();

  /** With `seeks`, a creature that knows of no opponent heads for the nearest, so that every fight comes to an end. */
  constructor(
    world: World,
    scene: Id,
    readonly seeks = false,
  ) {
    this.survey = new Survey(world, scene);
  }
}
