import { isDeepStrictEqual } from 'node:util';
import { and, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { at } from '../common/lists.js';
import type { Db } from '../store/database.js';
import { ratingBacklogs, ratingSteps } from '../store/tables/ratings.js';
import { addExperience, NO_EXPERIENCE, type Experience } from './experience.js';
import { NEWCOMER, rateMatch } from './model.js';
import { addSteps, latestStep, MOVED, refreshRatings, removeSteps } from './steps.js';

/** The seats rated in one go: few enough not to hold up the event loop or a ruling. */
const BATCH = 500;

/** A step as it is stored, with what the log says of `moved`, and its seat's team. */
type Step = typeof ratingSteps.$inferSelect & { hasMoved: boolean; team: number | null };
type Backlog = typeof ratingBacklogs.$inferSelect;

interface Figures extends Experience {
  mu: number;
  sigma: number;
  matches: number;
}

const TEAM = sql<number | null>`(select team from seats
  where seats.match_id = rating_steps.match_id and seats.seat = rating_steps.seat)`;

const UNRATED: Figures = { ...NEWCOMER, ...NO_EXPERIENCE, matches: 0 };

function placeOf({ endedAt, matchId }: Backlog): SQL {
  return sql`(${endedAt.toISOString()}::timestamptz, ${matchId}::uuid)`;
}

/** The next whole matches in order, and the first step after them if there is one. */
async function nextMatches(tx: Db, backlog: Backlog) {
  const onward = sql`(ended_at, match_id) >= ${placeOf(backlog)}`;
  const steps = await tx
    .select({ ...getTableColumns(ratingSteps), hasMoved: MOVED, team: TEAM })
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
  const rows = await tx
    .select({
      id: sql<string>`player.id`,
      mu: sql<number>`mu`,
      sigma: sql<number>`sigma`,
      matches: sql<number>`matches`,
      contests: sql<number>`coalesce(contests, 0)`,
      firstContestAt: sql`first_contest_at`.mapWith(ratingSteps.firstContestAt),
      opponents: sql`coalesce(opponents, '{}')`.mapWith(ratingSteps.opponents),
    })
    .from(sql`players player, ${latestStep(backlog.gameId, earlier)}`)
    .where(sql`player.id in ${playerIds}`);
  return new Map<string, Figures>(rows.map(({ id, ...figures }) => [id, figures]));
}

/** Rates one match, updating `latest`, and returns the steps whose figures have changed. */
function rateTable(table: Step[], latest: Map<string, Figures>): Step[] {
  const seats = table.map(({ seat, team, playerId, rank, forfeited, hasMoved: moved }) => {
    const before = latest.get(playerId) ?? UNRATED;
    return { playerId, before, team: team ?? seat, rank, forfeited, moved };
  });
  const ratings = rateMatch(seats);
  const experience = addExperience(seats, at(table, 0).endedAt);
  return table.flatMap((step) => {
    const { before, moved } = at(seats, step.seat);
    const { mu, sigma } = at(ratings, step.seat);
    const figures = { mu, sigma, matches: before.matches + 1, ...at(experience, step.seat) };
    latest.set(step.playerId, figures);
    const worked = { ...step, ...figures, moved };
    return isDeepStrictEqual(worked, step) ? [] : [worked];
  });
}

async function storeFigures(tx: Db, steps: Step[]): Promise<void> {
  if (steps.length === 0) return;
  await tx.execute(sql`
    update rating_steps set (mu, sigma, matches, contests, first_contest_at, opponents, moved) =
      (new.mu, new.sigma, new.matches, new.contests, new."firstContestAt", new.opponents, new.moved)
    from json_to_recordset(${JSON.stringify(steps)}::text::json) as new (
      "matchId" uuid, seat smallint, mu float8, sigma float8, matches int,
      contests int, "firstContestAt" timestamptz, opponents uuid[], moved boolean)
    where rating_steps.match_id = new."matchId" and rating_steps.seat = new.seat`);
}

function playersOf(steps: { playerId: string }[]): string[] {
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
  const latest = await figuresBefore(tx, backlog, playersOf(tables.flat()));
  const changed = tables.flatMap((table) => rateTable(table, latest));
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

/**
 * Counts some `matches` as rulings and voids now have them, under `lockRatings`. Later matches are
 * rated again: the first batch of each game in this transaction, the rest soon after.
 */
export async function recount(tx: Db, which: SQL): Promise<void> {
  const removed = await removeSteps(tx, which);
  const gameIds = new Set([...removed.map(({ gameId }) => gameId), ...(await addSteps(tx, which))]);
  for (const gameId of gameIds) {
    await workOff(tx, gameId);
    await refreshRatings(tx, gameId, playersOf(removed.filter((each) => each.gameId === gameId)));
  }
}
