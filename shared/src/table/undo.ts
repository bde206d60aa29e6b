import { contentOf } from '../content/packs/index.ts';
import { maybeCombatant, required } from '../engine/world.ts';
import {
  applyChanges,
  type Change,
  type CommandOf,
  type Confirm,
  type Id,
  type PastDeed,
  type State,
} from '../model/index.ts';
import { withLaterExploring } from '../rules/sight/fog.ts';
import { hasNoMap } from '../rules/space/battlefield.ts';
import { inTheWayOf } from '../rules/space/placing.ts';
import { spaceOf } from '../rules/space/scene.ts';

const keyOf = ({ kind, id }: Change): string => `${kind}/${id}`;

/** What a run of deeds changed, and which records it brought into being or took out of it. */
class Footprint {
  readonly touched = new Set<string>();
  private readonly cameOrWent = new Set<string>();
  private text = '';

  constructor(private readonly state: State) {}

  add({ before }: PastDeed): this {
    for (const change of before) {
      const now = this.state[change.kind][change.id];
      this.touched.add(keyOf(change));
      if (!change.record || !now) this.cameOrWent.add(JSON.stringify(change.id));
      this.text += JSON.stringify([change.record, now]);
    }
    return this;
  }

  /** They changed the same record, or one of them refers to a record that the other made or removed. */
  meets(other: Footprint): boolean {
    const refersTo = (a: Footprint, b: Footprint): boolean => [...b.cameOrWent].some((id) => a.text.includes(id));
    return [...other.touched].some((key) => this.touched.has(key)) || refersTo(this, other) || refersTo(other, this);
  }
}

const without = (state: State, deeds: readonly PastDeed[]): State =>
  applyChanges(
    state,
    deeds.toReversed().flatMap(({ before }) => before),
  );

/** Who stands where this creature does, though they cannot share a space. */
function crowding(state: State, id: Id): Id[] {
  const who = maybeCombatant({ state, content: contentOf(state) }, id);
  if (!who || who.now.status === 'dead' || hasNoMap(who)) return [];
  return inTheWayOf(who, spaceOf(who)).map((other) => other.id);
}

/** A later deed that left a creature where undoing these would put another. */
function inTheWay(state: State, history: readonly PastDeed[], undoing: readonly PastDeed[]): PastDeed | undefined {
  const rewound = without(state, undoing);
  const restored = undoing.flatMap(({ before }) =>
    before.flatMap(({ kind, id }) => (kind === 'creatures' || kind === 'sheets' ? [id] : [])),
  );
  const clashes = [...new Set(restored)].flatMap((id) => crowding(rewound, id).map((other) => ({ id, other })));
  return history
    .slice(history.findIndex((deed) => undoing.includes(deed)))
    .filter((deed) => !undoing.includes(deed))
    .findLast((deed) =>
      clashes.some(({ id, other }) => {
        const isOwn = deed.before.some((change) => change.id === other);
        return isOwn && !crowding(without(rewound, [deed]), id).includes(other);
      }),
    );
}

/** The action's own deeds, and every later action that stands on them. */
function deedsToUndo(state: State, history: readonly PastDeed[], action: Id): PastDeed[] {
  // A paused command will run again from its start, so nothing may change beneath it.
  const actions = new Set([action, ...Object.keys(state.pauses)]);
  for (;;) {
    const undoing = history.filter((deed) => actions.has(deed.action));
    const footprint = new Footprint(state);
    const dependent =
      history.find((deed) => {
        if (!actions.has(deed.action))
          return footprint.touched.size > 0 && footprint.meets(new Footprint(state).add(deed));
        footprint.add(deed);
        return false;
      }) ?? inTheWay(state, history, undoing);
    if (!dependent) return undoing;
    actions.add(dependent.action);
  }
}

export interface Rewound {
  is: 'rewound';
  state: State;
  /** The action's last deed, which holds its whole tape. */
  deed: PastDeed;
  undone: Id[];
}

export function rewind(
  state: State,
  history: readonly PastDeed[],
  { action, confirmed = [] }: CommandOf<'undo' | 'overrule'>,
): Rewound | Confirm {
  const tooOld = 'That action is already undone, or too far back to undo.';
  const deed = required(
    history.findLast((past) => past.action === action),
    tooOld,
  );
  // An action whose first entry has left the history could be restored only to its pause.
  const first = history.find((past) => past.action === action);
  required(first?.before.some(({ kind, record }) => kind === 'pauses' && record) ? undefined : first, tooOld);

  const deeds = deedsToUndo(state, history, action);
  const labels = new Map(deeds.map((past) => [past.action, past.label]));
  const also = [...labels].filter(([id]) => id !== action).map(([id, label]) => ({ action: id, label }));
  if (also.some((later) => !confirmed.includes(later.action))) return { is: 'confirm', also };
  return {
    is: 'rewound',
    state: withLaterExploring(state, without(state, deeds), deeds),
    deed,
    undone: [...labels.keys()],
  };
}
