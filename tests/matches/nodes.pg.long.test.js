import { sql } from 'drizzle-orm';
import { rowsOf } from '#src/store/database.js';
import { migrationNames } from '#src/store/migrate.js';
import { freshDatabase } from '../support/database.js';
import { codeOf, entriesOf, logOf, UPDATES } from '../support/queries.js';
import { playOn, seatedMatch, spawnServer, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const database = await freshDatabase('postgres');
const nodes = await Promise.all([startServer(t, database), startServer(t, database)]);
const [one, two] = nodes;
const crowd = await Promise.all(
  Array.from({ length: 50 }, (_, index) => nodes[index % 2].register()),
);
const [ada, ben] = crowd;
const newMatch = async (input) =>
  (await seatedMatch([ada, ben], { options: { firstSeat: 0 }, ...input })).id;
const send = (api, id, body) => api.request('POST', `/v1/matches/${id}/moves`, body);

await t.test('nodes that start together migrate once', async (t) => {
  const applied = await rowsOf(
    one.services.db,
    sql`select name from meeplehall_migrations order by name`,
  );
  t.strictSame(
    applied.map(({ name }) => name),
    migrationNames(),
  );
});

await t.test('a move on one node is read on, and pushed from, the other', async (t) => {
  const id = await newMatch();
  const streams = [
    ada.on(two).subscribe(UPDATES, { id, seat: 0, after: 0 }),
    ben.on(one).subscribe(UPDATES, { id, seat: 1, after: 0 }),
  ];
  const behind = [];
  for (let seq = 2; seq <= 40; seq++) {
    const { seat } = await playOn(id, [ada, ben], 1);
    if ((await nodes[1 - seat].view(id, null)).seq !== seq) behind.push(seq);
  }
  t.strictSame(behind, []);
  await until(() => streams.every((stream) => entriesOf(stream).length === 40));
  t.strictSame(
    streams.map((stream) => entriesOf(stream)),
    [await logOf(ada, id, 0), await logOf(ben, id, 1)],
  );
});

await t.test(
  'of fifty joins for three seats three succeed, and the match starts once',
  async (t) => {
    const seats = Array.from({ length: 3 }, () => ({ kind: 'OPEN' }));
    const { id } = await ada.post('/v1/matches', { game: 'atomic-goats', seats });
    const answers = await Promise.all(
      crowd.map((player) => player.request('POST', `/v1/matches/${id}/join`)),
    );
    t.strictSame(answers.flatMap(({ body }) => body.seat ?? []).sort(), [0, 1, 2]);
    t.equal(answers.filter((answer) => codeOf(answer) === 'CONFLICT').length, 47);
    t.match(await logOf(one, id), { length: 1, 0: { kind: 'START' } });
  },
);

await t.test('sealed moves sent at once to two nodes each land once', async (t) => {
  const players = crowd.slice(0, 6);
  const { id } = await seatedMatch(players, { game: 'nuclear-family' });
  for (let round = 0; round < 3; round++) {
    const views = await Promise.all(players.map((player, seat) => player.view(id, seat)));
    const receipts = await Promise.all(
      views.map(({ seat, seq, legalMoves }) =>
        send(players[seat], id, { seat, move: legalMoves[0].move, seenSeq: seq }),
      ),
    );
    const seqs = receipts.map(({ body }) => body.seq - views[0].seq);
    t.strictSame(seqs.sort(), [1, 2, 3, 4, 5, 6]);
  }
});

await t.test(
  'of two moves racing for one turn on two nodes, one is confirmed and stored',
  async (t) => {
    for (let race = 0; race < 15; race++) {
      const id = await newMatch();
      const views = await Promise.all(nodes.map((node) => ada.on(node).view(id, 0)));
      const moves = views.map((view, index) => view.legalMoves[index].move);
      const answers = await Promise.all(
        nodes.map((node, index) => send(ada.on(node), id, { seat: 0, move: moves[index] })),
      );
      const confirmed = moves.filter((_, index) => answers[index].status === 200);
      t.strictSame(
        (await logOf(one, id)).slice(1).map(({ move }) => move),
        confirmed,
      );
      t.strictSame(
        answers.flatMap((answer) => codeOf(answer) ?? []),
        ['NOT_YOUR_TURN'],
      );
    }
  },
);

await t.test('a move racing its timeout counts, or the timeout does, never both', async (t) => {
  const race = async (_, index) => {
    const id = await newMatch({ clock: { moveSeconds: 2 } });
    const { legalMoves, deadline } = await ada.view(id, 0, '&atSeq=1');
    await until(() => Date.now() > Date.parse(deadline) + (index - 2) * 40);
    const answer = await send(ada.on(nodes[index % 2]), id, {
      seat: 0,
      move: legalMoves[0].move,
      seenSeq: 1,
    });
    await one.view(id, null, 'wait=60');
    const story = (await logOf(two, id)).slice(1).map(({ kind, seat }) => `${kind} ${seat}`);
    if (answer.status === 200) t.strictSame(story, ['MOVE 0', 'TIMEOUT 1']);
    else t.strictSame([codeOf(answer), story], ['MATCH_NOT_ACTIVE', ['TIMEOUT 0']]);
  };
  await Promise.all(Array.from({ length: 10 }, race));
});

await t.test('a token revoked on one node ends its streams on the other', async (t) => {
  const id = await newMatch();
  const { token, details } = await ben.post('/v1/me/tokens', { label: 'phone' });
  const phone = one.as(token);
  const streams = [
    phone.subscribe(UPDATES, { id, seat: 1 }),
    await phone.events(`/v1/matches/${id}/stream?seat=1`),
  ];
  const [{ move }] = (await ada.view(id, 0)).legalMoves;
  await until(() => streams.every(({ values }) => values.length === 1));
  await ben.ok('DELETE', `/v1/me/tokens/${details.id}`);
  await send(ada, id, { seat: 0, move });
  await until(() => streams.every(({ done }) => done));
  t.strictSame(
    streams.map(({ values }) => values.length),
    [1, 1],
    'nothing follows',
  );
  t.match(streams, [{ error: { code: 4403 } }, { error: { code: 'UNAUTHENTICATED' } }]);
});

await t.test('nothing follows a revocation even if its signal is lost', async (t) => {
  const id = await newMatch();
  const { token, details } = await ben.post('/v1/me/tokens', {});
  const stream = await one.as(token).events(`/v1/matches/${id}/stream?seat=1`);
  const [{ move }] = (await ada.view(id, 0)).legalMoves;
  await two.services.db
    .execute(sql`with counted as (update cluster set revocations = revocations + 1 returning revocations)
    insert into revocations select revocations, ${details.id} from counted`);
  await send(ada, id, { seat: 0, move });
  await until(() => stream.done);
  t.strictSame(entriesOf(stream), []);
});

await t.test(
  'after kill -9, a retry gets the first receipt and another node takes over the bots',
  async (t) => {
    const doomed = await spawnServer(t, database);
    const id = await newMatch();
    const body = {
      seat: 0,
      move: (await ada.view(id, 0)).legalMoves[0].move,
      idempotencyKey: 'lost',
    };
    await send(ada.on(doomed), id, body);
    const seats = [
      { kind: 'ME' },
      ...Array.from({ length: 3 }, () => ({ kind: 'BOT', bot: 'search' })),
    ];
    const bots = await ada.post('/v1/matches', { game: 'nuclear-family', seats });
    await ada.on(doomed).post(`/v1/matches/${bots.id}/resign`, { seat: 0 });
    await doomed.kill('SIGKILL');
    t.equal((await send(ada.on(two), id, body)).body.seq, 2);
    t.equal((await one.view(bots.id, null, 'wait=120')).status, 'FINISHED');
  },
);

await t.test('SIGTERM drains, and tells subscribers and polls to resume', async (t) => {
  const leaving = await spawnServer(t, database);
  const id = await newMatch();
  const there = ben.on(leaving);
  const streams = [
    there.subscribe(UPDATES, { id, seat: 1 }),
    await there.events(`/v1/matches/${id}/stream`),
  ];
  const poll = there.request('GET', `/v1/matches/${id}/view?seat=1&wait=60`);
  await until(async () => (await leaving.get('/metrics')).includes('meeplehall_subscribers 3'));
  t.equal(await leaving.kill('SIGTERM'), 0);
  await until(() => streams.every(({ done }) => done));
  t.match(streams[0].error, { code: 1012, reason: /resume/ });
  t.match(streams[1].error, { code: 'UNAVAILABLE', detail: /resume/ });
  t.match(await poll, { status: 503, body: { code: 'UNAVAILABLE' } });
});
