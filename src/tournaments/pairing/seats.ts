import { at } from '../../common/lists.js';
import type { Contender } from './job.js';

interface Order {
  cost: number;
  seated: Contender[];
}

/** Having had the seat counts most; having had it last round decides between equals. */
function costOf({ seats }: Contender, seat: number, size: number): number {
  const had = seats.filter((earlier) => earlier === seat).length;
  return (size + 1) * had + (seats.at(-1) === seat ? 1 : 0);
}

/** The order of seats that repeats fewest: an exact assignment, built up over subsets. */
export function seatOrder(table: readonly Contender[]): Contender[] {
  const best: Order[] = [{ cost: 0, seated: [] }];
  for (let subset = 0; subset < 2 ** table.length - 1; subset++) {
    const { cost, seated } = at(best, subset);
    table.forEach((contender, index) => {
      const grown = subset | (1 << index);
      if (grown === subset) return;
      const total = cost + costOf(contender, seated.length, table.length);
      if (total < (best[grown]?.cost ?? Infinity)) {
        best[grown] = { cost: total, seated: [...seated, contender] };
      }
    });
  }
  return at(best, 2 ** table.length - 1).seated;
}
