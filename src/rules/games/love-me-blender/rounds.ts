import { rankSeats } from '../../engine/index.js';
import { sideOf } from './board.js';
import { pour } from './marbles.js';
import { ROUNDS, scores, step } from './state.js';

export const round = step('round', (table) => {
  const { state } = table;
  state.round++;
  table.tell({ type: 'roundStarted', round: state.round, seat: state.turn });
  table.push({ kind: 'turn' });
});

export const pass = step('pass', (table) => {
  table.state.turn = 1 - table.state.turn;
  table.push({ kind: 'turn' });
});

export const score = step('score', (table, { cause }) => {
  const { state } = table;
  const { pat } = state;
  const points = Math.abs(pat) * state.round;
  table.tell({ type: 'roundScored', round: state.round, cause, pat, seat: sideOf(pat), points });
  state.banked = scores(state);
  state.pat = 0;
  state.blackBowl = 0;
  for (const heap of [state.loose, ...state.stocks]) pour(heap, state.bag);
  if (cause === 'potions' || state.round === ROUNDS) {
    table.finish(rankSeats(cause === 'potions' ? 'potions' : 'rounds', state.banked));
    return;
  }
  state.turn = 1 - state.turn;
  table.push({ kind: 'round' });
});
