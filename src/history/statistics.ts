import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Db } from '../store/database.js';
import { allOf, given } from './filter.js';

export interface Scope {
  game?: string | undefined;
  rated?: boolean | undefined;
  seatCount?: number | undefined;
}

export interface Spread {
  mean: number;
  min: number;
  max: number;
}

export interface Tally {
  played: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  meanRank: number;
  score: Spread;
}

function within({ game, rated, seatCount }: Scope): SQL {
  return allOf([
    ...given(game, (id) => sql`game_id = ${id}`),
    ...given(rated, (value) => sql`rated = ${value}`),
    ...given(seatCount, (count) => sql`seat_count = ${count}`),
  ]);
}

function spread(name: string, count: string): SQL {
  return sql.raw(`json_build_object('mean', (sum(${name}_sum) / sum(${count}))::float8,
    'min', min(${name}_min), 'max', max(${name}_max)) as ${name}`);
}

const TALLY = sql`
  sum(played)::int as played, sum(wins)::int as wins, sum(draws)::int as draws,
  sum(played - wins - draws)::int as losses, sum(forfeits)::int as forfeits,
  (sum(rank_sum) / sum(played))::float8 as "meanRank", ${spread('score', 'played')}`;

/** A player's finished public matches, game by game. */
export function playerRecords(db: Db, playerId: string, scope: Scope) {
  return rowsOf<Tally & { gameId: string }>(
    db,
    sql`select game_id as "gameId", ${TALLY} from player_tallies
      where player_id = ${playerId} and ${within(scope)} group by game_id order by game_id`,
  );
}

interface Ending {
  status: 'FINISHED' | 'ABORTED';
  reason: string;
  matches: number;
}

/** A game's public matches that started and have ended. */
export async function gameStatistics(db: Db, gameId: string, scope: Scope) {
  const chosen = within({ ...scope, game: gameId });
  const [endings, [lengths], seats] = await Promise.all([
    rowsOf<Ending>(
      db,
      sql`select status, reason, sum(matches)::int as matches from ending_tallies
        where ${chosen} group by status, reason order by 3 desc, reason, status`,
    ),
    rowsOf<{ entries: Spread; seconds: Spread }>(
      db,
      sql`select ${spread('entries', 'matches')}, ${spread('seconds', 'matches')}
        from ending_tallies where ${chosen} and status = 'FINISHED' group by game_id`,
    ),
    rowsOf<Tally & { seatCount: number; seat: number }>(
      db,
      sql`select seat_count as "seatCount", seat, ${TALLY} from seat_tallies
        where ${chosen} group by seat_count, seat order by seat_count, seat`,
    ),
  ]);
  const count = (status: Ending['status']): number =>
    endings.reduce((sum, ending) => sum + (ending.status === status ? ending.matches : 0), 0);
  return {
    gameId,
    finished: count('FINISHED'),
    aborted: count('ABORTED'),
    entries: lengths?.entries ?? null,
    seconds: lengths?.seconds ?? null,
    endings,
    seats,
  };
}

interface Meeting {
  gameId: string;
  together: boolean;
  /** 1 where the player ranked ahead, -1 where behind. */
  lead: number;
  matches: number;
}

function verdictOn({ together, lead }: Meeting) {
  if (together) return 'together';
  if (lead === 0) return 'level';
  return lead > 0 ? 'ahead' : 'behind';
}

/** How two players have ranked against each other, game by game. */
export async function headToHead(db: Db, playerId: string, opponentId: string, scope: Scope) {
  const meetings = await rowsOf<Meeting>(
    db,
    sql`select game_id as "gameId", (cooperative or own.team = other.team) is true as together,
        sign(other.rank - own.rank)::int as lead, count(*)::int as matches
      from seats own
      join seats other on other.match_id = own.match_id and other.player_id = ${opponentId}
      join matches on matches.id = own.match_id,
      lateral (
        select count(*) as seat_count,
          count(*) filter (where player_id in (${playerId}, ${opponentId})) as held
        from seats where match_id = own.match_id) seated
      where own.player_id = ${playerId} and status = 'FINISHED' and visibility = 'PUBLIC'
        and held = 2 and ${within(scope)}
      group by 1, 2, 3 order by 1`,
  );
  return [...new Set(meetings.map(({ gameId }) => gameId))].map((gameId) => {
    const totals = { gameId, played: 0, ahead: 0, level: 0, behind: 0, together: 0 };
    for (const meeting of meetings.filter((each) => each.gameId === gameId)) {
      totals.played += meeting.matches;
      totals[verdictOn(meeting)] += meeting.matches;
    }
    return totals;
  });
}
