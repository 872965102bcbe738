import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { codeOf, StartupError } from '../support/errors.js';
import type { Database, Parameter, Run } from './database.js';

export interface PostgresOptions {
  pool: number;
  /** 0 for none, as long commands need. */
  queryTimeoutSeconds: number;
}

const PROBE_TIMEOUT_SECONDS = 3;

function runOn(client: postgres.Sql): Run {
  return async <Row>(text: string, parameters: Parameter[] = []) =>
    (await client.unsafe(text, parameters, { prepare: true })) as unknown as Row[];
}

function connect(url: string, max: number, timeoutSeconds: number): postgres.Sql {
  return postgres(url, {
    max,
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
  });
}

/** Where a URL points, without its password. */
function placeOf(url: string): string {
  return url.replace(/^[^/]*\/\/(?:.*@)?/s, '').replace(/\?.*/s, '');
}

export async function openPostgres(url: string, options: PostgresOptions): Promise<Database> {
  const clients: postgres.Sql[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(clients.map((client) => client.end({ timeout: 1 })));
  };
  try {
    const pool = connect(url, options.pool, options.queryTimeoutSeconds);
    const probe = connect(url, 1, PROBE_TIMEOUT_SECONDS);
    clients.push(pool, probe);
    await pool`select 1`;
    return {
      kind: 'postgres',
      db: drizzle(pool),
      run: runOn(pool),
      probe: runOn(probe),
      listen: async (channel, onNotice, onListen) => {
        await pool.listen(channel, onNotice, onListen);
      },
      close,
    };
  } catch (error) {
    await close();
    const reason = (error as Error).message || codeOf(error);
    throw new StartupError(
      `Cannot reach the database at ${placeOf(url)} (DATABASE_URL): ${reason}`,
    );
  }
}
