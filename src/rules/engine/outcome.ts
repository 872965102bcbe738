import { at } from '../../common/lists.js';

/** How one seat fared. */
export interface SeatResult {
  seat: number;
  /** 1 is best. Tied seats share a rank, and the next rank is skipped. */
  rank: number;
  score: number;
  won: boolean;
}

/** How a match ended, with a result for each seat in seat order. */
export interface Outcome {
  /** How the match ended, in a word or two: the game's own ending, or `limit`. */
  reason: string;
  results: SeatResult[];
  /** Further figures that a game's rules page names, such as the turns that a solo match took. */
  details?: Record<string, number>;
}

/** For a game in which the highest score does not simply win. */
export interface Ranking {
  /** What each seat is ranked by, most important first, higher being better. Default: its score. */
  order?: (seat: number) => readonly number[];
  /** Who won. Default: every seat ranked first. An empty list means that nobody did. */
  winners?: readonly number[];
}

function beats(ours: readonly number[], theirs: readonly number[]): boolean {
  const index = ours.findIndex((key, position) => key !== theirs[position]);
  return index >= 0 && at(ours, index) > at(theirs, index);
}

/** The outcome for `table.finish`, from a score for each seat. */
export function rankSeats(
  reason: string,
  scores: readonly number[],
  { order, winners }: Ranking = {},
): Outcome {
  const keys = scores.map((score, seat) => order?.(seat) ?? [score]);
  const results = scores.map((score, seat) => {
    const rank = 1 + keys.filter((other) => beats(other, at(keys, seat))).length;
    return { seat, rank, score: score + 0, won: winners ? winners.includes(seat) : rank === 1 };
  });
  return { reason, results };
}

/**
 * Turns standings into prospects from 0 to 1, for a game's `evaluate`: a seat level with its best
 * rival gets 1/2, and one that leads by `margin` gets 3/4.
 */
export function prospects(standings: readonly number[], margin: number): number[] {
  return standings.map((standing, seat) => {
    const rivals = standings.filter((_, other) => other !== seat);
    const lead = standing - (rivals.length > 0 ? Math.max(...rivals) : 0);
    return 0.5 + (0.5 * lead) / (Math.abs(lead) + margin);
  });
}
