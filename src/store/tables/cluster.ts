import { boolean, integer, pgTable } from 'drizzle-orm/pg-core';
import { moment } from './columns.js';

/** One row, shared by all nodes. */
export const cluster = pgTable('cluster', {
  only: boolean('only').primaryKey().default(true),
  /** When a node last showed that it was up. */
  beatAt: moment('beat_at').notNull(),
  outages: integer('outages').notNull().default(0),
  revocations: integer('revocations').notNull().default(0),
});

/** Spans in which no node was up. No clock runs during one. */
export const outages = pgTable('outages', {
  number: integer('number').primaryKey(),
  startedAt: moment('started_at').notNull(),
  endedAt: moment('ended_at').notNull(),
});
