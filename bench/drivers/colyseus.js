import { Client } from 'colyseus.js';
import { peerTable } from './peer-table.js';

function viewOf({ step, trick, seats }, seat) {
  const { waited, hand, pasture } = seats[seat];
  if (!waited) return { step, waited };
  return {
    step,
    waited,
    hand: hand.split(','),
    previous: trick ? trick.split(',').at(-1) : undefined,
    pasture: [...pasture],
  };
}

/** Its own client, which is needed to decode its patches. */
export function colyseus(url, load) {
  const client = new Client(url);
  return peerTable(load, async (onState) => {
    const rooms = [];
    for (const seat of [0, 1]) {
      const room = await (seat === 0
        ? client.create('goats', { seat })
        : client.joinById(rooms[0].roomId, { seat }));
      let seen = -1;
      rooms.push(room);
      await new Promise((resolve) => {
        room.onStateChange((state) => {
          if (state.seq === seen) return;
          seen = state.seq;
          resolve(onState(seat, state.mover < 0 ? null : state.mover, viewOf(state, seat)));
        });
      });
    }
    return {
      send: (seat, move) => rooms[seat].send('move', move),
      leave: () => rooms.forEach((room) => room.leave()),
    };
  });
}
