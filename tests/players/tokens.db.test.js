import { codeOf, UPDATES } from '../support/queries.js';
import { ADMIN_TOKEN, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t, {
  REGISTRATION: 'closed',
  CORS_ORIGINS: 'https://table.example',
});
const operator = server.as(ADMIN_TOKEN);
const [ada, ben] = [await operator.register('Ada'), await operator.register('Ben')];
const refusal = async (api, ...request) => codeOf(await api.request(...request));

await t.test('closed registration takes ADMIN_TOKEN alone', async (t) => {
  for (const api of [server, ada])
    t.equal(await refusal(api, 'POST', '/v1/players', { name: 'Cy' }), 'FORBIDDEN');
});

await t.test('without a token there is no me', async (t) => {
  t.strictSame(await server.data('{ me { id } }'), { me: null });
  t.equal(await refusal(server, 'GET', '/v1/me'), 'UNAUTHENTICATED');
});

await t.test('tokens are listed, labelled and revoked, and stored only as hashes', async (t) => {
  const { token, details } = await ada.post('/v1/me/tokens', { label: 'laptop' });
  const path = `/v1/me/tokens/${details.id}`;
  t.equal((await server.as(token).get('/v1/me')).id, ada.id);
  await ada.ok('PATCH', path, { label: 'old laptop' });
  const { items } = await ada.get('/v1/me/tokens');
  t.strictSame(
    items.map(({ label }) => label),
    ['registration', 'old laptop'],
  );
  t.notMatch(JSON.stringify(items), /hash|mh_/);
  const rows = await server.services.database.run(
    "select tokens::text, encode(hash, 'escape') from tokens",
  );
  t.notMatch(JSON.stringify(rows), token.slice(3));
  t.equal(await refusal(ben, 'DELETE', path), 'NOT_FOUND');
  await ada.ok('DELETE', path);
  t.equal(await refusal(server.as(token), 'GET', '/v1/me'), 'UNAUTHENTICATED');
});

await t.test('an expired token is refused, and its stream ends', async (t) => {
  const { id } = await seatedMatch([ada, ben]);
  const brief = server.as((await ada.post('/v1/me/tokens', { expiresInSeconds: 3 })).token);
  const stream = await brief.events(`/v1/matches/${id}/stream?seat=0`);
  await until(() => stream.done);
  t.match(stream, { values: { length: 1 }, error: { code: 'UNAUTHENTICATED' } });
  t.equal(await refusal(brief, 'GET', '/v1/me'), 'UNAUTHENTICATED');
});

await t.test('a seat token plays its seat, and does nothing else', async (t) => {
  const practice = {
    game: 'atomic-goats',
    seats: [{ kind: 'ME' }, { kind: 'ME' }],
    visibility: 'PRIVATE',
    options: { firstSeat: 0 },
  };
  const [{ id }, other] = [
    await ada.post('/v1/matches', practice),
    await ada.post('/v1/matches', practice),
  ];
  t.equal(await refusal(ben, 'POST', '/v1/me/tokens', { matchId: id, seat: 0 }), 'NOT_FOUND');
  t.equal(await refusal(ada, 'POST', '/v1/me/tokens', { matchId: id }), 'BAD_INPUT');
  const browser = server.as((await ada.post('/v1/me/tokens', { matchId: id, seat: 0 })).token);
  t.match((await browser.get('/v1/me/turns')).items, { length: 1, 0: { matchId: id } });
  t.equal((await browser.moveOnce(id, 0)).seq, 2);
  t.equal(await refusal(browser, 'GET', `/v1/matches/${id}/view?seat=1`), 'FORBIDDEN');
  t.equal(await refusal(browser, 'GET', `/v1/matches/${other.id}`), 'NOT_FOUND');
  t.equal(await refusal(browser, 'POST', '/v1/me/tokens', {}), 'FORBIDDEN');
  t.equal(await refusal(browser, 'POST', '/v1/matches', practice), 'FORBIDDEN');
});

await t.test('the operator suspends a player, whose streams end, and lifts that', async (t) => {
  const { id } = await seatedMatch([ada, ben]);
  const stream = ben.subscribe(UPDATES, { id, seat: 1 });
  await until(() => stream.values.length > 0);
  const path = `/v1/players/${ben.id}/suspend`;
  t.equal(await refusal(ada, 'POST', path), 'FORBIDDEN');
  t.ok((await operator.post(path)).suspendedAt);
  await until(() => stream.done);
  t.equal(stream.error.code, 4403);
  t.equal(await refusal(ben, 'GET', '/v1/me'), 'FORBIDDEN');
  await operator.post(path, { suspended: false });
  t.match(await ben.get('/v1/me'), { suspendedAt: null });
});

await t.test('CORS admits the listed origins, on streams and for every method', async (t) => {
  const allowed = (response) => response.headers.get('access-control-allow-origin');
  const origin = 'https://table.example';
  const preflight = await server.request('OPTIONS', '/v1/me', undefined, {
    origin,
    'access-control-request-method': 'PATCH',
  });
  t.equal(allowed(preflight), origin);
  t.match(preflight.headers.get('access-control-allow-methods'), /PATCH.*DELETE/);
  t.equal(
    allowed(
      await server.request('GET', '/healthz', undefined, { origin: 'https://other.example' }),
    ),
    null,
  );
  const stream = await ada.events('/v1/me/turns/stream', { origin });
  t.equal(allowed(stream.response), origin);
  stream.stop();
});
