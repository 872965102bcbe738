import { sql } from 'drizzle-orm';
import type { Match, Seat } from '../matches/match.js';

export const RESULTS = ['WIN', 'DRAW', 'LOSS'] as const;
export type Result = (typeof RESULTS)[number];

// A draw is a match between rivals in which every seat ranked first. Here it is for both languages.

export function resultOf(match: Match, seat: Seat): Result | null {
  if (match.status !== 'FINISHED') return null;
  const level = match.seats.length > 1 && match.seats.every(({ rank }) => rank === 1);
  if (level && !match.cooperative) return 'DRAW';
  return seat.won ? 'WIN' : 'LOSS';
}

/** The seats of the `matches` row in scope, each with its `result` and the `seat_count`. */
export const seatResults = sql`(
  select seats.*, count(*) over () as seat_count,
    count(*) over (partition by seats.player_id) as seats_held,
    case when matches.status <> 'FINISHED' then null
      when count(*) over () > 1 and max(seats.rank) over () = 1
        and matches.cooperative is not true then 'DRAW'
      when seats.won then 'WIN' else 'LOSS' end as result
  from seats where seats.match_id = matches.id)`;
