import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from '#src/store/migrate.js';
import { openMigrated } from '#src/store/open.js';
import { scratchFolder } from '../support/database.js';
import { playOn, runCommand, seatedMatch, spawnServer } from '../support/server.js';
import t from '../support/tap.js';

const DATA_DIR = scratchFolder();

await t.test('a killed first start, a second process and kill -9 lose nothing', async (t) => {
  mkdirSync(join(DATA_DIR, 'postgres.new'));
  writeFileSync(join(DATA_DIR, 'postgres.new', 'PG_VERSION'), 'half written');
  const first = await spawnServer(t, { DATA_DIR, DATABASE_URL: '' });
  const second = await runCommand(['serve'], { env: first.env });
  t.match(second, { code: 1, stderr: /^error: Another Meeplehall is using .*\n$/ });

  const players = [await first.register('Ada'), await first.register('Ben')];
  const { id } = await seatedMatch(players);
  const view = await playOn(id, players, 10);
  await first.kill('SIGKILL');
  const again = await spawnServer(t, first.env);
  t.strictSame(await players[view.seat].on(again).view(id, view.seat), view);
  t.equal(await again.kill('SIGTERM'), 0);
});

await t.test('a folder in use on another machine is refused', async (t) => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, 'in-use'), 'another host');
  await t.rejects(openMigrated({ dataDir }), /Another Meeplehall/);
});

await t.test('a database from a newer release is refused', async (t) => {
  const database = await openMigrated({ dataDir: DATA_DIR });
  t.teardown(() => database.close());
  t.strictSame(await migrate(database.db), []);
  await database.run("insert into meeplehall_migrations (name) values ('9999_future.sql')");
  await t.rejects(migrate(database.db), /9999_future.sql, from a newer Meeplehall/);
});
