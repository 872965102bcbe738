import { findGame } from '#src/rules/index.js';
import { codeOf, MOVE } from '../support/queries.js';
import { rawSocket } from '../support/raw-socket.js';
import { playOn, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const PRACTICE = {
  game: 'atomic-goats',
  options: { firstSeat: 0 },
  seats: [{ kind: 'ME' }, { kind: 'ME' }],
};
const aliases = (count, field) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');

/** Counts the views of Atomic Goats that are worked out while a test runs. */
function countViews(t, each = () => {}) {
  const game = findGame('atomic-goats');
  const { view } = game;
  const counter = { views: 0 };
  game.view = (...given) => {
    counter.views++;
    each();
    return view(...given);
  };
  t.teardown(() => (game.view = view));
  return counter;
}

function burn(milliseconds) {
  const before = process.cpuUsage();
  const started = performance.now();
  const used = () => Object.values(process.cpuUsage(before)).reduce((one, other) => one + other);
  while (used() < milliseconds * 1000 || performance.now() - started < milliseconds);
}

async function playerWith(server, count, table = PRACTICE) {
  const player = await server.register();
  player.matches = [];
  for (let made = 0; made < count; made++)
    player.matches.push(await player.post('/v1/matches', table));
  return player;
}

await t.test('the size of an answer', async (t) => {
  const server = await startServer(t, { LIMIT_ANSWER_BYTES: '20000' });

  await t.test('is refused while it is built, by REST, GraphQL and a socket', async (t) => {
    const player = await playerWith(server, 60);
    const waiting = (await player.data('{ turns { seq } }')).turns.length;
    const counter = countViews(t);
    const rest = await player.request('GET', '/v1/me/turns?include=scene');
    t.strictSame([rest.status, rest.body.code], [413, 'TOO_LARGE']);
    t.match(rest.body.detail, /20000 bytes/);
    const query = `{ turns { ${aliases(8, 'state')} } }`;
    const http = await player.request('POST', '/graphql', { query });
    t.strictSame([http.status, http.body.errors.length, codeOf(http.body)], [413, 1, 'TOO_LARGE']);
    const raw = await rawSocket(player);
    t.equal((await raw.ask('1', query)).payload[0].extensions.code, 'TOO_LARGE');
    raw.socket.close();
    t.ok(counter.views < waiting / 2, `only ${counter.views} of ${waiting} views were made`);
    t.equal((await player.get('/v1/me/turns?limit=3')).items.length, 3);
  });

  await t.test('counts aliases of lists, of past views and of records', async (t) => {
    const player = await playerWith(server, 1);
    const [{ id }] = player.matches;
    await playOn(id, [player, player], 20);
    await player.post(`/v1/matches/${id}/resign`, { seat: 0 });
    for (const selection of [
      `view(seat: 0, atSeq: 1) { ${aliases(400, 'legalMoves { label }')} }`,
      aliases(40, 'view(atSeq: 2) { scene }'),
      aliases(10, 'record'),
    ]) {
      t.equal(codeOf(await server.graphql(`{ match(id: "${id}") { ${selection} } }`)), 'TOO_LARGE');
    }
  });

  await t.test('ends a subscription whose update is too large', async (t) => {
    const player = await playerWith(server, 1);
    const [{ id }] = player.matches;
    const query = `subscription { matchUpdates(matchId: "${id}") { view { ${aliases(60, 'scene')} } } }`;
    const stream = player.subscribe(query);
    await until(() => stream.done);
    t.equal(stream.error[0].extensions.code, 'TOO_LARGE');
  });

  await t.test('is counted afresh for each update', async (t) => {
    const player = await playerWith(server, 1);
    const [{ id }] = player.matches;
    const query = `subscription { matchUpdates(matchId: "${id}") { view { seq ${aliases(6, 'state')} } } }`;
    const stream = player.subscribe(query);
    for (let seq = 1; seq <= 20; seq++) {
      await until(() => stream.values.at(-1)?.view.seq === seq || stream.done);
      await playOn(id, [player, player], 1);
    }
    t.equal(stream.done, false);
    t.ok(JSON.stringify(stream.values).length > 20_000);
  });

  await t.test('does not pass a mutation off as one that never ran', async (t) => {
    const player = await playerWith(server, 1);
    const [{ id }] = player.matches;
    const query = `mutation { resign(input: { matchId: "${id}", seat: 0 }) { view { ${aliases(60, 'scene')} } } }`;
    const { status, body } = await player.request('POST', '/graphql', { query });
    t.strictSame([status, body.data, codeOf(body)], [200, null, 'TOO_LARGE']);
    t.equal((await player.get(`/v1/matches/${id}`)).status, 'FINISHED');
  });
});

await t.test('with default sizes', async (t) => {
  const server = await startServer(t);

  await t.test(
    'a long answer holds what a short one does, before and after compiling',
    async (t) => {
      const player = await playerWith(server, 1);
      const [{ id }] = player.matches;
      const [seat] = (await player.view(id, 0)).toMove;
      const view = `view(seat: ${seat}) { scene ...Moves }`;
      const ask = (selection) =>
        player.data(`{ match(id: "${id}") { ${selection} } }
        fragment Moves on View { legalMoves { move label } outcome { reason } }`);
      const short = (await ask(view)).match.view;
      for (const count of [5, 5, 5, 5, 150]) {
        t.strictSame(
          Object.values((await ask(aliases(count, view))).match),
          Array(count).fill(short),
        );
      }
    },
  );

  await t.test("another player's move lands while a long answer is built", async (t) => {
    const hog = await playerWith(server, 40);
    const pair = [await server.register(), await server.register()];
    const { id } = await seatedMatch(pair);
    const [seat] = (await pair[0].view(id, 0)).toMove;
    const [{ move }] = (await pair[seat].view(id, seat)).legalMoves;
    let landed = false;
    const counter = countViews(t, () => landed || burn(100));
    const long = hog.get('/v1/me/turns');
    await until(() => counter.views > 0);
    await pair[seat].data('mutation ($input: MoveInput!) { makeMove(input: $input) { seq } }', {
      input: { matchId: id, seat, move },
    });
    landed = true;
    const madeBefore = counter.views;
    t.ok(madeBefore < (await long).items.length / 2, `after ${madeBefore} views`);
  });

  await t.test('many short requests at once are answered a few at a time, in order', async (t) => {
    const player = await playerWith(server, 1);
    const [{ id }] = player.matches;
    const raw = await rawSocket(player);
    const inTurn = { now: 0, most: 0 };
    countViews(t, () => {
      if (inTurn.now++ === 0) setImmediate(() => (inTurn.now = 0));
      inTurn.most = Math.max(inTurn.most, inTurn.now);
      burn(2);
    });
    const asked = Array.from({ length: 60 }, (_, index) => `${index}`);
    for (const name of asked)
      raw.subscribe(name, `{ match(id: "${id}") { view(seat: 0) { state } } }`);
    await until(() => raw.messages.length === asked.length * 2);
    t.ok(inTurn.most <= 12, `${inTurn.most} views in one turn of the event loop`);
    raw.messages.length = 0;
    const rename = (name) => `mutation { updateMe(input: { name: "${name}" }) { name } }`;
    const started = t.capture(server.services.accounts, 'update', async (_, { name }) => ({
      name,
    }));
    for (const name of asked) raw.subscribe(`m${name}`, rename(name));
    await until(() => raw.messages.length === asked.length * 2);
    t.strictSame(
      started.args().map(([, { name }]) => name),
      asked,
    );
    raw.socket.close();
  });

  await t.test('turns works a view out again only once it has changed', async (t) => {
    const player = await playerWith(server, 3);
    const { items } = await player.get('/v1/me/turns');
    const counter = countViews(t);
    t.strictSame((await player.get('/v1/me/turns')).items, items);
    await player.data('{ turns { state legalMoves { label } } }');
    t.equal(counter.views, 0);
    const [{ matchId, seat, legalMoves }] = items;
    await player.post(`/v1/matches/${matchId}/moves`, { seat, move: legalMoves[0].move });
    const after = (await player.get('/v1/me/turns')).items;
    t.equal(after.find((view) => view.matchId === matchId).seq, 2);
  });

  await t.test('a limit on turns keeps those whose clocks run out first', async (t) => {
    const player = await playerWith(server, 2);
    const timed = (moveSeconds) =>
      player.post('/v1/matches', { ...PRACTICE, clock: { moveSeconds } });
    await timed(9000);
    const urgent = await timed(600);
    const { turns } = await player.data('{ turns(limit: 1) { matchId } }');
    t.strictSame(turns, [{ matchId: urgent.id }]);
    t.equal(codeOf(await player.request('GET', '/v1/me/turns?limit=1001')), 'BAD_INPUT');
  });

  await t.test('introspection cannot be multiplied by aliases', async (t) => {
    const query = `{ __schema { types { fields { ${aliases(50, 'description')} } } } }`;
    t.equal(codeOf(await server.graphql(query)), 'TOO_LARGE');
  });

  await t.test('bad variables are an error however often a document is sent', async (t) => {
    const raw = await rawSocket(await server.register());
    const kinds = new Set();
    for (let use = 0; use < 25; use++) {
      const { type, payload } = await raw.ask(`${use}`, MOVE, { input: { seat: 'first' } });
      kinds.add(`${type} ${payload[0]?.extensions.code}`);
    }
    t.strictSame([...kinds], ['error BAD_INPUT']);
    raw.socket.close();
  });
});

await t.test('quotas', async (t) => {
  const firstRefusal = (caller, path) =>
    until(async () => {
      const answer = await caller.request('GET', path);
      return answer.status !== 200 && answer;
    });

  await t.test('are charged by bytes, and hold up no move and no other caller', async (t) => {
    const server = await startServer(t, { RATE_LIMIT: 'on', LIMIT_BYTES_PER_SECOND: '1000' });
    const player = await playerWith(server, 1);
    const [{ id }] = player.matches;
    await playOn(id, [player, player], 60);
    const log = `/v1/matches/${id}/log`;
    const refused = await firstRefusal(server, log);
    t.strictSame([refused.status, refused.body.code], [429, 'RATE_LIMITED']);
    t.match(refused.body.detail, /1000 bytes a second/);
    t.ok(Number(refused.headers.get('retry-after')) >= 1);
    t.equal((await player.request('GET', log)).status, 200);
    await firstRefusal(player, '/v1/games');
    const other = server.as((await player.post('/v1/me/tokens', {})).token);
    t.equal((await other.request('GET', log)).status, 429, "a player's tokens share one quota");
    t.equal((await playOn(id, [player, player], 1)).seq, 62);
  });

  await t.test('are charged by time, and so is one answer', async (t) => {
    const limits = { LIMIT_WORK_MS_PER_SECOND: '10', LIMIT_ANSWER_SECONDS: '1' };
    const server = await startServer(t, { RATE_LIMIT: 'on', ...limits });
    const player = await playerWith(server, 1);
    const [{ id }] = player.matches;
    await playOn(id, [player, player], 2);
    const counter = countViews(t, () => burn(100));
    const query = `{ match(id: "${id}") { ${aliases(30, 'view(atSeq: 1) { state }')} } }`;
    const { errors } = await server.graphql(query);
    t.match(errors[0].message, /1 s of the server's time/);
    t.ok(counter.views <= 11, `it stopped after ${counter.views} views`);
    t.equal(codeOf(await server.graphql(query)), 'RATE_LIMITED');
  });
});
