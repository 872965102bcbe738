import { at, type Viewer } from '../../engine/index.js';
import { plantFor } from './plant.js';
import type { Seen } from './schemas.js';
import { plantOf, scores, type Board, type Frame, type State } from './state.js';

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  const { grid, map } = plantOf(state);
  const totals = scores(state);
  return {
    round: state.round,
    lastRound: state.lastRound,
    firstSeat: state.firstSeat,
    seat: viewer,
    map: { name: map.name, rows: [...map.rows], doors: [...map.doors], holes: [...map.holes] },
    mice: state.mice.map((square) => grid.name(square)),
    lunches: state.lunches.map(({ seat, square, value }) => ({
      seat,
      square: grid.name(square),
      value,
    })),
    placing: frame?.kind === 'placeLunch' ? frame.value : null,
    prowl: frame?.kind === 'prowl' ? { seat: frame.seat, stepsLeft: frame.stepsLeft } : null,
    seats: state.cats.map((cat, seat) => ({
      cat: cat === null ? null : grid.name(cat),
      unplaced: [...at(state.unplaced, seat)],
      points: at(state.points, seat),
      score: at(totals, seat),
    })),
  };
}

/** A board of its own, set up as a view shows it. */
export function seenBoard({ seats, mice, lunches }: Seen): Board {
  const plant = plantFor(seats.length);
  return {
    cats: seats.map(({ cat }) => (cat === null ? null : plant.square(cat))),
    mice: mice.map((name) => plant.square(name)),
    lunches: lunches.map((lunch) => ({ ...lunch, square: plant.square(lunch.square) })),
    points: seats.map(({ points }) => points),
  };
}
