import postgres from 'postgres';
import { codeOf, StartupError } from '../../support/errors.js';
import { placeOf, readAddress, type Address } from './url.js';

/** A way to the database that has been found to work. */
export interface Route extends Omit<Address, 'urls'> {
  url: string;
  /** Whether a pooler, such as PgBouncer, stands between. */
  pooled: boolean;
}

/** A wrong password, or a server that is absent, full or starting; TLS is not the cause. */
const FINAL = /^(?:28P01|53300|57P03|CONNECT_TIMEOUT|ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/;

export function connect(url: string, options: postgres.Options<{}>): postgres.Sql {
  return postgres(url, {
    cancel_timeout: 1,
    connect_timeout: 5,
    keep_alive: 10,
    backoff: () => 0.2,
    onnotice: () => {},
    ...options,
    connection: { application_name: 'meeplehall', ...options.connection },
  });
}

/** A pooler greets its client with a process id of its own making. */
async function isPooled(url: string): Promise<boolean> {
  const client = connect(url, { max: 1, query_timeout: 15 });
  try {
    const rows = await client.unsafe('select pg_backend_pid() as pid');
    return rows[0]?.pid !== rows.state.pid;
  } finally {
    await client.end({ timeout: 1 });
  }
}

function reasonOf(error: unknown): string {
  return (error as Error).message || codeOf(error);
}

async function firstThatWorks({ urls, ...address }: Address): Promise<Route> {
  const reasons = new Set<string>();
  for (const url of urls) {
    try {
      return { ...address, url, pooled: (await isPooled(url)) || address.saysPooled };
    } catch (error) {
      reasons.add(reasonOf(error));
      if (FINAL.test(codeOf(error))) break;
    }
  }
  throw new Error([...reasons].join('; '));
}

/** `setting` names the URL in the error. */
export async function findRoute(url: string, setting: string): Promise<Route> {
  try {
    return await firstThatWorks(readAddress(url));
  } catch (error) {
    throw new StartupError(
      `Cannot reach the database at ${placeOf(url)} (${setting}): ${reasonOf(error)}`,
    );
  }
}
