import { gt } from 'drizzle-orm';
import { databaseAway } from '../support/errors.js';
import type { Logger } from '../support/logger.js';
import { Roster } from '../support/roster.js';
import { coalesce } from '../support/routines.js';
import type { Database } from './database.js';
import { cluster, outages } from './tables/cluster.js';

export const BEAT_MS = 400;

/** A longer silence from every node is an outage. */
const SILENCE_MS = 1000;

const BEAT = `
  with before as (select beat_at, outages from cluster for update),
  outage as (
    insert into outages (number, started_at, ended_at)
    select outages + 1, beat_at, $1::text::timestamptz from before
    where $1::text::timestamptz - beat_at > interval '${SILENCE_MS} milliseconds'
    returning number)
  update cluster set
    beat_at = greatest(cluster.beat_at, $1::text::timestamptz),
    outages = coalesce((select number from outage), cluster.outages)
  from before
  returning cluster.outages, cluster.revocations`;

export interface Outage {
  from: number;
  to: number;
}

export interface HeartbeatHooks {
  /** Told `cluster.revocations` at every beat. */
  onBeat(revocations: number): Promise<void> | undefined;
  onRecovery(): void;
}

/** Shows the cluster that a node is up, and so knows whether the database is, and when none was. */
export class Heartbeat {
  readonly #database: Database;
  readonly #log: Logger;
  readonly #hooks: HeartbeatHooks;
  readonly #waiting = new Roster<(error: Error) => void>();
  #beatAt = 0;
  /** Oldest first. */
  readonly outages: Outage[] = [];
  reachable = true;

  constructor(database: Database, log: Logger, hooks: HeartbeatHooks) {
    this.#database = database;
    this.#log = log;
    this.#hooks = hooks;
  }

  async start(): Promise<void> {
    await this.#database.db.insert(cluster).values({ beatAt: new Date() }).onConflictDoNothing();
    await this.beat();
  }

  readonly beat = coalesce(async () => {
    try {
      await this.#beatOnce();
    } catch (error) {
      if (this.reachable) this.#log.error({ err: error }, 'the database is out of reach');
      this.reachable = false;
      for (const reject of this.#waiting.list()) reject(databaseAway());
      throw databaseAway();
    }
    if (this.reachable) return;
    this.reachable = true;
    this.#log.info('the database is back');
    this.#hooks.onRecovery();
  });

  /** Whether every outage up to `now` is known, as it must be before a clock is read. */
  knowsUpTo(now: number): boolean {
    return now - this.#beatAt < SILENCE_MS;
  }

  /** Runs work that needs the database, but gives up on it as soon as that is out of reach. */
  guard<T>(work: () => Promise<T> | T): Promise<T> {
    if (!this.reachable) return Promise.reject(databaseAway());
    return new Promise((resolve, reject) => {
      const result = Promise.resolve(work());
      const place = this.#waiting.add(reject);
      result.then(
        (value) => {
          this.#waiting.remove(place);
          resolve(value);
        },
        (error: unknown) => {
          this.#waiting.remove(place);
          reject(error);
        },
      );
    });
  }

  async #beatOnce(): Promise<void> {
    const now = Date.now();
    const [row] = await this.#database.probe<{ outages: number; revocations: number }>(BEAT, [
      new Date(now).toISOString(),
    ]);
    if (!row) throw new Error('The cluster table is empty');
    if (row.outages > this.outages.length) {
      const added = await this.#database.db
        .select()
        .from(outages)
        .where(gt(outages.number, this.outages.length))
        .orderBy(outages.number);
      for (const { startedAt, endedAt } of added) {
        this.outages.push({ from: startedAt.getTime(), to: endedAt.getTime() });
      }
    }
    await this.#hooks.onBeat(row.revocations);
    this.#beatAt = now;
  }
}
