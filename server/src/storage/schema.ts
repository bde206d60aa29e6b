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

export const records = pgTable(
  'records',
  { ...versioned, kind: text('kind').notNull(), id: text('id').notNull(), body: jsonb('body').notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.kind, table.id] })],
);

/** Its key orders the writers, and its command id makes a resend harmless. */
export const journal = pgTable(
  'journal',
  {
    ...ofCampaign,
    seq: integer('seq').notNull(),
    command: text('command').notNull(),
    seat: text('seat').notNull(),
    at: timestamp('at', { withTimezone: true }).notNull().defaultNow(),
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
    id: text('id').notNull().unique(),
    action: text('action').notNull(),
    audiences: text('audiences').array().notNull(),
    body: jsonb('body').notNull(),
    undone: boolean('undone').notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.campaign, table.position] }), index().on(table.campaign, table.action)],
);
