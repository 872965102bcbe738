import { readdirSync, readFileSync } from 'node:fs';
import { sql, type Name } from 'drizzle-orm';
import { codeOf, rootCause, StartupError } from '../support/errors.js';
import { PACKAGE_ROOT } from '../support/package.js';
import { lockByName, rowsOf, type Db } from './database.js';
import { beginLongWork } from './session.js';

export const MIGRATIONS = new URL('migrations/', PACKAGE_ROOT);

const LEDGER = 'meeplehall_migrations';
const DUPLICATE_TABLE = '42P07';

export function migrationNames(folder = MIGRATIONS): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort();
}

export function checkKnown(applied: string[], names: string[]): void {
  const unknown = applied.find((name) => !names.includes(name));
  if (unknown) {
    throw new StartupError(
      `The database has ${unknown}, from a newer Meeplehall. Upgrade this one.`,
    );
  }
}

/**
 * The table that lists the applied migrations, if there is one yet. A database made by 0.1.0 keeps
 * it under the name `migrations`, so that 0.1.0 can still tell when it has been migrated further.
 */
async function findLedger(tx: Db): Promise<string | undefined> {
  const rows = await rowsOf<{ name: string }>(
    tx,
    sql`select tablename::text as name from pg_tables where schemaname = current_schema()`,
  );
  const tables = rows.map(({ name }) => name);
  if (tables.includes(LEDGER)) return LEDGER;
  if (!tables.includes('migrations') || !tables.includes('entries')) return undefined;
  const ours = sql`select 1 from migrations m where to_jsonb(m) ->> 'name' = '0000_initial.sql'`;
  return (await rowsOf(tx, ours)).length > 0 ? 'migrations' : undefined;
}

export async function appliedMigrations(tx: Db): Promise<string[]> {
  const ledger = await findLedger(tx);
  if (!ledger) return [];
  const rows = await rowsOf<{ name: string }>(tx, sql`select name from ${sql.identifier(ledger)}`);
  return rows.map(({ name }) => name).sort();
}

/** Makes the first schema of the search path, for when none of them exists. */
async function createSchema(tx: Db): Promise<void> {
  await lockByName(tx, 'schemas');
  const [first] = await rowsOf<{ name: string; made: boolean }>(
    tx,
    sql`select name, exists (select from pg_namespace where nspname = name) as made
      from substring(current_setting('search_path') from '^(?:"[^"]*"|[^,"])+') as written,
        replace((parse_ident(written))[1], '$user', current_user) as name`,
  );
  if (first && !first.made) await tx.execute(sql`create schema ${sql.identifier(first.name)}`);
}

/** Readies a transaction to migrate, and waits until no other is doing so. */
export async function beginMigrating(tx: Db): Promise<void> {
  await beginLongWork(tx);
  const [found] = await rowsOf<{ encoding: string; schema: string | null }>(
    tx,
    sql`select current_setting('server_encoding') as encoding, current_schema()::text as schema`,
  );
  if (found?.encoding !== 'UTF8') {
    throw new StartupError(
      `The database's encoding is ${found?.encoding}, and Meeplehall needs UTF8. Make one with ` +
        '"createdb --encoding=UTF8 --template=template0"; backup and restore move a hall to it.',
    );
  }
  if (found.schema === null) await createSchema(tx);
  await lockByName(tx, 'migrations');
}

async function apply(tx: Db, file: URL): Promise<void> {
  // drizzle-kit names the schema in references. Without it, they follow the search path.
  const text = readFileSync(file, 'utf8').replaceAll('"public".', '');
  try {
    for (const statement of text.split('--> statement-breakpoint')) {
      await tx.execute(sql.raw(statement));
    }
  } catch (error) {
    if (codeOf(error) !== DUPLICATE_TABLE) throw error;
    throw new StartupError(
      `Cannot migrate the database: ${(rootCause(error) as Error).message}. If that is another ` +
        "program's, give Meeplehall a schema of its own with ?schema=meeplehall in DATABASE_URL.",
    );
  }
}

/** Drops all the tables that the migrations made, and forgets that they were applied. */
export async function unmigrate(tx: Db, tables: Name[]): Promise<void> {
  const ledger = sql.identifier((await findLedger(tx)) ?? LEDGER);
  await tx.execute(sql`drop table ${sql.join([...tables, ledger], sql`, `)}`);
}

/**
 * Applies the migrations that the database lacks, all or none, and returns their names. Nodes that
 * start together take turns, and all but the first find nothing to do.
 */
export function migrate(db: Db, names = migrationNames(), folder = MIGRATIONS): Promise<string[]> {
  return db.transaction(async (tx) => {
    await beginMigrating(tx);
    const ledger = sql.identifier((await findLedger(tx)) ?? LEDGER);
    await tx.execute(sql`create table if not exists ${ledger} (
      name text primary key, applied_at timestamptz not null default now())`);
    const applied = await appliedMigrations(tx);
    checkKnown(applied, names);
    const pending = names.filter((name) => !applied.includes(name));
    for (const name of pending) {
      await apply(tx, new URL(name, folder));
      await tx.execute(sql`insert into ${ledger} (name) values (${name})`);
    }
    return pending;
  });
}
