import { sql } from 'drizzle-orm';
import { index, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { jsonText, moment } from './columns.js';
import { matches, type Clock } from './matches.js';
import { players } from './players.js';

export const TICKET_STATUSES = ['WAITING', 'SEATED', 'CANCELLED', 'EXPIRED'] as const;

/** Places in the matchmaking queue. */
export const tickets = pgTable(
  'tickets',
  {
    id: uuid('id').primaryKey(),
    playerId: uuid('player_id')
      .notNull()
      .references(() => players.id),
    /** A digest of the game, seats, options and clock: tickets that share it may share a table. */
    pool: text('pool').notNull(),
    gameId: text('game_id').notNull(),
    seats: smallint('seats').notNull(),
    options: jsonText<object>('options').notNull(),
    clock: jsonText<Clock>('clock'),
    bot: text('bot').notNull(),
    status: text('status', { enum: TICKET_STATUSES }).notNull(),
    matchId: uuid('match_id').references(() => matches.id),
    seat: smallint('seat'),
    createdAt: moment('created_at').notNull(),
    botsAt: moment('bots_at'),
    expiresAt: moment('expires_at').notNull(),
  },
  (table) => [
    uniqueIndex('tickets_waiting')
      .on(table.pool, table.playerId)
      .where(sql`${table.status} = 'WAITING'`),
    index('tickets_by_player').on(table.playerId, table.id),
  ],
);
