/** What a seat keeps from one hero to the next: its dice, and the GM's word on origins of its own. */
import type { World } from '../../engine/world.ts';
import {
  type BuildDice,
  CustomOrigin,
  type Draft,
  GM_SEAT,
  type HeroBuild,
  type Id,
  ORIGIN_KINDS,
  type OriginKind,
} from '../../model/index.ts';
import { given, type Refusal } from '../rule.ts';
import { blankBuild } from './build.ts';

/** What is left of a draft once its hero is finished or given up. */
export function idleDraft({ state }: World, seat: Id, dice: BuildDice | undefined): Draft | undefined {
  const proposals = state.drafts[seat]?.proposals;
  if (seat === GM_SEAT || (!dice && !proposals)) return undefined;
  return { id: seat, build: { ...blankBuild(), ...given({ dice }) }, idle: true, ...given({ proposals }) };
}

/** Parsing trims its words and orders its fields, so one that is being typed compares with one that was stored. */
const asStored = (origin: CustomOrigin): string => JSON.stringify(CustomOrigin.safeParse(origin).data ?? origin);

export const isSameOrigin = (one: CustomOrigin, other: HeroBuild[OriginKind]): boolean =>
  typeof other === 'object' && asStored(one) === asStored(other);

export type Approval = 'needless' | 'unasked' | 'waiting' | 'approved' | 'refused';

/** `before` is the build that this one replaces, whose origins have been approved already. */
export function approvalOf(world: World, seat: Id, kind: OriginKind, build: HeroBuild, before?: HeroBuild): Approval {
  const origin = build[kind];
  if (typeof origin !== 'object' || seat === GM_SEAT) return 'needless';
  if (isSameOrigin(origin, before?.[kind])) return 'approved';
  const proposal = world.state.drafts[seat]?.proposals?.[kind];
  if (!proposal || !isSameOrigin(origin, proposal.origin)) return 'unasked';
  if (proposal.approved === undefined) return 'waiting';
  return proposal.approved ? 'approved' : 'refused';
}

export function approvalFault(approval: Approval, kind: OriginKind): Refusal {
  if (approval === 'unasked') return `A ${kind} of your own needs the GM’s approval.`;
  if (approval === 'waiting') return `Your ${kind} is waiting for the GM. To play now, take one of the book’s.`;
  return approval === 'refused' ? `The GM has refused your ${kind}. Change it, or take one of the book’s.` : undefined;
}

export const unapproved = (world: World, seat: Id, build: HeroBuild, before?: HeroBuild): Refusal =>
  ORIGIN_KINDS.map((kind) => approvalFault(approvalOf(world, seat, kind, build, before), kind)).find(Boolean);

export interface Proposed {
  seat: Id;
  kind: OriginKind;
  origin: CustomOrigin;
}

/** Those that the GM has still to answer. */
export const proposalsIn = ({ state }: World): Proposed[] =>
  Object.values(state.drafts).flatMap(({ id: seat, proposals }) =>
    ORIGIN_KINDS.flatMap((kind) => {
      const proposal = proposals?.[kind];
      return proposal && proposal.approved === undefined ? { seat, kind, origin: proposal.origin } : [];
    }),
  );
