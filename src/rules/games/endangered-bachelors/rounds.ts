import { at, clockwise, rankSeats, remove, span, type Table } from '../../engine/index.js';
import { cardId, highestFirst } from './cards.js';
import { discard, drawCards } from './deck.js';
import { decision, HAND_SIZE, playerAt, prospectAt, scores, step } from './state.js';
import type { Frame, Prospect, Types } from './state.js';

const TOP_UP = { type: 'topUp' } as const;
const REDRAW = { type: 'redraw' } as const;

export const round = step('round', (table) => {
  const { state } = table;
  if (state.round === state.maxRounds) return table.finish(rankSeats('limit', scores(state)));
  state.round++;
  for (const player of state.players) player.acted = false;
  table.tell({ type: 'roundStarted', round: state.round });
  table.push(...state.order.map((seat): Frame => ({ kind: 'specialAction', seat })), {
    kind: 'initiative',
  });
});

function drawTurnOrder({ state, seats, random }: Table<Types>): number[] {
  const order = random.shuffle(clockwise(seats));
  if (state.round === 1 && state.firstSeat !== null) {
    remove(order, state.firstSeat);
    order.unshift(state.firstSeat);
  }
  return order;
}

function stockField(table: Table<Types>): void {
  const { field } = table.state;
  const vacant = span(1, table.seats).filter((place) => !field.some((one) => one.place === place));
  const cards = drawCards(table, vacant.length);
  cards.forEach((card, index) => field.push({ place: at(vacant, index), card, shown: false }));
  field.sort((left, right) => left.place - right.place);
  if (cards.length > 0) table.tell({ type: 'fieldStocked', count: cards.length });
}

export const initiative = step('initiative', (table) => {
  const { state } = table;
  for (const { romances } of state.players) for (const romance of romances) romance.fresh = false;
  state.order = drawTurnOrder(table);
  table.tell({ type: 'initiativeDrawn', order: state.order });
  stockField(table);
  table.push(...state.order.map((seat): Frame => ({ kind: 'refresh', seat })), { kind: 'turns' });
});

export const refresh = decision('refresh', ['topUp', 'redraw'], {
  automatic: true,
  seat: (_, frame) => frame.seat,
  prompt: () => 'Draw up to seven cards, or discard your hand for seven new ones.',
  choices: (state, seat) => (playerAt(state, seat).hand.length > 0 ? [TOP_UP, REDRAW] : [TOP_UP]),
  apply(table, seat, move) {
    const { hand } = playerAt(table.state, seat);
    if (move.type === 'redraw') discard(table, highestFirst(hand.splice(0)));
    const drawn = drawCards(table, HAND_SIZE - hand.length);
    hand.push(...drawn);
    table.tell({ type: 'refreshed', seat, count: drawn.length });
    if (table.recording && drawn.length > 0) {
      table.whisper([seat], { type: 'drawn', cards: highestFirst(drawn).map(cardId) });
    }
  },
});

export const turns = step('turns', (table) => {
  const { state } = table;
  if (state.players.every(({ hand }) => hand.length === 0))
    return table.finish(rankSeats('limit', scores(state)));
  table.push({ kind: 'scoping' }, ...state.order.map((seat): Frame => ({ kind: 'turn', seat })), {
    kind: 'round',
  });
});

export function turnUp(table: Table<Types>, prospect: Prospect): void {
  if (prospect.shown) return;
  prospect.shown = true;
  table.tell({ type: 'prospectTurned', prospect: prospect.place, card: cardId(prospect.card) });
}

export const scoping = decision('scoping', ['scopeOut'], {
  automatic: true,
  seat: ({ field, order }) =>
    field.every(({ shown }) => shown) ? null : at(order, order.length - 1),
  prompt: () => 'As the last to act, turn one prospect face up.',
  choices: ({ field }) =>
    field.filter(({ shown }) => !shown).map(({ place }) => ({ type: 'scopeOut', prospect: place })),
  explain: (_state, _seat, { prospect }) => `No prospect lies face down at place ${prospect}.`,
  apply: (table, _, { prospect }) => turnUp(table, prospectAt(table.state, prospect)),
});
