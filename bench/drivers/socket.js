import { once } from 'node:events';
import WebSocket from 'ws';

/** The least graphql-transport-ws client. `onData` gets each result's data; an error is fatal. */
export async function openSocket(url, token, onData) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
    skipUTF8Validation: true,
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: token } }));
  await once(socket, 'message');
  socket.on('error', () => {});
  socket.on('message', (text) => {
    const { type, payload } = JSON.parse(text);
    if (type === 'error' || payload?.errors) throw new Error(String(text));
    if (type === 'next') onData(payload.data, text.length);
  });
  let lastId = 0;
  return {
    socket,
    send(query, variables) {
      socket.send(
        JSON.stringify({ id: `${++lastId}`, type: 'subscribe', payload: { query, variables } }),
      );
      return `${lastId}`;
    },
    complete: (id) => socket.send(JSON.stringify({ id, type: 'complete' })),
  };
}
