import { once } from 'node:events';
import { createServer } from 'node:net';
import { freePort } from '../support/cluster.js';
import { freshDatabase } from '../support/database.js';
import { runCommand } from '../support/server.js';
import t from '../support/tap.js';

async function refuses(t, env, line) {
  const { code, stderr } = await runCommand(['serve'], { env });
  t.equal(code, 1);
  t.match(stderr, /^error: .*\n$/, 'in one line');
  t.match(stderr, line);
  return stderr;
}

await t.test('a bad setting stops the start', async (t) => {
  await refuses(t, { PORT: 'http' }, /PORT must be a whole number from 0 to 65535/);
  await refuses(t, { LOG_LEVEL: 'loud' }, /LOG_LEVEL must be one of .*info/);
  await refuses(t, { DATABASE_URL: 'mysql://x' }, /DATABASE_URL must look like postgres:/);
  await refuses(t, { REGISTRATION: 'closed' }, /needs an ADMIN_TOKEN/);
  await refuses(t, { DATA_DIR: new URL(import.meta.url).pathname }, /DATA_DIR/);
});

await t.test('so does an unreachable database, without showing its password', async (t) => {
  const DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${await freePort()}/games`;
  t.notMatch(
    await refuses(t, { DATABASE_URL }, /Cannot reach the database at 127.0.0.1/),
    'hunter2',
  );
});

await t.test('and a port in use', async (t) => {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  await refuses(
    t,
    { ...(await freshDatabase()), PORT: `${holder.address().port}` },
    /it is in use/,
  );
  holder.close();
});
