import { and, eq, inArray } from 'drizzle-orm';
import type { LogEntry } from '../rules/log/entry.js';
import type { MatchOutcome } from '../rules/log/forfeits.js';
import { lockByName, type Db } from '../store/database.js';
import { signal, type Signals } from '../store/signals.js';
import { endings, matches, seats, wakeups } from '../store/tables/matches.js';
import type { Routines } from '../support/routines.js';
import { CHANGED } from './committer.js';

const ENDED = 'ended';
const BATCH = 100;
const RETRY_MS = 2000;

export interface Ending {
  matchId: string;
  /** The last entry's number: 0 for a match that never started. */
  seq: number;
  at: number;
  reason: string;
  /** Null for an aborted match. */
  outcome: MatchOutcome | null;
}

/** How a match ended, as its last entry tells. */
export function endingOf(matchId: string, { seq, at, reason, outcome }: LogEntry): Ending {
  return { matchId, seq, at, reason: outcome?.reason ?? reason ?? '', outcome: outcome ?? null };
}

/** Stores how a match ended in `matches` and `seats`, which is what history reads. */
export async function storeEnding(tx: Db, ending: Ending): Promise<void> {
  const { matchId, seq, at, reason, outcome } = ending;
  const status = outcome ? 'FINISHED' : 'ABORTED';
  await tx
    .update(matches)
    .set({
      status,
      endedAt: new Date(at),
      endReason: reason,
      outcomeDetails: outcome?.details ?? null,
      finalSeq: seq,
    })
    .where(eq(matches.id, matchId));
  if (!outcome) await tx.update(seats).set({ live: false }).where(eq(seats.matchId, matchId));
  for (const { seat, ...result } of outcome?.results ?? []) {
    await tx
      .update(seats)
      .set({ ...result, live: false })
      .where(and(eq(seats.matchId, matchId), eq(seats.seat, seat)));
  }
  await tx.delete(wakeups).where(eq(wakeups.matchId, matchId));
}

/** Ends matches, and hands each to every consumer exactly once, across crashes and nodes. */
export class Endings {
  readonly #db: Db;
  readonly #routines: Routines;
  readonly #signals: Signals;
  readonly #consumers: string[] = [];

  constructor(db: Db, routines: Routines, signals: Signals) {
    this.#db = db;
    this.#routines = routines;
    this.#signals = signals;
  }

  /** Call this in the transaction that stores the match's last entry. */
  async record(tx: Db, ending: Ending): Promise<void> {
    const { matchId, seq } = ending;
    await storeEnding(tx, ending);
    await signal(tx, CHANGED, [`${matchId}:${seq}`]);
    if (this.#consumers.length === 0) return;
    await tx.insert(endings).values(this.#consumers.map((consumer) => ({ consumer, matchId })));
    await signal(tx, ENDED);
  }

  /**
   * `take` gets the ids of ended matches, finished or aborted, in the transaction that marks them
   * as taken. One node at a time runs it, holding the lock named `endings <consumer>`.
   */
  consume(consumer: string, take: (tx: Db, matchIds: string[]) => Promise<void>): void {
    this.#consumers.push(consumer);
    const own = eq(endings.consumer, consumer);
    const takeBatch = async (tx: Db): Promise<void> => {
      await lockByName(tx, `endings ${consumer}`);
      const rows = await tx.select().from(endings).where(own).orderBy(endings.number).limit(BATCH);
      if (rows.length === 0) return;
      await take(
        tx,
        rows.map(({ matchId }) => matchId),
      );
      const numbers = rows.map(({ number }) => number);
      await tx.delete(endings).where(and(own, inArray(endings.number, numbers)));
      if (rows.length === BATCH) nudge();
    };
    const nudge = this.#routines.every(RETRY_MS, consumer, async () => {
      const [pending] = await this.#db.select().from(endings).where(own).limit(1);
      if (pending) await this.#db.transaction(takeBatch);
    });
    this.#signals.on(ENDED, nudge);
  }
}
