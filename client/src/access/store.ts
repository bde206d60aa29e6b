import { create } from 'zustand';

type Aid = 'surroundings' | 'keys';

export const useAid = create<{ open?: Aid }>(() => ({}));

export const openAid = (open: Aid | undefined): void => useAid.setState({ open });
