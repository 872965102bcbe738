import { sql } from 'drizzle-orm';
import { sum } from '../common/lists.js';
import { tInterval, type MeanEstimate } from '../simulator/statistics.js';
import { rowsOf, type Db } from '../store/database.js';
import type { Evaluation } from './evaluation.js';

/** A participant's mean result in each of some deals. */
interface Samples {
  participant: number;
  /** Null: in whichever seat. */
  seat: number | null;
  wins: number[];
  scores: number[];
  /** Whether any seat forfeited in that deal. */
  forfeited: boolean[];
}

interface Incidents {
  participant: number;
  timeouts: number;
  resignations: number;
  illegalAttempts: number;
}

/**
 * Student's t over deals, which is what lets rotation narrow the interval. One deal all won and one
 * all lost are added for the bounds, or a run of like results would claim certainty.
 */
export function winRateOver(wins: readonly number[]): MeanEstimate {
  const value = sum(wins) / wins.length;
  const { low, high } = tInterval([...wins, 0, 1]);
  return { value, low: Math.max(0, low ?? 0), high: Math.min(1, high ?? 1) };
}

function performanceOf(samples: Samples | undefined, counts = (_deal: number) => true) {
  const wins = samples?.wins.filter((_, deal) => counts(deal)) ?? [];
  const scores = samples?.scores.filter((_, deal) => counts(deal)) ?? [];
  if (wins.length === 0) return { deals: 0, winRate: null, meanScore: null };
  return { deals: wins.length, winRate: winRateOver(wins), meanScore: tInterval(scores) };
}

/** Only a deal whose rotations have all finished counts: in any other, luck has not cancelled. */
async function samplesOf(db: Db, { id, lineup }: Evaluation): Promise<Samples[]> {
  const rows = await rowsOf<{ samples: string }>(
    db,
    sql`
      with results as (
        select deal, participant, seat, won::int as won, score,
          count(*) over (partition by deal) as results,
          bool_or(forfeit is not null) over (partition by deal) as forfeited
        from evaluation_seats join seats using (match_id, seat)
        where evaluation_id = ${id} and won is not null
      ), means as (
        select participant, seat, avg(won)::float8 as won, avg(score) as score,
          bool_or(forfeited) as forfeited
        from results where results = ${lineup.length ** 2}
        group by grouping sets ((participant, deal), (participant, deal, seat))
      )
      select json_build_object('participant', participant, 'seat', seat, 'wins', json_agg(won),
        'scores', json_agg(score), 'forfeited', json_agg(forfeited))::text as samples
      from means group by participant, seat`,
  );
  return rows.map(({ samples }) => JSON.parse(samples) as Samples);
}

function incidentsOf(db: Db, { id }: Evaluation): Promise<Incidents[]> {
  return rowsOf(
    db,
    sql`
      select participant, sum(illegal_attempts)::float8 as "illegalAttempts",
        count(*) filter (where forfeit = 'TIMEOUT')::int as timeouts,
        count(*) filter (where forfeit = 'RESIGNATION')::int as resignations
      from evaluation_seats join seats using (match_id, seat)
      where evaluation_id = ${id} group by participant`,
  );
}

/** How each participant has done so far. It reads stored results, and runs no rules. */
export async function resultsOf(db: Db, evaluation: Evaluation) {
  const samples = await samplesOf(db, evaluation);
  const incidents = await incidentsOf(db, evaluation);
  return evaluation.participants.map((participant) => {
    const isOwn = (row: { participant: number }) => row.participant === participant.number;
    const inSeat = (seat: number | null) => samples.find((row) => isOwn(row) && row.seat === seat);
    const overall = inSeat(null);
    const { timeouts = 0, resignations = 0, illegalAttempts = 0 } = incidents.find(isOwn) ?? {};
    return {
      participant,
      overall: performanceOf(overall),
      withoutForfeits: performanceOf(overall, (deal) => !overall?.forfeited[deal]),
      bySeat: evaluation.lineup.map((_, seat) => performanceOf(inSeat(seat))),
      timeouts,
      resignations,
      illegalAttempts,
    };
  });
}
