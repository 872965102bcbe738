import { codeOf } from '../support/queries.js';
import { ADMIN_TOKEN, seatedMatch, startServer } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const register = (count) => Promise.all(Array.from({ length: count }, () => server.register()));
const game = 'atomic-goats';
const [ME, OPEN] = [{ kind: 'ME' }, { kind: 'OPEN' }];
const invite = ({ id }) => ({ kind: 'INVITE', player: id });
const open = async (host, ...seats) => (await host.post('/v1/matches', { game, seats })).id;
const join = (player, id) => player.request('POST', `/v1/matches/${id}/join`);
const suspend = ({ id }) => server.as(ADMIN_TOKEN).post(`/v1/players/${id}/suspend`, {});

/** Tables that depend on Eve, and one at which she merely sits. */
async function openTables(eve, ada, ben) {
  const doomed = [
    await open(eve, ME, OPEN),
    await open(eve, OPEN, OPEN),
    await open(eve, ME, invite(ben)),
    await open(ada, invite(eve), OPEN),
  ];
  const shared = await open(ada, ME, OPEN, OPEN);
  await join(eve, shared);
  return { doomed, shared };
}

await t.test("a suspension aborts the player's open tables, and frees its seats", async (t) => {
  const [eve, ada, ben] = await register(3);
  const { doomed, shared } = await openTables(eve, ada, ben);
  await suspend(eve);
  for (const id of doomed) {
    t.hasStrict(await ben.get(`/v1/matches/${id}`), { status: 'ABORTED', endReason: 'suspended' });
  }
  const { seats } = await ben.get(`/v1/matches/${shared}`);
  t.strictSame(
    seats.map(({ kind }) => kind),
    ['PLAYER', 'OPEN', 'OPEN'],
  );
});

await t.test('nobody joins a suspended player at a table that was left open', async (t) => {
  const [eve, ada, ben] = await register(3);
  const { doomed, shared } = await openTables(eve, ada, ben);
  await server.services.accounts.setSuspended(eve.id, true);
  for (const id of doomed) t.equal(codeOf(await join(ben, id)), 'CONFLICT');
  const { match } = (await join(ben, shared)).body;
  t.strictSame(
    match.seats.map(({ player }) => player?.id),
    [ada.id, ben.id, undefined],
  );
});

await t.test(
  'a suspended player is not invited, given a rematch or seated from a queue',
  async (t) => {
    const [eve, ada] = await register(2);
    const { id } = await seatedMatch([ada, eve]);
    await eve.post(`/v1/matches/${id}/resign`, { seat: 1 });
    await eve.post('/v1/tickets', { game, seats: 2 });
    await suspend(eve);
    const invitation = { game, seats: [ME, invite(eve)] };
    t.equal(codeOf(await ada.request('POST', '/v1/matches', invitation)), 'CONFLICT');
    t.equal(codeOf(await ada.request('POST', `/v1/matches/${id}/rematch`)), 'CONFLICT');
    t.equal((await ada.post('/v1/tickets', { game, seats: 2 })).status, 'WAITING');
  },
);
