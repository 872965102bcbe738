import { rootCause, StartupError } from '../support/errors.js';
import type { Settings } from '../support/settings.js';
import type { Database } from './database.js';
import { migrate } from './migrate.js';

type Place = Pick<Settings, 'databaseUrl' | 'databasePool' | 'dataDir'>;

/** Opens the database that the settings name, as it stands. Only its own driver is loaded. */
export async function openDatabase(place: Place, queryTimeoutSeconds = 0): Promise<Database> {
  if (place.databaseUrl === undefined) {
    const { openEmbedded } = await import('./embedded.js');
    return openEmbedded(place.dataDir);
  }
  const { openPostgres } = await import('./postgres.js');
  return openPostgres(place.databaseUrl, { pool: place.databasePool, queryTimeoutSeconds });
}

/** Opens the database and brings it up to date. Migrations run with no timeout. */
export async function openMigrated(place: Place, queryTimeoutSeconds = 0): Promise<Database> {
  const database = await openDatabase(place);
  try {
    await migrate(database.db);
  } catch (error) {
    await database.close();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot migrate the database: ${(rootCause(error) as Error).message}`);
  }
  if (database.kind === 'embedded' || queryTimeoutSeconds === 0) return database;
  await database.close();
  return openDatabase(place, queryTimeoutSeconds);
}
