import { Argument, type Command } from 'commander';
import type { Db } from '../../store/database.js';
import type { Settings } from '../../support/settings.js';
import { checkDatabaseExists, withDatabase } from '../database.js';
import { gamesOfEnvironment } from '../games.js';

/** Makes a projection afresh, safely while nodes run, and says what it did, like "12 matches". */
type Rebuild = (db: Db, settings: Settings) => Promise<string>;

/** In order: each may read those before it. */
const PROJECTIONS: Record<string, Rebuild> = {
  async matches(db, settings) {
    const { rebuildMatches } = await import('../../matches/rebuild.js');
    const games = await gamesOfEnvironment();
    const { matches, problems } = await rebuildMatches(db, games, settings.openExpirySeconds);
    for (const problem of problems) console.error(`error: ${problem}`);
    if (problems.length > 0) process.exitCode = 1;
    return `snapshots, wake-ups and results of ${matches} matches`;
  },
  async history(db) {
    const { rebuildHistory } = await import('../../history/projection.js');
    await rebuildHistory(db);
    return 'the search index, records and statistics';
  },
  async ratings(db) {
    const { rebuildRatings } = await import('../../ratings/projection.js');
    await rebuildRatings(db);
    return 'every rating, from results, rulings and voids';
  },
};

async function rebuild(names: string[]): Promise<void> {
  await checkDatabaseExists();
  await withDatabase('migrated', async ({ db }, settings) => {
    for (const [name, projection] of Object.entries(PROJECTIONS)) {
      if (names.length > 0 && !names.includes(name)) continue;
      console.log(`rebuilt ${name}: ${await projection(db, settings)}`);
    }
  });
}

export function register(program: Command): void {
  const names = new Argument('[projections...]', 'default: all').choices(Object.keys(PROJECTIONS));
  program
    .command('rebuild')
    .description('make afresh all that follows from the logs')
    .addArgument(names)
    .action(rebuild);
}
