import { and, eq, sql, type SQL } from 'drizzle-orm';
import { findGame } from '../rules/catalogue.js';
import { at } from '../rules/engine/lists.js';
import { rowsOf, type Db } from '../store/database.js';
import { ratingBacklogs, ratingSteps } from '../store/tables/ratings.js';
import { NEWCOMER, rateMatch } from './model.js';
import { latestStep, refreshRatings } from './steps.js';

/** The seats rated in one go: few enough not to hold up the event loop or a ruling. */
const BATCH = 500;

type Step = typeof ratingSteps.$inferSelect;
type Backlog = typeof ratingBacklogs.$inferSelect;

interface Figures {
  mu: number;
  sigma: number;
  matches: number;
}

const UNRATED: Figures = { ...NEWCOMER, matches: 0 };

function placeOf({ endedAt, matchId }: Backlog): SQL {
  return sql`(${endedAt.toISOString()}::timestamptz, ${matchId}::uuid)`;
}

/** The next whole matches in order, and the first step after them if there is one. */
async function nextMatches(tx: Db, backlog: Backlog) {
  const onward = sql`(ended_at, match_id) >= ${placeOf(backlog)}`;
  const steps = await tx
    .select()
    .from(ratingSteps)
    .where(and(eq(ratingSteps.gameId, backlog.gameId), onward))
    .orderBy(ratingSteps.endedAt, ratingSteps.matchId, ratingSteps.seat)
    .limit(BATCH + 1);
  const next = steps[BATCH];
  const byMatch = new Map<string, Step[]>();
  for (const step of steps) byMatch.set(step.matchId, [...(byMatch.get(step.matchId) ?? []), step]);
  if (next) byMatch.delete(next.matchId);
  return { tables: [...byMatch.values()], next };
}

async function figuresBefore(tx: Db, backlog: Backlog, playerIds: string[]) {
  if (playerIds.length === 0) return new Map<string, Figures>();
  const earlier = sql`(ended_at, match_id) < ${placeOf(backlog)}`;
  const rows = await rowsOf<Figures & { id: string }>(
    tx,
    sql`select player.id, mu, sigma, matches
      from players player, ${latestStep(backlog.gameId, earlier)}
      where player.id in ${playerIds}`,
  );
  return new Map(rows.map(({ id, ...figures }) => [id, figures]));
}

/** Rates one match, updating `standing`, and returns the steps whose figures have changed. */
function rateTable(gameId: string, table: Step[], standing: Map<string, Figures>): Step[] {
  const teams = findGame(gameId)?.teams?.(table.length);
  const before = table.map(({ playerId }) => standing.get(playerId) ?? UNRATED);
  const after = rateMatch(
    table.map(({ seat, rank, forfeited }) => {
      return { before: at(before, seat), team: teams?.[seat] ?? seat, rank, forfeited };
    }),
  );
  return table.flatMap((step) => {
    const { mu, sigma } = at(after, step.seat);
    const matches = at(before, step.seat).matches + 1;
    standing.set(step.playerId, { mu, sigma, matches });
    const same = step.mu === mu && step.sigma === sigma && step.matches === matches;
    return same ? [] : [{ ...step, mu, sigma, matches }];
  });
}

async function storeFigures(tx: Db, steps: Step[]): Promise<void> {
  if (steps.length === 0) return;
  await tx.execute(sql`
    update rating_steps set mu = new.mu, sigma = new.sigma, matches = new.matches
    from json_to_recordset(${JSON.stringify(steps)}::text::json)
      as new ("matchId" uuid, seat smallint, mu float8, sigma float8, matches int)
    where rating_steps.match_id = new."matchId" and rating_steps.seat = new.seat`);
}

function playersOf(steps: Step[]): string[] {
  return [...new Set(steps.map(({ playerId }) => playerId))];
}

/**
 * Works off one batch of a game's backlog, under `lockRatings`, and says whether more is left. A new
 * match, a late one, a ruling and a rebuild all take this path, which is why they agree.
 */
export async function workOff(tx: Db, gameId: string): Promise<boolean> {
  const own = eq(ratingBacklogs.gameId, gameId);
  const [backlog] = await tx.select().from(ratingBacklogs).where(own);
  if (!backlog) return false;
  const { tables, next } = await nextMatches(tx, backlog);
  const standing = await figuresBefore(tx, backlog, playersOf(tables.flat()));
  const changed = tables.flatMap((table) => rateTable(gameId, table, standing));
  await storeFigures(tx, changed);
  await refreshRatings(tx, gameId, playersOf(changed));
  if (!next) await tx.delete(ratingBacklogs).where(own);
  else
    await tx
      .update(ratingBacklogs)
      .set({ endedAt: next.endedAt, matchId: next.matchId })
      .where(own);
  return next !== undefined;
}
