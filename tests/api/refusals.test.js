import { overHttp } from '../mcp/client.js';
import { seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const players = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => server.register(name)));
const [ada, ben, cy] = players;
const refusal = async (api, ...request) => (await api.request(...request)).body;
const create = (seats) =>
  refusal(ada, 'POST', '/v1/matches', { game: 'atomic-goats', seats: [{ kind: 'ME' }, ...seats] });

await t.test('an invitation is for one other player and one seat', async (t) => {
  const invite = ({ id }) => ({ kind: 'INVITE', player: id });
  const wrong = [
    [[{ kind: 'OPEN', player: ben.id }], 'seats.1: only an INVITE seat takes a player.'],
    [[invite(ada)], 'seats.1: use the kind ME for your own seat.'],
    [[invite(ben), invite(ben)], 'Invite a player to one seat only.'],
  ];
  for (const [seats, detail] of wrong) t.match(await create(seats), { code: 'BAD_INPUT', detail });
  t.strictSame((await server.get('/v1/matches')).items, []);
});

await t.test('a match that never started has no record', async (t) => {
  const { id } = await create([{ kind: 'OPEN' }]);
  await server.as(server.env.ADMIN_TOKEN).post(`/v1/matches/${id}/abort`);
  t.match(await refusal(ada, 'GET', `/v1/matches/${id}/record`), {
    code: 'CONFLICT',
    detail: /never started/,
  });
});

await t.test('a seat that has resigned makes no more moves', async (t) => {
  const { id } = await seatedMatch(players, { options: { firstSeat: 0 } });
  const [{ move }] = (await ada.view(id, 0)).legalMoves;
  await ada.post(`/v1/matches/${id}/resign`, { seat: 0 });
  t.match(await refusal(ada, 'POST', `/v1/matches/${id}/moves`, { seat: 0, move }), {
    code: 'MATCH_NOT_ACTIVE',
    detail: /You have left this match/,
  });
});

await t.test('an agent cannot wait for its turn at the table of others', async (t) => {
  const { id: matchId } = await seatedMatch([ada, ben]);
  const client = await overHttp(t, cy);
  await t.rejects(client.ask('wait_for_turn', { matchId }), /FORBIDDEN: You have no seat/);
});

await t.test('a player has no record against themselves', async (t) => {
  t.match(await refusal(server, 'GET', `/v1/players/${ada.id}/head-to-head/${ada.id}`), {
    code: 'BAD_INPUT',
    detail: 'Name two different players.',
  });
});

await t.test('a subscription whose one field is skipped is refused', async (t) => {
  const query = 'subscription ($no: Boolean!) { myTurns @skip(if: $no) { seq } }';
  const stream = ada.subscribe(query, { no: true });
  await until(() => stream.done);
  t.match(stream, { values: [], error: [{ extensions: { code: 'BAD_INPUT' } }] });
});
