import { sql } from 'drizzle-orm';
import { seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t, { EXPECT_ERRORS: 'yes' });
const players = await Promise.all(['Ada', 'Ben'].map((name) => server.register(name)));
const execute = (text) => server.services.db.execute(sql.raw(text));

/** Has the database refuse new rows that break the condition, until the result is called. */
async function plant(table, condition) {
  await execute(`alter table ${table} add constraint planted check (${condition}) not valid`);
  return () => execute(`alter table ${table} drop constraint planted`);
}

const plantedError = () =>
  until(() => server.logs.splice(0).find(({ err }) => err?.message.includes('planted')));

await t.test('a timeout that cannot be written holds up no other match', async (t) => {
  const clocked = (moveSeconds) => seatedMatch(players, { clock: { moveSeconds } });
  const sound = await clocked(3);
  const mend = await plant('entries', `body not like '%TIMEOUT%' or match_id = '${sound.id}'`);
  const broken = await clocked(1);
  await plantedError();
  const statusOf = async ({ id }) => (await server.get(`/v1/matches/${id}`)).status;
  await until(async () => (await statusOf(sound)) === 'FINISHED');
  t.equal(await statusOf(broken), 'ACTIVE');
  await mend();
  await execute('update wakeups set due_at = now()');
  await until(async () => (await statusOf(broken)) === 'FINISHED', 'the next attempt');
  const { items } = await server.get(`/v1/matches/${broken.id}/log`);
  t.match(items, [{ kind: 'START' }, { kind: 'TIMEOUT' }]);
});
