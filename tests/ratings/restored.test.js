import { rows, settled } from '../history/story.js';
import { startServer } from '../support/server.js';
import { Event } from '../tournaments/event.js';
import t from '../support/tap.js';

await t.test('a result that is restored is rated with its forfeits again', async (t) => {
  const server = await startServer(t);
  const event = await Event.open(server, 2, { plannedRounds: 1, autoSeat: true });
  await event.post('/rounds/1/start');
  await event.settle((await event.get('/rounds/1')).tables[0]);
  const steps = async () => {
    await settled(server);
    return [...(await rows(server, 'select rank, forfeited, mu from rating_steps order by rank'))];
  };
  const played = await steps();
  t.strictSame(
    played.map(({ forfeited }) => forfeited),
    [false, true],
  );
  for (const kind of ['VOID', 'RESTORE']) {
    await event.post('/rulings', { round: 1, table: 1, kind, reason: 'A mistake' });
  }
  t.strictSame(await steps(), played);
});
