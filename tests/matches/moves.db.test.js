import { sql } from 'drizzle-orm';
import { findGame } from '#src/rules/index.js';
import { rowsOf } from '#src/store/database.js';
import { codeOf, entriesOf, logOf, UPDATES } from '../support/queries.js';
import { playOn, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t, { EXPECT_ERRORS: 'yes', LIMIT_CACHED_MATCHES: '2' });
const { db, cache, admission } = server.services;
const players = [await server.register('Ada'), await server.register('Ben')];
const [ada, ben] = players;
const newMatch = async () => (await seatedMatch(players, { options: { firstSeat: 0 } })).id;
const send = (api, id, body, headers) =>
  api.request('POST', `/v1/matches/${id}/moves`, body, headers);

await t.test('a repeated idempotency key gives the first receipt, and moves once', async (t) => {
  const id = await newMatch();
  const [first, second] = (await ada.view(id, 0)).legalMoves.map(({ move }) => move);
  const body = { seat: 0, move: first, idempotencyKey: 'one' };
  const racing = await Promise.all([1, 2, 3].map(() => send(ada, id, body)));
  t.strictSame(
    racing.map((answer) => answer.body.seq),
    [2, 2, 2],
  );
  await ben.moveOnce(id, 1, { idempotencyKey: 'one' });
  await ben.post(`/v1/matches/${id}/resign`, { seat: 1 });
  const again = await send(ada, id, { seat: 0, move: first }, { 'idempotency-key': 'one' });
  t.match(again.body, { seq: 2, view: { seq: 4 } }, 'by header too, even after the end');
  t.equal(codeOf(await send(ada, id, { ...body, move: second })), 'CONFLICT');
  t.equal(codeOf(await send(ben, id, body)), 'FORBIDDEN', 'a key is no way into a seat');
});

await t.test(
  "seenSeq refuses a move chosen for another decision, but not for another's sealed move",
  async (t) => {
    const id = await newMatch();
    await ada.moveOnce(id, 0, { seenSeq: 1 });
    const [{ move }] = (await ben.view(id, 1)).legalMoves;
    t.equal(codeOf(await send(ben, id, { seat: 1, move, seenSeq: 1 })), 'STALE_MOVE');
    let view;
    do view = await playOn(id, players, 1);
    while (view.toMove.length === 1);
    const keep = { move: { type: 'keepLayout' }, seenSeq: view.seq };
    t.equal((await send(ada, id, { seat: 0, ...keep })).status, 200);
    t.equal(codeOf(await send(ada, id, { seat: 0, ...keep })), 'STALE_MOVE');
    t.equal((await send(ben, id, { seat: 1, ...keep })).status, 200);
  },
);

await t.test('a subscriber that disconnects at every entry misses none', async (t) => {
  const id = await newMatch();
  const playing = playOn(id, players, 20).then(() =>
    ada.post(`/v1/matches/${id}/resign`, { seat: 0 }),
  );
  const received = { socket: [], events: [] };
  const client = ben.socket({ lazy: false });
  const follow = async (entries, open) => {
    while (entries.length < 22) {
      const stream = await open(entries.length);
      await until(() => entriesOf(stream).length > 0);
      stream.stop();
      entries.push(entriesOf(stream)[0]);
    }
  };
  await Promise.all([
    playing,
    follow(received.socket, (after) => ben.subscribe(UPDATES, { id, seat: 1, after }, client)),
    follow(received.events, (after) =>
      ben.events(`/v1/matches/${id}/stream?seat=1`, { 'last-event-id': `${after}` }),
    ),
  ]);
  const log = await logOf(ben, id, 1);
  t.strictSame(received, { socket: log, events: log });
});

await t.test('a long poll answers when the turn comes, or when its time is up', async (t) => {
  const id = await newMatch();
  t.match(await ben.view(id, 1, '&wait=0.05'), { seq: 1, toMove: [0] });
  const waiting = ben.view(id, 1, '&wait=60');
  await until(() => admission.streams.total === 1);
  await ada.moveOnce(id, 0);
  t.match(await waiting, { seq: 2, toMove: [1] });
});

await t.test('myTurns gives each decision once, in old and new matches', async (t) => {
  const cy = await server.register('Cy');
  const table = async (firstSeat) => (await seatedMatch([cy, ben], { options: { firstSeat } })).id;
  t.strictSame(await cy.get('/v1/me/turns'), { items: [] });
  const waiting = cy.get('/v1/me/turns?wait=60');
  await until(() => admission.streams.total === 1);
  const old = await table(0);
  t.match((await waiting).items, [{ matchId: old, seat: 0 }]);
  const turns = cy.subscribe('subscription { myTurns { matchId seq } }');
  await until(() => turns.values.length === 1);
  const fresh = await table(1);
  await ben.moveOnce(fresh, 1);
  await until(() => turns.values.length === 2);
  t.strictSame(turns.values, [
    { matchId: old, seq: 1 },
    { matchId: fresh, seq: 2 },
  ]);
  t.equal((await cy.get('/v1/me/turns')).items.length, 2);
  turns.stop();
  await until(() => admission.streams.total === 0);
});

await t.test(
  'the cache is bounded, and a match loads alike with snapshots and without',
  async (t) => {
    const id = await newMatch();
    const view = await playOn(id, players, 110);
    const evict = async () => {
      for (const _ of [1, 2]) await server.view(await newMatch(), null);
      t.equal(cache.size, 2);
    };
    const saved = await rowsOf(
      db,
      sql`select seq from snapshots where match_id = ${id} order by seq`,
    );
    t.strictSame([...saved], [{ seq: 50 }, { seq: 100 }]);
    await evict();
    t.strictSame(await players[view.seat].view(id, view.seat), view);
    await db.execute(sql`update snapshots set format = 0, data = 'of another release'`);
    await evict();
    t.strictSame(await players[view.seat].view(id, view.seat), view);
  },
);

await t.test('a row that the database refuses fails no other move, and is not shown', async (t) => {
  const ids = [await newMatch(), await newMatch(), await newMatch()];
  await db.execute(
    sql.raw(`alter table entries add constraint planted check (match_id <> '${ids[1]}') not valid`),
  );
  const moves = await Promise.all(
    ids.map(async (id) => (await ada.view(id, 0)).legalMoves[0].move),
  );
  const answers = await Promise.all(
    ids.map((id, index) => send(ada, id, { seat: 0, move: moves[index] })),
  );
  t.strictSame(
    answers.map(({ status }) => status),
    [200, 500, 200],
  );
  t.notMatch(answers[1].body.detail, /planted|entries/, 'the error is masked');
  t.match(server.logs.at(-1), {
    msg: 'internal error',
    err: { message: /planted/ },
    reqId: String,
  });
  t.notMatch(JSON.stringify(server.logs), moves[1].card, 'and logged without the row');
  t.equal((await ada.view(ids[1], 0)).seq, 1);
  await db.execute(sql`alter table entries drop constraint planted`);
  t.equal((await ada.moveOnce(ids[1], 0)).seq, 2);
});

await t.test('a bug in the rules stops one match, and not the server', async (t) => {
  const [broken, other] = [await newMatch(), await newMatch()];
  const [{ move }] = (await ada.view(broken, 0)).legalMoves;
  const rule = findGame('atomic-goats').rules.trick;
  const { apply } = rule;
  rule.apply = () => {
    throw new Error('a hidden card');
  };
  t.equal(codeOf(await send(ada, broken, { seat: 0, move })), 'INTERNAL');
  rule.apply = apply;
  t.match(await server.get(`/v1/matches/${broken}`), { status: 'ABORTED', endReason: 'fault' });
  t.notMatch(JSON.stringify(server.logs), 'a hidden card');
  t.equal((await ada.moveOnce(other, 0)).seq, 2);
});
