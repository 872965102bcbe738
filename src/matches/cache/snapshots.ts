import { and, desc, eq, lte } from 'drizzle-orm';
import type { Db } from '../../store/database.js';
import { snapshots } from '../../store/tables/matches.js';
import type { MatchState, Saved, MatchContext } from './match-state.js';

/** Raise this when the shape of `Stored` changes. A game raises its own `stateVersion`. */
const LAYOUT = 0;
const STATE_VERSIONS = 1000;

/** A `Saved` under the names that stored snapshots have. */
interface Stored {
  standing: Saved['progress'];
  timing: Saved['timing'];
}

/** Snapshots of any other format are ignored. */
export function snapshotFormat({ referee }: MatchContext): number {
  return LAYOUT * STATE_VERSIONS + (referee.game.stateVersion ?? 1);
}

export function snapshotInterval({ referee }: MatchContext): number {
  return referee.game.snapshotEvery ?? 50;
}

/** What to store beside a state's entry, if anything. */
export function snapshotOf({ context, seq, progress, timing }: MatchState): string | null {
  if (seq % snapshotInterval(context) !== 0) return null;
  return JSON.stringify({ standing: progress, timing } satisfies Stored);
}

export async function latestSnapshot(
  db: Db,
  context: MatchContext,
  upTo: number,
): Promise<Saved | null> {
  if (upTo < snapshotInterval(context)) return null;
  const usable = and(eq(snapshots.format, snapshotFormat(context)), lte(snapshots.seq, upTo));
  const [row] = await db
    .select({ data: snapshots.data })
    .from(snapshots)
    .where(and(eq(snapshots.matchId, context.match.id), usable))
    .orderBy(desc(snapshots.seq))
    .limit(1);
  if (!row) return null;
  const { standing, timing } = JSON.parse(row.data) as Stored;
  return { progress: standing, timing };
}
