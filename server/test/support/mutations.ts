import fc from 'fast-check';

/** FUZZ_SEED tries other inputs than the usual ones, and FUZZ_TIMES that many times as many. */
export const SEED = Number(process.env.FUZZ_SEED ?? 1);
export const seededRuns = (runs: number) => ({ seed: SEED, numRuns: runs * Number(process.env.FUZZ_TIMES ?? 1) });

const pathsIn = (value): string[][] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
    : [];

const AWKWARD = [undefined, null, 0, -1, 0.5, 1e308, 2 ** 31, '', '\0', '\ud800', '__proto__', 'constructor', [], {}];

/** Copies of a JSON value in which one part, at any depth, is replaced or removed. */
export function mutationsOf<T>(value: T) {
  const replacement = fc.oneof(fc.constantFrom(...AWKWARD), fc.jsonValue({ maxDepth: 1 }));
  return fc.tuple(fc.constantFrom(...pathsIn(value)), replacement).map(([path, other]) => {
    const copy = structuredClone(value);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = other;
    return copy;
  });
}
