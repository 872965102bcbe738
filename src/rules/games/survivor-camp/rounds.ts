import { at, clockwise, must, rankSeats, times } from '../../engine/index.js';
import { countPower } from './camp.js';
import { MAJOR_EVENTS, RANDOM_EVENTS } from './events.js';
import { majorDeck, ROUNDS, ROW_SIZE, scores, step, type Frame } from './state.js';
import { survivorId } from './survivors.js';

export const found = step('found', (table) => {
  table.state.camps.forEach(({ leader }, seat) => {
    table.tell({ type: 'founded', seat, leader: survivorId(leader) });
  });
  table.push({ kind: 'round' });
});

export const round = step('round', (table) => {
  const { state, random } = table;
  const { firstSeat, deck } = state;
  state.round++;
  deck.push(...state.row, ...state.turnedAway.splice(0));
  state.row = random.shuffle(deck).splice(-ROW_SIZE);
  state.eventDeck = random.shuffle(times(RANDOM_EVENTS.length, (card) => card));
  state.majorEvent = null;
  for (const camp of state.camps) {
    camp.searches = 0;
    camp.event = null;
  }
  table.tell({
    type: 'roundStarted',
    round: state.round,
    firstSeat,
    row: state.row.map(survivorId),
  });

  const order = clockwise(table.seats, firstSeat);
  state.warned = order.filter((seat) => countPower(at(state.camps, seat), 'lookout') > 0);
  if (state.warned.length > 0) {
    const { id } = at(MAJOR_EVENTS, must(majorDeck(state).at(-1)));
    table.whisper(state.warned, { type: 'warned', event: id });
  }
  const inTurn = (kind: 'test' | 'drawEvent' | 'feed' | 'cleanUp'): Frame[] =>
    order.map((seat) => ({ kind, seat }));
  table.push(
    ...order.map((seat): Frame => ({ kind: 'act', seat, taken: [] })),
    { kind: 'arrivals' },
    { kind: 'majorEvent' },
    ...inTurn('test'),
    ...inTurn('drawEvent'),
    ...inTurn('feed'),
    ...inTurn('cleanUp'),
    { kind: 'endRound' },
  );
});

export const endRound = step('endRound', (table) => {
  const { state } = table;
  if (state.round === ROUNDS) {
    table.finish(rankSeats('rounds', scores(state)));
    return;
  }
  state.firstSeat = (state.firstSeat + 1) % table.seats;
  table.push({ kind: 'round' });
});
