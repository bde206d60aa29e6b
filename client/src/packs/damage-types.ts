import { campaignOf, type DamageType, damageTypesWith } from '@setpiece/shared';
import { useTable } from '../connection/index.ts';

/** The main book's, and those of the campaign's packs. */
export function useDamageTypes(): DamageType[] {
  return damageTypesWith(useTable((table) => campaignOf(table.view).packs));
}
