import { at, must, type Random, type Viewer } from '../../engine/index.js';
import { copiesIn, type Card } from './cards.js';
import type { Laid, State } from './state.js';

function laidUnseen({ attempt, field, players }: State, viewer: Viewer): Laid[] {
  const laid: Laid[] = [...field];
  players.forEach(({ romances }, seat) => {
    if (seat !== viewer) for (const { encores } of romances) laid.push(...encores);
  });
  if (attempt) laid.push(...attempt.opposition.filter(({ seat }) => seat !== viewer));
  if (attempt && attempt.seat !== viewer) laid.push(...attempt.cards);
  return laid.filter(({ shown }) => !shown);
}

/**
 * Unknown are the deck, face-down prospects, and whatever another seat holds or laid face down.
 * The deck holds only cards that went into it at its last shuffle.
 */
export function resample(state: State, viewer: Viewer, random: Random): void {
  const laid = laidUnseen(state, viewer);
  const others = state.players.filter((_, seat) => seat !== viewer);
  const unknown = state.deck.concat(
    laid.map(({ card }) => card),
    ...others.map(({ hand }) => hand),
  );

  const couldBeInDeck: Card[] = [];
  const outside: Card[] = [];
  copiesIn(unknown).forEach((copies, card) => {
    for (let copy = 0; copy < copies; copy++) {
      (copy < at(state.shuffledIn, card) ? couldBeInDeck : outside).push(card);
    }
  });
  outside.push(...random.shuffle(couldBeInDeck).splice(state.deck.length));
  state.deck = couldBeInDeck;
  random.shuffle(outside);
  for (const one of laid) one.card = must(outside.pop());
  for (const player of others) player.hand = outside.splice(0, player.hand.length);
}
