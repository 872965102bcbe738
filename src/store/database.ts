import { sql, type SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Drizzle, on the pool or inside a transaction. Inside one, using the pool hangs PGlite. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** Text and numbers are what both drivers pass alike. */
export type Parameter = string | number | null;

export type Run = <Row>(text: string, parameters?: Parameter[]) => Promise<Row[]>;

/** Real Postgres or the embedded one: the same tables and the same queries. */
export interface Database {
  readonly kind: 'postgres' | 'embedded';
  readonly db: Db;
  /** A prepared statement, for the few that every move or read runs. */
  readonly run: Run;
  /** The same, on connections kept for commits and wake-ups, which no caller can crowd. */
  readonly runForMoves: Run;
  /** The same, on a connection of its own with a short timeout, for the heartbeat. */
  readonly probe: Run;
  /** `onListen` is called at first and after each reconnect, when notices may have been lost. */
  listen(channel: string, onNotice: (payload: string) => void, onListen: () => void): Promise<void>;
  close(): Promise<void>;
}

type Result<Row> = Row[] | { rows: Row[] };

function rowsIn<Row>(result: Result<Row>): Row[] {
  return Array.isArray(result) ? result : result.rows;
}

/** The rows of a raw query on either driver. Cast counts to `int` or `float8` in the SQL. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  return rowsIn((await db.execute(query)) as Result<Row>);
}

/** How the text of a statement begins if Postgres's pool is to prepare it. */
export const PREPARED = '/* prepared ';

/**
 * Like `Database.run`, but in a transaction too. The text must be fixed, since each connection
 * keeps its plan. It takes one round trip, where a built query takes two and is planned afresh.
 */
export function runPrepared<Row>(db: Db, text: string, params: Parameter[]): Promise<Row[]> {
  // Drizzle numbers the parameters inside the comment, and the text uses them by those numbers.
  const bound = sql.join(params.map((value) => sql.param(value)));
  return rowsOf<Row>(db, sql`${sql.raw(PREPARED)}${bound} */ ${sql.raw(text)}`);
}

/**
 * SQL for this hall's name. Locks and notifications belong to a whole database, so each schema needs
 * a name of its own. That of `public` must not change, since nodes of two releases may run together.
 */
export const HALL_NAME = `(case current_schema() when 'public' then 'meeplehall'
  else 'meeplehall_' || md5(coalesce(current_schema(), '')) end)`;

const LOCK = `select pg_advisory_xact_lock(hashtextextended(${HALL_NAME} || ' ' || $1::text, 0))`;

/** Waits until no other transaction, on any node of this hall, holds the lock of this name. */
export async function lockByName(tx: Db, name: string): Promise<void> {
  await runPrepared(tx, LOCK, [name]);
}
