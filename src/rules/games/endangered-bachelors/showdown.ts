import type { Table } from '../../engine/index.js';
import { cardId, valueOf } from './cards.js';
import type { Twist } from './schemas.js';
import { attemptOf, type Attempt, type Laid, type Played, type Types } from './state.js';

function total(cards: readonly Laid[]): number {
  return cards.reduce((sum, { card }) => sum + valueOf(card), 0);
}

/** The opposing cards that count, the highest first. */
export function turnedCards({ opposition }: Attempt): Played[] {
  return opposition.filter(({ shown }) => shown).sort((left, right) => right.card - left.card);
}

export function showCards(table: Table<Types>): void {
  const { seat, cards } = attemptOf(table.state);
  for (const laid of cards) laid.shown = true;
  if (table.recording)
    table.tell({ type: 'shown', seat, cards: cards.map(({ card }) => cardId(card)) });
}

export function announce(table: Table<Types>, twist: Twist): void {
  table.tell({ type: 'twist', seat: attemptOf(table.state).seat, twist });
}

/** Whether the attempt beats the opposition. A negative `leaning` adds to the opposition. */
export function compare(table: Table<Types>, leaning = 0): boolean {
  const attempt = attemptOf(table.state);
  const matchMaking = total(attempt.matchMakers);
  const escaping = attempt.kind === 'escape';
  const ours = total(attempt.cards) + Math.max(leaning, 0) + (escaping ? 0 : matchMaking);
  const theirs = total(turnedCards(attempt)) + Math.max(-leaning, 0) + (escaping ? matchMaking : 0);
  const success = ours > theirs;
  table.tell({ type: 'compared', seat: attempt.seat, total: ours, opposition: theirs, success });
  return success;
}
