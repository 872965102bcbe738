import { eq } from 'drizzle-orm';
import { loadMatch } from '../matches/match.js';
import type { Db } from '../store/database.js';
import { matches } from '../store/tables/matches.js';
import { ratingOverrides } from '../store/tables/ratings.js';
import { ApiError } from '../support/errors.js';
import { recount } from './backlog.js';
import { lockRatings } from './steps.js';

/** Has a match count with other ranks, by seat, or with null not at all, in place of any override. */
export async function overrideResult(
  tx: Db,
  matchId: string,
  ranks: readonly number[] | null,
): Promise<void> {
  const { rated, seats } = await loadMatch(tx, matchId);
  if (ranks && ranks.length !== seats.length) {
    throw new ApiError('BAD_INPUT', `Give ${seats.length} ranks, one for each seat.`);
  }
  if (!rated) return;
  await lockRatings(tx);
  const ruled = { ranks: ranks && [...ranks] };
  await tx
    .insert(ratingOverrides)
    .values({ matchId, ...ruled })
    .onConflictDoUpdate({ target: ratingOverrides.matchId, set: ruled });
  await recount(tx, eq(matches.id, matchId));
}

/** Has a match count as it was played again, forfeits included. */
export async function restoreResult(tx: Db, matchId: string): Promise<void> {
  await lockRatings(tx);
  await tx.delete(ratingOverrides).where(eq(ratingOverrides.matchId, matchId));
  await recount(tx, eq(matches.id, matchId));
}
