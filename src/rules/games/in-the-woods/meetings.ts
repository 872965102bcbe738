import { at, rankSeats, remove, type Table } from '../../engine/index.js';
import { CAMPS } from './board.js';
import { ownerOf, pieceId, pieceName } from './pieces.js';
import { decision, FRIENDSHIP_TO_WIN, LOVE_TO_WIN, scores, step } from './state.js';
import type { State, Types } from './state.js';

export function sendHome(state: State, camper: number): void {
  state.spaces[camper] = at(CAMPS, ownerOf(camper)).home;
  state.turn.headings[camper] = null;
}

export function meet(table: Table<Types>, arriving: number, waiting: number): void {
  table.push(
    { kind: 'gift', camper: arriving, friend: waiting },
    { kind: 'gift', camper: waiting, friend: arriving },
    { kind: 'part', campers: [arriving, waiting] },
  );
}

export const gift = decision('gift', ['give', 'keepSweets'], {
  seat: (_, { camper }) => ownerOf(camper),
  automatic: true,
  prompt: (_, { friend }) =>
    `Give ${pieceName(pieceId(friend))} a sweet, for two friendship counters, or take just one.`,
  choices: (state, _, { camper }) => [
    ...at(state.sweets, camper).map((sweet) => ({ type: 'give' as const, sweet })),
    { type: 'keepSweets' },
  ],
  explain: () => 'Only a sweet that the camper at the meeting carries can be given.',
  apply(table, seat, move, { camper, friend }) {
    const gave = move.type === 'give' ? move.sweet : null;
    if (gave) remove(at(table.state.sweets, camper), gave);
    const counters = at(table.state.friendship, seat);
    const total = at(counters, friend) + (gave ? 2 : 1);
    counters[friend] = total;
    table.tell({ type: 'befriended', seat, camper: pieceId(friend), gave, total });
  },
});

function endRound(table: Table<Types>): void {
  const { friendship, love } = table.state;
  friendship.forEach((counters, seat) => {
    const friend = counters.findIndex((count) => count >= FRIENDSHIP_TO_WIN);
    counters.fill(0);
    if (friend < 0) return;
    counters[friend] = 1;
    love[seat] = at(love, seat) + 1;
    table.tell({ type: 'roundWon', seat, camper: pieceId(friend), love: at(love, seat) });
  });
  table.cancel(() => true);
  if (love.includes(LOVE_TO_WIN)) table.finish(rankSeats('love', scores(table.state)));
  else table.push({ kind: 'round' });
}

export const part = step('part', (table, { campers }) => {
  const { state } = table;
  for (const camper of campers) sendHome(state, camper);
  if (state.friendship.some((counters) => Math.max(...counters) >= FRIENDSHIP_TO_WIN))
    endRound(table);
});
