import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { spawnServer, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const sql = postgres(server.env.DATABASE_URL);
t.teardown(() => sql.end());
const register = (api, name, key) => api.post('/v1/players', { name }, { 'idempotency-key': key });
const playersNamed = async (name) => (await sql`select 1 from players where name = ${name}`).length;

await t.test('forty racing repeats on two nodes make one account', async (t) => {
  const nodes = [server, await startServer(t, server.env)];
  const key = randomUUID();
  const racing = Array.from({ length: 40 }, (_, index) => register(nodes[index % 2], 'Ada', key));
  const tokens = new Set((await Promise.all(racing)).map(({ token }) => token));
  t.strictSame([tokens.size, await playersNamed('Ada')], [1, 1]);
});

await t.test('a node is killed after one commit, and before another', async (t) => {
  const doomed = await spawnServer(t, server.env);
  const [committed, cutOff] = [randomUUID(), randomUUID()];
  const first = await register(doomed, 'Ben', committed);
  await sql.begin(async (tx) => {
    await tx`lock table idempotency_keys in share mode`;
    const lost = t.rejects(register(doomed, 'Cy', cutOff), { message: 'fetch failed' });
    const waiting = () =>
      sql`select 1 from pg_stat_activity where datname = current_database()
        and wait_event_type = 'Lock' and query like 'insert into "idempotency_keys"%'`;
    await until(async () => (await waiting()).length > 0);
    await doomed.kill();
    await lost;
  });
  t.strictSame(await register(server, 'Ben', committed), first);
  const { token } = await register(server, 'Cy', cutOff);
  t.equal((await server.as(token).get('/v1/me')).name, 'Cy');
  t.strictSame([await playersNamed('Ben'), await playersNamed('Cy')], [1, 1]);
});
