import { at, clockwise, counted, must, rankSeats } from '../../engine/index.js';
import type { OfType, Table } from '../../engine/index.js';
import { creep, pounce, type Run } from './mice.js';
import type { Move } from './schemas.js';
import { CAT_STEPS, decision, isFree, plantOf, ROUND_LIMIT, scores, step } from './state.js';
import type { Board, Frame, Types } from './state.js';

export const round = step('round', (table) => {
  const { state } = table;
  if (state.lastRound || state.round === ROUND_LIMIT) {
    table.finish(rankSeats(state.lastRound ? 'lunches' : 'limit', scores(state)));
    return;
  }
  state.round++;
  table.tell({ type: 'roundStarted', round: state.round });
  const turns: Frame[] = [];
  for (const seat of clockwise(table.seats, state.firstSeat)) {
    if (at(state.unplaced, seat).length > 0) turns.push({ kind: 'takeLunch', seat });
    turns.push({ kind: 'prowl', seat, stepsLeft: CAT_STEPS });
  }
  table.push(...turns, { kind: 'round' });
});

export function stepCost(board: Board, seat: number): number {
  return 1 / plantOf(board).energy(must(board.cats[seat]));
}

/** Where a cat can step next. */
export function catSteps(board: Board, seat: number, stepsLeft: number): number[] {
  if (stepCost(board, seat) > stepsLeft) return [];
  return at(plantOf(board).catExits, must(board.cats[seat])).filter((to) => isFree(board, to));
}

function report(table: Table<Types>, seat: number, type: 'fled' | 'crept', runs: Run[]): void {
  const { state } = table;
  const { grid } = plantOf(state);
  for (const { mouse, path, meal } of runs) {
    if (table.recording) {
      table.tell({ type, mouse: mouse + 1, path: path.map((square) => grid.name(square)) });
    }
    if (!meal) continue;
    const { seat: owner, value } = meal.lunch;
    const square = grid.name(meal.lunch.square);
    table.tell({
      type: 'eaten',
      mouse: mouse + 1,
      square,
      value,
      owner,
      seat,
      points: meal.points,
    });
  }
  if (state.lastRound || !runs.some(({ meal }) => meal)) return;
  const hungry = clockwise(table.seats).find((owner) =>
    state.lunches.every((lunch) => lunch.seat !== owner),
  );
  if (hungry === undefined) return;
  state.lastRound = true;
  table.tell({ type: 'lastRound', seat: hungry });
}

export const prowl = decision('prowl', ['step', 'stop'], {
  seat: (_, { seat }) => seat,
  automatic: true,
  prompt: (_, { stepsLeft }) => `Move your cat or stop: ${counted(stepsLeft, 'step')} left.`,
  choices(state, seat, { stepsLeft }) {
    const { grid } = plantOf(state);
    const moves: OfType<Move, 'step' | 'stop'>[] = [{ type: 'stop' }];
    for (const to of catSteps(state, seat, stepsLeft))
      moves.push({ type: 'step', to: grid.name(to) });
    return moves;
  },
  explain(state, seat, move) {
    const { grid, catExits } = plantOf(state);
    const to = move.type === 'step' ? grid.find(move.to) : null;
    const cat = must(state.cats[seat]);
    if (to === null || grid.distance(cat, to) !== 1) {
      return `A cat steps one square north, east, south or west, and yours is on ${grid.name(cat)}.`;
    }
    return at(catExits, cat).includes(to)
      ? 'A cat steps only onto an empty square: not onto a lunch, a mouse or a cat.'
      : 'A cat cannot pass through a wall or a mouse hole.';
  },
  apply(table, seat, move, frame) {
    const { state } = table;
    if (move.type === 'stop') {
      report(table, seat, 'crept', creep(state, seat));
      return;
    }
    const stepsLeft = frame.stepsLeft - stepCost(state, seat);
    table.tell({ type: 'stepped', seat, to: move.to });
    const runs = pounce(state, seat, plantOf(state).square(move.to));
    report(table, seat, 'fled', runs);
    if (!runs.at(-1)?.meal) table.push({ kind: 'prowl', seat, stepsLeft });
  },
});
