import { randomUUID } from 'node:crypto';
import { openSocket } from './socket.js';

export const UPDATES =
  'subscription ($id: ID!, $seat: Int!) { matchUpdates(id: $id, seat: $seat) }';
const MOVE =
  'mutation ($id: ID!, $seq: Int!, $move: JSON) { makeMove(id: $id, seq: $seq, move: $move) }';

/** Two seats that take turns for ever, as Meeplehall's do, with the same client. */
export async function bare(url, load) {
  const id = randomUUID();
  let sentAt;
  let onReady;

  function move(seat, seq, legalMoves) {
    load.turn(() => {
      sentAt = performance.now();
      sockets[seat].send(MOVE, { id, seq, move: legalMoves[0].move });
    });
  }

  function onData(seat, { matchUpdates: update, ready }) {
    if (ready !== undefined) onReady();
    if (!update || update.seq % 2 === seat) return;
    load.landed(sentAt);
    move(seat, update.seq + 1, update.legalMoves);
  }

  const sockets = await Promise.all(
    [0, 1].map((seat) => openSocket(url, '', (data) => onData(seat, data))),
  );
  return {
    async next() {
      for (const [seat, socket] of sockets.entries()) {
        socket.send(UPDATES, { id, seat });
        socket.send('{ ready }');
        await new Promise((resolve) => (onReady = resolve));
      }
      move(0, 0, [{ move: { type: 'dropOut' } }]);
    },
    close: () => sockets.forEach(({ socket }) => socket.terminate()),
  };
}
