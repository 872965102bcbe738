import { io } from 'socket.io-client';
import { Api } from '../../tests/support/api.js';
import { peerTable } from './peer-table.js';

/** Speaks its wire protocol directly, which is lighter than its own client. */
export function boardgameio(url, load) {
  const lobby = new Api(url);
  const sockets = [0, 1].map(() =>
    io(`${url}/goats`, { transports: ['websocket'], forceNew: true }),
  );
  const table = peerTable(load, async (onState) => {
    const { matchID } = await lobby.post('/games/goats/create', { numPlayers: 2 });
    const seats = [];
    // Both join before either connects, since a connection rewrites the list of players.
    for (const playerID of ['0', '1']) {
      const joined = await lobby.post(`/games/goats/${matchID}/join`, {
        playerID,
        playerName: playerID,
      });
      seats.push({ playerID, credentials: joined.playerCredentials });
    }
    for (const [seat, socket] of sockets.entries()) {
      const { playerID, credentials } = seats[seat];
      const take = ({ G, _stateID }, mover) => {
        seats[seat] = { playerID, credentials, stateID: _stateID };
        const { step, toMove, hand, trick } = G;
        const { pasture } = G.seats[seat];
        onState(seat, mover, {
          step,
          waited: toMove.includes(seat),
          hand,
          previous: trick.at(-1),
          pasture,
        });
      };
      socket
        .off('update')
        .on('update', (_, state, log) => take(state, Number(log[0].action.payload.playerID)));
      socket.emit('sync', matchID, playerID, credentials, 2);
      take(
        await new Promise((resolve) => socket.once('sync', (_, { state }) => resolve(state))),
        null,
      );
    }
    return {
      send(seat, move) {
        const { playerID, credentials, stateID } = seats[seat];
        const action = {
          type: 'MAKE_MOVE',
          payload: { type: move.type, args: [move], playerID, credentials },
        };
        sockets[seat].emit('update', action, stateID, matchID, playerID);
      },
      leave() {},
    };
  });
  return {
    ...table,
    close: () => table.close().then(() => sockets.forEach((socket) => socket.close())),
  };
}
