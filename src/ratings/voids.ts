import { eq, getTableColumns, gt, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../store/database.js';
import { players } from '../store/tables/players.js';
import { ratingVoids } from '../store/tables/ratings.js';
import { ID_PATTERN } from '../support/ids.js';
import { readCursor, toPage, type PageRequest } from '../support/paging.js';
import { recount } from './backlog.js';
import { lockRatings } from './steps.js';

const voidKey = z.tuple([z.string().regex(ID_PATTERN)]);

function playedBy(playerId: string): SQL {
  return sql`matches.id in (select match_id from seats where player_id = ${playerId})`;
}

/** Voids the rated matches that a player started up to a time, or with null counts them again. */
export function setVoided(db: Db, playerId: string, voidedAt: Date | null): Promise<void> {
  return db.transaction(async (tx) => {
    await lockRatings(tx);
    await tx.delete(ratingVoids).where(eq(ratingVoids.playerId, playerId));
    if (voidedAt) await tx.insert(ratingVoids).values({ playerId, voidedAt });
    await recount(tx, playedBy(playerId));
  });
}

export async function listVoids(db: Db, { first, after }: PageRequest) {
  const key = after === undefined ? undefined : readCursor(after, voidKey);
  const rows = await db
    .select({ ...getTableColumns(ratingVoids), player: players })
    .from(ratingVoids)
    .innerJoin(players, eq(players.id, ratingVoids.playerId))
    .where(key && gt(ratingVoids.playerId, key[0]))
    .orderBy(ratingVoids.playerId)
    .limit(first + 1);
  return toPage(rows, first, ({ playerId }) => [playerId]);
}
