import { rawSocket } from '../support/raw-socket.js';
import { spawnServer, startServer, until } from '../support/server.js';
import { Event } from '../tournaments/event.js';
import t from '../support/tap.js';

const ENTRANTS = 300;
const server = await spawnServer(t, { RATE_LIMIT: 'on' });
const event = await Event.open(server, 0, { noShowSeconds: 3600 });
const entrants = Array.from({ length: ENTRANTS }, (_, index) => ({ name: `Entrant ${index}` }));
const { items } = await event.post('/entrants', { entrants });
const everybody = (act) => Promise.all(items.map(act));
const statusesOf = (answers) => [...new Set(answers.map(({ status }) => status))];
let players;

await t.test('300 entrants behind one address all claim their places at once', async (t) => {
  const claims = await everybody(({ claimCode }) =>
    server.request('POST', '/v1/tournaments/claim', { code: claimCode }),
  );
  t.strictSame(statusesOf(claims), [200]);
  players = claims.map(({ body }) => server.as(body.token));
});

await t.test('and all read and follow the event, with no token', async (t) => {
  const streams = await everybody(() => server.events(`${event.path}/standings/stream`));
  t.strictSame(statusesOf(streams.map(({ response }) => response)), [200]);
  const follow = `subscription { standingsUpdates(tournamentId: "${event.id}") { round } }`;
  const sockets = await everybody(() => rawSocket(server));
  const firsts = await everybody((_, index) => sockets[index].ask('1', follow));
  t.strictSame([...new Set(firsts.map(({ type }) => type))], ['next']);
  await event.post('/rounds/1/start');
  await until(() => streams.every(({ values }) => values.at(-1)?.round === 1));
  await until(() => sockets.every(({ messages }) => messages.length > 1));
  for (const stream of streams) stream.stop();
  for (const { socket } of sockets) socket.close();
  for (const part of ['', '/standings', '/rounds/1', '/entrants']) {
    t.strictSame(
      statusesOf(await everybody(() => server.request('GET', event.path + part))),
      [200],
    );
  }
});

await t.test('a pairing that is kept shows at once who has sat down', async (t) => {
  const [{ matchId, seats }] = (await event.get('/rounds/1')).tables;
  await players[seats[0].entrant.number - 1].post(`/v1/matches/${matchId}/join`);
  const [table] = (await event.get('/rounds/1')).tables;
  t.strictSame(
    table.seats.map(({ present }) => present),
    [true, false],
  );
});

await t.test('wrong codes are limited', async (t) => {
  const strict = await startServer(t, {
    RATE_LIMIT: 'on',
    LIMIT_REQUESTS_PER_SECOND: '1',
    LIMIT_REQUEST_BURST: '6',
  });
  const statuses = [];
  for (let guess = 0; guess < 20; guess++) {
    const code = 'K7QM-2XWD-94HT-BNE3';
    statuses.push((await strict.request('POST', '/v1/tournaments/claim', { code })).status);
  }
  t.strictSame([...new Set(statuses)], [404, 429]);
});

await t.test('claims that make accounts have a quota of their own', async (t) => {
  const strict = await startServer(t, { RATE_LIMIT: 'on', LIMIT_CLAIMS_PER_HOUR: '2' });
  const small = await Event.open(strict, 0);
  const statuses = [];
  for (const { claimCode } of (await small.post('/entrants', { entrants: entrants.slice(0, 3) }))
    .items) {
    statuses.push(
      (await strict.request('POST', '/v1/tournaments/claim', { code: claimCode })).status,
    );
  }
  t.strictSame(statuses, [200, 200, 429]);
});
