import { sql } from 'drizzle-orm';
import { rate, rating } from 'openskill';
import { NEWCOMER } from '#src/ratings/model.js';
import { overrideResult } from '#src/ratings/overrides.js';
import { GAME, registerAll, settled } from '../history/story.js';
import { databaseKind, freshDatabase, scratchFolder } from '../support/database.js';
import { runCommand, startServer } from '../support/server.js';
import { checkRebuild, conceded, storedRatings } from './play.js';
import t from '../support/tap.js';

/** As many nodes as the database takes, all at once. */
function startNodes(t, env) {
  const length = databaseKind === 'postgres' ? 3 : 1;
  return Promise.all(Array.from({ length }, () => startServer(t, env)));
}

/** Stores a match among newcomers as release 0.1.0 did: openskill's figures, and no more. */
async function storeAsReleased({ db }, matchId, players, rank) {
  const figures = rate(
    players.map(() => [rating()]),
    { rank },
  ).flat();
  await db.transaction(async (tx) => {
    for (const [seat, { mu, sigma }] of figures.entries()) {
      await tx.execute(sql`
        update rating_steps set mu = ${mu}, sigma = ${sigma},
          moved = null, contests = null, first_contest_at = null, opponents = null
        where match_id = ${matchId} and seat = ${seat}`);
      await tx.execute(sql`update ratings set mu = ${mu} where player_id = ${players[seat].id}`);
    }
  });
}

t.test("a release's backup has its walkover corrected, and its draw left alone", async (t) => {
  // A fresh embedded folder is already migrated, and so past the backup.
  const unused = { DATA_DIR: scratchFolder(), DATABASE_URL: '' };
  const env = databaseKind === 'postgres' ? await freshDatabase() : unused;
  const restored = await runCommand(['restore', 'tests/fixtures/released/0000.backup'], { env });
  t.equal(restored.code, 0);
  const [server] = await startNodes(t, env);
  await settled(server);
  const board = async (game) =>
    (await server.get(`/v1/games/${game}/leaderboard`)).items.map(({ mu, sigma }) => ({
      mu,
      sigma,
    }));
  const sigma = 8.06590141354368;
  t.strictSame(await board(GAME), [NEWCOMER, { mu: 22.364610506859503, sigma }]);
  t.strictSame(await board('planetary-bump'), [
    { mu: 25, sigma },
    { mu: 25, sigma },
  ]);
  await checkRebuild(t, server);
});

t.test('ties that a release rated are corrected', async (t) => {
  const first = await startServer(t);
  const players = await registerAll(first, 'A', 'B', 'C', 'D', 'E');
  const ranks = [1, 1, 3, 4, 5];
  const { id } = await conceded(players);
  await first.services.db.transaction((tx) => overrideResult(tx, id, ranks));
  const right = await storedRatings(first);
  await first.services.routines.stop();
  await storeAsReleased(first.services, id, players, ranks);
  const { items } = await first.get(`/v1/games/${GAME}/leaderboard`);
  t.strictSame(items.map(({ mu }) => mu.toFixed(2)).sort(), [
    '21.56',
    '24.89',
    '26.00',
    '26.00',
    '26.56',
  ]);
  await first.close();

  const [server] = await startNodes(t, first.env);
  t.strictSame(await storedRatings(server), right, 'when nodes start');
  await storeAsReleased(server.services, id, players, ranks);
  t.strictSame(await storedRatings(server), right, 'and when an old node writes among new ones');
});
