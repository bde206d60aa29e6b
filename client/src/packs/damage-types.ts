import { campaignOf, DAMAGE_TYPES, type DamageType, type PackId } from '@setpiece/shared';
import { useTable } from '../connection/index.ts';

const BROUGHT_BY: Partial<Record<DamageType, PackId>> = { necrotic: 'wasteland', radiation: 'wasteland' };

/** The main book's, and those of the campaign's packs. */
export function useDamageTypes(): DamageType[] {
  const packs = useTable((table) => campaignOf(table.view).packs);
  return DAMAGE_TYPES.filter((type) => !BROUGHT_BY[type] || packs?.includes(BROUGHT_BY[type]));
}
