import { randomInt } from 'node:crypto';
import { Room, Server } from '@colyseus/core';
import { schema, StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { applyMove, setup } from './goats.js';

const Goats = schema({ brown: 'uint8', yellow: 'uint8', green: 'uint8' });
const Seat = schema({
  hand: { type: 'string', view: true },
  handSize: 'uint8',
  inTrick: 'boolean',
  waited: 'boolean',
  scrubbed: 'uint8',
  pasture: [Goats],
});
const Table = schema({
  seq: 'uint16',
  mover: 'int8',
  round: 'uint8',
  step: 'string',
  trick: 'string',
  deckSize: 'uint8',
  facility: 'uint8',
  seats: [Seat],
});

const dice = {
  roll: () => randomInt(1, 7),
  shuffle(list) {
    for (let index = list.length - 1; index > 0; index--) {
      const other = randomInt(index + 1);
      [list[index], list[other]] = [list[other], list[index]];
    }
    return list;
  },
};

/** State synchronisation with a view for each hand. Patches go out at once, not on a 50 ms tick. */
class GoatsRoom extends Room {
  maxClients = 2;
  game = setup(2, dice);

  onCreate() {
    this.state = new Table({ seq: 0, mover: -1 });
    for (const { pasture } of this.game.seats) {
      const seat = new Seat();
      seat.pasture.push(...pasture.map((goats) => new Goats(goats)));
      this.state.seats.push(seat);
    }
    this.mirror();
    this.setPatchRate(null);
    this.onMessage('move', (client, move) => {
      if (!applyMove(this.game, client.userData, move, dice)) throw new Error('An illegal move');
      this.state.seq++;
      this.state.mover = client.userData;
      this.mirror();
      this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.view = new StateView();
    client.view.add(this.state.seats[seat]);
  }

  mirror() {
    const { round, step, trick, deck, facility, hands, seats, toMove } = this.game;
    Object.assign(this.state, {
      round,
      step,
      trick: trick.join(),
      deckSize: deck.length,
      facility: facility.length,
    });
    seats.forEach(({ inTrick, pasture }, seat) => {
      const shown = this.state.seats[seat];
      shown.hand = hands[seat].join();
      shown.handSize = hands[seat].length;
      shown.inTrick = inTrick;
      shown.waited = toMove.includes(seat);
      shown.scrubbed = facility.filter((place) => place.seat === seat).length;
      pasture.forEach((goats, space) => Object.assign(shown.pasture[space], goats));
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('goats', GoatsRoom);
await server.listen(Number(process.env.PORT), '127.0.0.1');
