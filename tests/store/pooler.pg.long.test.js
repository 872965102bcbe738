import { readSettings } from '#src/index.js';
import { emptyPostgres } from '../support/database.js';
import { needsPgBouncer, startPgBouncer } from '../support/pgbouncer.js';
import { startServer } from '../support/server.js';
import { checkMove, checkPlay, checkSettings, ODD_DEFAULTS } from './hall-checks.js';
import { psql, setDefaults } from './hall-checks.js';
import t from '../support/tap.js';

const TABLES = `select distinct schemaname from pg_tables where tablename = 'entries'`;

await t.test('in session mode a default PgBouncer needs nothing', needsPgBouncer, async (t) => {
  const direct = await emptyPostgres();
  await setDefaults(direct, ODD_DEFAULTS);
  const node = await startServer(t, { DATABASE_URL: await startPgBouncer(t, direct, {}) });
  await checkSettings(t, node);
  await checkPlay(t, node, await startServer(t, { DATABASE_URL: direct }));
  t.strictSame(
    node.logs.filter(({ level }) => level >= 50),
    [],
  );
});

await t.test('transaction mode works with DATABASE_LISTEN_URL', needsPgBouncer, async (t) => {
  const direct = await emptyPostgres();
  await setDefaults(direct, ODD_DEFAULTS);
  const pooler = await startPgBouncer(t, direct, {
    pool_mode: 'transaction',
    default_pool_size: 5,
    server_round_robin: 1,
  });
  const inSchema = (name) => ({
    DATABASE_URL: `${pooler}?schema=${encodeURIComponent(name)}`,
    DATABASE_LISTEN_URL: direct,
  });
  const env = inSchema("Ada's \\ hall");
  const [one, two] = await Promise.all([startServer(t, env), startServer(t, env)]);
  await checkSettings(t, one);
  const match = await checkPlay(t, one, two);
  t.strictSame(await psql(direct, TABLES), [{ schemaname: "Ada's \\ hall" }]);
  await checkMove(t, match, env, inSchema('copy'));
  t.strictSame(
    [...one.logs, ...two.logs].filter(({ level }) => level >= 50),
    [],
  );

  const session = `select current_schema() as schema, current_setting('DateStyle') as dates,
    current_setting('statement_timeout') as timeout, current_setting('transaction_isolation') as isolation`;
  for (let turn = 0; turn < 5; turn++) {
    t.strictSame(
      await psql(pooler, session),
      [{ schema: 'public', dates: 'SQL, DMY', timeout: '0', isolation: 'serializable' }],
      "the pooler's other clients get none of our settings",
    );
  }
});

await t.test('a node that would hear nothing does not start', needsPgBouncer, async (t) => {
  const direct = await emptyPostgres();
  const pooler = await startPgBouncer(t, direct, { pool_mode: 'transaction' });
  const another = await emptyPostgres();
  const refuses = (DATABASE_URL, DATABASE_LISTEN_URL, message) =>
    t.rejects(startServer(t, { DATABASE_URL, DATABASE_LISTEN_URL }), {
      name: 'StartupError',
      message,
    });
  await Promise.all([
    refuses(pooler, '', /in transaction mode. Set DATABASE_LISTEN_URL/),
    refuses(direct, pooler, /DATABASE_LISTEN_URL must lead to the same database/),
    refuses(direct, another, /DATABASE_LISTEN_URL must lead to the same database/),
    refuses(direct, `${direct}_typo`, /\(DATABASE_LISTEN_URL\): database .* does not exist/),
  ]);
  t.strictSame(await psql(direct, TABLES), [], 'nothing was migrated');
  t.throws(() => readSettings({ DATABASE_LISTEN_URL: direct }), /needs a DATABASE_URL/);
});
