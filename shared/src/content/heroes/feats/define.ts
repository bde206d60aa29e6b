import type { Feat } from '../../../engine/careers.ts';
import type { Attack } from '../../../engine/features/facts.ts';
import type { Figure } from '../../../engine/features/feature.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { Weapon } from '../../../model/index.ts';
import { type Carried, isNatural, weaponsOf } from '../../../rules/gear/gear.ts';
import { feat } from '../define.ts';

type Maker = (name: string, summary: string, details: NonNullable<Parameters<typeof feat>[3]>) => Feat;

/** Most feats are known from one unofficial source alone, so the few others say `unconfirmed: false`. */
const ranked =
  (rank: Feat['rank']): Maker =>
  (name, summary, details) =>
    feat(rank, name, summary, { unconfirmed: true, ...details });

export const minor = ranked('minor');
export const major = ranked('major');

export const figure = (label: string, value: number, max = 100, min = 0): Figure => ({ label, value, min, max });

export const inHand = (who: Combatant): Carried<Weapon>[] =>
  weaponsOf(who).filter(({ gear, item }) => gear.hands > 0 && !isNatural(item));

export const isGun = ({ is, kind, damageType }: Attack['weapon']): boolean =>
  is === 'weapon' && kind === 'ranged' && damageType === 'ballistic';

export const gunsInHand = (who: Combatant): Carried<Weapon>[] => inHand(who).filter(({ item }) => isGun(item));

export const asOption = ({ gear, item }: Carried): { id: string; label: string } => ({ id: gear.id, label: item.name });
