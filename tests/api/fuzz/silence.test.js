// The fuzzer's own test: a server that says nothing must not pass for one that agrees.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { operations } from '#src/schema/operations/index.js';
import { Api } from '../../support/api.js';
import t from '../../support/tap.js';
import { doorsOf, inTime, MAY_BE_SILENT, ofGraphql } from './doors.js';

const NO_ANSWER = { codes: [/^no answer/] };

/** Accepts every request. Then it ends it with nothing said, or leaves it open. */
async function muteServer(t, { ends }) {
  const server = createServer((request, response) => ends && response.end());
  new WebSocketServer({ server }).on('connection', (socket) => {
    socket.on('message', (data) => {
      const { type, id } = JSON.parse(data);
      if (type === 'connection_init') socket.send('{"type":"connection_ack"}');
      if (type === 'subscribe' && ends) socket.send(JSON.stringify({ type: 'complete', id }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const api = new Api(`http://127.0.0.1:${server.address().port}`);
  const client = api.socket();
  t.teardown(async () => {
    await client.dispose();
    server.close().closeAllConnections();
  });
  return { api, client };
}

for (const ends of [true, false]) {
  await t.test(ends ? 'an empty answer is none' : 'nor is an open request', async (t) => {
    const caller = await muteServer(t, { ends });
    const names = ['games', 'resign', 'matchUpdates', ...(ends ? [] : [MAY_BE_SILENT])];
    for (const name of names) {
      const operation = operations.find((each) => each.name === name);
      for (const door of doorsOf(operation)) {
        const answer = door(caller, operation, { matchId: 'm' });
        t.match(await inTime(answer, ends ? undefined : 20), NO_ANSWER, `${name} by ${door.name}`);
      }
    }
  });
}

t.match(ofGraphql({ errors: [] }), NO_ANSWER, 'an empty list of errors is no success');
