import type { Change } from '../state.ts';
import type { Id } from '../values.ts';

/** A list, as stretches that are kept from the earlier one and items that are new. */
export type ListDelta = ({ from: number; count: number } | { add: unknown[] })[];

/** A large record that has changed in part: the lists that differ, and its other fields that do. */
export interface Amendment {
  kind: 'layouts' | 'fogs';
  id: Id;
  lists: Record<string, ListDelta>;
  /** `null` takes a field away. */
  fields: Record<string, unknown>;
}

export type ViewChange = Change | Amendment;
