import { and, desc, eq, exists, lt, or, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { matchColumns, withSeats, type Match, type Status } from '../matches/match.js';
import { requireGame } from '../matches/seating.js';
import { playerIdOf, type Caller } from '../players/caller.js';
import type { Db } from '../store/database.js';
import { matches, seats } from '../store/tables/matches.js';
import { ID_PATTERN } from '../support/ids.js';
import { readCursor, toPage, type Page, type PageRequest } from '../support/paging.js';

export interface MatchFilter {
  game?: string | undefined;
  status?: Status | undefined;
  player?: string | undefined;
  invited?: string | undefined;
  joinable?: boolean | undefined;
}

function hasSeat(db: Db, ...conditions: SQL[]): SQL {
  const inMatch = and(eq(seats.matchId, matches.id), ...conditions);
  return exists(db.select({ seat: seats.seat }).from(seats).where(inMatch));
}

function visibleTo(db: Db, caller: Caller): SQL | undefined {
  const me = playerIdOf(caller);
  const isPublic = eq(matches.visibility, 'PUBLIC');
  if (me === null) return isPublic;
  return or(isPublic, eq(matches.createdBy, me), hasSeat(db, eq(seats.playerId, me)));
}

function conditions(db: Db, filter: MatchFilter): (SQL | undefined)[] {
  const { game, status, player, invited, joinable } = filter;
  const seated = (id: string, kind: 'PLAYER' | 'INVITE') =>
    hasSeat(db, eq(seats.playerId, id), eq(seats.kind, kind));
  return [
    game === undefined ? undefined : eq(matches.gameId, requireGame(game).id),
    status && eq(matches.status, status),
    player === undefined ? undefined : seated(player, 'PLAYER'),
    invited === undefined ? undefined : and(eq(matches.status, 'OPEN'), seated(invited, 'INVITE')),
    joinable ? and(eq(matches.status, 'OPEN'), hasSeat(db, eq(seats.kind, 'OPEN'))) : undefined,
  ];
}

/** The matches that a caller may see, newest first. */
export async function searchMatches(
  db: Db,
  caller: Caller,
  filter: MatchFilter,
  { first, after }: PageRequest,
): Promise<Page<Match>> {
  const older =
    after === undefined
      ? undefined
      : lt(matches.id, readCursor(after, z.string().regex(ID_PATTERN)));
  const rows = await db
    .select(matchColumns)
    .from(matches)
    .where(and(visibleTo(db, caller), older, ...conditions(db, filter)))
    .orderBy(desc(matches.id))
    .limit(first + 1);
  const page = toPage(rows, first, ({ id }) => id);
  return { ...page, items: await withSeats(db, page.items) };
}
