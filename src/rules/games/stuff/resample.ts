import { at, redeal, type Random, type Viewer } from '../../engine/index.js';
import { paymentValue, type Card } from './cards.js';
import { EVERYBODY, knows, reveal, viewerBit, type Proposal, type State } from './state.js';

const byNumber = (left: number, right: number): number => left - right;

/** Deals the unseen cards of each shuffle again, among the places that they could have reached. */
function redealUnseen(state: State, piles: Card[][], viewer: Viewer, random: Random): void {
  const byShuffle = new Map<number, Card[][]>();
  piles.forEach((pile, index) => {
    for (const card of pile.splice(0)) {
      if (knows(state, viewer, card)) {
        pile.push(card);
        continue;
      }
      const shuffle = at(state.shuffle, card);
      const shares = byShuffle.get(shuffle) ?? piles.map(() => []);
      byShuffle.set(shuffle, shares);
      at(shares, index).push(card);
    }
  });
  for (const [, shares] of [...byShuffle].sort(([left], [right]) => left - right)) {
    redeal(shares, random);
    shares.forEach((share, index) => at(piles, index).push(...share));
  }
}

/** Swaps unseen cards into a hand until it can pay what it has pledged, or no swap helps. */
function fund(state: State, piles: Card[][], viewer: Viewer, seat: number): void {
  const hand = at(state.hands, seat);
  const pledged = at(state.pledged, seat);
  let funds = paymentValue(hand);
  const improve = (place: number, pile: Card[]): void => {
    pile.forEach((card, index) => {
      const held = at(hand, place);
      if (funds >= pledged || knows(state, viewer, card)) return;
      if (state.shuffle[card] !== state.shuffle[held]) return;
      hand[place] = card;
      const value = paymentValue(hand);
      if (value > funds) pile[index] = held;
      else hand[place] = held;
      funds = Math.max(funds, value);
    });
  };
  for (let before = -1; funds > before && funds < pledged;) {
    before = funds;
    for (let place = 0; place < hand.length && funds < pledged; place++) {
      if (knows(state, viewer, at(hand, place))) continue;
      for (const pile of piles) if (pile !== hand) improve(place, pile);
    }
  }
}

/** What others have shown among themselves is a secret too: each is left knowing its own hand. */
function forgetShowings(state: State, piles: Card[][], viewer: Viewer): void {
  piles.forEach((pile, holder) => {
    if (holder === viewer) return;
    const owner = holder < state.hands.length ? viewerBit(holder) : 0;
    for (const card of pile) {
      const known = at(state.known, card);
      if (known !== EVERYBODY) state.known[card] = (known & viewerBit(viewer)) | owner;
    }
  });
}

/** Terms for an offer among other seats: each passes a card to the next. */
function inventTerms(state: State, offer: Proposal, random: Random): void {
  offer.transfers = offer.parties.flatMap((from, place) => {
    const hand = at(state.hands, from);
    const to = at(offer.parties, (place + 1) % offer.parties.length);
    return hand.length > 0 ? { card: random.pick(hand), from, to } : [];
  });
}

export function resample(state: State, viewer: Viewer, random: Random): void {
  const { hands, drawPiles, blind, stock, auctionPile, unused, pledged } = state;
  const piles = [...hands, ...drawPiles, blind, stock, auctionPile, unused];
  redealUnseen(state, piles, viewer, random);
  const highestLast = hands.map((_, seat) => seat).sort((a, b) => at(pledged, a) - at(pledged, b));
  for (const seat of highestLast) if (at(pledged, seat) > 0) fund(state, piles, viewer, seat);
  for (const pile of [...hands, blind]) pile.sort(byNumber);
  forgetShowings(state, piles, viewer);
  const offer = state.trading?.offer;
  if (!offer) return;
  if (viewer === null || !offer.parties.includes(viewer)) inventTerms(state, offer, random);
  for (const { card } of offer.transfers) reveal(state, card, offer.parties);
}
