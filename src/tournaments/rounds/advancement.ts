import { at } from '../../common/lists.js';
import type { Terms } from '../../store/tables/tournaments.js';
import type { Round, RoundTable } from '../data.js';
import type { Card } from '../standings/cards.js';

// Who goes on in a knockout. `cards` holds every entrant's, in order of number.

export function isFinal({ tables, byes }: Round): boolean {
  return tables.length === 1 && byes.length === 0;
}

/** Those of these who have a rank in a round, best first: by rank, game score, then seeding. */
export function finishingOrder(cards: readonly Card[], round: number): Card[] {
  const ranked = cards.flatMap((card) => {
    const { rank, score } = at(card.results, round - 1);
    return rank === null ? [] : { card, rank, score: score ?? 0 };
  });
  ranked.sort(
    (one, other) =>
      one.rank - other.rank || other.score - one.score || one.card.seeding - other.card.seeding,
  );
  return ranked.map(({ card }) => card);
}

export function cardsAt({ entrants }: RoundTable, cards: readonly Card[]): Card[] {
  return entrants.map((number) => at(cards, number - 1));
}

/** Those with a bye, the best at each table, and all who turned up to a void one. */
export function advancers(terms: Terms, round: Round, cards: readonly Card[]): Card[] {
  const fromTables = round.tables.flatMap((table) => {
    const seated = cardsAt(table, cards);
    const replaying = seated.filter(({ results }) => at(results, round.number - 1).kind === 'VOID');
    if (replaying.length > 0) return replaying;
    const places = isFinal(round) ? 1 : Math.min(terms.advancing ?? 1, seated.length - 1);
    return finishingOrder(seated, round.number).slice(0, places);
  });
  return [...round.byes.map((number) => at(cards, number - 1)), ...fromTables];
}

/** How far each entrant has got: its last round, then its standing in that round. Higher is better. */
export function progressOf(terms: Terms, rounds: readonly Round[], cards: readonly Card[]) {
  const progress = new Map<Card, [round: number, standing: number]>();
  for (const round of rounds) {
    const seated = round.tables.flatMap((table) => cardsAt(table, cards));
    for (const card of seated) {
      const { kind } = at(card.results, round.number - 1);
      progress.set(card, [round.number, kind === 'PENDING' ? 1 : 0]);
    }
    if (isFinal(round)) {
      finishingOrder(seated, round.number).forEach((card, place) => {
        progress.set(card, [round.number, 1 / (place + 1)]);
      });
    }
    for (const card of advancers(terms, round, cards)) progress.set(card, [round.number, 2]);
  }
  return progress;
}
