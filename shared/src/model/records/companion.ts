import type { Id } from '../values.ts';

const SUFFIX = ':companion';

/** A hero has at most one companion, so its id says whose it is, even where only a seat is at hand. */
export const companionId = (hero: Id): Id => `${hero}${SUFFIX}`;

/** For a companion, its hero's id. For anyone else, their own. */
export const principalId = (id: Id): Id => (id.endsWith(SUFFIX) ? id.slice(0, -SUFFIX.length) : id);
