import { startServer } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t, { LIMIT_TICKETS_PER_PLAYER: '2', RATE_LIMIT: 'on' });
const other = server.env.DATABASE_URL ? await startServer(t, server.env) : server;
const players = (count) => Promise.all(Array.from({ length: count }, () => server.register()));
const join = (api, more) => api.post('/v1/tickets', { game: 'atomic-goats', seats: 3, ...more });
const settled = (api, { id }) => api.get(`/v1/tickets/${id}?wait=60`);
const codeOf = async (api, ...request) => (await api.request(...request)).body.code;

await t.test('players who race on two nodes are each seated once', async (t) => {
  const all = (await players(12)).map((player, index) => player.on(index % 2 ? server : other));
  const seated = await Promise.all(all.map(async (player) => settled(player, await join(player))));
  t.equal(new Set(seated.map(({ matchId }) => matchId)).size, 4);
  for (const [index, { matchId, seat }] of seated.entries()) {
    const { items } = await server.get(`/v1/matches?player=${all[index].id}`);
    t.strictSame(
      items.map((match) => [match.id, match.rated, match.seats[seat].player.id]),
      [[matchId, true, all[index].id]],
    );
  }
});

await t.test('only the same table is shared, and nobody meets themselves', async (t) => {
  const [ada, bob] = await players(2);
  const ticket = await join(ada, { seats: 2 });
  t.strictSame(await join(ada, { seats: 2, options: {} }), ticket);
  t.match(await join(bob, { seats: 2, clock: { moveSeconds: 9 } }), { status: 'WAITING' });
  t.equal(await codeOf(bob, 'DELETE', `/v1/tickets/${ticket.id}`), 'NOT_FOUND');
  t.match(await ada.ok('DELETE', `/v1/tickets/${ticket.id}`), { status: 'CANCELLED' });
  const second = await join(bob, { seats: 2 });
  t.equal(second.status, 'WAITING');
  t.equal(await codeOf(bob, 'POST', '/v1/tickets', { game: 'stuff', seats: 3 }), 'RATE_LIMITED');
  t.match(await join(ada, { seats: 2 }), { status: 'SEATED' });
  t.equal(await codeOf(bob, 'DELETE', `/v1/tickets/${second.id}`), 'CONFLICT');
  t.equal((await bob.get('/v1/me/tickets')).items.length, 1);
});

await t.test('bots fill the table of those who agreed to them, after the wait', async (t) => {
  const [purist, patient, hasty] = await players(3);
  const waiting = await join(purist, { seats: 4 });
  await join(patient, { seats: 4, botsAfterSeconds: 3000 });
  const ticket = await settled(
    hasty,
    await join(hasty, { seats: 4, botsAfterSeconds: 1, bot: 'random' }),
  );
  const match = await server.get(`/v1/matches/${ticket.matchId}`);
  t.ok(match.createdAt >= ticket.botsAt);
  const seated = match.seats.map(({ player, bot }) => player?.id ?? bot);
  t.strictSame(seated.toSorted(), [patient.id, hasty.id, 'random', 'random'].toSorted());
  t.match(await purist.get(`/v1/tickets/${waiting.id}`), { status: 'WAITING' });
});

await t.test('a ticket expires, and a table that cannot be is refused', async (t) => {
  const [ada] = await players(1);
  t.match(await settled(ada, await join(ada, { seats: 5, expiresInSeconds: 1 })), {
    status: 'EXPIRED',
  });
  for (const bad of [
    { seats: 9 },
    { bot: 'oracle' },
    { botsAfterSeconds: 5, expiresInSeconds: 5 },
  ]) {
    t.equal(
      await codeOf(ada, 'POST', '/v1/tickets', { game: 'stuff', seats: 3, ...bad }),
      'BAD_INPUT',
    );
  }
});
