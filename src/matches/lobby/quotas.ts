import { and, eq, exists, isNull } from 'drizzle-orm';
import { lockByName, type Db } from '../../store/database.js';
import { matches, seats } from '../../store/tables/matches.js';
import { ApiError } from '../../support/errors.js';
import type { Limits } from '../../support/limits.js';

const RETRY_SECONDS = 10;

function refuse(what: string): ApiError {
  return new ApiError(
    'RATE_LIMITED',
    `A player may have ${what}. Finish or abort one.`,
    RETRY_SECONDS,
  );
}

/** Refuses a player that has too many unfinished matches, made by it or with it in a seat. */
export async function checkMatchQuota(tx: Db, playerId: string, limits: Limits, withBots = false) {
  if (limits.matchesPerPlayer === Infinity) return;
  await lockByName(tx, `matches of ${playerId}`);
  const made = and(eq(matches.createdBy, playerId), isNull(matches.endedAt));
  const held = and(eq(seats.playerId, playerId), eq(seats.live, true), eq(seats.kind, 'PLAYER'));
  const seatedIn = tx.selectDistinct({ id: seats.matchId }).from(seats).where(held).as('seated');
  const count = Math.max(await tx.$count(matches, made), await tx.$count(seatedIn));
  if (count >= limits.matchesPerPlayer)
    throw refuse(`${limits.matchesPerPlayer} unfinished matches`);
  if (!withBots) return;
  const botSeat = and(eq(seats.matchId, matches.id), eq(seats.kind, 'BOT'));
  const hasBot = exists(tx.select({ seat: seats.seat }).from(seats).where(botSeat));
  if ((await tx.$count(matches, and(made, hasBot))) < limits.botMatchesPerPlayer) return;
  throw refuse(`${limits.botMatchesPerPlayer} unfinished matches with bots`);
}
