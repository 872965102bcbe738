import { randomUUID } from 'node:crypto';
import { Api, playOn, seatedMatch, until } from '../../tests/support/api.js';
import { UPDATES as BARE_UPDATES } from '../drivers/bare.js';
import { UPDATES } from '../drivers/meeplehall.js';
import { openSocket } from '../drivers/socket.js';
import { printTable } from '../support/load.js';
import { newDatabase, startMeeplehall, startServer } from '../support/servers.js';

const SPECTATORS = 1000;
const ENTRIES = 100;
const IDLE = 10_000;

/** Opens a socket for each subscription, and returns once the server has taken them all. */
async function subscribeMany(server, count, subscription, variablesOf, onUpdate = () => {}) {
  const sockets = [];
  let answered = 0;
  const onData = (data) => (data.matchUpdates ? onUpdate(data.matchUpdates) : answered++);
  const open = async (index) => {
    const socket = await openSocket(server.url, '', onData);
    socket.send(subscription, variablesOf(index));
    socket.send('{ __typename }');
    sockets.push(socket.socket);
  };
  for (let first = 0; first < count; first += 100) {
    await Promise.all(Array.from({ length: 100 }, (_, offset) => open(first + offset)));
  }
  await until(() => answered === count);
  return () => sockets.forEach((socket) => socket.terminate());
}

async function newPair(server) {
  const api = new Api(server.url);
  return [await api.register(), await api.register()];
}

async function spectators() {
  const server = await startMeeplehall();
  const players = await newPair(server);
  const { id } = await seatedMatch(players);
  let delivered = 0;
  const close = await subscribeMany(
    server,
    SPECTATORS,
    UPDATES,
    () => ({ id }),
    () => delivered++,
  );
  await server.ask('watch');
  const play = async (entries) => {
    for (let entry = 0; entry < entries; entry++) {
      const { seq } = await playOn(id, players, 1);
      await until(() => delivered === seq * SPECTATORS);
    }
    return { cpu: await server.ask('cpu'), ...(await server.ask('counts')) };
  };
  const before = await play(20);
  const after = await play(ENTRIES);
  close();
  await server.stop();
  printTable(`${SPECTATORS} spectators of one match`, [
    {
      'views an entry': (after.views - before.views) / ENTRIES,
      'serialisations an entry': (after.serialisations - before.serialisations) / ENTRIES,
      'server µs a delivery': (after.cpu - before.cpu) / ENTRIES / SPECTATORS,
    },
  ]);
}

async function idleRow(name, server, subscription, ids) {
  const before = await server.ask('memory');
  const close = await subscribeMany(server, IDLE, subscription, (index) => ids(index));
  const after = await server.ask('memory');
  close();
  await server.stop();
  const each = (part) => (after[part] - before[part]) / IDLE / 1000;
  return { server: name, 'RSS KB each': each('rss'), 'heap KB each': each('heapUsed') };
}

async function idle() {
  const ours = await startMeeplehall();
  const players = await newPair(ours);
  const matches = [];
  while (matches.length < 500) matches.push(await seatedMatch(players));
  const rows = [
    await idleRow('Meeplehall', ours, UPDATES, (index) => ({ id: matches[index % 500].id })),
  ];
  const bare = await startServer('peers/bare-server.js', { DATABASE_URL: await newDatabase() });
  rows.push(
    await idleRow('bare Mercurius', bare, BARE_UPDATES, () => ({ id: randomUUID(), seat: 0 })),
  );
  printTable(`${IDLE} idle subscriptions, each on its own socket`, rows);
}

export async function measure() {
  await spectators();
  await idle();
}
