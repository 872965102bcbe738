import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { seatedMatch, startServer } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const agent = new Agent({ keepAlive: true, maxSockets: 1 });
t.teardown(() => agent.destroy());

/** What curl --http2 and Java's HttpClient add to a request. */
const H2C = {
  connection: 'Upgrade, HTTP2-Settings',
  upgrade: 'h2c',
  'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
};

/** A body in several parts is sent chunked. */
async function offeringH2c(method, path, parts = []) {
  const sent = request(server.url + path, { method, agent, headers: H2C });
  for (const part of parts.slice(0, -1)) await new Promise((done) => sent.write(part, done));
  const [response] = await once(sent.end(parts.at(-1)), 'response');
  return response;
}

await t.test('an offer of h2c is ignored, on one connection, with any body', async (t) => {
  const sockets = new Set();
  const ask = async (...asked) => {
    const response = await offeringH2c(...asked);
    sockets.add(response.socket);
    return json(response);
  };
  t.strictSame(await ask('GET', '/healthz'), { status: 'ok' });
  t.equal((await ask('POST', '/v1/players', ['{"name":"Ada"}'])).player.name, 'Ada');
  const chunked = ['{"name":', ' '.repeat(200_000), '"Ben"}'];
  t.equal((await ask('POST', '/v1/players', chunked)).player.name, 'Ben');
  t.strictSame(await ask('POST', '/graphql', ['{"query":"{ me { id } }"}']), {
    data: { me: null },
  });
  t.strictSame(await ask('GET', '/graphql?query={me{id}}'), { data: { me: null } });
  t.equal((await ask('GET', '/v1/nothing')).code, 'NOT_FOUND');
  t.equal(sockets.size, 1);
});

await t.test('and an event stream runs to its end', async (t) => {
  const ada = await server.register();
  const { id } = await seatedMatch([ada, await server.register()]);
  const stream = await offeringH2c('GET', `/v1/matches/${id}/stream`);
  await ada.post(`/v1/matches/${id}/resign`, { seat: 0 });
  t.match((await stream.toArray()).join(''), /"status":"FINISHED".*\n\n: complete\n\n$/);
});

await t.test('a wrong method is 405 with the right ones, and a wrong path 404', async (t) => {
  const cases = [
    ['PUT', '/graphql', 405, 'GET, HEAD, POST'],
    ['GET', '/v1/tickets', 405, 'POST'],
    ['DELETE', '/v1/games/stuff?x=1', 405, 'GET, HEAD'],
    ['POST', '/healthz', 405, 'GET, HEAD'],
    ['PUT', '/mcp', 405, 'POST'],
    ['GET', '/v1/nothing', 404, null],
    ['POST', '/nothing', 404, null],
    ['GET', '/assets/nothing.js', 404, null],
  ];
  for (const [method, path, ...expected] of cases) {
    const { status, headers } = await server.request(method, path);
    t.strictSame([status, headers.get('allow')], expected, `${method} ${path}`);
    t.equal(headers.get('cache-control'), 'no-store');
  }
});
