import { inArray, sql } from 'drizzle-orm';
import type { Endings } from '../matches/endings.js';
import type { Db } from '../store/database.js';
import { matches } from '../store/tables/matches.js';
import { ratingBacklogs, ratings, ratingSteps } from '../store/tables/ratings.js';
import type { Routines } from '../support/async/routines.js';
import { workOff } from './backlog.js';
import { addSteps, CONSUMER, lockRatings, reopenOutdated } from './steps.js';

const BACKLOG_POLL_MS = 3000;

/** Rates matches as they end, and finishes what a ruling, a void or an upgrade has left to do. */
export function keepRatings(parts: { db: Db; endings: Endings; routines: Routines }): void {
  const { db, endings, routines } = parts;
  endings.consume({
    name: CONSUMER,
    patient: true,
    wants: ({ rated }) => rated,
    async take(tx, matchIds) {
      for (const gameId of await addSteps(tx, inArray(matches.id, matchIds)))
        await workOff(tx, gameId);
    },
  });
  const nudge = routines.every(BACKLOG_POLL_MS, 'rating again', async () => {
    const backlogs = await db.select().from(ratingBacklogs);
    for (const { gameId } of backlogs) {
      await db.transaction(async (tx) => {
        await lockRatings(tx);
        await workOff(tx, gameId);
      });
    }
    if (backlogs.length > 0 || (await reopenOutdated(db))) nudge();
  });
  nudge();
}

/** Works every rating out afresh from logs, overrides and voids. Readers see the old ones meanwhile. */
export function rebuildRatings(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    await lockRatings(tx);
    for (const table of [ratings, ratingSteps, ratingBacklogs]) await tx.delete(table);
    const gameIds = await addSteps(tx, sql`true`);
    await tx.execute(sql`analyze rating_steps`);
    for (const gameId of gameIds) {
      for (let more = true; more;) more = await workOff(tx, gameId);
    }
  });
}
