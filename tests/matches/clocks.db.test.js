import { setTimeout as sleep } from 'node:timers/promises';
import { verifyRecord } from '#src/rules/index.js';
import { logOf } from '../support/queries.js';
import { seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t, { OPEN_EXPIRY_SECONDS: '5', IDLE_EXPIRY_SECONDS: '2' });
const players = [await server.register('Ada'), await server.register('Ben')];
const [ada] = players;
const clocked = async (clock) =>
  (await seatedMatch(players, { clock, options: { firstSeat: 0 } })).id;
const ended = (api, id) => api.view(id, null, 'wait=60').then(() => api.get(`/v1/matches/${id}`));

t.jobs = 4;
await Promise.all([
  t.test('a seat whose time and bank run out forfeits, by an entry', async (t) => {
    const id = await clocked({ moveSeconds: 1, bankSeconds: 1 });
    const results = [
      { rank: 2, forfeit: 'TIMEOUT' },
      { rank: 1, won: true, forfeit: null },
    ];
    t.match((await ended(server, id)).outcome, { reason: 'timeout', results });
    const [start, timeout] = await logOf(server, id);
    t.match(timeout, { kind: 'TIMEOUT', seat: 0, move: null });
    t.ok(Date.parse(timeout.at) - Date.parse(start.at) >= 2000, 'never early');
    t.match(verifyRecord(await server.get(`/v1/matches/${id}/record`)), { ok: true });
  }),

  t.test('with AUTOPLAY a move is made for it, and the match goes on', async (t) => {
    const id = await clocked({ moveSeconds: 1, onTimeout: 'AUTOPLAY' });
    await until(async () => (await logOf(server, id)).length >= 3);
    await ada.post(`/v1/matches/${id}/resign`, { seat: 0 });
    const autoplayed = [
      { kind: 'TIMEOUT', seat: 0, move: { type: 'play' } },
      { kind: 'TIMEOUT', seat: 1 },
    ];
    const log = await logOf(server, id);
    t.match(log.slice(1, 3), autoplayed);
    t.match(log.at(-1), { kind: 'RESIGN', seat: 0 });
    t.match(verifyRecord(await server.get(`/v1/matches/${id}/record`)), { ok: true });
  }),

  t.test('an open match that nobody joins expires', async (t) => {
    const seats = [{ kind: 'ME' }, { kind: 'OPEN' }];
    const { id } = await ada.post('/v1/matches', { game: 'atomic-goats', seats });
    t.match(await ended(server, id), { status: 'ABORTED', endReason: 'expired' });
  }),

  t.test('an abandoned match expires only if it has no clock', async (t) => {
    const timed = await clocked({ moveSeconds: 3 * 86_400 });
    t.match(await ended(server, await clocked(undefined)), {
      status: 'ABORTED',
      endReason: 'abandoned',
    });
    t.equal((await server.view(timed, null)).status, 'ACTIVE');
  }),
]);

await t.test(
  'a deadline survives a restart, and the time with no node is not charged',
  async (t) => {
    const id = await clocked({ moveSeconds: 4 });
    const before = await ada.view(id, 0);
    t.match(before.clocks, [{ deadline: before.deadline }, { deadline: null }]);
    await server.close();
    await sleep(4100);
    const again = await startServer(t, server.env);
    const after = await ada.on(again).view(id, 0);
    t.equal(after.status, 'ACTIVE');
    t.ok(Date.parse(after.deadline) - Date.parse(before.deadline) >= 4100);
    t.match(await ended(again, id), { endReason: 'timeout', seq: 2 });
  },
);
