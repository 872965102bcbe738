import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { primaryKey, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from './columns.js';
import { PLAYER_KINDS } from './players.js';

/** What an organizer ruled. This is no projection. */
export const ratingOverrides = pgTable('rating_overrides', {
  matchId: uuid('match_id').primaryKey(),
  /** By seat. Null: the match is void. */
  ranks: smallint('ranks').array(),
});

/** The operator's word that a player's matches up to a time do not count. No projection either. */
export const ratingVoids = pgTable('rating_voids', {
  playerId: uuid('player_id').primaryKey(),
  voidedAt: moment('voided_at').notNull(),
});

/** Each seat of each match that counts. A game's matches count in the order (ended_at, match_id). */
export const ratingSteps = pgTable(
  'rating_steps',
  {
    matchId: uuid('match_id').notNull(),
    seat: smallint('seat').notNull(),
    playerId: uuid('player_id').notNull(),
    gameId: text('game_id').notNull(),
    endedAt: moment('ended_at').notNull(),
    rank: smallint('rank').notNull(),
    forfeited: boolean('forfeited').notNull(),
    /** The player's figures after the match: null until they have been worked out. */
    mu: doublePrecision('mu'),
    sigma: doublePrecision('sigma'),
    matches: integer('matches'),
    contests: integer('contests'),
    firstContestAt: moment('first_contest_at'),
    opponents: uuid('opponents').array(),
    /** The player made a move. Null beside figures: they are an earlier release's, and outdated. */
    moved: boolean('moved'),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    index('rating_steps_by_game').on(table.gameId, table.endedAt, table.matchId),
    index('rating_steps_by_player').on(table.playerId, table.gameId, table.endedAt, table.matchId),
    index('rating_steps_outdated')
      .on(table.gameId, table.endedAt, table.matchId)
      .where(sql`${table.moved} is null and ${table.mu} is not null`),
  ],
);

/** The first match from which a game's steps have yet to be worked out, or worked out again. */
export const ratingBacklogs = pgTable('rating_backlogs', {
  gameId: text('game_id').primaryKey(),
  endedAt: moment('ended_at').notNull(),
  matchId: uuid('match_id').notNull(),
});

/** Each player's latest step in each game. */
export const ratings = pgTable(
  'ratings',
  {
    playerId: uuid('player_id').notNull(),
    gameId: text('game_id').notNull(),
    kind: text('kind', { enum: PLAYER_KINDS }).notNull(),
    mu: doublePrecision('mu').notNull(),
    sigma: doublePrecision('sigma').notNull(),
    ordinal: doublePrecision('ordinal').notNull(),
    matches: integer('matches').notNull(),
    lastPlayedAt: moment('last_played_at').notNull(),
    establishedOpponents: smallint('established_opponents').notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.gameId] }),
    index('ratings_by_ordinal').on(table.gameId, table.ordinal, table.playerId),
  ],
);
