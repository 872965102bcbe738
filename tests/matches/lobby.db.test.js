import { verifyRecord } from '#src/rules/index.js';
import { codeOf, logOf, UPDATES } from '../support/queries.js';
import { ADMIN_TOKEN, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => server.register(name)));
const [ME, OPEN, BOT] = ['ME', 'OPEN', 'BOT'].map((kind) => ({ kind }));
const create = (seats, input) => ada.post('/v1/matches', { game: 'atomic-goats', seats, ...input });
const refusal = async (api, id, action, body) =>
  codeOf(await api.request('POST', `/v1/matches/${id}/${action}`, body));
const idsOf = ({ items }) => items.map(({ id }) => id);

await t.test('an invited seat is kept for its player, who can find it', async (t) => {
  const { id } = await create([ME, { kind: 'INVITE', player: ben.id }]);
  t.equal(await refusal(cy, id, 'join'), 'FORBIDDEN');
  t.strictSame(idsOf(await ben.get(`/v1/matches?invited=${ben.id}`)), [id]);
  t.strictSame(idsOf(await cy.get('/v1/matches?joinable=true')), []);
  t.match(await ben.post(`/v1/matches/${id}/join`), {
    seat: 1,
    match: { status: 'ACTIVE', seq: 1 },
  });
  t.match(
    await ben.post(`/v1/matches/${id}/join`),
    { seat: 1, match: { seq: 1 } },
    'a retry is harmless',
  );
  t.equal(await refusal(cy, id, 'join'), 'CONFLICT');
  t.equal(await refusal(ben, id, 'leave'), 'CONFLICT');
  t.equal(await refusal(ada, id, 'abort'), 'CONFLICT');
});

await t.test('turning an invitation down aborts the match', async (t) => {
  const { id } = await create([ME, { kind: 'INVITE', player: ben.id }]);
  t.match(await ben.post(`/v1/matches/${id}/leave`), { status: 'ABORTED', endReason: 'declined' });
});

await t.test('a seat that is left opens again, and only the creator aborts', async (t) => {
  const { id } = await create([ME, OPEN, OPEN]);
  const stream = ada.subscribe(UPDATES, { id });
  await until(() => stream.values.length > 0);
  t.equal((await ben.post(`/v1/matches/${id}/join`, { seat: 2 })).seat, 2);
  t.equal(await refusal(ben, id, 'join', { seat: 1 }), 'CONFLICT');
  t.equal(await refusal(ben, id, 'abort'), 'FORBIDDEN');
  t.match((await ben.post(`/v1/matches/${id}/leave`)).seats[2], { kind: 'OPEN', player: null });
  t.strictSame(idsOf(await cy.get('/v1/matches?joinable=true')), [id]);
  t.match(await ada.post(`/v1/matches/${id}/abort`), { status: 'ABORTED', outcome: null });
  t.equal(await refusal(ben, id, 'join'), 'MATCH_NOT_ACTIVE');
  await until(() => stream.done);
  t.strictSame(
    stream.values.map(({ view }) => view.status),
    ['OPEN', 'ABORTED'],
  );
});

await t.test('only a fair public match among players is rated', async (t) => {
  t.equal((await create([ME, OPEN])).rated, true);
  t.equal((await create([ME, ME])).rated, false);
  t.equal((await create([ME, BOT])).rated, false);
  for (const input of [
    { rated: false },
    { seed: 'x' },
    { visibility: 'PRIVATE' },
    { game: 'queue-pid' },
  ]) {
    t.equal((await create([ME, OPEN], input)).rated, false, JSON.stringify(input));
  }
});

await t.test(
  'of two seats, the one that resigns loses at once, and a rematch swaps them',
  async (t) => {
    const { id } = await seatedMatch([ada, ben], { options: { firstSeat: 0 } });
    t.equal(await refusal(ada, id, 'rematch'), 'CONFLICT');
    const { view } = await ada.post(`/v1/matches/${id}/resign`, { seat: 0 });
    const results = [
      { rank: 2, won: false, forfeit: 'RESIGNATION' },
      { rank: 1, won: true, forfeit: null },
    ];
    t.match(view.outcome, { reason: 'resignation', results });
    t.strictSame((await server.get(`/v1/matches/${id}`)).outcome, view.outcome);
    t.equal(await refusal(ben, id, 'resign', { seat: 1 }), 'MATCH_NOT_ACTIVE');
    t.equal(await refusal(cy, id, 'rematch'), 'FORBIDDEN');
    const both = await Promise.all(
      [ada, ben].map((player) => player.post(`/v1/matches/${id}/rematch`)),
    );
    t.equal(both[0].id, both[1].id);
    const seats = [ben, ada].map((player) => ({ kind: 'PLAYER', player: { id: player.id } }));
    t.match(await server.get(`/v1/matches/${both[0].id}`), {
      status: 'ACTIVE',
      rematchOf: id,
      seats,
    });
  },
);

await t.test(
  'where rivals remain, a bot plays out a resigned seat, which ranks last',
  async (t) => {
    const { id } = await create([ME, BOT, BOT, BOT], { game: 'nuclear-family' });
    const { view } = await ada.post(`/v1/matches/${id}/resign`, { seat: 0 });
    t.match(view, { status: 'ACTIVE', legalMoves: { length: 0 } });
    const { outcome } = await ada.view(id, 0, '&wait=120');
    t.match(outcome.results[0], { rank: 4, won: false, forfeit: 'RESIGNATION' });
    t.ok((await logOf(server, id)).some(({ kind, seat }) => kind === 'MOVE' && seat === 0));
    t.match(verifyRecord(await server.get(`/v1/matches/${id}/record`)), { ok: true });
  },
);

await t.test('the operator aborts a live match with an entry', async (t) => {
  const { id } = await seatedMatch([ada, ben]);
  const aborted = await server.as(ADMIN_TOKEN).post(`/v1/matches/${id}/abort`);
  t.match(aborted, { status: 'ABORTED', endReason: 'operator', seq: 2 });
  t.match(verifyRecord(await server.get(`/v1/matches/${id}/record`)), { ok: true, entries: 2 });
});

await t.test('both doors page through the same list', async (t) => {
  const all = idsOf(await ada.get('/v1/matches?limit=100'));
  const query =
    'query ($after: String) { matches(first: 4, after: $after) { edges { node { id } } pageInfo { hasNextPage endCursor } } }';
  const paged = { rest: [], graphql: [] };
  for (let cursor = ''; cursor !== null;) {
    const page = await ada.get(`/v1/matches?limit=4${cursor && `&cursor=${cursor}`}`);
    const { matches } = await ada.data(query, { after: cursor || null });
    paged.rest.push(...idsOf(page));
    paged.graphql.push(...matches.edges.map(({ node }) => node.id));
    cursor = page.nextCursor;
    t.equal(matches.pageInfo.hasNextPage, cursor !== null);
  }
  t.strictSame(paged, { rest: all, graphql: all });
});
