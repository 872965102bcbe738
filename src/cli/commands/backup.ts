import { randomBytes } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import type { Command } from 'commander';
import { checkDatabaseExists, withDatabase } from '../database.js';

/** The file is its owner's alone, since it holds live seeds, and gets its name only when whole. */
async function writeWhole<T>(file: string, write: (output: Writable) => Promise<T>): Promise<T> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const handle = await open(draft, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${file}: ${error.code}.`);
  });
  try {
    const result = await write(createWriteStream(draft, { flags: 'r+' }));
    await handle.sync();
    await rename(draft, file);
    return result;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

async function backup(file: string): Promise<void> {
  if (file !== '-' && existsSync(file)) throw new Error(`${file} exists. Choose another name.`);
  await checkDatabaseExists();
  const { writeBackup } = await import('../../store/backup/write.js');
  await withDatabase('as it stands', async ({ db }) => {
    const write = (output: Writable) => writeBackup(db, output);
    const { rows, tables } = await (file === '-' ? write(process.stdout) : writeWhole(file, write));
    console.error(`backed up ${rows} rows of ${tables} tables`);
  });
}

async function restore(file: string): Promise<void> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    throw new Error(`Cannot read ${file}: ${error.code}.`);
  };
  const handle = file === '-' ? null : await open(file).catch(unreadable);
  const { restoreBackup } = await import('../../store/backup/restore.js');
  await withDatabase('as it stands', async ({ db }) => {
    const { rows, tables } = await restoreBackup(db, handle?.createReadStream() ?? process.stdin);
    console.error(`restored ${rows} rows of ${tables} tables`);
  });
}

export function register(program: Command): void {
  program
    .command('backup')
    .description('write the whole database to a file; nodes on Postgres may run meanwhile')
    .argument('<file>', 'a new file; - writes to standard output')
    .action(backup);
  program
    .command('restore')
    .description('load a backup into an empty database, embedded or Postgres')
    .argument('<file>', 'a backup; - reads standard input')
    .action(restore);
}
