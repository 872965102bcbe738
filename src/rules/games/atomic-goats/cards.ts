import { at, capitalised, must, times } from '../../engine/index.js';

/** Each suit beats the next, and the last beats the first. */
export const SUITS = ['favors', 'bribery', 'labor', 'medicine', 'education', 'food'] as const;
export type Suit = (typeof SUITS)[number];

export const TOP_VALUE = 10;
export const DECK_SIZE = SUITS.length * TOP_VALUE;
export const HAND_SIZE = 5;

/** A card's place in the unshuffled deck: by suit, then by value. */
export type Card = number;

export function suitOf(card: Card): Suit {
  return at(SUITS, Math.floor(card / TOP_VALUE));
}

export function valueOf(card: Card): number {
  return (card % TOP_VALUE) + 1;
}

export function suitThatBeats(suit: Suit): Suit {
  return at(SUITS, (SUITS.indexOf(suit) + SUITS.length - 1) % SUITS.length);
}

export const CARD_IDS = times(DECK_SIZE, (card) => `${suitOf(card)}-${valueOf(card)}`);
const CARDS_BY_ID = new Map(CARD_IDS.map((id, card) => [id, card]));
const CARD_NAMES = times(DECK_SIZE, (card) => `${capitalised(suitOf(card))} ${valueOf(card)}`);

export function cardId(card: Card): string {
  return at(CARD_IDS, card);
}

export function cardWithId(id: string): Card {
  return must(CARDS_BY_ID.get(id), 'The card');
}

export function cardName(id: string): string {
  return at(CARD_NAMES, cardWithId(id));
}

function outranks(card: Card, previous: Card): boolean {
  const winningSuit = suitOf(card) === suitThatBeats(suitOf(previous));
  if (valueOf(previous) === TOP_VALUE) return winningSuit && valueOf(card) === TOP_VALUE;
  return winningSuit || valueOf(card) > valueOf(previous);
}

const BEATS = Uint8Array.from({ length: DECK_SIZE * DECK_SIZE }, (_, pair) =>
  Number(outranks(Math.floor(pair / DECK_SIZE), pair % DECK_SIZE)),
);

export function beats(card: Card, previous: Card): boolean {
  return BEATS[card * DECK_SIZE + previous] === 1;
}
