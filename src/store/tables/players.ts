import { index, integer, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { hexBytes, moment } from './columns.js';

export const PLAYER_KINDS = ['HUMAN', 'AGENT'] as const;

export const players = pgTable('players', {
  id: uuid('id').primaryKey(),
  name: text('name').notNull(),
  kind: text('kind', { enum: PLAYER_KINDS }).notNull(),
  /** What an agent declares itself to be. */
  version: text('version'),
  createdAt: moment('created_at').notNull(),
  suspendedAt: moment('suspended_at'),
});

export const tokens = pgTable(
  'tokens',
  {
    id: uuid('id').primaryKey(),
    playerId: uuid('player_id')
      .notNull()
      .references(() => players.id),
    /** The SHA-256 of the token, which itself is never stored. */
    hash: hexBytes('hash').notNull().unique(),
    label: text('label'),
    /** With `seat`: the only place where this token is good. */
    matchId: uuid('match_id'),
    seat: smallint('seat'),
    createdAt: moment('created_at').notNull(),
    expiresAt: moment('expires_at'),
  },
  (table) => [index('tokens_by_player').on(table.playerId, table.id)],
);

/** Tokens and players whose sessions must end, numbered by `cluster.revocations`. */
export const revocations = pgTable('revocations', {
  number: integer('number').primaryKey(),
  subject: uuid('subject').notNull(),
});
