import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lockByName, runPrepared } from '#src/store/database.js';
import { migrate, migrationNames, MIGRATIONS } from '#src/store/migrate.js';
import { openDatabase, openMigrated } from '#src/store/open.js';
import { signal } from '#src/cluster/signals.js';
import { emptyPostgres, scratchFolder } from '../support/database.js';
import { runCommand, startServer, until } from '../support/server.js';
import { checkMove, checkPlay, checkSettings, ODD_DEFAULTS } from './hall-checks.js';
import { psql, setDefaults } from './hall-checks.js';
import t from '../support/tap.js';

async function open(t, databaseUrl, how = openDatabase) {
  const database = await how({ databaseUrl, databasePool: 1 });
  t.teardown(() => database.close());
  return database;
}

/** Migrates as a later release would, which has one more migration. */
function migrateLater(db, text) {
  const folder = scratchFolder();
  cpSync(MIGRATIONS, folder, { recursive: true });
  writeFileSync(join(folder, '9999_later.sql'), text);
  return migrate(db, [...migrationNames(), '9999_later.sql'], pathToFileURL(`${folder}/`));
}

/** Makes the tables as 0.1.0 did. */
function setUpAsReleased(url) {
  return psql(
    url,
    'create table migrations (name text primary key, applied_at timestamptz not null default now())',
    readFileSync(new URL('0000_initial.sql', MIGRATIONS), 'utf8'),
    "insert into migrations (name) values ('0000_initial.sql')",
  );
}

await t.test("the database's own defaults change nothing", async (t) => {
  const url = await emptyPostgres();
  await setDefaults(url, ODD_DEFAULTS);
  await checkSettings(t, await startServer(t, { DATABASE_URL: `${url}?DateStyle=German` }));
});

await t.test('a migration outlasts any statement_timeout', async (t) => {
  const url = await emptyPostgres();
  await setDefaults(url, { statement_timeout: '400ms' });
  const { db } = await open(t, `${url}?statement_timeout=400`);
  t.equal((await migrateLater(db, 'select pg_sleep(0.5)')).at(-1), '9999_later.sql');
});

await t.test('halls in two schemas share no rows, signals or locks', async (t) => {
  const url = await emptyPostgres();
  const env = { DATABASE_URL: `${url}?schema=Club` };
  const first = await startServer(t, { DATABASE_URL: url });
  const [club, clubToo] = await Promise.all([startServer(t, env), startServer(t, env)]);
  const overheard = [];
  for (const topic of ['changed', 'last'])
    first.services.signals.on(topic, () => overheard.push(topic));
  const match = await checkPlay(t, club, clubToo);
  await signal(club.services.db, 'changed');
  await signal(first.services.db, 'last');
  await until(() => overheard.includes('last'));
  t.strictSame(overheard, ['last']);
  t.equal((await first.request('GET', `/v1/matches/${match.id}`)).status, 404);

  const lockElsewhere = ({ services }) =>
    services.db.transaction(async (tx) => {
      await tx.execute("set local lock_timeout = '50ms'");
      await lockByName(tx, 'a name');
    });
  await club.services.db.transaction(async (tx) => {
    await lockByName(tx, 'a name');
    await t.resolves(lockElsewhere(first));
    await t.rejects(lockElsewhere(clubToo), { cause: { code: '55P03' } });
  });

  await checkMove(t, match, env, { DATABASE_URL: `${url}?options=-c%20search_path%3Dcopy` });
  const crossing = `select conname from pg_constraint join pg_class on pg_class.oid = confrelid
    where relnamespace <> connamespace`;
  t.strictSame(await psql(url, crossing), []);
});

await t.test('in public, locks and the channel have the names that 0.1.0 uses', async (t) => {
  const url = await emptyPostgres();
  const { db, listen } = await open(t, url);
  const heard = [];
  await listen(
    'meeplehall',
    (payload) => heard.push(payload),
    () => {},
  );
  await db.transaction(async (tx) => {
    await lockByName(tx, 'a name');
    await signal(tx, 'topic', ['word']);
    const attempt = `select pg_try_advisory_lock(hashtextextended('meeplehall a name', 0)) as got`;
    t.strictSame(await psql(url, attempt), [{ got: false }]);
  });
  t.equal(await until(() => heard[0]), 'topic word');
});

await t.test(
  'a search path from the database serves too, in later migrations as well',
  async (t) => {
    const url = await emptyPostgres();
    await open(t, url, openMigrated);
    const name = new URL(url).pathname.slice(1);
    await psql(url, 'create schema hall', `alter database ${name} set search_path = hall, public`);
    const { db, run } = await open(t, url);
    const later = `CREATE TYPE "public"."mood" AS ENUM('glad');--> statement-breakpoint
    ALTER TABLE "players" ADD COLUMN "mood" "public"."mood"`;
    t.strictSame(await migrateLater(db, later), [...migrationNames(), '9999_later.sql']);
    const columns = `select table_schema::text, udt_schema::text from information_schema.columns
    where column_name = 'mood'`;
    t.strictSame([...(await run(columns))], [{ table_schema: 'hall', udt_schema: 'hall' }]);
  },
);

await t.test("another program's migrations table is left alone", async (t) => {
  const DATABASE_URL = await emptyPostgres();
  await psql(
    DATABASE_URL,
    'create table migrations (name text primary key, applied_at timestamptz)',
    "insert into migrations (name) values ('0000_initial.sql')",
  );
  const match = await checkPlay(t, await startServer(t, { DATABASE_URL }));
  const copy = await emptyPostgres();
  await psql(copy, 'create table migrations (id serial, migration text, batch int)');
  await checkMove(t, match, { DATABASE_URL }, { DATABASE_URL: copy });
  t.strictSame(await psql(DATABASE_URL, 'table migrations'), [
    { name: '0000_initial.sql', applied_at: null },
  ]);
});

await t.test("another program's table of the same name is refused, with a way out", async (t) => {
  const url = await emptyPostgres();
  await psql(url, 'create table players (id int)');
  await t.rejects(open(t, url, openMigrated), /"players" already exists.*\?schema=meeplehall/);
  await t.resolves(open(t, `${url}?schema=meeplehall`, openMigrated));
});

await t.test('a database of 0.1.0 upgrades, and says so where 0.1.0 looks', async (t) => {
  const url = await emptyPostgres();
  await setUpAsReleased(url);
  const { db } = await open(t, url);
  const all = [...migrationNames(), '9999_later.sql'];
  t.strictSame(await migrateLater(db, 'select 1'), all.slice(1));
  const rows = await psql(url, 'select name from migrations order by name');
  t.strictSame(
    rows.map(({ name }) => name),
    all,
  );
});

await t.test('a database that is not UTF-8 is refused, and its hall can move out', async (t) => {
  for (const encoding of ['LATIN1', 'SQL_ASCII']) {
    const beside = await emptyPostgres();
    const url = `${beside}_${encoding.toLowerCase()}`;
    const name = new URL(url).pathname.slice(1);
    await psql(
      beside,
      `create database ${name} encoding ${encoding} locale 'C' template template0`,
    );
    await setUpAsReleased(url);
    await psql(
      url,
      `insert into players (id, name, kind, created_at) values (gen_random_uuid(), 'Zoë', 'HUMAN', now())`,
    );
    await t.rejects(open(t, url, openMigrated), new RegExp(`is ${encoding}, and .* needs UTF8`));
    const file = join(scratchFolder(), 'hall.backup');
    await runCommand(['backup', file], { env: { DATABASE_URL: url } });
    await runCommand(['restore', file], { env: { DATABASE_URL: beside } });
    t.strictSame(await psql(beside, 'select name from players'), [{ name: 'Zoë' }]);
  }
});

await t.test('runPrepared prepares, in a transaction and in a savepoint too', async (t) => {
  const { db, run } = await open(t, await emptyPostgres());
  const ask = async (on, tag) => {
    const text = `select $2::text || $1::int || $2::text as ${tag}, $3::text as nothing`;
    t.strictSame(
      [...(await runPrepared(on, text, [7, '*/', null]))],
      [{ [tag]: '*/7*/', nothing: null }],
    );
  };
  await ask(db, 'alone');
  await db.transaction(async (tx) => {
    await ask(tx, 'within');
    await tx.transaction((inner) => ask(inner, 'nested'));
  });
  const kept = await run(`select from pg_prepared_statements where statement like '%as nothing'`);
  t.equal(kept.length, 3);
});
