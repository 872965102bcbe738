import { drizzle } from 'drizzle-orm/postgres-js';
import type postgres from 'postgres';
import { codeOf } from '../../support/errors.js';
import { PREPARED, type Db, type Parameter, type Run } from '../database.js';
import { FIXED_SETTINGS, timeouts, type SessionSettings } from '../session.js';
import { connect, type Route } from './route.js';

const READ_ONLY = '25006';

/** A pooler keeps its own connection to the server when we close ours. */
const END_IF_READ_ONLY = `select pg_terminate_backend(pg_backend_pid())
  where current_setting('transaction_read_only') = 'on'`;

type Query = Promise<unknown>;

export interface PoolOptions {
  size: number;
  timeoutSeconds: number;
  /** Whether a connection is known to stay with one server session, as prepared statements need. */
  keepsSession: boolean;
  /** Called when a write is refused because its connection is read-only. */
  onReadOnly(): void;
}

/**
 * Connections on which every query runs under our settings. A direct one is given them as it opens.
 * A pooler refuses that, and may lend the session to others, so there each transaction sets them.
 */
export class Pool {
  readonly #client: postgres.Sql;
  readonly #onReadOnly: () => void;
  readonly #eachTransaction: ReturnType<typeof settingLocally> | undefined;

  constructor({ url, pooled, searchPath }: Route, options: PoolOptions) {
    const settings = { ...FIXED_SETTINGS, ...timeouts(options.timeoutSeconds) };
    if (searchPath) settings.search_path = searchPath;
    this.#eachTransaction = pooled ? settingLocally(settings) : undefined;
    this.#onReadOnly = options.onReadOnly;
    this.#client = connect(url, {
      max: options.size,
      query_timeout: options.timeoutSeconds,
      connection: pooled ? {} : settings,
      ...(!options.keepsSession && { prepare: false, max_pipeline: 1 }),
    });
  }

  readonly run: Run = <Row>(text: string, parameters: Parameter[] = []) =>
    this.#send(this.#client.unsafe(text, parameters, { prepare: true })) as Promise<Row[]>;

  /** Drizzle, on a stand-in for the driver that sends everything through this pool. */
  drizzle(): Db {
    const client = {
      options: this.#client.options,
      unsafe: statements(this.#client, (query) => this.#send(query)),
      begin: (work: Work) => this.#begin(work).catch(this.#noteFailure),
    };
    return drizzle({ client: client as unknown as postgres.Sql });
  }

  /** Closes each connection once its work is done. Later queries open new ones. */
  renew(): void {
    const close = (): Promise<void> => this.#client.close();
    void (this.#eachTransaction
      ? this.#client.unsafe(END_IF_READ_ONLY).then(close, close)
      : close());
  }

  close(): Promise<void> {
    return this.#client.end({ timeout: 1 });
  }

  #send(query: Query): Promise<unknown> {
    if (!this.#eachTransaction) return query.catch(this.#noteFailure);
    const before = this.#eachTransaction.inBatch.map((text) => this.#client.unsafe(text));
    return this.#client
      .batch([...before, query as postgres.PendingQuery<postgres.Row[]>])
      .then((results) => results.at(-1), this.#noteFailure);
  }

  #begin(work: Work): Promise<unknown> {
    return this.#client.begin(async (tx) => {
      if (this.#eachTransaction) await tx.unsafe(this.#eachTransaction.afterBegin);
      return work(transactionOn(tx));
    });
  }

  readonly #noteFailure = (error: unknown): never => {
    if (codeOf(error) === READ_ONLY) this.#onReadOnly();
    throw error;
  };
}

/**
 * Statements that set `settings` until the transaction ends. After `begin` they must not be queries,
 * which would fix the isolation level. In a batch `set local` would log a warning each time.
 */
function settingLocally(settings: SessionSettings) {
  const isolation = `set transaction_isolation = 'read committed'`;
  const literal = (text: string): string =>
    `E'${text.replaceAll('\\', '\\\\').replaceAll("'", "''")}'`;
  const entries = Object.entries(settings);
  const commands = entries.map(
    ([name, value]) => `set local ${name} = ${name === 'search_path' ? value : literal(value)}`,
  );
  const calls = entries.map(([name, value]) => `set_config('${name}', ${literal(value)}, true)`);
  return {
    afterBegin: [isolation, ...commands].join('; '),
    inBatch: [isolation, `select ${calls.join(', ')}`],
  };
}

type Work = (tx: object) => Promise<unknown>;

function transactionOn(tx: postgres.TransactionSql): object {
  return {
    unsafe: statements(tx, (query) => query),
    savepoint: (work: Work) => tx.savepoint((inner) => work(transactionOn(inner))),
  };
}

/** The driver's `unsafe`, as Drizzle uses it: awaited for objects, or through `values` for arrays. */
function statements(client: postgres.ISql, send: (query: Query) => Promise<unknown>) {
  return (text: string, parameters: Parameter[], options?: postgres.UnsafeQueryOptions) => {
    const prepare = options?.prepare === true || text.startsWith(PREPARED);
    const query = client.unsafe(text, parameters, { prepare });
    return {
      // oxlint-disable-next-line unicorn/no-thenable
      then: (resolve: (rows: unknown) => void, reject: (error: unknown) => void) =>
        send(query).then(resolve, reject),
      values: () => send(query.values()),
    };
  };
}
