import {
  type Approval,
  approvalOf,
  type Combatant,
  type HeroBuild,
  heroSheetOf,
  type Id,
  type OriginKind,
  type Review,
  type World,
} from '@setpiece/shared';

/** A build in the making, as each step sees it. */
export interface Work {
  world: World;
  /** It keeps answers that no longer fit, so that going back to a class brings them back. */
  build: HeroBuild;
  review: Review;
  /** The hero that it is to replace, if it is not a new one. */
  hero?: Combatant;
  highestLevel: number;
  change(changes: Partial<HeroBuild>): void;
  /** The same, and a draft is then saved at once. */
  save(changes?: Partial<HeroBuild>): Promise<boolean>;
}

export const approvalIn = ({ world, build, hero }: Omit<Work, 'review'>, seat: Id, kind: OriginKind): Approval =>
  approvalOf(world, seat, kind, build, hero && heroSheetOf(hero).build);

/** A blank field is one that has not been filled in. */
export const typed = (text: string): string | undefined => (text.trim() ? text : undefined);

export const anyVariety = (): number => Math.floor(Math.random() * 1_000_000);
