import { at, remove, type Table } from '../../engine/index.js';
import { CARD_IDS } from './cards.js';
import type { Types } from './state.js';

function refillDeck(table: Table<Types>): void {
  const { state } = table;
  if (state.deck.length > 0 || state.discards.length === 0) return;
  state.deck = table.random.shuffle(state.discards.splice(0));
  const reshuffle = Math.max(...state.shuffledIn) + 1;
  for (const card of state.deck) state.shuffledIn[card] = reshuffle;
  table.tell({ type: 'reshuffled' });
}

/** With every card in somebody's hand, nothing is drawn. */
export function drawCard(table: Table<Types>, seat: number): void {
  refillDeck(table);
  const card = table.state.deck.pop();
  if (card === undefined) return;
  at(table.state.players, seat).hand.push(card);
  table.whisper([seat], { type: 'drew', card: at(CARD_IDS, card) });
  refillDeck(table);
}

export function discard(table: Table<Types>, seat: number, card: number): void {
  remove(at(table.state.players, seat).hand, card);
  table.state.discards.push(card);
  table.tell({ type: 'played', seat, card: at(CARD_IDS, card) });
}
