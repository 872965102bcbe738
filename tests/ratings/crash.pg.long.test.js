import postgres from 'postgres';
import { GAME, registerAll, resigned, settled } from '../history/story.js';
import { runCommand, spawnServer, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

t.test('matches that end just before a crash count exactly once, on two nodes', async (t) => {
  const doomed = await spawnServer(t);
  const sql = postgres(doomed.env.DATABASE_URL, { max: 2 });
  t.teardown(() => sql.end());
  const [ann, bob] = await registerAll(doomed, 'Ann', 'Bob');
  // Scoring gets as far as its last statement, which takes the match off the queue.
  await sql.unsafe(`
    create function stall() returns trigger language plpgsql as
      'begin perform pg_advisory_xact_lock_shared(1); return old; end';
    create trigger stall before delete on endings for each row
      when (old.consumer in ('ratings', 'history')) execute function stall()`);
  const stalled = () => sql`select 1 from pg_locks join pg_database on pg_database.oid = database
    where datname = current_database() and objid = 1 and not granted`;
  await sql.begin(async (holder) => {
    await holder`select pg_advisory_xact_lock(1)`;
    for (let count = 0; count < 3; count++) await resigned([ann, bob], { rated: true });
    await until(async () => (await stalled()).length === 2);
    await doomed.kill();
  });
  t.equal((await sql`select 1 from ratings`).length, 0, 'no scoring was committed');

  const nodes = await Promise.all([startServer(t, doomed.env), startServer(t, doomed.env)]);
  await Promise.all(
    [0, 1, 0, 1, 0, 1].map((node) =>
      resigned([bob.on(nodes[node]), ann.on(nodes[1 - node])], { rated: true }),
    ),
  );
  await settled(nodes[0]);
  const paths = [
    `games/${GAME}/leaderboard`,
    `games/${GAME}/statistics`,
    `players/${ann.id}/records`,
  ];
  const figures = () => Promise.all(paths.map((path) => nodes[1].get(`/v1/${path}`)));
  const before = await figures();
  t.hasStrict(before, [
    { items: [{ matches: 9 }, { matches: 9 }] },
    { finished: 9 },
    { items: [{ wins: 3, losses: 6 }] },
  ]);
  await sql.unsafe('update ratings set mu = 0; delete from player_tallies');
  t.match(await runCommand(['rebuild', 'history', 'ratings'], { env: doomed.env }), { code: 0 });
  t.strictSame(await figures(), before, 'a rebuild gives the same figures');
});
