import type { Id, Kind } from '@setpiece/shared';
import { getTableName } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
} from 'drizzle-orm/pg-core';

/** One row, whose `only` is true. */
export const installation = pgTable('installation', {
  only: boolean('only').primaryKey().default(true),
  id: text('id').notNull(),
  hostSecret: text('host_secret').notNull(),
  /** The highest format that any release has written here. */
  format: integer('format').notNull(),
});

export const campaigns = pgTable('campaigns', {
  id: text('id').primaryKey(),
  invitation: text('invitation').notNull().unique(),
  /** It can be brought back for a while after this. */
  deletedAt: timestamp('deleted_at', { withTimezone: true }),
});

const ofCampaign = {
  campaign: text('campaign')
    .notNull()
    .references(() => campaigns.id, { onDelete: 'cascade' }),
};
const versioned = { ...ofCampaign, format: integer('format').notNull() };

/** Secrets are kept apart from records, so that no view can hold one. */
export const seatKeys = pgTable(
  'seat_keys',
  { ...ofCampaign, seat: text('seat').notNull(), secret: text('secret').notNull().unique() },
  (table) => [primaryKey({ columns: [table.campaign, table.seat] })],
);

const record = { ...versioned, kind: text('kind').notNull(), id: text('id').notNull(), body: jsonb('body').notNull() };

export const records = pgTable('records', record, (table) => [
  primaryKey({ columns: [table.campaign, table.kind, table.id] }),
]);

/** Its key orders the writers, and its command id makes a resend harmless. */
export const journal = pgTable(
  'journal',
  {
    ...ofCampaign,
    seq: integer('seq').notNull(),
    command: text('command').notNull(),
    seat: text('seat').notNull(),
    at: timestamp('at', { withTimezone: true }).notNull().defaultNow(),
    /** What another server must read again to follow this entry. */
    touched: jsonb('touched').$type<{ records: { kind: Kind; id: Id }[]; undone: Id[] }>(),
  },
  (table) => [primaryKey({ columns: [table.campaign, table.seq] }), unique().on(table.campaign, table.command)],
);

/** The part of a journal entry that is kept only while it can be undone: its deed and the earlier copies. */
export const deeds = pgTable(
  'deeds',
  { ...versioned, seq: integer('seq').notNull(), action: text('action').notNull(), body: jsonb('body').notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.seq] })],
);

export const log = pgTable(
  'log',
  {
    ...versioned,
    /** Never sent: its gaps would betray cards that a seat was not shown. */
    position: bigint('position', { mode: 'number' }).generatedAlwaysAsIdentity(),
    /** The journal entry that wrote it, or 0 for a card that came with the campaign. */
    seq: integer('seq').notNull().default(0),
    id: text('id').notNull().unique(),
    action: text('action').notNull(),
    audiences: text('audiences').array().notNull(),
    body: jsonb('body').notNull(),
    undone: boolean('undone').notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.campaign, table.position] }),
    index().on(table.campaign, table.action),
    index().on(table.campaign, table.seq),
  ],
);

export const restorePoints = pgTable(
  'restore_points',
  {
    ...ofCampaign,
    id: text('id').primaryKey(),
    name: text('name').notNull(),
    automatic: boolean('automatic').notNull(),
    at: timestamp('at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.campaign)],
);

export const restoreRecords = pgTable(
  'restore_records',
  {
    ...record,
    point: text('point')
      .notNull()
      .references(() => restorePoints.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.point, table.kind, table.id] }), index().on(table.campaign)],
);

/** All that a backup holds. A table comes after those that it refers to. */
export const TABLE_NAMES: readonly string[] = [
  installation,
  campaigns,
  seatKeys,
  records,
  journal,
  deeds,
  log,
  restorePoints,
  restoreRecords,
].map(getTableName);
