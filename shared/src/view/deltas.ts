import { dequal } from 'dequal/lite';
import {
  type Amendment,
  applyChanges,
  type Change,
  changesOf,
  KINDS,
  type Kind,
  type ListDelta,
  type State,
  type ViewChange,
} from '../model/index.ts';

const spellings = new WeakMap<object, string>();

/** Items are matched by value, since matching by identity would tell what had been rebuilt alike. */
function spellingOf(item: object): string {
  const spelling = spellings.get(item) ?? JSON.stringify(item);
  spellings.set(item, spelling);
  return spelling;
}

const isObject = (item: unknown): item is object => typeof item === 'object' && item !== null;

function deltaBetween(before: readonly unknown[], after: readonly unknown[]): ListDelta {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && dequal(before[head], after[head])) head++;
  while (head + tail < shortest && dequal(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const places = new Map<string, number>();
  for (let place = head; place < before.length - tail; place++) {
    const item = before[place];
    if (isObject(item)) places.set(spellingOf(item), place);
  }
  const delta: ListDelta = head > 0 ? [{ from: 0, count: head }] : [];
  for (const item of after.slice(head, after.length - tail)) {
    const [from, last] = [isObject(item) ? places.get(spellingOf(item)) : undefined, delta.at(-1)];
    if (from === undefined && last && 'add' in last) last.add.push(item);
    else if (from === undefined) delta.push({ add: [item] });
    else if (last && 'from' in last && last.from + last.count === from) last.count++;
    else delta.push({ from, count: 1 });
  }
  return tail > 0 ? [...delta, { from: before.length - tail, count: tail }] : delta;
}

type Fields = Record<string, unknown>;

function amendmentOf({ kind, id }: Pick<Amendment, 'kind' | 'id'>, before: Fields, after: Fields): Amendment {
  const amendment: Amendment = { kind, id, lists: {}, fields: {} };
  for (const field of Object.keys({ ...before, ...after }).sort()) {
    const [was, is] = [before[field], after[field]];
    if (dequal(was, is)) continue;
    if (Array.isArray(was) && Array.isArray(is)) amendment.lists[field] = deltaBetween(was, is);
    else amendment.fields[field] = is ?? null;
  }
  return amendment;
}

function amending(from: State, change: Change): ViewChange {
  if (change.kind !== 'layouts' && change.kind !== 'fogs') return change;
  const before = from[change.kind][change.id];
  return before && change.record ? amendmentOf(change, before, change.record) : change;
}

/**
 * What turns each view into its successor. A step that uncovers three walls sends those three, and not the whole map.
 * Views that share their records are compared once, and share their changes.
 */
export function changesToViews(pairs: readonly (readonly [from: State, to: State])[]): ViewChange[][] {
  const all: ViewChange[][] = [];
  const lastOf = new Map<Kind, { from: object; to: object; changes: ViewChange[] }>();
  for (const [from, to] of pairs) {
    const twin = all[pairs.findIndex((pair) => pair[0] === from && pair[1] === to)];
    const changes = twin ?? [];
    all.push(changes);
    for (const kind of twin ? [] : KINDS) {
      if (from[kind] === to[kind]) continue;
      let last = lastOf.get(kind);
      if (last?.from !== from[kind] || last.to !== to[kind]) {
        last = { from: from[kind], to: to[kind], changes: changesOf(kind, from, to).map((one) => amending(from, one)) };
        lastOf.set(kind, last);
      }
      for (const change of last.changes) changes.push(change);
    }
  }
  return all;
}

export const viewChangesBetween = (from: State, to: State): ViewChange[] => changesToViews([[from, to]]).flat();

function amended(view: State, { kind, id, lists, fields }: Amendment): Change {
  const record: Fields = { ...view[kind][id], ...fields };
  for (const [field, value] of Object.entries(fields)) if (value === null) delete record[field];
  for (const [field, delta] of Object.entries(lists)) {
    const before = record[field] as unknown[];
    record[field] = delta.flatMap((part) =>
      'add' in part ? part.add : before.slice(part.from, part.from + part.count),
    );
  }
  return { kind, id, record } as Change;
}

export const applyViewChanges = (view: State, changes: readonly ViewChange[]): State =>
  applyChanges(
    view,
    changes.map((change) => ('lists' in change ? amended(view, change) : change)),
  );
