import { eq } from 'drizzle-orm';
import { loadMatch } from '../matches/match.js';
import type { Db } from '../store/database.js';
import { matches } from '../store/tables/matches.js';
import { ratingOverrides } from '../store/tables/ratings.js';
import { ApiError } from '../support/errors.js';
import { workOff } from './backlog.js';
import { addSteps, lockRatings, refreshRatings, removeSteps } from './steps.js';

/**
 * Has a match count with other ranks, by seat, or with null not at all, in place of any earlier
 * override. Later matches are rated again: the first batch in this transaction, the rest soon after.
 */
export async function overrideResult(
  tx: Db,
  matchId: string,
  ranks: readonly number[] | null,
): Promise<void> {
  const { gameId, rated, seats } = await loadMatch(tx, matchId);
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
  const playerIds = await removeSteps(tx, matchId);
  await addSteps(tx, eq(matches.id, matchId));
  await workOff(tx, gameId);
  await refreshRatings(tx, gameId, playerIds);
}
