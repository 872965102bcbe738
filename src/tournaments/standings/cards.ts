import { sum } from '../../common/lists.js';
import { FastRandom } from '../../rules/engine/random.js';
import { startedRounds, type Entrant, type TournamentData } from '../data.js';
import { roundResults, tidy, unseated, type Result } from './results.js';

/** One entrant's score card. */
export interface Card {
  entrant: Entrant;
  /** One for each round. */
  results: Result[];
  points: number;
  /** Its place in the seeding, from 0. */
  seeding: number;
}

/** Those given a seeding come first, in its order. The rest follow by lot. */
function seedingOrder({ tournament, entrants }: TournamentData): Map<Entrant, number> {
  const lots = new FastRandom(`${tournament.terms.pairingSeed} seeding`);
  const drawn = entrants.map((entrant) => {
    return { entrant, given: entrant.seeding ?? Number.MAX_SAFE_INTEGER, lot: lots.word() };
  });
  drawn.sort((one, other) => one.given - other.given || one.lot - other.lot);
  return new Map(drawn.map(({ entrant }, place) => [entrant, place]));
}

/** Every entrant's card up to a round. Only rounds before its first earn a late entrant's points. */
export function cardsOf(data: TournamentData, upTo = Infinity): Card[] {
  const { terms } = data.tournament;
  const rounds = startedRounds(data).filter(({ number }) => number <= upTo);
  const byRound = rounds.map((round) => roundResults(terms, round));
  const order = seedingOrder(data);
  return data.entrants.map((entrant) => {
    const results = byRound.map((paired, index) => {
      const round = index + 1;
      const result = paired.get(entrant.number);
      if (result) return result;
      const late = round < (entrant.firstRound ?? Infinity);
      return late ? unseated(round, 'LATE', terms.latePoints) : unseated(round, 'ABSENT', 0);
    });
    const points = tidy(sum(results.map((result) => result.points)));
    return { entrant, results, points, seeding: order.get(entrant) ?? 0 };
  });
}
