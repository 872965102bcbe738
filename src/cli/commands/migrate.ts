import type { Command } from 'commander';
import { withDatabase } from '../database.js';

async function run(): Promise<void> {
  const { migrate } = await import('../../store/migrate.js');
  await withDatabase('as it stands', async ({ db }) => {
    for (const name of await migrate(db)) console.log(`applied ${name}`);
    console.log('The database is up to date.');
  });
}

export function register(program: Command): void {
  program
    .command('migrate')
    .description('bring the database up to date, as serve does when it starts')
    .action(run);
}
