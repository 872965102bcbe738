// What a frozen release's embedded folder holds, made through the API.
import { catalogue } from '#src/rules/index.js';
import { registerAll, resigned, settled } from '../history/story.js';
import { ADMIN_TOKEN, seatedMatch, until } from '../support/server.js';
import { Event } from '../tournaments/event.js';
import { chooser, play, seated } from './playing.js';
import { isRatingPath } from './releases.js';

const QUICK = { game: 'planetary-bump', options: { mode: 'quick' } };
const CLOCK = { moveSeconds: 3600, bankSeconds: 600 };
const DAY = 86_400;

/** Makes a move with an idempotency key, and returns what is needed to send it again. */
async function keyedMove(id, players, place) {
  const [seat] = (await players[0].view(id, 0)).toMove;
  const move = chooser(id)(await players[seat].view(id, seat));
  const key = `a key in the ${place}`;
  const path = `/v1/matches/${id}/moves`;
  const body = place === 'body' ? { seat, move, idempotencyKey: key } : { seat, move };
  const headers = place === 'header' ? { 'idempotency-key': key } : {};
  const { seq } = await players[seat].post(path, body, headers);
  return { token: players[seat].token, path, body, headers, seq };
}

/** A rated match takes no seed, so new tables of five newcomers play until one ends in a tie. */
async function tiedTable(server) {
  for (let table = 1; table <= 20; table++) {
    const players = await registerAll(
      server,
      ...['A', 'B', 'C', 'D', 'E'].map((name) => name + table),
    );
    const { id } = await seatedMatch(players, { game: 'me-pull-meeple' });
    const { outcome } = await play(id, players);
    const ranks = new Set(outcome.results.map(({ rank }) => rank));
    if (ranks.size === 3 || ranks.size === 4) return { id, players };
  }
  throw new Error('No table of five had a tie');
}

async function endedMatches(server, pair, keyed) {
  const [zoe] = pair;
  const finished = await seatedMatch(pair, { ...QUICK, clock: CLOCK });
  keyed.push(await keyedMove(finished.id, pair, 'body'));
  await play(finished.id, pair);
  const walkover = await resigned(pair);
  const timedOut = await seatedMatch(pair, { rated: false, clock: { moveSeconds: 1 } });
  const aborted = await seatedMatch(pair);
  await server.as(ADMIN_TOKEN).post(`/v1/matches/${aborted.id}/abort`);
  const bots = await zoe.post('/v1/matches', {
    ...QUICK,
    seats: [{ kind: 'BOT' }, { kind: 'BOT' }],
  });
  for (const { id } of [timedOut, bots]) {
    await until(async () => (await zoe.get(`/v1/matches/${id}`)).endedAt);
  }
  const matches = Object.entries({ finished, walkover, timedOut, aborted, bots });
  return Object.fromEntries(matches.map(([name, { id }]) => [name, id]));
}

async function liveMatches(pair, keyed) {
  const [zoe] = pair;
  const clocked = await seatedMatch(pair, { ...QUICK, clock: CLOCK });
  keyed.push(await keyedMove(clocked.id, pair, 'header'));
  await play(clocked.id, pair, 3);
  const pastSnapshot = await seatedMatch(pair, { seed: 'frozen', visibility: 'PRIVATE' });
  await play(pastSnapshot.id, pair, 55);
  keyed.push(await keyedMove(pastSnapshot.id, pair, 'body'));
  const seats = [{ kind: 'ME' }, { kind: 'BOT', bot: 'greedy' }];
  const withBot = await zoe.post('/v1/matches', { ...QUICK, seats });
  await play(withBot.id, [zoe], 2);
  await zoe.view(withBot.id, 0, '&wait=60');
  return { clocked: clocked.id, pastSnapshot: pastSnapshot.id, withBot: withBot.id };
}

/** A match of each game, just begun, so that the shape of every game's view is kept. */
async function practiceMatches(player) {
  const ids = [];
  for (const { id: game, seatCounts } of catalogue) {
    const seats = Array.from({ length: seatCounts[0] }, () => ({ kind: 'ME' }));
    const { id } = await player.post('/v1/matches', { game, seats, seed: 'frozen' });
    const everySeat = seats.map(() => player);
    const { deadline } = await play(id, everySeat, 3);
    // A game's own timer would change the view while a test reads it.
    if (deadline === null) ids.push(id);
    else await play(id, everySeat);
  }
  return ids;
}

/** Round 1 of 2, with one table ended and the other under way. */
async function tournamentInMidRound(server) {
  const terms = { tableSize: 2, plannedRounds: 2, autoSeat: true, autoRounds: true, clock: CLOCK };
  const event = await Event.open(server, 4, { ...QUICK, ...terms });
  await event.post('/rounds/1/start');
  const { tables } = await event.round(1, (round) => round.tables.every((at) => at.matchId));
  const entrants = [...event.players.values()];
  const [ended, live] = tables.map(({ matchId }) => matchId);
  await play(ended, await seated(ended, entrants));
  await play(live, await seated(live, entrants), 3);
  await event.round(1, (round) => round.tables[0].seats.every(({ rank }) => rank !== null));
  return event;
}

async function credentials(zoe, matchId) {
  const make = (spec) => zoe.post('/v1/me/tokens', spec);
  const revoked = await make({ label: 'lost' });
  await zoe.ok('DELETE', `/v1/me/tokens/${revoked.details.id}`);
  const { id } = await zoe.post('/v1/tournaments', { name: 'Not begun', ...QUICK });
  const added = await zoe.post(`/v1/tournaments/${id}/entrants`, { entrants: [{ name: 'Cy' }] });
  return {
    revoked: revoked.token,
    forADay: (await make({ expiresInSeconds: DAY })).token,
    forASeat: (await make({ matchId, seat: 0 })).token,
    claimCode: added.items[0].claimCode,
  };
}

/** Fills a server. Returns the ids and tokens of what it made, and the first player's answers. */
export async function fillHall(server) {
  const pair = await registerAll(server, 'Zoë "Z"', 'Robot');
  const [zoe, robot] = pair;
  const keyed = [];
  const tied = await tiedTable(server);
  const ended = { ...(await endedMatches(server, pair, keyed)), tied: tied.id };
  const live = await liveMatches(pair, keyed);
  const practice = await practiceMatches(zoe);
  const seats = [{ kind: 'ME' }, { kind: 'INVITE', player: robot.id }];
  const open = await zoe.post('/v1/matches', { ...QUICK, seats });
  const event = await tournamentInMidRound(server);
  const lineup = [{ bot: 'random' }, { bot: 'greedy' }];
  const evaluation = await zoe.post('/v1/evaluations', { ...QUICK, lineup, matches: 2 });
  await until(async () => (await zoe.get(`/v1/evaluations/${evaluation.id}`)).endedAt);
  const secrets = await credentials(zoe, live.clocked);
  await settled(server);

  const players = [...pair, ...tied.players, event.organizer, ...event.players.values()];
  const under = (path, ...parts) => parts.map((part) => path + part);
  const underMatches = (ids, ...parts) => ids.flatMap((id) => under(`/v1/matches/${id}`, ...parts));
  const paths = [
    '/v1/matches?limit=100',
    ...under('/v1/me', '', '/tokens'),
    ...underMatches(Object.values(ended), '', '/record', '/view?seat=0'),
    ...underMatches(Object.values(live), '', '/log?seat=0', '/view?seat=0', '/view?atSeq=2'),
    ...underMatches(practice, '/log?seat=0', '/view?seat=0'),
    ...underMatches([open.id], ''),
    ...under(`/v1/players/${zoe.id}`, '/records', `/head-to-head/${robot.id}`),
    ...under(event.path, '', '/entrants', '/rounds/1', '/standings'),
    ...under(`/v1/evaluations/${evaluation.id}`, '', '/report'),
    ...[QUICK.game, 'me-pull-meeple', 'atomic-goats'].flatMap((game) =>
      under(`/v1/games/${game}`, '/statistics', '/leaderboard?limit=100'),
    ),
    ...players.map(({ id }) => `/v1/players/${id}/ratings`),
  ];
  const answers = {};
  const ratings = {};
  for (const path of paths) (isRatingPath(path) ? ratings : answers)[path] = await zoe.get(path);
  return {
    frozenAt: new Date().toISOString(),
    players: players.map(({ id, token }) => ({ id, token })),
    matches: { ended, live, practice, open: open.id },
    tournament: event.id,
    secrets,
    keyed,
    answers,
    ratings,
  };
}
