import { rate, rating, type Rating } from 'openskill';
import { at } from '../rules/engine/lists.js';

/** A rating is ranked by its mean less this many standard deviations. */
export const CAUTION = 3;

export const NEWCOMER: Rating = rating();

export interface Contender {
  before: Rating;
  team: number;
  rank: number;
  forfeited: boolean;
}

/**
 * Each seat's rating after a match. A team ranks as its best seat. A seat that did worse than its
 * team is rated as if the team had shared its fate, and one that forfeited as if it alone were last.
 */
export function rateMatch(seats: readonly Contender[]): Rating[] {
  const teamIds = [...new Set(seats.map(({ team }) => team))];
  const teams = teamIds.map((id) => seats.filter(({ team }) => team === id));
  const before = teams.map((team) => team.map((seat) => seat.before));
  const ranks = teams.map((team) => Math.min(...team.map(({ rank }) => rank)));
  const last = Math.max(...ranks) + 1;
  const asPlayed = rate(before, { rank: ranks });
  return seats.map((seat) => {
    const team = teamIds.indexOf(seat.team);
    const own = seat.forfeited ? last : seat.rank;
    const after = own === ranks[team] ? asPlayed : rate(before, { rank: ranks.with(team, own) });
    return at(at(after, team), at(teams, team).indexOf(seat));
  });
}
