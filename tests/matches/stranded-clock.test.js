import { rows } from '../history/story.js';
import { seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

await t.test('nobody loses on time in a match whose game has been taken away', async (t) => {
  const server = await startServer(t);
  const players = [await server.register(), await server.register()];
  const timed = await seatedMatch(players, { clock: { moveSeconds: 600 } });
  const untimed = await seatedMatch(players);
  await server.close();
  const later = await startServer(t, {
    ...server.env,
    BUILT_IN_GAMES: 'stuff',
    EXPECT_ERRORS: 'yes',
  });
  const match = ({ id }) => later.get(`/v1/matches/${id}`);
  t.equal((await match(timed)).status, 'ACTIVE');
  await rows(later, "update wakeups set due_at = now() - interval '1 second'");
  await until(async () => (await match(timed)).endedAt);
  t.hasStrict(await match(timed), { status: 'ABORTED', endReason: 'unplayable' });
  await until(() => later.logs.some(({ msg }) => msg === 'a wake-up failed'));
  t.equal((await match(untimed)).status, 'ACTIVE');
});
