import { at, type OfType } from '../../engine/index.js';
import { BOARD, chainLinks, crowds, nearsOpponent, NEIGHBOURS } from './board.js';
import { squareNamed, squaresOf, type Meeples } from './board.js';
import type { Move } from './schemas.js';

/** A meeple's move. */
export type Stride = OfType<Move, 'ally' | 'dominate' | 'chain'>;

const SQUARES = BOARD.names.map((_, square) => square);

/** The only squares on which a chain could be joined, in the board's order. */
function besideMeeples(meeples: Meeples): number[] {
  const beside = new Uint8Array(BOARD.size);
  for (const squares of meeples) {
    for (const square of squares) for (const next of at(NEIGHBOURS, square)) beside[next] = 1;
  }
  return SQUARES.filter((square) => beside[square] === 1);
}

export function strides(meeples: Meeples, seat: number): Stride[] {
  const heights = crowds(meeples);
  const own = squaresOf(meeples, seat);
  const bordering = besideMeeples(meeples);
  const found: Stride[] = [];
  for (const square of own) {
    const add = (type: Stride['type'], to: number): number =>
      found.push({ type, from: BOARD.name(square), to: BOARD.name(to) });
    for (const to of own) if (to !== square) add('dominate', to);
    for (const to of at(NEIGHBOURS, square)) {
      if (heights[to] === 0 && nearsOpponent(meeples, seat, square, to)) add('ally', to);
    }
    const height = heights[square] ?? 0;
    heights[square] = height - 1;
    for (const to of bordering) {
      if (heights[to] === 0 && to !== square && chainLinks(heights, to) > 0) add('chain', to);
    }
    heights[square] = height;
  }
  return found;
}

export function makeStride(meeples: Meeples, seat: number, { from, to }: Stride): void {
  const squares = at(meeples, seat);
  squares[squares.indexOf(squareNamed(from))] = squareNamed(to);
}

export function whyNotStride(meeples: Meeples, seat: number, { type, from, to }: Stride): string {
  if (!at(meeples, seat).includes(squareNamed(from))) return `You have no meeple on ${from}.`;
  if (type === 'dominate') return 'To dominate, move onto another square that you hold.';
  if (crowds(meeples)[squareNamed(to)] !== 0) return `${to} is not empty.`;
  return type === 'ally'
    ? 'To ally, take one step that ends nearer to some opposing meeple.'
    : 'To chain, end in an unbroken rank, file or diagonal of three or more occupied squares.';
}
