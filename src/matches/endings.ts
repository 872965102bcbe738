import { and, eq, inArray, sql } from 'drizzle-orm';
import { must } from '../common/lists.js';
import type { LogEntry } from '../rules/log/entry.js';
import type { MatchOutcome } from '../rules/log/forfeits.js';
import { lockByName, runPrepared, type Db } from '../store/database.js';
import { signal, type Signals } from '../cluster/signals.js';
import { endings } from '../store/tables/matches.js';
import { isPassing } from '../support/errors.js';
import type { Logger } from '../support/logger.js';
import type { Routines } from '../support/async/routines.js';
import { CHANGED } from './moves/committer.js';
import type { MatchRow } from './match.js';

/** The signal that a match has ended. Its words are the consumers that are to take it. */
const ENDED = 'ended';
const BATCH = 100;
const RETRY_MS = 2000;

/** The wait for a match on which a consumer keeps failing doubles up to this. */
const LONGEST_RETRY_MS = 300_000;

/** A patient consumer rests this many times as long as its last batch took, up to a limit. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 1000;

const END = `
  with ended as (
    update matches set status = $2::text, ended_at = to_timestamp($3::float8 / 1000),
      end_reason = $4::text, outcome_details = $5::text, final_seq = $6::int
    where id = $1::uuid
    returning id, rated, tournament_id, evaluation_id),
  ranked as (
    update seats set live = false, (rank, score, won, forfeit) = (
      select rank, score, won, forfeit from json_to_recordset($7::text::json)
        as result(seat int, rank int, score float8, won boolean, forfeit text)
      where result.seat = seats.seat)
    where match_id = (select id from ended)),
  unscheduled as (delete from wakeups where match_id = (select id from ended))
  select rated, tournament_id as "tournamentId", evaluation_id as "evaluationId" from ended`;

const HAND_OVER = `
  insert into endings (consumer, match_id) select unnest(string_to_array($1::text, ' ')), $2::uuid`;

const IS_DUE = '(retry_at is null or retry_at <= now())';
const PENDING = `select from endings where consumer = $1::text and ${IS_DUE} limit 1`;

type Handover = typeof endings.$inferSelect;

/** What tells whom an ended match concerns. */
export type Stakes = Pick<MatchRow, 'rated' | 'tournamentId' | 'evaluationId'>;

export interface Consumer {
  name: string;
  wants(match: Stakes): boolean;
  /** Gets the ids of ended matches, finished or aborted, in the transaction that marks them taken. */
  take(tx: Db, matchIds: string[]): Promise<void>;
  /** No player waits for it, so on a busy node it lets matches gather for up to a second. */
  patient?: boolean;
}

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
export async function storeEnding(tx: Db, ending: Ending): Promise<Stakes> {
  const { matchId, seq, at, reason, outcome } = ending;
  const [stakes] = await runPrepared<Stakes>(tx, END, [
    matchId,
    outcome ? 'FINISHED' : 'ABORTED',
    at,
    reason,
    outcome?.details ? JSON.stringify(outcome.details) : null,
    seq,
    JSON.stringify(outcome?.results ?? []),
  ]);
  return must(stakes, 'The ended match');
}

/** Takes the consumer's lock, and finds the oldest matches that it is due to take. */
async function lockDue(tx: Db, { name }: Consumer, limit: number): Promise<Handover[]> {
  await lockByName(tx, `endings ${name}`);
  const due = and(eq(endings.consumer, name), sql.raw(IS_DUE));
  return tx.select().from(endings).where(due).orderBy(endings.number).limit(limit);
}

function chosen({ name }: Consumer, rows: Handover[]) {
  const numbers = rows.map(({ number }) => number);
  return and(eq(endings.consumer, name), inArray(endings.number, numbers));
}

/** Ends matches, and hands each to its consumers exactly once, across crashes and nodes. */
export class Endings {
  readonly #db: Db;
  readonly #routines: Routines;
  readonly #signals: Signals;
  readonly #log: Logger;
  readonly #consumers: Consumer[] = [];

  constructor(db: Db, routines: Routines, signals: Signals, log: Logger) {
    this.#db = db;
    this.#routines = routines;
    this.#signals = signals;
    this.#log = log;
  }

  /** Call this in the transaction that stores the match's last entry. */
  async record(tx: Db, ending: Ending): Promise<void> {
    const { matchId, seq } = ending;
    const stakes = await storeEnding(tx, ending);
    await signal(tx, CHANGED, [`${matchId}:${seq}`]);
    const names = this.#consumers.filter((each) => each.wants(stakes)).map(({ name }) => name);
    await runPrepared(tx, HAND_OVER, [names.join(' '), matchId]);
    await signal(tx, ENDED, names);
  }

  /** One node at a time runs a consumer, holding the lock named `endings <name>`. */
  consume(consumer: Consumer): void {
    this.#consumers.push(consumer);
    const { name, patient } = consumer;
    let resting = false;
    const nudge = this.#routines.every(RETRY_MS, name, async () => {
      if (resting || (await runPrepared(this.#db, PENDING, [name])).length === 0) return;
      const started = performance.now();
      const taken = await this.#take(consumer, BATCH);
      if (taken === BATCH) return nudge();
      if (!patient) return;
      resting = true;
      const rest = Math.min((performance.now() - started) * REST_FACTOR, LONGEST_REST_MS);
      setTimeout(() => {
        resting = false;
        nudge();
      }, rest).unref();
    });
    this.#signals.on(ENDED, (names) => names.includes(name) && nudge());
  }

  /** Returns how many matches it tried. A batch that fails is tried again one match at a time. */
  async #take(consumer: Consumer, limit: number): Promise<number> {
    let rows: Handover[] = [];
    try {
      await this.#db.transaction(async (tx) => {
        rows = await lockDue(tx, consumer, limit);
        if (rows.length === 0) return;
        await consumer.take(
          tx,
          rows.map(({ matchId }) => matchId),
        );
        await tx.delete(endings).where(chosen(consumer, rows));
      });
    } catch (error) {
      const [first] = rows;
      if (!first) throw error;
      if (rows.length === 1) await this.#postpone(consumer, first, error);
      else for (const _ of rows) if (!this.#routines.stopped) await this.#take(consumer, 1);
    }
    return rows.length;
  }

  /** Sets a match aside for a while, so that those behind it are taken. It is never dropped. */
  async #postpone(consumer: Consumer, row: Handover, error: unknown): Promise<void> {
    const wait = Math.min(RETRY_MS * 2 ** row.failures, LONGEST_RETRY_MS);
    const failures = row.failures + 1;
    await this.#db
      .update(endings)
      .set({ failures, retryAt: sql`now() + ${wait}::int * interval '1 millisecond'` })
      .where(chosen(consumer, [row]));
    const fields = { err: error, consumer: consumer.name, matchId: row.matchId, failures };
    const level = isPassing(error) ? 'warn' : 'error';
    this.#log[level](fields, 'an ended match could not be taken in, and will be tried again');
  }
}
