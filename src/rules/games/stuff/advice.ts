import { at, isFamily, maxBy, must, otherSeats, prospects } from '../../engine/index.js';
import type { Advice, Offer, Random } from '../../engine/index.js';
import { cardId, cardWithId, CATEGORY_NAMES, face, paymentValue, SET_BONUSES } from './cards.js';
import { SET_SIZE, type Card } from './cards.js';
import { payments, payWith } from './payment.js';
import type { Move, Terms } from './schemas.js';
import { BLIND, knownHand, scores, type Frame, type State, type Types } from './state.js';
import { partners, swap } from './terms.js';
import { MOST_OFFERS, MOST_REMARKS } from './trading.js';
import { repairGain, Valuation } from './valuation.js';

/** A hand that pays less than this is better filled before it bids. */
const THIN_HAND = 40;
const QUESTIONS = 3;
const OFFERS = 4;

/** The things worth doing with a turn, the usual best first. */
function turns(state: State, seat: number, offers: Offer<Move>[], random: Random): Move[] {
  const valuation = new Valuation(state, seat);
  const moves = offers.filter((offer): offer is Move => !isFamily(offer));
  const repairs = moves.filter((move) => move.type === 'restore');
  const repair = maxBy(repairs, ({ card }) => repairGain(cardWithId(card)));
  const lots = moves.filter((move) => move.type === 'auction');
  const lot = maxBy(lots, (move) => (move.lot === BLIND ? -1 : valuation.ceiling(move.lot)));
  const grab = moves.find((move) => move.type === 'grab');
  const good: (Move | undefined)[] = [];
  // Early on, a restoration is saved for a better card than the hand may hold.
  const patience = Math.min(7, state.auctionPile.length);
  if (repair && repairGain(cardWithId(repair.card)) > patience) good.push(repair);
  if (paymentValue(valuation.hand) < THIN_HAND) good.push(grab);
  if (valuation.counts.includes(SET_SIZE - 1) && random.below(4) === 0) {
    good.push({ type: 'trade' });
  }
  good.push(lot ?? grab ?? { type: 'trade' });
  if (random.below(4) === 0) good.push(lots.find((move) => move.lot === BLIND));
  return [...new Set(good)].filter((move) => move !== undefined);
}

/** Raises part of the way to its ceiling, so that an auction takes a few bids and not fifty. */
function bid(state: State, seat: number): Move {
  const { lot, bid: standing } = must(state.auction);
  const ceiling = new Valuation(state, seat).ceiling(lot);
  if (standing > 0 && ceiling <= standing) return { type: 'pass', lot, amount: standing };
  const raise = Math.ceil((ceiling - standing) * (standing === 0 ? 0.7 : 0.4));
  return { type: 'bid', lot, amount: standing + Math.max(1, raise) };
}

/** The swap that gains most among those that give the partner at least as much face value. */
function bestSwap(state: State, seat: number, partner: number, valuation: Valuation) {
  let best: { terms: Terms; gain: number } | undefined;
  for (const take of knownHand(state, seat, partner)) {
    for (const give of valuation.hand) {
      if (face(give).collectible <= face(take).collectible) continue;
      if (face(give).group === face(take).group) continue;
      const gain = valuation.gained(take) - valuation.held(give);
      if (gain > (best?.gain ?? 0)) best = { terms: swap(seat, give, partner, take), gain };
    }
  }
  return best;
}

/** Asks around for the types that would complete a set, then offers a few swaps. */
function leadTrading(state: State, seat: number, valuation: Valuation, random: Random): Move {
  const { offersLeft, remarksLeft } = must(state.trading);
  const others = otherSeats(state.hands.length, seat);
  const wanted = CATEGORY_NAMES.filter((_, group) => valuation.counts[group] === SET_SIZE - 1);
  if (wanted.length > 0 && MOST_REMARKS - remarksLeft < QUESTIONS) {
    const of = at(others, remarksLeft % others.length);
    return { type: 'ask', of, category: random.pick(wanted) };
  }
  // Each partner gets one offer in turn, so that a declined offer is not made again.
  const made = MOST_OFFERS - offersLeft;
  const swaps = partners(state, seat).flatMap(
    (partner) => bestSwap(state, seat, partner, valuation) ?? [],
  );
  const next = made < OFFERS ? swaps[made] : undefined;
  return next ? { type: 'offer', transfers: next.terms } : { type: 'endTrading' };
}

function trade(state: State, seat: number, random: Random): Move {
  const { offer, question, offersLeft } = must(state.trading);
  const valuation = new Valuation(state, seat);
  if (offer) {
    if (valuation.trade(offer.transfers) > 0) return { type: 'accept', offer: offer.number };
    const mayCounter = offersLeft > 0 && offer.seat === state.active;
    const better = mayCounter ? bestSwap(state, seat, offer.seat, valuation) : undefined;
    if (better) return { type: 'counter', offer: offer.number, transfers: better.terms };
    return { type: 'decline', offer: offer.number };
  }
  if (!question) return leadTrading(state, seat, valuation, random);
  const spare = (card: Card): boolean => {
    const { category, collectible, group } = face(card);
    const loss = valuation.held(card) - collectible;
    return category === question.category && loss <= at(SET_BONUSES, group) + 1;
  };
  const cards = valuation.hand.filter(spare).map(cardId);
  return cards.length > 0 ? { type: 'show', to: question.seat, cards } : { type: 'showNothing' };
}

function sensible(state: State, seat: number, offers: Offer<Move>[], random: Random, frame: Frame) {
  if (frame.kind === 'turn') return turns(state, seat, offers, random);
  if (frame.kind === 'bidding') return [bid(state, seat)];
  if (frame.kind === 'payment') {
    const { hand, held } = new Valuation(state, seat);
    return [payWith(at(payments(hand, frame.amount, held), 0))];
  }
  const plain = offers[0];
  const waitedFor = plain !== undefined && !isFamily(plain) && plain.type !== 'withdraw';
  return waitedFor ? [trade(state, seat, random)] : [];
}

export const advice: Advice<Types> = {
  evaluate: (state) => prospects(scores(state), 25),
  playout: (...asked) => sensible(...asked)[0],
  candidates: sensible,
  horizon: 24,
  iterations: 24,
};
