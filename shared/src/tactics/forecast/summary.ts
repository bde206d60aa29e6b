import { type Bout, FATES, type Fate } from './bout.ts';

/** A share of the bouts, with the range in which the true chance lies 19 times out of 20. */
export interface Estimate {
  chance: number;
  low: number;
  high: number;
}

const Z_95 = 1.96;

/** Wilson's interval, which stays honest when something happened never or always. */
export function estimate(count: number, of: number): Estimate {
  const [chance, spread] = [count / of, Z_95 ** 2 / of];
  const middle = (chance + spread / 2) / (1 + spread);
  const margin = (Z_95 * Math.sqrt((chance * (1 - chance)) / of + spread / (4 * of))) / (1 + spread);
  return { chance, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

export interface Summary {
  bouts: number;
  results: Record<Bout['result'], Estimate>;
  /** From the first round to the last that any bout reached: how many ended in it, by result. */
  lengths: Record<Bout['result'], number>[];
  /** The median, and what the middle four bouts in five lie between. */
  rounds: { usual: number; short: number; long: number };
  /** In the order of the cast. `down` is dropping or dying. */
  fates: (Record<Fate, number> & { down: Estimate; dies: Estimate })[];
  /** That it happens to at least one of those who were singled out. */
  anyDown: Estimate;
  anyDead: Estimate;
}

const isDown = (fate: Fate | undefined): boolean => fate === 'dropped' || fate === 'dead';

/** For one bout or more. `isOwn` picks the party out of the cast. */
export function summarize(bouts: readonly Bout[], isOwn: readonly boolean[]): Summary {
  const count = (matches: (bout: Bout) => boolean): number => bouts.filter(matches).length;
  const share = (matches: (bout: Bout) => boolean): Estimate => estimate(count(matches), bouts.length);
  const byResult = <T>(figure: (result: Bout['result']) => T): Record<Bout['result'], T> => ({
    won: figure('won'),
    lost: figure('lost'),
    undecided: figure('undecided'),
  });
  const rounds = bouts.map((bout) => bout.rounds).sort((a, b) => a - b);
  const quantile = (part: number): number => rounds[Math.round((rounds.length - 1) * part)] ?? 0;
  return {
    bouts: bouts.length,
    results: byResult((result) => share((bout) => bout.result === result)),
    lengths: Array.from({ length: quantile(1) }, (_, index) =>
      byResult((result) => count((bout) => bout.result === result && bout.rounds === index + 1)),
    ),
    rounds: { usual: quantile(0.5), short: quantile(0.1), long: quantile(0.9) },
    fates: isOwn.map((_, place) => ({
      ...(Object.fromEntries(FATES.map((fate) => [fate, share(({ fates }) => fates[place] === fate).chance])) as Record<
        Fate,
        number
      >),
      down: share(({ fates }) => isDown(fates[place])),
      dies: share(({ fates }) => fates[place] === 'dead'),
    })),
    anyDown: share(({ fates }) => fates.some((fate, place) => isOwn[place] && isDown(fate))),
    anyDead: share(({ fates }) => fates.some((fate, place) => isOwn[place] && fate === 'dead')),
  };
}
