import { and, desc, eq, lte } from 'drizzle-orm';
import type { Db } from '../store/database.js';
import { snapshots } from '../store/tables/matches.js';
import type { Moment, Saved } from './moment.js';

/** Raise this when the shape of any game's state, or of `Saved`, changes. Others are ignored. */
export const SNAPSHOT_FORMAT = 1;
export const SNAPSHOT_EVERY = 50;

/** What to store beside a moment's entry, if anything. */
export function snapshotOf({ seq, standing, timing }: Moment): string | null {
  return seq % SNAPSHOT_EVERY === 0 ? JSON.stringify({ standing, timing } satisfies Saved) : null;
}

export async function latestSnapshot(db: Db, matchId: string, upTo: number): Promise<Saved | null> {
  if (upTo < SNAPSHOT_EVERY) return null;
  const usable = and(eq(snapshots.format, SNAPSHOT_FORMAT), lte(snapshots.seq, upTo));
  const [row] = await db
    .select({ data: snapshots.data })
    .from(snapshots)
    .where(and(eq(snapshots.matchId, matchId), usable))
    .orderBy(desc(snapshots.seq))
    .limit(1);
  return row ? (JSON.parse(row.data) as Saved) : null;
}
