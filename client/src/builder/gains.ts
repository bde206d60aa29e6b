import { ABILITIES, type Ability, type Grant, titleOf } from '@setpiece/shared';

const short = (abilities: readonly Ability[]): string => abilities.map(titleOf).join('/');

function gainOf(grant: Grant): string | undefined {
  if (grant.count === 0) return undefined;
  if (grant.is === 'wealth') return `Wealth ${grant.count}`;
  if (grant.is === 'language') return 'A language';
  if (!('from' in grant) || grant.is === 'feature') return undefined;
  const { is, count, from } = grant;
  if (is === 'score') {
    const isFree = from.length >= ABILITIES.length - 2 && count < from.length;
    return isFree ? `+1 to ${count} of your choice` : `+1 ${short(from)}`;
  }
  const names = from.map((id) => titleOf(id) + (is === 'equipment' ? ' Equipment' : ''));
  const what = is === 'expertise' ? 'Expertise: ' : '';
  if (count >= from.length) return what + names.join(', ');
  return what + (count === 1 && from.length === 2 ? names.join(' or ') : `${count} of ${from.length} ${is} choices`);
}

/** What a background or a profession gives, in one line. */
export const gainsOf = (grants: readonly Grant[]): string => grants.flatMap((grant) => gainOf(grant) ?? []).join(' · ');
