import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { lockMatch } from '#src/matches/match.js';
import { startRelay } from '../../scripts/chaos/relay.js';
import { freshDatabase } from '../support/database.js';
import { codeOf, logOf } from '../support/queries.js';
import { seatedMatch, startServer, until } from '../support/server.js';
import { whileLocked, whileReadOnly } from '../support/stalls.js';
import t from '../support/tap.js';

const MOVE_SECONDS = 5;
const PAST_THE_CLOCK_MS = MOVE_SECONDS * 1000 + 1000;

const readiness = async (node) => (await node.request('GET', '/readyz')).status;
const ready = (node) => until(async () => (await readiness(node)) === 200, 'a node to be ready');
const unready = (node) => until(async () => (await readiness(node)) === 503, 'a node to stall');
const hasLogged = (node, text) => until(() => node.logs.some(({ msg }) => msg === text), text);
const storyOf = async (node, id) => (await logOf(node, id)).map(({ kind }) => kind);

/** Two nodes on a new database, the first through a relay, and two players who use the first. */
async function openSite(t) {
  const { DATABASE_URL: url } = await freshDatabase('postgres');
  const relayed = new URL(url);
  const relay = await startRelay(Number(relayed.port));
  relayed.host = `127.0.0.1:${relay.port}`;
  t.teardown(() => relay.close());
  const one = await startServer(t, { DATABASE_URL: relayed.href, EXPECT_ERRORS: 'yes' });
  const two = await startServer(t, { DATABASE_URL: url, EXPECT_ERRORS: 'yes' });
  const players = [await one.register('Ada'), await one.register('Ben')];
  const [ada] = players;

  /** A match in which Ada is to move, with `send` to try that once, and `land` until it is done. */
  async function openMatch(clock = { moveSeconds: MOVE_SECONDS }) {
    const { id } = await seatedMatch(players, { clock, options: { firstSeat: 0 } });
    const [{ move }] = (await ada.view(id, 0)).legalMoves;
    const body = { seat: 0, move, idempotencyKey: 'first' };
    const send = (node = one) => ada.on(node).request('POST', `/v1/matches/${id}/moves`, body);
    const land = (node) => until(async () => codeOf(await send(node)) !== 'UNAVAILABLE');
    return { id, send, land };
  }
  return { url, relay, one, two, players, openMatch };
}

await t.test(
  'a lock on any table that a commit writes is reported, though nobody moves',
  async (t) => {
    const { url, one } = await openSite(t);
    for (const table of ['entries', 'snapshots', 'wakeups', 'matches', 'seats', 'endings']) {
      const began = Date.now();
      await whileLocked(url, table, async () => {
        await unready(one);
        await until(() => one.services.heartbeat.outages.some(({ to }) => to > began));
        t.equal((await one.request('GET', '/v1/matches')).status, 200, `reads go on: ${table}`);
      });
    }
    await ready(one);
    t.hasStrict(
      one.logs.find(({ lockedTable }) => lockedTable),
      { msg: 'moves cannot be written' },
    );
  },
);

await t.test('nobody loses on time through a lock, and clocks run again after it', async (t) => {
  const { url, one, openMatch } = await openSite(t);
  const [moved, waited] = [await openMatch(), await openMatch()];
  const landings = [];
  await whileLocked(url, 'entries', () => {
    landings.push(moved.land());
    return sleep(PAST_THE_CLOCK_MS);
  });
  const unlockedAt = Date.now();
  await Promise.all([...landings, waited.land()]);
  for (const { id } of [moved, waited]) {
    await one.view(id, null, 'wait=60');
    const [, move, timeout] = await logOf(one, id);
    t.strictSame([move.kind, timeout.kind, timeout.seat], ['MOVE', 'TIMEOUT', 1]);
    t.ok(Date.parse(timeout.at) >= unlockedAt + MOVE_SECONDS * 1000);
  }
});

await t.test("after a slow commit, the next player's clock starts no sooner than it", async (t) => {
  const { one, two, openMatch } = await openSite(t);
  const { id, send } = await openMatch({ moveSeconds: 600 });
  const { sent } = await two.services.db.transaction(async (tx) => {
    await tx.execute(sql`select from wakeups for update`);
    const sending = { sent: send() };
    await until(() => one.services.heartbeat.writes.stalled);
    await sleep(800);
    return sending;
  });
  const releasedAt = Date.now();
  t.equal((await sent).status, 200);
  await until(() => two.services.heartbeat.settledAt > releasedAt);
  t.ok(Date.parse((await two.view(id, null)).deadline) >= releasedAt + 600_000 - 50);
  await hasLogged(one, 'moves cannot be written');
});

await t.test(
  'callers that fill the pool, waiting for one row, hold up no commit, and so stop no clock',
  async (t) => {
    const { one, openMatch } = await openSite(t);
    const { db, settings, heartbeat } = one.services;
    const { id, send } = await openMatch({ moveSeconds: 600 });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    let held = 0;
    const hold = async (tx) => {
      held++;
      await lockMatch(tx, id);
      return released;
    };
    const crowd = Array.from({ length: settings.databasePool }, () => db.transaction(hold));
    await until(() => held === crowd.length);
    const crowdedAt = Date.now();
    t.equal((await send()).status, 200);
    await until(() => heartbeat.settledAt > crowdedAt + 1500 && !heartbeat.writes.stalled);
    release();
    await Promise.all(crowd);
  },
);

await t.test('nobody loses on time through a read-only spell', async (t) => {
  const { url, one, openMatch } = await openSite(t);
  const { id, send, land } = await openMatch();
  await whileReadOnly(url, async () => {
    await unready(one);
    t.equal(codeOf(await send()), 'UNAVAILABLE');
    await sleep(PAST_THE_CLOCK_MS);
  });
  await land();
  t.strictSame(await storyOf(one, id), ['START', 'MOVE']);
});

await t.test('clocks stop while one node is cut off and the other beats', async (t) => {
  const { relay, one, two, players, openMatch } = await openSite(t);
  const stuck = await openMatch();
  const banked = await openMatch({ moveSeconds: 1, bankSeconds: 600 });
  const thaw = relay.freeze();
  const frozenAt = Date.now();
  const download = one.request('GET', '/v1/exports/results.csv');
  t.equal(codeOf(await stuck.send()), 'UNAVAILABLE');
  t.equal(codeOf(await download), 'UNAVAILABLE');
  await sleep(frozenAt + PAST_THE_CLOCK_MS - Date.now());
  t.strictSame([await readiness(one), await readiness(two)], [503, 200]);
  t.strictSame(await storyOf(two, stuck.id), ['START']);
  await banked.land(two);
  thaw();
  await stuck.land();
  t.strictSame(await storyOf(two, stuck.id), ['START', 'MOVE']);

  const three = await startServer(t, two.env);
  const bankOn = async (node) =>
    (await players[0].on(node).view(banked.id, 0)).clocks[0].bankSeconds;
  const bank = await bankOn(two);
  t.ok(bank > 600 - MOVE_SECONDS + 1, 'the outage is not charged');
  t.strictSame([await bankOn(one), await bankOn(three)], [bank, bank], 'on any node');
});

await t.test('a download breaks off when the database freezes in the middle of it', async (t) => {
  const { relay, one, players } = await openSite(t);
  for (let count = 0; count < 2; count++) {
    const { id } = await seatedMatch(players);
    await players[0].post(`/v1/matches/${id}/resign`, { seat: 0 });
  }
  const records = one.services.exports.records({ session: null, address: 'here' }, {});
  t.equal((await records.next()).done, false);
  const thaw = relay.freeze();
  await t.rejects(records.next(), { code: 'UNAVAILABLE' });
  thaw();
});

await t.test(
  'one node stops the clocks only for so long, and not at all if it leaves',
  async (t) => {
    const { one, two } = await openSite(t);
    const { db, heartbeat } = two.services;
    await one.close();
    t.strictSame([...(await db.execute(sql`select count(*)::int from nodes`))], [{ count: 1 }]);
    const silentFor = (seconds) =>
      db.execute(sql`
      insert into nodes values (md5('silent')::uuid, now() - ${seconds}::int * interval '1 second', '{}')
      on conflict (id) do update set able_at = excluded.able_at`);
    const settlesWithoutOutage = async () => {
      await heartbeat.beat();
      const { settledAt, outages } = heartbeat;
      const known = outages.length;
      await until(() => heartbeat.settledAt > settledAt);
      return outages.length === known;
    };
    await silentFor(2);
    t.equal(await settlesWithoutOutage(), false);
    await silentFor(31);
    await until(settlesWithoutOutage);
  },
);
