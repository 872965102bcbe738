import { playOn, startServer, until } from '../support/server.js';
import { Event, numbersAt } from './event.js';
import t from '../support/tap.js';

const server = await startServer(t);
const matchAt = ({ matchId }) => server.get(`/v1/matches/${matchId}`);
const QUICK = { game: 'planetary-bump', options: { mode: 'quick' } };

/** Starts one table, to which some never come, and lets the deadline pass. */
async function pastDeadline(count, terms, absent) {
  const event = await Event.open(server, count, { tableSize: count, plannedRounds: 1, ...terms });
  const [table] = (await event.post('/rounds/1/start')).tables;
  await event.join(table, absent);
  await event.update({ noShowSeconds: 1 });
  await event.round(1, ({ tables }) => tables[0].status !== 'WAITING');
  return { event, table, match: await matchAt(table) };
}

t.test('each no-show policy does as declared', async (t) => {
  const [forfeit, both, bot, voided] = await Promise.all([
    pastDeadline(2, {}, [2]),
    pastDeadline(2, { noShowPolicy: 'BOT' }, [1, 2]),
    pastDeadline(2, { noShowPolicy: 'BOT' }, [2]),
    pastDeadline(3, { noShowPolicy: 'VOID', voidPoints: 0.5 }, [2]),
  ]);
  t.match(forfeit.match, { status: 'ABORTED', endReason: 'no-show' });
  t.strictSame(await forfeit.event.points(), { 1: 1, 2: 0 });
  t.strictSame(await both.event.points(), { 1: 0, 2: 0 });
  t.strictSame(await voided.event.points(), { 1: 0.5, 2: 0, 3: 0.5 });
  t.match(bot.match, { status: 'ACTIVE', rated: false });
  const late = await bot.event.players.get(2).request('POST', `/v1/matches/${bot.match.id}/join`);
  t.equal(late.status, 409, 'the seat is gone');
  await bot.event.settle(bot.table, [2]);
  await bot.event.finished();
  t.strictSame(await bot.event.points(), { 1: 0, 2: 0 }, "the stand-in's win goes to nobody");
});

t.test('leaving and coming back earns nothing, and no second bye', async (t) => {
  const event = await Event.open(server, 5, { latePoints: 0.5, plannedRounds: 3, autoSeat: true });
  const [{ number }] = (await event.post('/rounds/1/start')).byes;
  const player = event.players.get(number);
  await player.post(`${event.path}/withdraw`);
  await event.play(1);
  await event.post('/rounds/2/start');
  t.match(await event.enter(player), { number, status: 'CHECKED_IN' });
  await event.play(2);
  t.equal((await event.points())[number], 1);
  t.not((await event.post('/rounds/3/pair')).byes[0].number, number);
});

t.test('an edit must place everybody once, and a round starts once', async (t) => {
  const event = await Event.open(server, 5);
  const refused = [
    [
      {
        tables: [
          [1, 2],
          [2, 3],
        ],
        byes: [4, 5],
      },
      /#2 more than once/,
    ],
    [
      {
        tables: [
          [1, 2],
          [3, 4],
        ],
      },
      /no seat and no bye to #5/,
    ],
    [
      {
        tables: [
          [1, 2],
          [3, 4, 5],
        ],
      },
      /Table 2 seats 3, and must seat 2/,
    ],
    [{ tables: [], byes: [1, 2, 3, 4, 5] }, /no table/],
  ];
  for (const [pairing, detail] of refused) {
    t.match(await event.refusal('/rounds/1', pairing, undefined, 'PUT'), {
      code: 'BAD_INPUT',
      detail,
    });
  }
  const answers = await Promise.all([1, 2, 3].map(() => event.refusal('/rounds/1/start')));
  t.equal(answers.filter(({ status }) => status === 'PLAYING').length, 1);
  t.equal(await event.matchCount(server), 2);
  t.match(await event.refusal('/rounds/2/pair'), { detail: /Round 1 is still being played/ });
  t.match(await event.refusal('/finish'), { detail: /Round 1 is still being played/ });
});

t.test('in duplicate play every table has one deal, secret until the round ends', async (t) => {
  const event = await Event.open(server, 4, { duplicate: true, autoSeat: true });
  const { tables } = await event.post('/rounds/1/start');
  const [one, other] = tables;
  const hand = async (table) => (await event.playerAt(table.seats[0]).view(table.matchId, 0)).state;
  t.strictSame(await hand(one), await hand(other));
  await event.settle(one);
  const parts = ['view', 'view?seat=0', 'log', 'record'];
  const statuses = (caller) =>
    Promise.all(
      parts.map(
        async (part) => (await caller.request('GET', `/v1/matches/${one.matchId}/${part}`)).status,
      ),
    );
  const rival = event.playerAt(other.seats[0]);
  t.strictSame(await statuses(rival), [403, 403, 403, 403]);
  t.strictSame(await statuses(event.organizer), [403, 403, 403, 403]);
  t.equal((await matchAt(one)).seed, null);
  const published = JSON.stringify([await event.get('/report'), await event.get('/rounds/1')]);
  await event.settle(other);
  await event.ended(1);
  t.strictSame(await statuses(rival), [200, 200, 200, 200]);
  const { seed } = await matchAt(one);
  t.equal((await matchAt(other)).seed, seed);
  t.notMatch(published, seed);
  t.not(
    (await matchAt((await event.post('/rounds/2/start')).tables[0])).seedHash,
    (await matchAt(one)).seedHash,
  );
});

t.test('an organizer sees no hand, and a cancellation ends every match', async (t) => {
  const event = await Event.open(server, 4);
  const { tables } = await event.post('/rounds/1/start');
  await event.join(tables[0]);
  for (const part of ['view?seat=0', 'log?seat=0', 'stream?seat=0']) {
    t.equal(
      (await event.organizer.request('GET', `/v1/matches/${tables[0].matchId}/${part}`)).status,
      403,
    );
  }
  await event.post('/cancel');
  for (const table of tables)
    t.match(await matchAt(table), { status: 'ABORTED', endReason: 'cancelled' });
});

t.test('bots and a player finish a round robin that runs by itself', async (t) => {
  const terms = { ...QUICK, format: 'ROUND_ROBIN', autoRounds: true, autoSeat: true };
  const event = await Event.open(server, 1, terms);
  await event.post('/entrants', { entrants: [{ bot: 'random' }, { bot: 'random', name: 'Dice' }] });
  await event.update({ startsAt: new Date().toISOString() });
  const player = event.players.get(1);
  await until(async () => {
    for (const { matchId, seat } of (await player.get('/v1/me/turns')).items)
      await player.moveOnce(matchId, seat);
    return (await event.get()).status === 'FINISHED';
  });
  const { standings } = await event.get('/report');
  for (const { results } of standings)
    t.strictSame(results.map(({ kind }) => kind).sort(), ['BYE', 'PLAYED', 'PLAYED']);
  t.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    6,
  );
});

t.test('a break leaves time to edit a round that starts by itself', async (t) => {
  const event = await Event.open(server, 4, { ...QUICK, autoRounds: true, breakSeconds: 3600 });
  const { tables } = await event.post('/rounds/1/start');
  for (const table of tables) {
    await event.join(table);
    await playOn(
      table.matchId,
      table.seats.map((seat) => event.playerAt(seat)),
    );
  }
  await event.round(2, ({ status }) => status === 'PREVIEW');
  const rematches = tables.map(numbersAt);
  await event.organizer.ok('PUT', `${event.path}/rounds/2`, { tables: rematches });
  await event.update({ breakSeconds: 0 });
  t.strictSame(
    (await event.round(2, ({ status }) => status === 'PLAYING')).tables.map(numbersAt),
    rematches,
  );
});

t.test('a knockout runs to its final, at two and at four a table', async (t) => {
  const run = async (count, tableSize) => {
    const event = await Event.open(server, count, {
      format: 'KNOCKOUT',
      tableSize,
      autoRounds: true,
      autoSeat: true,
    });
    await event.post('/rounds/1/start');
    for (const round of [1, 2, 3]) await event.play(round);
    await event.finished();
    const { rounds, standings } = await event.get('/report');
    const sizes = rounds.map(({ tables }) => tables.map(({ seats }) => seats.length).join(''));
    return { sizes, first: standings[0].entrant.number };
  };
  t.strictSame(await run(5, 2), { sizes: ['2', '22', '2'], first: 1 });
  t.strictSame(await run(10, 4), { sizes: ['334', '33', '4'], first: 1 });
});
