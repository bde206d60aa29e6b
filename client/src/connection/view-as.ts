import { campaignOf, type Id, sceneSeenBy, viewFor } from '@setpiece/shared';
import { lookThrough } from './store.ts';

/** The GM's view holds the layout of the open scene alone, so a player who is elsewhere cannot be followed. */
export const viewAs = (player: Id): void =>
  lookThrough((view) => {
    const seat = view.seats[player];
    const scene = seat && sceneSeenBy(view, seat);
    if (!seat || (scene && scene !== campaignOf(view).scene)) return undefined;
    return { seat: player, view: viewFor(view, player) };
  });
