import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Database } from '../store/database.js';
import type { Settings } from '../support/settings.js';

/** Runs work on the database that the environment names, and closes it. */
export async function withDatabase(
  how: 'migrated' | 'as it stands',
  work: (database: Database, settings: Settings) => Promise<void>,
): Promise<void> {
  const { readSettings } = await import('../support/settings.js');
  const { openDatabase, openMigrated } = await import('../store/open.js');
  const { rootCause } = await import('../support/errors.js');
  const settings = readSettings(process.env);
  const database = await (how === 'migrated' ? openMigrated : openDatabase)(settings);
  try {
    await work(database, settings);
  } catch (error) {
    throw rootCause(error);
  } finally {
    await database.close();
  }
}

/** Opening a mistyped folder would make a new database there. */
export async function checkDatabaseExists(): Promise<void> {
  const { readSettings } = await import('../support/settings.js');
  const { databaseUrl, dataDir } = readSettings(process.env);
  if (databaseUrl !== undefined || existsSync(dataDir)) return;
  throw new Error(`There is no database at ${resolve(dataDir)}. Set DATA_DIR or DATABASE_URL.`);
}
