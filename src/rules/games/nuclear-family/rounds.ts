import { rankSeats, times } from '../../engine/index.js';
import { dealEnvironments } from './draft.js';
import { between, ROUNDS, scores, step, type Frame } from './state.js';

export const round = step('round', (table) => {
  const { state } = table;
  state.start ??= table.random.below(table.seats);
  state.round++;
  if (table.recording) {
    const environments = state.environments.map((environment, index) => {
      return { environment, between: between(state, index) };
    });
    table.tell({ type: 'roundStarted', round: state.round, environments });
  }
  const contests = times(table.seats, (index): Frame => ({ kind: 'contest', index }));
  table.push(...contests, { kind: 'breed' }, { kind: 'mutate' }, { kind: 'endRound' });
});

export const endRound = step('endRound', (table) => {
  if (table.state.round === ROUNDS) {
    table.finish(rankSeats('rounds', scores(table.state)));
    return;
  }
  dealEnvironments(table);
  table.push({ kind: 'round' });
});
