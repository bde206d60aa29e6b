import type { Id } from '@setpiece/shared';
import { create } from 'zustand';

export type Errand = { is: 'new' } | { is: 'level-up' | 'revise' | 'shop'; hero: Id };

export const useBuilder = create<{ errand?: Errand }>(() => ({}));

/** With no errand, it closes. */
export const openBuilder = (errand?: Errand): void => useBuilder.setState({ errand });
