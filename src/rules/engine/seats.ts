import { times } from '../../common/lists.js';

/** Rules text names seats by number, never by a name that a player chose. */
export function seatName(seat: number): string {
  return `Seat ${seat}`;
}

/** Every seat in turn order, starting with `first`. */
export function clockwise(seats: number, first = 0): number[] {
  return times(seats, (offset) => (first + offset) % seats);
}

/** Every seat but one, in turn order from its left. */
export function otherSeats(seats: number, seat: number): number[] {
  return times(seats - 1, (offset) => (seat + 1 + offset) % seats);
}
