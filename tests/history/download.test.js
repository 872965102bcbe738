import { once } from 'node:events';
import { get } from 'node:http';
import { startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t, {
  RATE_LIMIT: 'on',
  LIMIT_EXPORTS_PER_CALLER: '1',
  EXPECT_ERRORS: '1',
});
const PATH = '/v1/exports/results.csv';

t.test('a stalled reader holds an export back, and leaving ends it', async (t) => {
  const MEGABYTES = 500;
  const source = { made: 0, closed: false };
  t.capture(server.services.exports, 'results', async function* () {
    try {
      for (; source.made < MEGABYTES; source.made++) yield 'x'.repeat(2 ** 20);
    } finally {
      source.closed = true;
    }
  });
  const [response] = await once(get(server.url + PATH), 'response');
  for (let turns = 0; turns < 20; turns++) await server.get('/healthz');
  response.destroy();
  await until(() => source.closed);
  t.ok(source.made < MEGABYTES / 10, `only ${source.made} MB were made`);
});

t.test('an export that fails part way does not pass for a whole file', async (t) => {
  t.capture(server.services.exports, 'results', async function* () {
    yield 'one row\r\n';
    throw new Error('planted');
  });
  await t.rejects(server.get(PATH), { cause: { code: 'UND_ERR_SOCKET' } });
});

t.test('a caller runs only so many exports at once', async (t) => {
  const running = server.services.exports.results({ session: null, address: '127.0.0.1' }, {});
  await running.next();
  t.match((await server.request('GET', PATH)).body, { code: 'RATE_LIMITED' });
  await running.return();
  t.match(await server.get(PATH), /^matchId,gameId,/);
});
