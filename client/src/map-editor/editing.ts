import { create } from 'zustand';

/** Whether the GM has the map open in the editor, in place of play. */
export const useEditing = create<{ editing: boolean }>(() => ({ editing: false }));
