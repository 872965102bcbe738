import { readdirSync, readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { StartupError } from '../support/errors.js';
import { PACKAGE_ROOT } from '../support/package.js';
import { lockByName, rowsOf, type Db } from './database.js';

export const MIGRATIONS = new URL('migrations/', PACKAGE_ROOT);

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
 * Applies the migrations that the database lacks, all or none, and returns their names. Nodes that
 * start together take turns, and all but the first find nothing to do.
 */
export function migrate(db: Db, names = migrationNames(), folder = MIGRATIONS): Promise<string[]> {
  return db.transaction(async (tx) => {
    await lockByName(tx, 'migrations');
    await tx.execute(sql`create table if not exists migrations (
      name text primary key, applied_at timestamptz not null default now())`);
    const rows = await rowsOf<{ name: string }>(tx, sql`select name from migrations`);
    const applied = rows.map(({ name }) => name);
    checkKnown(applied, names);
    const pending = names.filter((name) => !applied.includes(name));
    for (const name of pending) {
      const statements = readFileSync(new URL(name, folder), 'utf8').split(
        '--> statement-breakpoint',
      );
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into migrations (name) values (${name})`);
    }
    return pending;
  });
}
