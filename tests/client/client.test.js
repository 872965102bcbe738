import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { EventParser } from '#src/client/events.js';
import { Client, MeeplehallError } from '#src/client/index.js';
import { startServer, until } from '../support/server.js';
import { cutShort, meddling } from './flaky.js';
import t from '../support/tap.js';

const server = await startServer(t);
const { url } = server;
const firstListed = (view) => view.legalMoves[0].move;

async function player(options) {
  const client = new Client({ url, ...options });
  await client.register({ name: 'Ada', kind: 'AGENT' });
  return client;
}

/** A match of Atomic Goats in which the client holds both seats, and seat 0 leads. */
function practice(client) {
  const seats = [{ kind: 'ME' }, { kind: 'ME' }];
  return client.createMatch({ game: 'atomic-goats', seats, options: { firstSeat: 0 }, seed: 'a' });
}

async function moveOnce(client, matchId) {
  const [seat] = (await client.table(matchId).view()).toMove;
  const table = client.table(matchId, { seat });
  return table.move(firstListed(await table.view()));
}

function follow(table, options) {
  const followed = { entries: [], connections: [] };
  const onConnection = (isConnected) => followed.connections.push(isConnected);
  followed.ended = (async () => {
    for await (const { entries } of table.updates({ afterSeq: 0, onConnection, ...options })) {
      followed.entries.push(...entries);
    }
  })();
  return followed;
}

t.test('two clients join a match and play it to its end', async (t) => {
  const [ada, bob] = await Promise.all([player(), player()]);
  const host = await ada.createMatch({
    game: 'queue-pid',
    seats: [{ kind: 'OPEN' }, { kind: 'ME' }],
  });
  const hosting = host.play(firstListed);
  await t.rejects(bob.joinMatch(host.matchId, { game: 'atomic-goats' }), { code: 'BAD_INPUT' });
  const guest = await bob.joinMatch(host.matchId, { game: 'queue-pid' });
  const views = await Promise.all([hosting, guest.play(firstListed)]);
  t.match(views, [
    { seat: 1, status: 'FINISHED' },
    { seat: 0, status: 'FINISHED' },
  ]);
  const record = await ada.call('record', { id: host.matchId });
  t.match(record.seats[0].entropy, /^[\da-f]{32}$/, 'joining adds entropy');
});

t.test('the example agent plays a match', async (t) => {
  const file = fileURLToPath(new URL('../../examples/client-agent.js', import.meta.url));
  const env = { ...process.env, MEEPLEHALL_URL: url };
  const { stdout } = await promisify(execFile)(process.execPath, [file], { env });
  t.match(stdout, /^Ranked [1-4] with -?\d+ points/);
});

t.test('call puts each field in the path, the query or the body', async (t) => {
  const client = await player();
  const { matchId } = await practice(client);
  const { id } = await client.call('updateMe', { name: 'A & B/?' });
  const { items } = await client.call('matches', { player: id, limit: 1, status: undefined });
  t.match(items, [{ id: matchId, seats: Array(2).fill({ player: { name: 'A & B/?' } }) }]);
  const view = await client.call('view', { id: matchId, seat: 0, include: ['text', 'scene'] });
  t.match(view, { text: String, scene: { areas: Array } });
  await t.rejects(client.call('game', { id: 'a/../../me?x' }), { code: 'NOT_FOUND' });
  await t.rejects(client.call('matches', { playr: id }), { code: 'BAD_INPUT' });
});

t.test('call uploads a file', async (t) => {
  const client = await player();
  const { id } = await client.call('createTournament', { name: 'Cup', game: 'atomic-goats' });
  const file = new Blob(['name\nZoë\nBo\n']);
  t.match(JSON.stringify(await client.call('importRoster', { id, dryRun: true, file })), '"Zoë"');
});

t.test('a refusal is thrown at once, with its code and reason', async (t) => {
  const fetch = meddling(() => undefined);
  const table = await practice(await player({ fetch }));
  const error = await table.move({ type: 'keepLayout' }).catch((thrown) => thrown);
  t.type(error, MeeplehallError);
  t.match(error, { code: 'ILLEGAL_MOVE', status: 422, message: /\w+ \w+/ });
  t.equal(fetch.requests.filter((request) => request.url.endsWith('/moves')).length, 1);
  await t.rejects(
    table.play(() => ({ type: 'keepLayout' })),
    { code: 'ILLEGAL_MOVE' },
  );
});

t.test('a move whose answers are lost is made once', async (t) => {
  let losses = 2;
  const fetch = meddling((request) => {
    if (!request.url.endsWith('/moves') || losses-- <= 0) return undefined;
    return request.send().then(() => Promise.reject(new TypeError('fetch failed')));
  });
  const table = await practice(await player({ fetch }));
  const receipt = await table.move(firstListed(await table.view()));
  t.equal(losses, -1, 'it was sent three times');
  t.equal(receipt.seq, 2);
  t.equal((await table.log()).length, 2);
});

t.test('a request that could act twice is not sent again', async (t) => {
  const fetch = meddling(() => Promise.reject(new TypeError('fetch failed')));
  await t.rejects(player({ fetch }), { code: 'NETWORK' });
  t.equal(fetch.requests.length, 1);
});

t.test('a creation with a key is sent again, and makes one thing', async (t) => {
  const loseEveryOther = (request, count) =>
    count % 2 ? request.send().then(() => Promise.reject(new TypeError('fetch failed'))) : null;
  const fetch = meddling(loseEveryOther);
  const client = new Client({ url, fetch });
  const me = await client.register({ name: 'Ada', idempotencyKey: crypto.randomUUID() });
  const seats = [{ kind: 'ME' }, { kind: 'OPEN' }];
  const table = await client.createMatch({ game: 'atomic-goats', seats, idempotencyKey: 'one' });
  t.equal(fetch.requests.length, 4);
  const { items } = await server.get(`/v1/matches?player=${me.id}`);
  t.strictSame(
    items.map(({ id }) => id),
    [table.matchId],
  );
});

t.test('a stream that is answered with 204 is over', async (t) => {
  const fetch = meddling(async () => new Response(null, { status: 204 }));
  const { done } = await new Client({ url, fetch }).table('ended').updates().next();
  t.strictSame([done, fetch.requests.length], [true, 1]);
});

t.test('Retry-After is honoured, unless it is longer than the caller will wait', async (t) => {
  const limited = (seconds) =>
    meddling((_, count) =>
      count > 1
        ? undefined
        : new Response('', { status: 429, headers: { 'retry-after': seconds } }),
    );
  const fetch = limited('1');
  await player({ fetch });
  const [first, second] = fetch.requests;
  t.ok(second.at - first.at >= 1000);
  await t.rejects(player({ fetch: limited('3600') }), { code: 'RATE_LIMITED', retryAfter: 3600 });
});

t.test('a silent server is given up on, and a signal stops the waiting', async (t) => {
  const fetch = meddling(
    ({ signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );
  const hasty = new Client({ url, fetch, timeoutSeconds: 0.01, retrySeconds: 0 });
  await t.rejects(hasty.call('games'), { code: 'NETWORK' });
  const stop = new AbortController();
  const calling = new Client({ url, fetch }).call('games', {}, { signal: stop.signal });
  stop.abort(new Error('enough'));
  await t.rejects(calling, { message: 'enough' });
});

t.test('play asks again when the match moved on while it chose', async (t) => {
  const client = await player();
  const table = await practice(client);
  const last = await table.play(async (view) => {
    await client.table(table.matchId, { seat: 1 }).resign();
    return firstListed(view);
  });
  t.match(last, { status: 'FINISHED', seq: 2 });
});

t.test('updates that are cut off at every entry still equal the log', async (t) => {
  const client = await player();
  const table = await practice(client);
  const fetch = meddling(cutShort);
  const followed = follow(
    new Client({ url, token: client.token, fetch }).table(table.matchId, { seat: 0 }),
  );
  for (let seq = 1; seq <= 6; seq++) {
    await until(() => followed.entries.length >= seq);
    await moveOnce(client, table.matchId);
  }
  await table.resign();
  await followed.ended;
  t.strictSame(followed.entries, await table.log());
  t.strictSame(followed.connections.slice(0, 3), [true, false, true]);
  t.ok(fetch.requests.length > 6);
});

t.test('updates end when their signal aborts, and throw when the token is revoked', async (t) => {
  const client = await player();
  const table = await practice(client);
  const { token, details } = await client.call('createToken');
  const stop = new AbortController();
  const stopped = follow(table, { signal: stop.signal });
  const revoked = follow(new Client({ url, token }).table(table.matchId, { seat: 0 }));
  await until(() => stopped.entries.length > 0 && revoked.entries.length > 0);
  stop.abort();
  await t.resolves(stopped.ended);
  const refusal = t.rejects(revoked.ended, { code: 'UNAUTHENTICATED' });
  await client.call('revokeToken', { id: details.id });
  await refusal;
});

t.test('updates and a move outlast a restart of the server', async (t) => {
  const first = await startServer(t);
  const client = await player({ url: first.url });
  const table = await practice(client);
  const move = firstListed(await table.view());
  const followed = follow(table);
  await until(() => followed.entries.length === 1);
  await first.close();
  const moving = table.move(move);
  await startServer(t, { ...first.env, PORT: new URL(first.url).port });
  t.equal((await moving).seq, 2);
  await table.resign();
  await followed.ended;
  t.strictSame(followed.entries, await table.log());
});

t.test('events are read alike wherever the bytes are cut', async (t) => {
  const bytes = new TextEncoder().encode(
    ':\n\nid: 7\r\ndata: "🐐\u2028"\r\ndata:b\r\n\r\n: complete\n\n',
  );
  const readings = [...bytes.keys()].map((cut) => {
    const parser = new EventParser();
    return [...parser.push(bytes.slice(0, cut)), ...parser.push(bytes.slice(cut))];
  });
  const expected = [
    { event: 'message', id: '7', data: '"🐐\u2028"\nb' },
    { event: 'complete', data: '' },
  ];
  t.strictSame(
    readings,
    Array.from(bytes, () => expected),
  );
});
