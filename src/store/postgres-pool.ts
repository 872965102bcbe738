import { drizzle } from 'drizzle-orm/postgres-js';
import type postgres from 'postgres';
import { codeOf } from '../support/errors.js';
import type { Db, Parameter, Run } from './database.js';

const READ_ONLY = '25006';

type Query = Promise<unknown>;

/** Connections for queries. It tells its owner when one of them turns out to be read-only. */
export class Pool {
  readonly #client: postgres.Sql;
  readonly #onReadOnly: () => void;

  constructor(client: postgres.Sql, onReadOnly: () => void) {
    this.#client = client;
    this.#onReadOnly = onReadOnly;
  }

  readonly run: Run = <Row>(text: string, parameters: Parameter[] = []) =>
    this.#send(this.#client.unsafe(text, parameters, { prepare: true })) as Promise<Row[]>;

  /** Drizzle, on a stand-in for the driver that sends everything through this pool. */
  drizzle(): Db {
    const client = {
      ...statementsOn(this.#client, (query) => this.#send(query)),
      options: this.#client.options,
      begin: (work: (tx: unknown) => Promise<unknown>) =>
        this.#client.begin(work).catch(this.#noteFailure),
    };
    return drizzle({ client: client as unknown as postgres.Sql });
  }

  /** Closes each connection once its work is done. Later queries open new ones. */
  renew(): void {
    void this.#client.close();
  }

  close(): Promise<void> {
    return this.#client.end({ timeout: 1 });
  }

  #send(query: Query): Promise<unknown> {
    return query.catch(this.#noteFailure);
  }

  readonly #noteFailure = (error: unknown): never => {
    if (codeOf(error) === READ_ONLY) this.#onReadOnly();
    throw error;
  };
}

/** The driver's `unsafe`, as Drizzle uses it: awaited for objects, or through `values` for arrays. */
function statementsOn(client: postgres.ISql, send: (query: Query) => Promise<unknown>) {
  return {
    unsafe(text: string, parameters: Parameter[], options: postgres.UnsafeQueryOptions) {
      const query = client.unsafe(text, parameters, options);
      return {
        // oxlint-disable-next-line unicorn/no-thenable
        then: (resolve: (rows: unknown) => void, reject: (error: unknown) => void) =>
          send(query).then(resolve, reject),
        values: () => send(query.values()),
      };
    },
  };
}
