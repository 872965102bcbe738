import { and, desc, eq } from 'drizzle-orm';
import { outbox } from '#src/store/tables/outbox.js';
import { ratings } from '#src/store/tables/ratings.js';
import { startServer, until } from '../support/server.js';
import { Event, numbersAt } from './event.js';
import t from '../support/tap.js';

const server = await startServer(t);
const STANDINGS = `subscription ($id: ID!) {
  standingsUpdates(tournamentId: $id) { status rows { points entrant { number } } } }`;

const rule = (event, kind, more) =>
  event.post('/rulings', { round: 1, table: 1, kind, reason: `Why ${kind}`, ...more });

t.test('standings and ratings follow rulings, which are never erased', async (t) => {
  const event = await Event.open(server, 2, { autoSeat: true, plannedRounds: 1 });
  await event.post('/rounds/1/start');
  const [table] = (await event.play(1)).tables;
  await event.finished();
  const leader = async () => {
    const [best] = await server.services.db.select().from(ratings).orderBy(desc(ratings.mu));
    return [...event.players.values()].find(({ id }) => id === best?.playerId)?.name;
  };
  t.equal(await until(leader), 'P1');
  await rule(event, 'OVERRIDE', {
    ranks: numbersAt(table).map((number) => (number === 2 ? 1 : 5)),
  });
  t.strictSame([await event.points(), await leader()], [{ 1: 0, 2: 1 }, 'P2']);
  await rule(event, 'VOID');
  t.strictSame([await event.points(), await leader()], [{ 1: 0, 2: 0 }, undefined]);
  await rule(event, 'RESTORE');
  t.strictSame([await event.points(), await leader()], [{ 1: 1, 2: 0 }, 'P1']);
  const { items } = await event.get('/rulings');
  t.strictSame(
    items.map(({ reason }) => reason),
    ['Why OVERRIDE', 'Why VOID', 'Why RESTORE'],
  );
  t.strictSame([items[0].ruledBy, items[0].ranks.toSorted()], [event.organizer.id, [1, 2]]);
  const refused = [
    [{ kind: 'RESTORE' }, 'CONFLICT'],
    [{ kind: 'OVERRIDE', ranks: [1] }, 'BAD_INPUT'],
    [{ kind: 'VOID', reason: ' ' }, 'BAD_INPUT'],
    [{ kind: 'VOID', table: 2 }, 'NOT_FOUND'],
    [{ kind: 'VOID', round: 2 }, 'NOT_FOUND'],
  ];
  for (const [ruling, code] of refused) {
    t.match(await event.refusal('/rulings', { round: 1, table: 1, reason: 'Why', ...ruling }), {
      code,
    });
  }
});

t.test('a ruling ends a live table, and subscribers see each change', async (t) => {
  const event = await Event.open(server, 4, { plannedRounds: 1 });
  const stream = server.subscribe(STANDINGS, { id: event.id });
  const seen = (total) =>
    until(() => stream.values.at(-1)?.rows.reduce((sum, { points }) => sum + points, 0) === total);
  await seen(0);
  const { tables } = await event.post('/rounds/1/start');
  await event.join(tables[0]);
  await event.post('/hold', { reason: 'Checking' });
  for (const { number, matchId } of tables) {
    await rule(event, 'OVERRIDE', { table: number, ranks: [1, 1] });
    t.match(await server.get(`/v1/matches/${matchId}`), { status: 'ABORTED', endReason: 'ruling' });
    await seen(number);
  }
  t.match(
    await event.get(),
    { status: 'RUNNING', hold: 'Checking' },
    'a hold keeps back the finish',
  );
  await event.post('/release');
  await until(() => stream.done);
  t.equal(stream.values.at(-1).status, 'FINISHED');
  await until(() => server.services.tournaments.queries.followers === 0);
});

t.test('GraphQL lists tournaments, with standings as of a round', async (t) => {
  const event = await Event.open(server, 2, { autoSeat: true, plannedRounds: 5 });
  for (const round of [1, 2]) {
    await event.post(`/rounds/${round}/start`);
    await event.play(round);
  }
  await event.post('/finish');
  const document = `query ($player: ID) { tournaments(first: 1, filter: { player: $player, status: FINISHED }) {
    nodes { id entrantCount reportCsv
      first: standings(round: 1) { rows { points } } standings { rows { points } } } } }`;
  const [found] = (await server.data(document, { player: event.players.get(1).id })).tournaments
    .nodes;
  t.match(found, {
    id: event.id,
    entrantCount: 2,
    reportCsv: /1,1,P1,1st v #2 \(1\),1st v #2 \(1\),2,/,
  });
  t.strictSame([found.first.rows[0].points, found.standings.rows[0].points], [1, 2]);
  t.equal((await server.request('GET', `${event.path}/standings?round=3`)).status, 400);
});

t.test('a node that stops between the last move and the scoring loses no result', async (t) => {
  const event = await Event.open(server, 2, { autoSeat: true, plannedRounds: 1 });
  const [table] = (await event.post('/rounds/1/start')).tables;
  await server.services.routines.stop();
  await event.settle(table);
  const untaken = and(eq(outbox.consumer, 'tournaments'), eq(outbox.subjectId, table.matchId));
  t.equal(await server.services.db.$count(outbox, untaken), 1);
  await server.close();
  event.organizer = event.organizer.on(await startServer(t, server.env));
  await event.finished();
  t.strictSame(await event.points(), { 1: 1, 2: 0 });
});
