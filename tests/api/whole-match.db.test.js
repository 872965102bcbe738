import { hashSeed, verifyRecord } from '#src/rules/index.js';
import { entriesOf, logOf, MOVE, UPDATES } from '../support/queries.js';
import { playOn, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const LOOK =
  'query ($id: ID!, $seat: Int) { match(id: $id) { view(seat: $seat) { seq legalMoves { move } } } }';

let server = await startServer(t);
const [ada, ben] = [await server.register('Ada'), await server.register('Ben', 'AGENT')];

await t.test(
  'a whole match by GraphQL is followed live, verifies, and survives a restart',
  async (t) => {
    const { createMatch } = await ada.data(`mutation {
    createMatch(input: { game: "atomic-goats", seats: [{ kind: ME }, { kind: OPEN }] }) {
      id status seq seed seedHash rated
    }
  }`);
    const { id, seedHash } = createMatch;
    t.match(createMatch, { status: 'OPEN', seq: 0, seed: null, rated: true });
    const own = ada.subscribe(UPDATES, { id, seat: 0 });
    const watched = await server.events(`/v1/matches/${id}/stream`);
    await until(() => own.values.length > 0);
    const join =
      'mutation ($id: ID!) { joinMatch(input: { matchId: $id, entropy: "mine" }) { seat match { status } } }';
    t.strictSame((await ben.data(join, { id })).joinMatch, {
      seat: 1,
      match: { status: 'ACTIVE' },
    });

    const players = [ada, ben];
    let view = await server.view(id, null);
    const halfway = {};
    while (view.status === 'ACTIVE') {
      const [seat] = view.toMove;
      const { seq, legalMoves } = (await players[seat].data(LOOK, { id, seat })).match.view;
      if (seq === 123) halfway.view = await ben.view(id, 1, '&include=text,scene');
      const input = { matchId: id, seat, move: legalMoves.at(-1).move, seenSeq: seq };
      ({ view } = (await players[seat].data(MOVE, { input })).makeMove);
    }
    await until(() => own.done && watched.done);
    t.strictSame(entriesOf(own), await logOf(server, id, 0), 'the subscription equals the log');
    t.strictSame(entriesOf(watched), await logOf(server, id), 'so does the event stream');
    t.equal(watched.ids.at(-1), String(view.seq));

    const match = await server.get(`/v1/matches/${id}`);
    t.match(match, { status: 'FINISHED', seq: view.seq, outcome: { reason: 'rounds' } });
    t.equal(hashSeed(match.seed), seedHash);
    const record = await server.get(`/v1/matches/${id}/record`);
    t.match(verifyRecord(record), { ok: true, entries: view.seq });
    t.equal(record.seats[1].entropy, 'mine');

    const live = await seatedMatch(players);
    const before = await playOn(live.id, players, 60);
    await server.close();
    server = await startServer(t, server.env);
    t.strictSame(await server.get(`/v1/matches/${id}`), match, 'the ended match is as it was');
    t.strictSame(
      await server.view(id, 1, '&atSeq=123&include=text,scene'),
      halfway.view,
      'so is its past',
    );
    t.strictSame(
      await players[before.seat].on(server).view(live.id, before.seat),
      before,
      'and the live one',
    );
    t.equal(
      (
        await playOn(
          live.id,
          players.map((player) => player.on(server)),
          5,
        )
      ).seq,
      66,
    );
  },
);

await t.test('bots alone play a match, and a seed gives the same one again', async (t) => {
  server = await startServer(t, server.env);
  const seats = ['random', 'greedy', 'random', 'random'].map((bot) => ({ kind: 'BOT', bot }));
  const logs = [];
  for (const _ of [1, 2]) {
    const match = await ada
      .on(server)
      .post('/v1/matches', { game: 'nuclear-family', seats, seed: 'again' });
    t.match(match, { status: 'ACTIVE', callerSeeded: true, rated: false, seed: null });
    t.equal((await server.view(match.id, null, 'wait=120')).status, 'FINISHED');
    const { entries, seed } = await server.get(`/v1/matches/${match.id}/record`);
    logs.push({ seed, entries: entries.map(({ move, events }) => ({ move, events })) });
  }
  t.strictSame(logs[0], logs[1]);
  t.equal(logs[0].seed, 'again');
});
