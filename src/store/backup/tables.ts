import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { rowsOf, type Db } from '../database.js';

export interface Column {
  name: string;
  /** As SQL writes it. */
  type: string;
  /** The sequence that numbers it, if one does. */
  sequence: string | null;
}

/** Our tables as a migration leaves them. Whatever else shares the database is not ours to touch. */
export function tablesAfter(migration: string, folder: URL): string[] {
  const file = new URL(`meta/${migration.split('_')[0]}_snapshot.json`, folder);
  const snapshot = JSON.parse(readFileSync(file, 'utf8')) as {
    tables: Record<string, { name: string }>;
  };
  return Object.values(snapshot.tables).map(({ name }) => name);
}

/** The columns that hold values of their own: not those computed from others. */
export function columnsOf(tx: Db, table: string): Promise<Column[]> {
  return rowsOf<Column>(
    tx,
    sql`select attname::text as name, format_type(atttypid, atttypmod) as type,
        pg_get_serial_sequence(attrelid::regclass::text, attname::text) as sequence
      from pg_attribute
      where attrelid = quote_ident(${table})::regclass
        and attnum > 0 and not attisdropped and attgenerated = ''
      order by attnum`,
  );
}

/** Runs work with the tables' foreign keys taken off, then puts them back, which checks them. */
export async function withoutForeignKeys<T>(tx: Db, tables: string[], work: () => Promise<T>) {
  const keys = await rowsOf<{ owner: string; name: string; definition: string }>(
    tx,
    sql`select conrelid::regclass::text as owner, quote_ident(conname) as name,
        pg_get_constraintdef(oid) as definition
      from pg_constraint
      where contype = 'f' and conparentid = 0 and conrelid::regclass::text in (
        select quote_ident(name) from json_array_elements_text(${JSON.stringify(tables)}::text::json) as name)`,
  );
  for (const { owner, name } of keys) {
    await tx.execute(sql.raw(`alter table ${owner} drop constraint ${name}`));
  }
  const result = await work();
  for (const { owner, name, definition } of keys) {
    await tx.execute(sql.raw(`alter table ${owner} add constraint ${name} ${definition}`));
  }
  return result;
}
