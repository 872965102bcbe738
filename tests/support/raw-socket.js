import { once } from 'node:events';
import WebSocket from 'ws';
import { until } from './api.js';

/** A WebSocket that speaks the protocol by hand, to do what a stock client never would. */
export async function rawSocket(api, { initialise = true, ...options } = {}) {
  const socket = new WebSocket(
    `${api.url.replace('http', 'ws')}/graphql`,
    'graphql-transport-ws',
    options,
  );
  const messages = [];
  const closed = new Promise((resolve) => {
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) }));
  });
  socket.on('message', (data) => messages.push(JSON.parse(data))).on('error', () => {});
  await once(socket, 'open');
  const send = (message) =>
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  if (initialise) {
    send({ type: 'connection_init', payload: api.headers });
    await Promise.race([once(socket, 'message'), closed]);
    messages.length = 0;
  }
  const subscribe = (id, query, variables) =>
    send({ id, type: 'subscribe', payload: { query, variables } });
  /** The first message for an operation. */
  const ask = (id, ...operation) => {
    subscribe(id, ...operation);
    return until(() => messages.find((message) => message.id === id));
  };
  return { socket, messages, closed, send, subscribe, ask };
}
