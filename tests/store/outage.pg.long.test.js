import { startCluster } from '../support/cluster.js';
import { codeOf, entriesOf, logOf, MOVE, UPDATES } from '../support/queries.js';
import { playOn, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const cluster = await startCluster();
t.teardown(() => cluster.destroy());
const settings = { DATABASE_URL: cluster.url, EXPECT_ERRORS: 'yes' };
const [one, two] = [await startServer(t, settings), await startServer(t, settings)];
const players = [await one.register('Ada'), await one.register('Ben')];
const [ada, ben] = players;
const ready = (node) => until(async () => (await node.request('GET', '/readyz')).status === 200);

await t.test(
  'while Postgres is away callers get UNAVAILABLE, and then streams go on with no gap',
  async (t) => {
    const { id } = await seatedMatch(players, { options: { firstSeat: 0 } });
    const stream = ben.on(two).subscribe(UPDATES, { id, seat: 1, after: 0 });
    const [{ move }] = (await ada.view(id, 0)).legalMoves;
    await until(() => stream.values.length === 1);

    cluster.stop('immediate');
    const input = { matchId: id, seat: 0, move, idempotencyKey: 'again' };
    t.equal(codeOf(await ada.graphql(MOVE, { input })), 'UNAVAILABLE');
    for (const path of [`/v1/matches/${id}/view`, '/v1/matches']) {
      const answer = await ada.request('GET', path);
      t.strictSame(
        [answer.status, codeOf(answer), answer.headers.get('retry-after')],
        [503, 'UNAVAILABLE', '1'],
      );
    }
    await until(async () => (await one.request('GET', '/readyz')).status === 503);
    t.equal((await one.request('GET', '/healthz')).status, 200);

    cluster.start();
    await Promise.all([ready(one), ready(two)]);
    t.equal((await ada.data(MOVE, { input })).makeMove.seq, 2);
    await playOn(id, players, 5);
    await until(() => entriesOf(stream).length === 7);
    t.strictSame(entriesOf(stream), await logOf(ben, id, 1));
  },
);

await t.test('a move whose signal was lost is found when the listener reconnects', async (t) => {
  const { id } = await seatedMatch(players);
  const stream = two.subscribe(UPDATES, { id });
  await until(() => stream.values.length === 1);
  const listeners = await one.services.database.run(
    "select pg_terminate_backend(pid) from pg_stat_activity where query ilike 'listen%'",
  );
  t.equal(listeners.length, 2);
  await playOn(id, players, 1);
  await until(() => entriesOf(stream).length === 1);
  t.equal(entriesOf(stream)[0].seq, 2);
});
