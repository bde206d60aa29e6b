import { sum } from '../engine/dice.ts';
import { type DiceCard, type DiceSource, LIMITS } from '../model/index.ts';

export type FreeRoll = Pick<DiceCard, 'notation' | 'label' | 'parts' | 'total'>;

const PART = String.raw`(?:\d*d(?:\d+|%)(?:(?:kh|kl|dh|dl|k)\d*)?|\d+)`;
const ROLL = new RegExp(
  String.raw`^([+-]?\s*${PART}(?:\s*[+-]\s*${PART})*)(?:\s+#?\s*((?!x\s*\d)[^\s+*/×\d-].*)|\s*#\s*(.*))?$`,
  'is',
);
const PARTS = /([+-]?)(?:(\d*)d(\d+|%)(?:(kh|kl|dh|dl|k)(\d*))?|(\d+))/g;

const LARGEST_NUMBER = 1_000_000;

const NOTATION_HELP = 'Try /roll 2d6+3, /roll 2d20kh1 for advantage, or /roll 4d6dl1.';

/** Which of the sorted faces count: keep or drop, the highest or the lowest. */
function keptOf(faces: readonly number[], rule: string | undefined, count: number): Set<number> {
  const lowFirst = [...faces.keys()].sort((a, b) => (faces[a] ?? 0) - (faces[b] ?? 0));
  if (!rule) return new Set(lowFirst);
  const ordered = rule.endsWith('l') ? lowFirst : lowFirst.toReversed();
  return new Set(rule.startsWith('k') ? ordered.slice(0, count) : ordered.slice(count));
}

/** Rolls "2d6+3 for damage". Gives the reason, as text, when it cannot. */
export function rollNotation(text: string, dice: DiceSource): FreeRoll | string {
  const [, written, label, comment] = ROLL.exec(text.replaceAll('−', '-')) ?? [];
  if (!written) return `That is not a roll. ${NOTATION_HELP}`;
  const notation = written.replace(/\s/g, '').toLowerCase();
  const terms = [...notation.matchAll(PARTS)].map(([all, sign, count, sides, rule, amount, flat]) => ({
    text: all.replace(/^[+-]/, ''),
    sign: sign === '-' ? -1 : 1,
    count: sides ? Number(count || 1) : 0,
    sides: sides === '%' ? 100 : Number(sides ?? 1),
    rule,
    amount: Number(amount || 1),
    flat: Number(flat ?? 0),
  }));
  if (sum(terms.map(({ count }) => count)) > LIMITS.diceInRoll) return `A roll has at most ${LIMITS.diceInRoll} dice.`;
  if (terms.some(({ sides }) => sides < 1 || sides > LIMITS.dieSides))
    return `A die has from 1 to ${LIMITS.dieSides} sides.`;
  if (terms.some(({ flat }) => flat > LARGEST_NUMBER)) return 'A number in a roll is at most a million.';
  const parts = terms.map(({ text, sign, count, sides, rule, amount, flat }) => {
    const rolled = Array.from({ length: count }, () => dice(sides));
    const kept = keptOf(rolled, rule, amount);
    const faces = rolled.map((face, index) => ({ face, kept: kept.has(index) }));
    return { text, faces, value: sign * (flat + sum(faces.map((die) => (die.kept ? die.face : 0)))) || 0 };
  });
  return { notation, label: label || comment || undefined, parts, total: sum(parts.map(({ value }) => value)) };
}
