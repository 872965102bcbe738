import { rate, rating, type Rating } from 'openskill';
import { at, must } from '../common/lists.js';
import { averagedOverTies } from './ties.js';

/** A rating is ranked by its mean less this many standard deviations. */
export const CAUTION = 3;

export const NEWCOMER: Rating = rating();

export interface Contender {
  before: Rating;
  team: number;
  rank: number;
  forfeited: boolean;
  /** Its player made a move. */
  moved: boolean;
}

interface Team {
  seats: Contender[];
  rank: number;
}

function teamsOf(contenders: readonly Contender[]): Team[] {
  return [...new Set(contenders.map(({ team }) => team))].map((id) => {
    const seats = contenders.filter(({ team }) => team === id);
    return { seats, rank: Math.min(...seats.map(({ rank }) => rank)) };
  });
}

/** The teams that a seat is rated among, its own included, with the ranks that count for it. */
function tableFor(seat: Contender, teams: Team[]): Team[] {
  const rank = seat.forfeited ? Math.max(...teams.map((team) => team.rank)) + 1 : seat.rank;
  return teams.flatMap((team) => {
    if (team.seats.includes(seat)) return { ...team, rank };
    return team.rank < rank || team.seats.some(({ moved }) => moved) ? team : [];
  });
}

function rateTeams(teams: Team[]): Map<Contender, Rating> {
  const before = teams.map(({ seats }) => seats.map((seat) => seat.before));
  const rank = teams.map((team) => team.rank);
  // Without a tie, or between two teams, the models agree.
  const tied = teams.length > 2 && new Set(rank).size < teams.length;
  const after = rate(before, tied ? { rank, model: averagedOverTies } : { rank }).flat();
  const seats = teams.flatMap((team) => team.seats);
  return new Map(seats.map((seat, index) => [seat, at(after, index)]));
}

/**
 * Each seat's rating after a match. A team ranks as its best seat. A seat that did worse than its
 * team is rated as if the team had shared its fate, and one that forfeited as if it alone were last.
 * A team that never moved counts only for those who finished behind it.
 */
export function rateMatch(seats: readonly Contender[]): Rating[] {
  const teams = teamsOf(seats);
  const rated = new Map<string, Map<Contender, Rating>>();
  return seats.map((seat) => {
    const table = tableFor(seat, teams);
    if (table.length === 1) return seat.before;
    // Most seats of a match have the same table, which is then rated once.
    const key = table.map((team) => `${at(team.seats, 0).team}:${team.rank}`).join();
    if (!rated.has(key)) rated.set(key, rateTeams(table));
    return must(rated.get(key)?.get(seat));
  });
}
