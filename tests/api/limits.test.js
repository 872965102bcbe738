import { getIntrospectionQuery } from 'graphql';
import { codeOf, UPDATES } from '../support/queries.js';
import { rawSocket } from '../support/raw-socket.js';
import { ADMIN_TOKEN, playOn, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t, {
  RATE_LIMIT: 'on',
  TRUST_PROXY: '127.0.0.1',
  LIMIT_REQUESTS_PER_SECOND: '1',
  LIMIT_REQUEST_BURST: '300',
  LIMIT_REGISTRATIONS_PER_HOUR: '2',
  LIMIT_SOCKETS_PER_CALLER: '1',
  LIMIT_STREAMS_PER_CALLER: '2',
  LIMIT_MATCHES_PER_PLAYER: '3',
  LIMIT_BOT_MATCHES_PER_PLAYER: '1',
  LIMIT_TOKENS_PER_PLAYER: '2',
});
const newPlayer = () => server.as(ADMIN_TOKEN).register();
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const pair = [await newPlayer(), await newPlayer()];
const { id } = await seatedMatch(pair);

await t.test('bodies are bounded in size and nesting', async (t) => {
  const player = await newPlayer();
  for (const path of ['/v1/matches', '/graphql']) {
    for (const body of [
      { game: 'x'.repeat(300_000) },
      `{"options":${'['.repeat(40)}${']'.repeat(40)}}`,
    ]) {
      const answer = await player.request('POST', path, body);
      t.strictSame([answer.status, codeOf(answer.body) ?? codeOf(answer)], [413, 'TOO_LARGE']);
    }
  }
  const raw = await rawSocket(player);
  raw.send(`${'['.repeat(40)}${']'.repeat(40)}`);
  t.match(await raw.closed, { code: 4400, reason: /TOO_LARGE/ });
});

const doubling = many(
  30,
  (level) => `fragment F${level} on Player { ...F${level + 1} ...F${level + 1} }`,
);
const COSTLY = {
  tokens: `{ me { ${many(6000, () => 'id')} } }`,
  depth: `{ __schema { types { ${many(20, () => 'ofType {')} name ${many(20, () => '}')} } } }`,
  'past views': `{ match(id: "${id}") { ${many(200, (index) => `v${index}: view(atSeq: 1) { seq }`)} } }`,
  aliases: `{ games { ${many(200, (index) => `r${index}: rules`)} } }`,
  'pages within pages': '{ matches(first: 100) { nodes { log(first: 1000) { seq } } } }',
  'fragments that double': `{ me { ...F0 } } ${doubling} fragment F30 on Player { id }`,
  'a subscription': `subscription { myTurns { ${many(6000, () => 'seq')} } }`,
};

for (const [name, query] of Object.entries(COSTLY)) {
  await t.test(`too much (${name}) is refused alike over HTTP and a socket`, async (t) => {
    t.equal(codeOf(await (await newPlayer()).graphql(query)), 'TOO_LARGE');
    const raw = await rawSocket(await newPlayer());
    t.equal((await raw.ask('1', query)).payload[0].extensions.code, 'TOO_LARGE');
    raw.socket.close();
  });
}

await t.test(
  'a page size in a variable counts, a batch is refused, and introspection passes',
  async (t) => {
    const player = await newPlayer();
    const query = 'query ($n: Int) { matches(first: $n) { nodes { log { seq } } } }';
    t.equal(codeOf(await player.graphql(query, { n: 1 })), undefined);
    t.equal(codeOf(await player.graphql(query, { n: 100 })), 'TOO_LARGE');
    t.equal(
      codeOf((await player.request('POST', '/graphql', [{ query }, { query }])).body),
      'BAD_INPUT',
    );
    t.ok((await player.data(getIntrospectionQuery())).__schema.types.length > 20);
  },
);

await t.test('a token that asks too often is refused on every door, and no other is', async (t) => {
  const player = await newPlayer();
  const raw = await rawSocket(player);
  const refused = await until(async () => {
    const answer = await player.request('GET', `/v1/matches/${id}/record`);
    return answer.status === 429 && answer;
  });
  t.match(refused.body, { code: 'RATE_LIMITED', detail: /This one counts as about 20\./ });
  t.ok(Number(refused.headers.get('retry-after')) >= 1);
  const costly = `{ match(id: "${id}") { a: record b: record } }`;
  t.equal(codeOf(await player.graphql(costly)), 'RATE_LIMITED');
  t.equal((await raw.ask('1', costly)).payload[0].extensions.code, 'RATE_LIMITED');
  t.equal((await playOn(id, pair, 1)).seq, 2);
  raw.socket.close();
});

await t.test('a bot at full speed is not held back', async (t) => {
  const player = await newPlayer();
  const seats = [{ kind: 'ME' }, { kind: 'ME' }];
  const match = await player.post('/v1/matches', { game: 'atomic-goats', seats });
  t.equal((await playOn(match.id, [player, player], 200)).seq, 201);
});

await t.test(
  'a log is charged for the entries that it gives, not for those that it might',
  async (t) => {
    const player = await newPlayer();
    const query = `{ match(id: "${id}") { log { seq move events text } } }`;
    const codes = new Set();
    for (let read = 0; read < 50; read++) codes.add(codeOf(await player.graphql(query)));
    t.strictSame([...codes], [undefined]);
  },
);

await t.test('registrations are counted by address, which a trusted proxy gives', async (t) => {
  const statuses = [];
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.1', '192.0.2.2']) {
    const headers = { 'x-forwarded-for': address };
    statuses.push((await server.request('POST', '/v1/players', { name: 'x' }, headers)).status);
  }
  t.strictSame(statuses, [201, 201, 429, 201]);
});

await t.test(
  'sockets are counted, and so are subscriptions, streams and polls together',
  async (t) => {
    const player = await newPlayer();
    const raw = await rawSocket(player);
    t.match(await (await rawSocket(player)).closed, { code: 1013, reason: /RATE_LIMITED/ });
    await raw.ask('1', UPDATES, { id });
    const stream = await player.events(`/v1/matches/${id}/stream`);
    t.equal((await raw.ask('2', UPDATES, { id })).payload[0].extensions.code, 'RATE_LIMITED');
    t.equal(codeOf(await player.request('GET', `/v1/matches/${id}/view?wait=1`)), 'RATE_LIMITED');
    stream.stop();
    await until(() => server.services.admission.streams.total === 1);
    t.equal((await raw.ask('3', UPDATES, { id })).type, 'next');
    raw.socket.close();
  },
);

await t.test(
  "a player's matches, bots and tokens are counted, even when asked for at once",
  async (t) => {
    const statuses = async (player, count, ...request) => {
      const answers = await Promise.all(
        Array.from({ length: count }, () => player.request('POST', ...request)),
      );
      return answers.map(({ status }) => status).sort();
    };
    const player = await newPlayer();
    const against = (kind) => [
      '/v1/matches',
      { game: 'atomic-goats', seats: [{ kind: 'OPEN' }, { kind }] },
    ];
    t.strictSame(await statuses(player, 2, ...against('BOT')), [201, 429]);
    t.strictSame(await statuses(player, 4, ...against('ME')), [201, 201, 429, 429]);
    t.strictSame(await statuses(player, 2, '/v1/me/tokens'), [201, 429]);
  },
);

await t.test('metrics count moves, commits and refusals', async (t) => {
  const metrics = await server.get('/metrics');
  t.match(metrics, /^meeplehall_entries_total\{kind="MOVE"\} 201$/m);
  t.match(metrics, /^meeplehall_move_seconds_count 201$/m);
  t.match(metrics, /^meeplehall_commit_batch_size_sum 201$/m);
  t.match(metrics, /^meeplehall_errors_total\{code="RATE_LIMITED"\} \d+$/m);
});
