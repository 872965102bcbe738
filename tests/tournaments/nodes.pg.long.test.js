import { startServer, until } from '../support/server.js';
import { Event } from './event.js';
import t from '../support/tap.js';

t.test('two nodes direct one tournament, and each table gets one match', async (t) => {
  const server = await startServer(t);
  const second = await startServer(t, server.env);
  const event = await Event.open(server, 6, { autoRounds: true, autoSeat: true });
  for (const number of [2, 4, 6]) event.players.set(number, event.players.get(number).on(second));
  const stream = await second.events(`${event.path}/standings/stream`);
  await event.post('/rounds/1/start');
  for (const round of [1, 2, 3]) await event.play(round);
  await until(() => stream.done);
  t.strictSame(stream.values.at(-1), await event.get('/standings'));
  t.equal(await event.matchCount(server), 9);
});
