import { remove, type Table } from '../../engine/index.js';
import { cardId, cardName, cardWithId, copiesIn, type Card } from './cards.js';
import { playerAt, type State, type Types } from './state.js';

function reshuffleIfEmpty(table: Table<Types>): void {
  const { state } = table;
  if (state.deck.length > 0 || state.discards.length === 0) return;
  state.deck = table.random.shuffle(state.discards);
  state.shuffledIn = copiesIn(state.deck);
  state.discards = [];
  table.tell({ type: 'reshuffled' });
}

/** Draws what there is. The discards are shuffled the moment that the last card is drawn. */
export function drawCards(table: Table<Types>, count: number): Card[] {
  const drawn: Card[] = [];
  reshuffleIfEmpty(table);
  while (drawn.length < count) {
    const card = table.state.deck.pop();
    if (card === undefined) break;
    drawn.push(card);
    reshuffleIfEmpty(table);
  }
  return drawn;
}

export function discard(table: Table<Types>, cards: readonly Card[]): void {
  if (cards.length === 0) return;
  table.state.discards.push(...cards);
  if (table.recording) table.tell({ type: 'discarded', cards: cards.map(cardId) });
}

export function takeFromHand(state: State, seat: number, id: string): Card {
  const card = cardWithId(id);
  remove(playerAt(state, seat).hand, card);
  return card;
}

export function notInHand(state: State, seat: number, id: string): string | undefined {
  if (playerAt(state, seat).hand.includes(cardWithId(id))) return undefined;
  return `${cardName(id)} is not in your hand.`;
}
