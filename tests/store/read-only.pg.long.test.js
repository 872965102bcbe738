import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { openMigrated } from '#src/store/open.js';
import { startCluster } from '../support/cluster.js';
import { emptyPostgres } from '../support/database.js';
import { needsPgBouncer, startPgBouncer } from '../support/pgbouncer.js';
import { startServer, until } from '../support/server.js';
import { checkPlay, psql, setDefaults, untilStatus } from './hall-checks.js';
import t from '../support/tap.js';

const OURS = `from pg_stat_activity
  where application_name = 'meeplehall' and datname = current_database()`;

const setReadOnly = (url, value) => setDefaults(url, { default_transaction_read_only: value });

/** An address that can be moved to another server, as a failover's is. Open connections stay. */
async function movableAddress(t, port) {
  const address = { port };
  const server = createServer((near) => {
    const far = connect(address.port, '127.0.0.1');
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => void server.close());
  address.url = `postgres://postgres@127.0.0.1:${server.address().port}/postgres`;
  return address;
}

await t.test('a node that connected while the database was read-only recovers', async (t) => {
  const DATABASE_URL = await emptyPostgres();
  const node = await startServer(t, { DATABASE_URL, EXPECT_ERRORS: 'yes' });
  await setReadOnly(DATABASE_URL, 'on');
  await psql(DATABASE_URL, `select pg_terminate_backend(pid) ${OURS}`);
  const state = `select current_setting('transaction_read_only') as value`;
  await until(async () => (await node.services.database.run(state).catch(() => []))[0]?.value);
  await untilStatus(node, 503);

  await setReadOnly(DATABASE_URL, 'off');
  await untilStatus(node, 200);
  await checkPlay(t, await startServer(t, { DATABASE_URL }), node);
  await checkPlay(t, node);
});

await t.test('a refused write replaces the pool, though the probe never failed', async (t) => {
  const databaseUrl = await emptyPostgres();
  const { db, run, close } = await openMigrated({ databaseUrl, databasePool: 1 });
  t.teardown(close);
  const writes = {
    prepared: () => run('delete from outages'),
    built: () => db.execute('delete from outages'),
    'in a transaction': () => db.transaction((tx) => tx.execute('delete from outages')),
  };
  for (const [name, write] of Object.entries(writes)) {
    await run('set default_transaction_read_only = on');
    await t.rejects(
      async () => write().catch((error) => Promise.reject(error.cause ?? error)),
      /read-only/,
      name,
    );
    await t.resolves(write, name);
  }
});

const file = t;

await t.test('a node whose address led to a standby follows it back to the primary', async (t) => {
  const primary = await startCluster(['fsync=off']);
  file.teardown(() => primary.destroy());
  const address = await movableAddress(t, primary.port);
  const node = await startServer(t, { DATABASE_URL: address.url, EXPECT_ERRORS: 'yes' });
  const standby = await startCluster(['fsync=off'], { standbyOf: primary });
  file.teardown(() => standby.destroy());

  address.port = standby.port;
  await psql(primary.url, `select pg_terminate_backend(pid) ${OURS}`);
  await untilStatus(node, 503);
  await until(() => standby.log().includes('cannot execute LISTEN during recovery'));

  address.port = primary.port;
  await untilStatus(node, 200);
  await checkPlay(t, await startServer(t, { DATABASE_URL: primary.url }), node);
  await checkPlay(t, node);
  await until(async () => (await psql(standby.url, `select pid ${OURS}`)).length === 0);
});

for (const mode of ['session', 'transaction']) {
  await t.test(`so does a node behind PgBouncer in ${mode} mode`, needsPgBouncer, async (t) => {
    const direct = await emptyPostgres();
    const DATABASE_URL = await startPgBouncer(t, direct, { pool_mode: mode });
    const DATABASE_LISTEN_URL = mode === 'session' ? '' : direct;
    const node = await startServer(t, { DATABASE_URL, DATABASE_LISTEN_URL, EXPECT_ERRORS: 'yes' });
    await setReadOnly(direct, 'on');
    await psql(direct, `select pg_terminate_backend(pid) ${OURS}`);
    const write = () => node.services.database.run('delete from outages where false');
    await until(() =>
      write().then(
        () => false,
        ({ code }) => code === '25006',
      ),
    );
    await untilStatus(node, 503);

    await setReadOnly(direct, 'off');
    await untilStatus(node, 200);
    // The pooler may still hold read-only connections, and each is ended when it is met.
    await until(async () => {
      const writes = await Promise.allSettled(Array.from({ length: 30 }, write));
      return writes.every(({ status }) => status === 'fulfilled');
    });
    await checkPlay(t, node);
  });
}
