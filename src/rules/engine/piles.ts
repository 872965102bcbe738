import { at } from '../../common/lists.js';
import type { Random } from './random.js';

/**
 * Takes up to `count` cards from the top (the end) of a deck. When it runs out, the discards are
 * shuffled to make a new one; with both empty, fewer cards come back.
 */
export function draw<T>(deck: T[], discards: T[], count: number, random: Random): T[] {
  const drawn: T[] = [];
  while (drawn.length < count) {
    if (deck.length === 0) deck.push(...random.shuffle(discards.splice(0)));
    const card = deck.pop();
    if (card === undefined) break;
    drawn.push(card);
  }
  return drawn;
}

/** Whether a card could be in the pile with this index, given what the viewer has seen. */
export type CouldHold<T> = (pile: number, card: T) => boolean;

/**
 * For `resample`: pools the piles and deals them again in place, each at its present size.
 * The result depends only on which cards are in the pool, never on where they were.
 */
export function redeal<T extends string | number>(
  piles: readonly T[][],
  random: Random,
  couldHold?: CouldHold<T>,
): void {
  const pool: T[] = [];
  const pileOfSlot: number[] = [];
  piles.forEach((pile, index) => {
    for (const card of pile) {
      pool.push(card);
      pileOfSlot.push(index);
    }
  });
  random.shuffle(pool.sort((left, right) => (left < right ? -1 : left > right ? 1 : 0)));
  if (couldHold) satisfy(pool, (slot, card) => couldHold(at(pileOfSlot, slot), card));
  let slot = 0;
  for (const pile of piles) {
    for (let index = 0; index < pile.length; index++) pile[index] = at(pool, slot++);
  }
}

/** Settles the slots in order, along augmenting paths, so that each holds a card that fits it. */
function satisfy<T>(cards: T[], fits: (slot: number, card: T) => boolean): void {
  const swap = (left: number, right: number): void => {
    const card = at(cards, left);
    cards[left] = at(cards, right);
    cards[right] = card;
  };
  const fill = (slot: number, unsettled: number, visited: Set<number>): boolean => {
    if (fits(slot, at(cards, slot))) return true;
    visited.add(slot);
    for (let other = cards.length - 1; other >= 0; other--) {
      if (visited.has(other) || !fits(slot, at(cards, other))) continue;
      swap(slot, other);
      if (other >= unsettled || fill(other, unsettled, visited)) return true;
      swap(slot, other);
    }
    return false;
  };
  for (let slot = 0; slot < cards.length; slot++) {
    if (fits(slot, at(cards, slot))) continue;
    if (!fill(slot, slot + 1, new Set())) throw new RangeError('No deal fits what has been seen');
  }
}
