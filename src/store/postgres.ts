import postgres from 'postgres';
import { codeOf, StartupError } from '../support/errors.js';
import type { Database, Parameter } from './database.js';
import { Listener, type Connect } from './postgres-listener.js';
import { Pool } from './postgres-pool.js';

export interface PostgresOptions {
  pool: number;
  /** 0 for none, as long commands need. */
  queryTimeoutSeconds: number;
}

const PROBE_TIMEOUT_SECONDS = 3;

function connector(url: string, timeoutSeconds: number): Connect {
  return (options) =>
    postgres(url, {
      query_timeout: timeoutSeconds,
      cancel_timeout: 1,
      connect_timeout: 5,
      keep_alive: 10,
      backoff: () => 0.2,
      onnotice: () => {},
      connection: {
        application_name: 'meeplehall',
        // A node that freezes inside a transaction must not keep its locks from the others.
        idle_in_transaction_session_timeout: timeoutSeconds * 1000,
      },
      ...options,
    });
}

/** Where a URL points, without its password. */
function placeOf(url: string): string {
  return url.replace(/^[^/]*\/\/(?:.*@)?/s, '').replace(/\?.*/s, '');
}

/**
 * A connection that opened while the database was read-only, or that leads to a standby, stays so.
 * Each refused write therefore replaces the connections, and so does the first probe to succeed
 * after one, since more may have opened in between.
 */
function assemble(url: string, options: PostgresOptions): Database {
  const connect = connector(url, options.queryTimeoutSeconds);
  const connectBriefly = connector(url, PROBE_TIMEOUT_SECONDS);
  const listeners: Listener[] = [];
  let wasReadOnly = false;
  const onReadOnly = (): void => {
    wasReadOnly = true;
    pool.renew();
    probe.renew();
  };
  const pool = new Pool(connect({ max: options.pool }), onReadOnly);
  const probe = new Pool(connectBriefly({ max: 1 }), onReadOnly);
  return {
    kind: 'postgres',
    db: pool.drizzle(),
    run: pool.run,
    async probe<Row>(text: string, parameters?: Parameter[]) {
      const rows = await probe.run<Row>(text, parameters);
      if (wasReadOnly) for (const part of [pool, ...listeners]) part.renew();
      wasReadOnly = false;
      return rows;
    },
    listen(channel, onNotice, onListen) {
      const listener = new Listener(connectBriefly, channel, onNotice, onListen);
      listeners.push(listener);
      return listener.listen();
    },
    async close() {
      await Promise.all([pool, probe, ...listeners].map((part) => part.close()));
    },
  };
}

export async function openPostgres(url: string, options: PostgresOptions): Promise<Database> {
  let database: Database | undefined;
  try {
    database = assemble(url, options);
    await database.run('select 1');
    return database;
  } catch (error) {
    await database?.close();
    const reason = (error as Error).message || codeOf(error);
    throw new StartupError(
      `Cannot reach the database at ${placeOf(url)} (DATABASE_URL): ${reason}`,
    );
  }
}
