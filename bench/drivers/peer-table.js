import { legalMoves } from '../peers/goats.js';
import { pick } from '../support/load.js';

/**
 * What both peers' clients do with a state. `join(onState)` seats two players in a new match, and
 * returns `{ send(seat, move), leave() }`; `onState(seat, mover, view)` gets every state.
 */
export function peerTable(load, join) {
  let seating;
  let closed = false;

  async function seatPair() {
    const moving = [false, false];
    const sentAt = [[], []];
    let finished = 0;
    let early = [];
    function onState(seat, mover, { step, waited, hand, previous, pasture }) {
      if (mover === seat) moving[seat] = false;
      else if (mover !== null) load.landed(sentAt[mover].shift());
      if (step === 'over' && ++finished === 2) {
        table.leave();
        next();
      }
      if (moving[seat] || !waited) return;
      moving[seat] = true;
      const move = pick(legalMoves(step, hand, previous, pasture));
      load.turn(() => {
        sentAt[seat].push(performance.now());
        table.send(seat, move);
      });
    }
    const table = await join((...state) => (early ? early.push(state) : onState(...state)));
    const states = early;
    early = null;
    for (const state of states) onState(...state);
    return table;
  }

  function next() {
    if (!closed) seating = seatPair();
    return seating;
  }

  async function close() {
    closed = true;
    (await seating).leave();
  }

  return { next, close };
}
