import type { Peril } from '../../../../model/index.ts';

export const SEVERITIES = ['setback', 'dangerous', 'deadly'] as const;
export type Severity = (typeof SEVERITIES)[number];

type Range = readonly [least: number, most: number];

/** `d10s` are by tier. */
export const SEVERITY_TABLE: Record<Severity, { dc: Range; attack: Range; d10s: readonly number[] }> = {
  setback: { dc: [10, 11], attack: [3, 5], d10s: [1, 2, 4, 10] },
  dangerous: { dc: [12, 15], attack: [6, 8], d10s: [2, 4, 10, 18] },
  deadly: { dc: [16, 20], attack: [9, 12], d10s: [4, 10, 18, 24] },
};

export const TIER_LEVELS = ['1–4', '5–10', '11–16', '17–20'] as const;

const middleOf = ([least, most]: Range): number => Math.floor((least + most) / 2);

/** Its first save, attack and damage at that severity, each in the middle of its range. `tier` counts from 0. */
export function atSeverity(peril: Peril, severity: Severity, tier: number): Peril {
  const { dc, attack, d10s } = SEVERITY_TABLE[severity];
  const { effect } = peril;
  const save = { ability: 'dex', success: 'halves', ...effect.save, dc: middleOf(dc) } as const;
  const damage = [{ type: effect.harm?.damage?.at(-1)?.type ?? 'bludgeoning', dice: `${d10s[tier]}d10` }];
  return {
    ...peril,
    effect: {
      ...effect,
      ...(effect.attack !== undefined && { attack: middleOf(attack) }),
      ...((effect.save || effect.attack === undefined) && { save }),
      harm: { ...effect.harm, damage },
    },
  };
}
