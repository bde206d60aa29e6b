import type { Id } from '@setpiece/shared';
import { useTable } from './store.ts';

/** A route of the campaign at this table. */
export const campaignPath = (route: string): string =>
  `/api/campaigns/${encodeURIComponent(useTable.getState().campaignId)}/${route}`;

export const pictureUrl = (file: Id): string => campaignPath(`pictures/${encodeURIComponent(file)}`);
