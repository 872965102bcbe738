import { rate, rating } from 'openskill';
import { overrideResult } from '#src/ratings/overrides.js';
import { everyItem, GAME, registerAll, resigned, rows, settled } from '../history/story.js';
import { startServer } from '../support/server.js';
import { checkRebuild, conceded } from './play.js';
import t from '../support/tap.js';

const server = await startServer(t);
const { db } = server.services;
const rated = { rated: true };

const override = ({ id }, ranks) => db.transaction((tx) => overrideResult(tx, id, ranks));

/** openskill's own figures after some duels, each a winner, a loser and perhaps other ranks. */
function afterDuels(duels) {
  const standing = new Map();
  for (const [first, second, rank = [1, 2]] of duels) {
    const after = rate(
      [first, second].map((player) => [standing.get(player) ?? rating()]),
      { rank },
    );
    standing.set(first, after[0][0]).set(second, after[1][0]);
  }
  return standing;
}

async function checkRatings(t, players, duels) {
  await settled(server);
  const expected = afterDuels(duels);
  for (const player of players) {
    const { items } = await server.get(`/v1/players/${player.id}/ratings`);
    const matches = duels.filter((duel) => duel.includes(player)).length;
    const shown = items.map(({ mu, sigma, matches }) => ({ mu, sigma, matches }));
    t.strictSame(shown, matches > 0 ? [{ ...expected.get(player), matches }] : [], player.name);
  }
}

t.test('leaderboards rank people and agents together or apart, and equals alike', async (t) => {
  const [ann, bob, robot, abbot] = await registerAll(server, 'Ann', 'Bob', 'Robot', 'Abbot');
  await conceded([ann, bob], rated);
  await conceded([robot, abbot], rated);
  await settled(server);
  const board = (query) => everyItem(server, `/v1/games/${GAME}/leaderboard?${query}`, 1);
  t.strictSame(
    (await board('')).map(({ rank }) => rank),
    [1, 1, 3, 3],
  );
  t.strictSame(
    (await board('kind=AGENT')).map(({ rank, player }) => `${rank} ${player.name}`),
    ['1 Robot', '2 Abbot'],
  );
  const again = await conceded([ann, bob], rated);
  await checkRatings(
    t,
    [ann, bob],
    [
      [ann, bob],
      [ann, bob],
    ],
  );
  const [best, ...others] = await board('minMatches=2');
  t.strictSame(
    [best.player.name, best.ordinal, others.length],
    ['Ann', best.mu - 3 * best.sigma, 1],
  );
  t.hasStrict(await everyItem(server, `/v1/players/${ann.id}/ratings/${GAME}/history?`, 1), [
    { matchId: again.id, at: again.endedAt, rank: 1, mu: best.mu, matches: 2 },
    { ...afterDuels([[ann, bob]]).get(ann), matches: 1 },
  ]);
});

t.test('unrated, caller-seeded and co-operative matches do not count', async (t) => {
  const players = await registerAll(server, 'Cat', 'Dan');
  await conceded(players, { rated: false });
  await conceded(players, { seed: 'known' });
  await resigned(players, { game: 'queue-pid' }, [0, 1]);
  await checkRatings(t, players, []);
});

t.test('partners are rated as a team, but one who resigns loses', async (t) => {
  const players = await registerAll(server, 'A', 'B', 'C', 'D');
  const { outcome } = await conceded(players, { ...rated, game: 'planetary-bump' }, [0, 1, 3]);
  await settled(server);
  const ratings = await Promise.all(
    players.map(({ id }) => server.get(`/v1/players/${id}/ratings`)),
  );
  const [[winner], [loser]] = rate([
    [rating(), rating()],
    [rating(), rating()],
  ]);
  t.strictSame(
    outcome.results.map(({ won }) => won),
    [false, false, true, false],
  );
  t.strictSame(
    ratings.map(({ items }) => items[0].mu),
    [loser.mu, loser.mu, winner.mu, loser.mu],
  );
});

t.test('a ruling moves every rating that rested on the match', async (t) => {
  const players = await registerAll(server, 'Eve', 'Fay', 'Gus');
  const [eve, fay, gus] = players;
  const disputed = await conceded([eve, fay], rated);
  await conceded([fay, gus], rated);
  await settled(server);
  await override(disputed, [2, 1]);
  await checkRatings(t, players, [
    [eve, fay, [2, 1]],
    [fay, gus],
  ]);
  await override(disputed, null);
  await checkRatings(t, players, [[fay, gus]]);
  await checkRebuild(t, server);
  await override(disputed, [1, 1]);
  await checkRatings(t, players, [
    [eve, fay, [1, 1]],
    [fay, gus],
  ]);
  await t.rejects(override(disputed, [1]), { code: 'BAD_INPUT' });
  await checkRebuild(t, server);
});

t.test(
  'matches that arrive late, and a ruling far back, count in the order of ending',
  async (t) => {
    const players = await registerAll(server, 'Hal', 'Ivy');
    const { id } = await conceded(players, rated);
    const copies = 'generate_series(1, 300) n';
    await rows(
      server,
      `
    with copied as (
      insert into matches (id, game_id, rules_version, options, status, visibility, rated, seed,
        caller_seeded, created_at, started_at, ended_at, end_reason, final_seq)
      select md5(n::text)::uuid, game_id, 1, options, status, visibility, rated, seed, false,
        created_at, started_at, ended_at - n * interval '1 hour', end_reason, final_seq
      from matches, ${copies} where id = '${id}'),
    seated as (
      insert into seats (match_id, seat, kind, player_id, live, rank, score, won)
      select md5(n::text)::uuid, seat, kind, player_id, false, 1 + (seat + n) % 2, 0, false
      from seats, ${copies} where match_id = '${id}'),
    logged as (
      insert into entries (match_id, at, seq, hash, body)
      select md5(n::text)::uuid, at, seq, hash, body from entries, ${copies} where match_id = '${id}')
    insert into endings (consumer, match_id) select 'ratings', md5(n::text)::uuid from ${copies}`,
    );
    const duels = Array.from({ length: 301 }, (_, index) => [
      ...players,
      index % 2 ? [2, 1] : [1, 2],
    ]);
    await checkRatings(t, players, duels);
    const [oldest] = await rows(server, `select md5('300')::uuid as id`);
    await override(oldest, null);
    await checkRatings(t, players, duels.slice(1));
    await checkRebuild(t, server);
  },
);
