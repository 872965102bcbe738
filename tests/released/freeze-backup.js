import { writeFileSync } from 'node:fs';
import { registerAll, resigned, settled } from '../history/story.js';
import { playOn, runCommand, seatedMatch, startServer, until } from '../support/server.js';
import { Event } from '../tournaments/event.js';

const QUICK = { game: 'planetary-bump', options: { mode: 'quick' } };

/** Writes `stem.backup`, and in `stem.json` what this version answers about it. */
export async function freezeBackup(t, stem) {
  const server = await startServer(t);
  const players = await registerAll(server, 'Zoë "Z"', 'Robot');
  const [zoe] = players;

  const finished = await seatedMatch(players, QUICK);
  await playOn(finished.id, players);
  const walkover = await resigned(players);

  const active = await seatedMatch(players);
  const { toMove } = await playOn(active.id, players, 55);
  const [seat] = toMove;
  const { legalMoves } = await players[seat].view(active.id, seat);
  const keyed = { seat, move: legalMoves[0].move, idempotencyKey: 'sent before the backup' };
  const { seq } = await players[seat].post(`/v1/matches/${active.id}/moves`, keyed);

  const event = await Event.open(server, 2, { plannedRounds: 1, autoSeat: true });
  await event.post('/rounds/1/start');
  await event.settle((await event.get('/rounds/1')).tables[0]);
  await until(async () => (await event.get()).status === 'FINISHED');
  await event.post('/rulings', { round: 1, table: 1, kind: 'VOID', reason: 'Played elsewhere' });

  const lineup = [{ bot: 'random' }, { bot: 'greedy' }];
  const evaluation = await zoe.post('/v1/evaluations', { ...QUICK, lineup, matches: 2 });
  await until(async () => (await zoe.get(`/v1/evaluations/${evaluation.id}`)).endedAt);
  await settled(server);

  const paths = [
    '/v1/matches',
    `/v1/matches/${finished.id}/record`,
    `/v1/matches/${walkover.id}/record`,
    `/v1/matches/${active.id}/view?seat=0`,
    `/v1/matches/${active.id}/log?seat=0&limit=5`,
    `/v1/players/${zoe.id}/records`,
    '/v1/games/atomic-goats/leaderboard',
    '/v1/games/planetary-bump/statistics',
    `${event.path}/report`,
    `/v1/evaluations/${evaluation.id}/report`,
  ];
  const answers = {};
  for (const path of paths) answers[path] = await zoe.get(path);
  await server.close();

  const tokens = players.map(({ token }) => token);
  const story = { tokens, active: { id: active.id, keyed, seq }, answers };
  writeFileSync(`${stem}.json`, `${JSON.stringify(story)}\n`, { flag: 'wx' });
  t.match(await runCommand(['backup', `${stem}.backup`], { env: server.env }), { code: 0 });
}
