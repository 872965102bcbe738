import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { playOn, spawnServer } from '../support/server.js';
import { apiDesk, commandDesk, meeplehall } from './desks.js';
import { Event, numbersAt } from './event.js';
import t from '../support/tap.js';

const NO_SHOW = 7;
const NAMES = ['Zoë', '=1+1', ...Array.from({ length: 20 }, (_, index) => `Player ${index + 3}`)];
const ROSTER = iconv.encode(
  `Spring Open;\r\n\r\nNAME;Club\r\n${NAMES.map((name) => ` ${name};North\r\n`).join('')}`,
  'windows-1252',
);

const sizesOf = ({ tables }) =>
  tables
    .map(({ seats }) => seats.length)
    .sort((a, b) => b - a)
    .join('');
const pointsAt = ({ seats }) => seats.map(({ points }) => points);

/** The first entrant does everything at the desk under test. The others save time with the API. */
async function gather(t, server, event, desk, terms) {
  const settings = { name: 'Spring Open', plannedRounds: 3, checkIn: true, latePoints: 0.5 };
  event.organizer = await desk.register(server, 'Organizer');
  event.id = (
    await desk.create({ ...settings, noShowSeconds: 900, pairingSeed: 'spring', ...terms })
  ).id;
  const { added } = await desk.importRoster(ROSTER);
  t.strictSame(
    added.map(({ entrant }) => entrant.name),
    NAMES,
  );
  for (const { entrant, claimCode } of added) {
    const own = entrant.number === 1 ? desk : apiDesk(event);
    const player = server.as((await own.claim(server, claimCode)).token);
    await own.checkIn(player);
    event.players.set(entrant.number, player);
  }
}

async function roundWithNoShow(t, event, desk) {
  const preview = await desk.pair(1);
  const [one, other] = preview.tables.map((table) => numbersAt(table)[0]);
  await desk.swap(preview, one, other);
  const { tables } = await desk.start(1);
  t.strictSame(
    tables.slice(0, 2).map((table) => numbersAt(table)[0]),
    [other, one],
    'as edited',
  );
  await desk.join(
    event.players.get(1),
    tables.find((table) => numbersAt(table).includes(1)).matchId,
  );
  for (const table of tables) await event.join(table, [1, NO_SHOW]);
  await desk.update({ noShowSeconds: 1 });
  await event.round(1, (round) => round.tables.every(({ status }) => status !== 'WAITING'));
  await event.update({ noShowSeconds: 900 });
  for (const table of tables) await event.settle(table, [NO_SHOW]);
  const seats = (await event.ended(1)).tables.flatMap((table) => table.seats);
  const absent = seats.filter(({ present }) => !present);
  t.match(absent, [{ entrant: { number: NO_SHOW }, result: 'NO_SHOW', points: 0 }]);
  t.equal(absent.length, 1);
}

/** Killed with one table ended, one under way, and the rest waiting for their players. */
async function roundWithCrash(t, server, event, { tables }) {
  const [ended, underWay] = tables;
  await event.join(underWay);
  const seated = () => underWay.seats.map((seat) => event.playerAt(seat));
  const { seq } = await playOn(underWay.matchId, seated(), 3);
  await event.join(ended);
  await event.settle(ended);
  await server.kill();
  const again = await spawnServer(t, server.env);
  event.organizer = event.organizer.on(again);
  for (const [number, player] of event.players) event.players.set(number, player.on(again));
  t.ok((await seated()[0].view(underWay.matchId, 0)).seq >= seq, 'no move is lost');
  for (const table of tables.slice(2)) await event.join(table);
  for (const table of tables.slice(1)) await event.settle(table);
  const round = await event.ended(2);
  t.strictSame(
    round.tables.map(({ matchId }) => matchId),
    tables.map(({ matchId }) => matchId),
  );
  t.ok(round.tables.every(({ seats }) => seats.every(({ result }) => result === 'PLAYED')));
  return round;
}

async function dispute(t, event, desk, table) {
  await desk.hold('Table 1 is disputed');
  await desk.update({ autoRounds: true });
  t.equal((await event.refusal('/rounds/3/start')).code, 'CONFLICT');
  const before = await event.points();
  const ranks = table.seats.map(({ rank }) => table.seats.length + 1 - rank);
  await desk.override({ round: 2, table: 1, ranks, reason: 'The winner took advice' });
  const after = await event.points();
  const top = Math.max(...pointsAt(table));
  t.strictSame(
    numbersAt(table).map((number) => after[number] - before[number]),
    pointsAt(table).map((points) => top - 2 * points),
    'the order at that table is reversed',
  );
  await desk.withdraw(NO_SHOW);
  t.equal((await event.get()).round, 2, 'the hold kept round 3 from starting');
  await desk.release();
}

async function publish(t, desk, pointsInAll) {
  const { tournament, standings, crosstable, rulings, rounds } = await desk.report();
  t.match(tournament, { status: 'FINISHED', round: 3 });
  t.match(rulings, [{ kind: 'OVERRIDE', round: 2, table: 1, reason: 'The winner took advice' }]);
  const kindsOf = (number) =>
    standings.find(({ entrant }) => entrant.number === number).results.map(({ kind }) => kind);
  t.match(kindsOf(NO_SHOW), ['NO_SHOW', /PLAYED|BYE/, 'ABSENT']);
  t.strictSame(kindsOf(23), ['LATE', 'PLAYED', 'PLAYED']);
  t.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    pointsInAll,
  );
  const met = rounds.flatMap(({ tables }) =>
    tables
      .map(numbersAt)
      .flatMap((all) => all.flatMap((a) => all.filter((b) => a < b).map((b) => `${a} ${b}`))),
  );
  t.equal(new Set(met).size, met.length, 'no two met twice');
  const sheet = parse(await desk.csv(), { bom: true, columns: true });
  t.strictSame(
    sheet.map((row) => [+row.rank, +row.number, row.round_2, +row.points]),
    crosstable.map((row) => [row.rank, row.number, row.rounds[1], row.points]),
  );
  t.equal(sheet.length, 23);
  t.equal(sheet.find(({ number }) => number === '2').name, "'=1+1");
}

async function story(t, deskFor, terms, expected) {
  const server = await spawnServer(t);
  const event = new Event();
  const desk = deskFor(event);
  await gather(t, server, event, desk, terms);
  await roundWithNoShow(t, event, desk);
  const latecomer = await server.register('Latecomer');
  event.players.set((await desk.enter(latecomer)).number, latecomer);
  const second = await desk.start(2);
  t.strictSame([sizesOf(second), second.byes.length], [expected.sizes, expected.byes]);
  const { tables } = await roundWithCrash(t, server, event, second);
  await dispute(t, event, desk, tables[0]);
  await event.play(3);
  await event.finished();
  await publish(t, desk, expected.pointsInAll);
  return event;
}

t.test('23 players at two a table, from the API alone', async (t) => {
  // Eleven tables a round at one point each, a bye, and the latecomer's half.
  const expected = { sizes: '22222222222', byes: 1, pointsInAll: 33 + 1 + 0.5 };
  await story(t, apiDesk, { game: 'planetary-bump' }, expected);
});

t.test('23 players at four a table, from the command line alone', async (t) => {
  // A four hands out 6 points and a three 4.5. Rounds 1 and 3 have 22 players, and so two threes.
  const expected = { sizes: '444443', byes: 0, pointsInAll: 33 + 34.5 + 33 + 0.5 };
  const { organizer, id } = await story(
    t,
    commandDesk,
    { game: 'atomic-goats', tableSize: 4 },
    expected,
  );
  const printed = (...args) => meeplehall(organizer, ['tournament', ...args]);
  t.match(await printed('report', id), /^ +\d+ +23 +Latecomer +late \(0\.5\) +\d\w\w v #\d+ #\d+/m);
  t.match(await printed('round', id, '--round', 1), /#7 Player 7 +no-show/);
  t.match(
    await printed('standings', id, '--workings', 'zoë'),
    /^buchholz +1 +[\d.]+ +\([\d.]+ of #/m,
  );
});
