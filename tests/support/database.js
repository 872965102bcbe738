import { createHash, randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import postgres from 'postgres';
import { migrationNames } from '#src/store/migrate.js';
import { openMigrated } from '#src/store/open.js';
import { postgresPrograms, startCluster } from './cluster.js';
import { scratchFolder } from './scratch.js';

export { scratchFolder };

const root = fileURLToPath(new URL('../..', import.meta.url));

/** As `scripts/test.js` says; otherwise Postgres where it is installed, since it starts faster. */
export const databaseKind =
  process.env.TEST_DATABASE ??
  (process.env.TEST_DATABASE_URL || postgresPrograms() ? 'postgres' : 'embedded');

let serverUrl;

async function startServerOnce() {
  const cluster = await startCluster(['fsync=off', 'max_connections=300']);
  process.once('exit', () => cluster.destroy());
  return cluster.url;
}

/** The URL of a new, empty database on the tests' Postgres. */
export async function emptyPostgres() {
  serverUrl ??= process.env.TEST_DATABASE_URL ?? startServerOnce();
  const url = new URL(await serverUrl);
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = postgres(url.href, { max: 1 });
  await admin.unsafe(`create database ${name}`);
  await admin.end();
  url.pathname = `/${name}`;
  return url.href;
}

/** PGlite's first start is slow, so one migrated folder is kept and copied. */
async function embeddedTemplate() {
  const hash = createHash('sha256');
  hash.update(readFileSync(join(root, 'node_modules/@electric-sql/pglite/package.json')));
  for (const name of migrationNames()) hash.update(readFileSync(join(root, 'migrations', name)));
  const cache = join(root, 'node_modules/.cache/meeplehall');
  const template = join(cache, hash.digest('hex').slice(0, 16));
  if (existsSync(template)) return template;
  mkdirSync(cache, { recursive: true });
  const dataDir = mkdtempSync(join(cache, 'draft-'));
  await (await openMigrated({ dataDir })).close();
  if (existsSync(template)) rmSync(dataDir, { recursive: true });
  else renameSync(dataDir, template);
  return template;
}

/** The settings that name a new database with no rows: `DATABASE_URL` or `DATA_DIR`. */
export async function freshDatabase(kind = databaseKind) {
  if (kind === 'postgres') return { DATABASE_URL: await emptyPostgres() };
  const folder = scratchFolder();
  cpSync(await embeddedTemplate(), folder, { recursive: true });
  return { DATA_DIR: folder, DATABASE_URL: '' };
}
