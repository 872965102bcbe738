import { rankSeats } from '../../engine/index.js';
import { emptiest } from './pasture.js';
import { ROUNDS, scores, step } from './state.js';

export const round = step('round', (table) => {
  table.state.round++;
  table.tell({ type: 'roundStarted', round: table.state.round });
  table.push({ kind: 'deal' }, { kind: 'arrange' }, { kind: 'irradiate' }, { kind: 'cleanUp' });
});

export const cleanUp = step('cleanUp', (table) => {
  const { state } = table;
  state.pastures.forEach((pasture, seat) => {
    const goats = state.facility.filter((place) => place.seat === seat && place.goat).length;
    for (let count = 0; count < goats; count++) emptiest(pasture).brown++;
    if (goats > 0) table.tell({ type: 'returned', seat, goats });
  });
  state.facility = [];
  if (state.round === ROUNDS) table.finish(rankSeats('rounds', scores(state)));
  else table.push({ kind: 'round' });
});
