import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { rowsOf, type Db } from '../database.js';
import { appliedMigrations, beginMigrating, checkKnown } from '../migrate.js';
import { migrate, migrationNames, unmigrate, MIGRATIONS } from '../migrate.js';
import { BACKUP_VERSION, checkedLines, damaged, headerSchema, headingSchema } from './format.js';
import { parseLine, type Heading, type Totals } from './format.js';
import { columnsOf, tablesAfter, withoutForeignKeys, type Column } from './tables.js';

const BATCH_CHARACTERS = 1_000_000;

/** Gathers one table's rows, and inserts them a batch at a time. */
class Loader {
  readonly #tx: Db;
  readonly #table: string;
  readonly #columns: Column[];
  #lines: string[] = [];
  #characters = 0;

  private constructor(tx: Db, table: string, columns: Column[]) {
    this.#tx = tx;
    this.#table = table;
    this.#columns = columns;
  }

  static async open(tx: Db, { table, columns: names, sequences }: Heading): Promise<Loader> {
    const known = await columnsOf(tx, table);
    const columns = names.flatMap((name) => known.find((column) => column.name === name) ?? []);
    if (columns.length !== known.length || columns.length !== names.length) {
      throw damaged(`the columns of ${table} are not those that its migrations make`);
    }
    // The backup also holds any rows that a migration puts in.
    await tx.execute(sql`delete from ${sql.identifier(table)}`);
    for (const { name, sequence } of columns.filter((column) => column.name in sequences)) {
      await tx.execute(
        sql`select setval(${sequence}::text::regclass, ${sequences[name]}::text::bigint)`,
      );
    }
    return new Loader(tx, table, columns);
  }

  async add(line: string): Promise<void> {
    this.#lines.push(line);
    this.#characters += line.length;
    if (this.#characters >= BATCH_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    const batch = `[${this.#lines.join(',')}]`;
    this.#lines = [];
    this.#characters = 0;
    const names = this.#columns.map(({ name }) => sql.identifier(name));
    const values = this.#columns.map(({ type }, index) => `(item ->> ${index})::${type}`);
    await this.#tx.execute(sql`
      insert into ${sql.identifier(this.#table)} (${sql.join(names, sql`, `)}) overriding system value
      select ${sql.raw(values.join(', '))} from jsonb_array_elements(${batch}::text::jsonb) as item`);
  }
}

async function load(tx: Db, lines: AsyncIterable<string>, tables: string[]): Promise<Totals> {
  const missing = new Set(tables);
  let rows = 0;
  let loader: Loader | undefined;
  for await (const line of lines) {
    if (loader && line.startsWith('[')) {
      await loader.add(line);
      rows++;
      continue;
    }
    await loader?.flush();
    const heading = parseLine(headingSchema, line, 'a line is neither a row nor a heading');
    if (!missing.delete(heading.table)) throw damaged('it has a table that its migrations do not');
    loader = await Loader.open(tx, heading);
  }
  await loader?.flush();
  if (missing.size > 0) throw damaged(`it lacks ${[...missing].join(', ')}`);
  return { tables: tables.length, rows };
}

/** The migrations that the backup was made under. */
async function readHeader(lines: AsyncIterator<string, void>, known: string[]): Promise<string[]> {
  const first = await lines.next();
  const value = first.done ? '' : first.value;
  const { formatVersion, migrations } = parseLine(headerSchema, value, 'it has no header');
  if (formatVersion > BACKUP_VERSION || migrations.some((name, index) => name !== known[index])) {
    throw new Error('The backup is from a newer Meeplehall. Upgrade this one.');
  }
  return migrations;
}

/** Refuses a database with rows. An empty one may be migrated past the backup, so is begun again. */
async function clearEmpty(tx: Db, wanted: string[], folder: URL): Promise<void> {
  const applied = await appliedMigrations(tx);
  checkKnown(applied, migrationNames(folder));
  const last = applied.at(-1);
  if (!last) return;
  const tables = tablesAfter(last, folder).map((table) => sql.identifier(table));
  for (const table of tables) {
    await tx.execute(sql`lock table ${table} in exclusive mode`);
    if ((await rowsOf(tx, sql`select 1 as found from ${table} limit 1`)).length === 0) continue;
    throw new Error('This database is not empty. Restore into a new database, or a new DATA_DIR.');
  }
  if (applied.length > wanted.length) await unmigrate(tx, tables);
}

/** Migrates an empty database to where the backup stood, loads it, and migrates on: all or nothing. */
export async function restoreBackup(db: Db, input: Readable, folder = MIGRATIONS): Promise<Totals> {
  const known = migrationNames(folder);
  // A failure of either stream is thrown to the reader of the lines.
  const lines = checkedLines(pipeline(input, createGunzip(), () => {}));
  try {
    const migrations = await readHeader(lines, known);
    const tables = tablesAfter(migrations.at(-1) ?? '', folder);
    return await db.transaction(async (tx) => {
      await beginMigrating(tx);
      await clearEmpty(tx, migrations, folder);
      await migrate(tx, migrations, folder);
      const totals = await withoutForeignKeys(tx, tables, () => load(tx, lines, tables));
      for (const table of tables) await tx.execute(sql`analyze ${sql.identifier(table)}`);
      await migrate(tx, known, folder);
      return totals;
    });
  } finally {
    input.destroy();
  }
}
