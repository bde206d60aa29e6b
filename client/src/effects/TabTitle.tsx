import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Call } from './calls.ts';

export const useCall = create<{ call?: Call }>(() => ({}));

export function TabTitle({ campaign }: { campaign: string }): ReactElement {
  const { call } = useCall();
  return <title>{`${call ? `${call} · ` : ''}${campaign} · Setpiece`}</title>;
}
