import { startServer, until } from '../support/server.js';
import t from '../support/tap.js';

t.test('a cancellation reaches a call on another node, and only from its caller', async (t) => {
  const first = await startServer(t);
  const second = await startServer(t, first.env);
  const [ada, ben] = [await first.register(), await first.register()];
  const send = (api, message) => api.request('POST', '/mcp', { jsonrpc: '2.0', ...message });
  const cancel = (api, requestId) =>
    send(api.on(second), { method: 'notifications/cancelled', params: { requestId } });
  const params = { name: 'wait_for_turn', arguments: { waitSeconds: 120 } };
  const waits = [1, 2].map((id) => send(ada, { id, method: 'tools/call', params }));
  await until(() => first.services.admission.streams.total === 2);
  await cancel(ben, 1);
  t.equal((await cancel(ada, 2)).status, 202);
  t.hasStrict(await waits[1], { status: 200, body: '' });
  await ada.post('/v1/matches', { game: 'atomic-goats', seats: [{ kind: 'ME' }, { kind: 'ME' }] });
  t.match((await waits[0]).body.result.content[0].text, /^Your turn/m);
});
