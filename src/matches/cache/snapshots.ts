import { and, desc, eq, lte } from 'drizzle-orm';
import type { Db } from '../../store/database.js';
import { snapshots } from '../../store/tables/matches.js';
import type { Moment, Saved, Stage } from './match-state.js';

/** Raise this when the shape of any game's state, or of `Saved`, changes. Others are ignored. */
export const SNAPSHOT_FORMAT = 1;

export function snapshotInterval({ referee }: Stage): number {
  return referee.game.snapshotEvery ?? 50;
}

/** What to store beside a moment's entry, if anything. */
export function snapshotOf({ stage, seq, standing, timing }: Moment): string | null {
  if (seq % snapshotInterval(stage) !== 0) return null;
  return JSON.stringify({ standing, timing } satisfies Saved);
}

export async function latestSnapshot(db: Db, stage: Stage, upTo: number): Promise<Saved | null> {
  if (upTo < snapshotInterval(stage)) return null;
  const usable = and(eq(snapshots.format, SNAPSHOT_FORMAT), lte(snapshots.seq, upTo));
  const [row] = await db
    .select({ data: snapshots.data })
    .from(snapshots)
    .where(and(eq(snapshots.matchId, stage.match.id), usable))
    .orderBy(desc(snapshots.seq))
    .limit(1);
  return row ? (JSON.parse(row.data) as Saved) : null;
}
