import { seatedMatch, startServer } from '../support/server.js';
import { Event } from '../tournaments/event.js';
import t from '../support/tap.js';

const server = await startServer(t);
const players = [await server.register(), await server.register()];
const [host] = players;

/** Connects as an EventSource does, again and again, and gives each connection's status. */
async function statusesOfEventSource(path) {
  const headers = { accept: 'text/event-stream' };
  const statuses = [];
  while (statuses.length < 4 && statuses.at(-1) !== 204) {
    const { status, body } = await server.request('GET', path, undefined, headers);
    statuses.push(status);
    const id = [...body.matchAll(/^id: (.*)$/gm)].at(-1)?.[1];
    if (id) headers['last-event-id'] = id;
  }
  return statuses;
}

const { id } = await seatedMatch(players);
const { seq } = await host.post(`/v1/matches/${id}/resign`, { seat: 0 });

await t.test('an EventSource stops after the end of any stream', async (t) => {
  const seats = [{ kind: 'ME' }, { kind: 'OPEN' }];
  const unstarted = await host.post('/v1/matches', { game: 'atomic-goats', seats });
  await host.post(`/v1/matches/${unstarted.id}/abort`);
  const event = await Event.open(server, 0);
  await event.post('/cancel');
  for (const path of [
    `/v1/matches/${id}/stream`,
    `/v1/matches/${unstarted.id}/stream`,
    `${event.path}/standings/stream`,
  ]) {
    t.strictSame(await statusesOfEventSource(path), [200, 204], path);
  }
});

await t.test('one that resumes at the last entry gets 204, and before it the rest', async (t) => {
  const resume = (lastId, accept) =>
    server.request('GET', `/v1/matches/${id}/stream`, undefined, {
      accept,
      'last-event-id': lastId,
    });
  t.equal((await resume(seq, 'text/event-stream')).status, 204);
  t.match((await resume(seq - 1, 'text/event-stream')).body, /"kind":"RESIGN"/);
  t.match((await resume(seq, '*/*')).body, /\n\n: complete\n\n$/, 'other clients get the comment');
});
