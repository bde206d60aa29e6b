import { type Combatant, statBlockOf } from '../engine/world.ts';
import type { StatBlock } from '../model/index.ts';

/** How a creature weighs its choices. 1 is ordinary for each. */
export interface Temper {
  /** Harm to itself, against harm to others. */
  caution: number;
  melee: number;
  ranged: number;
  /** Finishing off the wounded. */
  bloodlust: number;
  /** Helping allies, and hindering opponents. */
  support: number;
  /** Staying out of sight between attacks. */
  stealth: number;
}

const ORDINARY: Temper = { caution: 1, melee: 1, ranged: 1, bloodlust: 1, support: 1, stealth: 1 };

const BY_ROLE: Record<StatBlock['roles'][number], Partial<Temper>> = {
  fodder: { caution: 0.7 },
  hulk: { caution: 0.4 },
  killer: { bloodlust: 2 },
  leader: { caution: 1.5, support: 1.5 },
  loner: {},
  melee: { melee: 1.4, caution: 0.6 },
  ranged: { ranged: 1.4, caution: 1.2 },
  shadow: { caution: 1.3, stealth: 2 },
  support: { caution: 1.3, support: 1.6 },
  tank: { caution: 0.3 },
};

export const rolesOf = (who: Combatant): StatBlock['roles'] => statBlockOf(who)?.roles ?? [];

export function temperOf(who: Combatant): Temper {
  const temper = { ...ORDINARY };
  for (const role of rolesOf(who))
    for (const [trait, weight] of Object.entries(BY_ROLE[role])) temper[trait as keyof Temper] *= weight;
  return temper;
}
