import { z } from 'zod';
import { Command } from '../commands/command.ts';
import type { State } from '../state.ts';
import { Id, Name, Point } from '../values.ts';
import type { ViewChange } from './amendment.ts';
import type { Card } from './event.ts';
import type { Confirm, Refused } from './outcome.ts';

export const HOSTING_LIMITS = {
  /** A larger message drops its connection. */
  messageBytes: 256 * 1024,
  /** For each seat, unless the host sets another rate. It may run ahead by `burstSeconds` of that. */
  messagesPerSecond: 50,
  burstSeconds: 10,
  /** Over HTTP in `seconds`: from a seat, a link or the host, and from an address that shows none of those. */
  requests: { seconds: 10, reads: 1000, writes: 100, strangers: 100 },
  tabs: 20,
  restorePoints: 50,
  daysAfterDeleting: 30,
  /** For each campaign, tiles and all, unless the host sets another size. */
  pictureMegabytes: 4096,
  pictures: 5000,
  daysForUnusedPictures: 7,
  uploadsAtOnce: 3,
  exportsAtOnce: 2,
  /** A campaign that is full of pictures must still fit. */
  importBytes: 5 * 2 ** 30,
  unpackedBytes: 8 * 2 ** 30,
  archiveFiles: 10_000,
  rowBytes: 16 * 2 ** 20,
} as const;

/** Why a seat is dismissed, or refused. */
export const CAMPAIGN_DELETED = `This campaign was deleted. Its GM or the host can bring it back for ${HOSTING_LIMITS.daysAfterDeleting} days after that.`;

/** The sender makes up the id, and keeps it when it resends. Records that the command creates are named after it. */
export const Envelope = z.strictObject({
  id: z
    .string()
    .regex(/^[\w-]{8,40}$/, 'is not a command id')
    .pipe(Id),
  command: Command,
});
export type Envelope = z.infer<typeof Envelope>;

export type Reply = { is: 'done' } | Refused | Confirm;

export interface LogEntry {
  /** Random, so that no gap betrays an entry that the seat was not shown. */
  id: string;
  action: Id;
  card: Card;
  undone: boolean;
}

/** Oldest first. */
export interface LogPage {
  entries: LogEntry[];
  hasEarlier: boolean;
}

/** Sent on every connection. It replaces all that the client held. */
export interface Snapshot {
  seat: Id;
  view: State;
  log: LogPage;
  /** The seats that are connected. */
  present: Id[];
}

/** Never sent empty: that would tell a player that something happened. */
export interface Update {
  changes: ViewChange[];
  log: LogEntry[];
  /** Undone actions of which this seat has seen a card. */
  undone: Id[];
}

/** With `look`, which is the GM's alone, everyone's view of that scene goes there. */
export const Ping = z.strictObject({
  scene: Id,
  at: Point,
  look: z.boolean().optional(),
  /** It is no ping, but the top left square at which a token is being held, until it is `released`. */
  drag: z.strictObject({ token: Id, released: z.boolean().optional() }).optional(),
});
export type Ping = z.infer<typeof Ping>;

export const Handshake = z.object({ campaign: Id });

export interface ServerMessages {
  snapshot: (snapshot: Snapshot) => void;
  update: (update: Update) => void;
  presence: (present: Id[]) => void;
  pinged: (ping: Ping & { seat: Id }) => void;
  /** The seat is gone. The server hangs up, and would refuse another connection. */
  dismissed: (reason: string) => void;
}

export interface ClientMessages {
  /** The reply follows the update that the command caused. */
  command: (envelope: Envelope, reply: (reply: Reply) => void) => void;
  point: (ping: Ping) => void;
  /** The page of the log before this entry. */
  history: (before: string, reply: (page: LogPage) => void) => void;
}

export const NewCampaign = z.union([z.strictObject({ name: Name }), z.strictObject({ sample: z.literal(true) })]);
export type NewCampaign = z.infer<typeof NewCampaign>;

export const JoinRequest = z.strictObject({ name: Name });

export interface CampaignSummary {
  id: Id;
  name: string;
  players: number;
  /** ISO 8601. */
  playedAt: string;
  /** For a deleted campaign, when it goes for good. */
  keptUntil?: string;
}

export const NewRestorePoint = z.strictObject({ name: Name });

export interface RestorePoint {
  id: Id;
  name: string;
  /** ISO 8601. */
  at: string;
  /** Left by going back to another. */
  automatic: boolean;
}

export interface InvitationDetails {
  campaign: Id;
  name: string;
  /** This browser already has a seat there. */
  seated: boolean;
}

export interface Links {
  /** Opens this seat on another device. For the GM it is the GM's link. */
  personal: string;
  /** For the GM alone. */
  invitation?: string;
  /** For the GM alone: every player's personal link, by seat, for a player who lost theirs. */
  players?: Record<Id, string>;
  /** Nobody on another machine can follow these links. */
  loopbackOnly: boolean;
}

/** The body of every HTTP refusal. */
export interface Problem {
  error: string;
}
