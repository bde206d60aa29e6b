import type { Id } from '@setpiece/shared';
import { routeOf } from './http.ts';
import { useTable } from './store.ts';

/** A route of the campaign at this table. */
export const campaignPath = (route: string): string => routeOf(useTable.getState().campaignId, route);

/** Where the tiles of a map's picture are. */
export const pictureUrl = (file: Id): string => campaignPath(`maps/${encodeURIComponent(file)}`);
