import { rebuildRatings } from '#src/ratings/projection.js';
import { GAME, rows, settled } from '../history/story.js';
import { seatedMatch } from '../support/server.js';

/** Plays on until each of these seats has made a move. */
export async function moveEach(id, players, seats = [...players.keys()]) {
  const waiting = new Set(seats);
  let view = await players[0].view(id, 0);
  while (waiting.size > 0) {
    const [seat] = view.toMove;
    ({ view } = await players[seat].moveOnce(id, seat));
    waiting.delete(seat);
  }
}

/** A match in which every seat moves, and then the given ones resign: by default all but seat 0. */
export async function conceded(players, input = {}, seats = [...players.keys()].slice(1)) {
  const { id } = await seatedMatch(players, input);
  await moveEach(id, players);
  for (const seat of seats) await players[seat].post(`/v1/matches/${id}/resign`, { seat });
  return players[0].get(`/v1/matches/${id}`);
}

export async function ratingOf(server, { id }, game = GAME) {
  await settled(server);
  const { items } = await server.get(`/v1/players/${id}/ratings`);
  return items.find(({ gameId }) => gameId === game);
}

export async function storedRatings(server) {
  await settled(server);
  const tables = ['ratings', 'rating_steps'];
  return Promise.all(
    tables.map(async (table) => [...(await rows(server, `select * from ${table} order by 1, 2`))]),
  );
}

export async function checkRebuild(t, server) {
  const before = await storedRatings(server);
  await rebuildRatings(server.services.db);
  t.strictSame(await storedRatings(server), before, 'a rebuild gives the same figures');
}

/** Makes every match so far some days older. */
export async function passDays(server, days) {
  await settled(server);
  const span = `interval '${days * 24} hours'`;
  await rows(
    server,
    `update matches set started_at = started_at - ${span}, ended_at = ended_at - ${span}`,
  );
  await rebuildRatings(server.services.db);
}

/** Each meets each other once, and the earlier in the list wins. */
export async function roundRobin(players) {
  for (const [index, player] of players.entries()) {
    for (const other of players.slice(index + 1)) await conceded([player, other]);
  }
}
