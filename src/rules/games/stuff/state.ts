import { ascending, at, pickFirstSeat, rulesKit, times } from '../../engine/index.js';
import type { Setup, Table, Viewer } from '../../engine/index.js';
import { ALL_CARDS, cardId, face, finalValue, type Card, type CategoryName } from './cards.js';
import type { Event, Move, Options, Seen } from './schemas.js';

export const ROUND_LIMIT = 40;
export const BLIND_SIZE = 5;
export const BLIND = 'blind';
const HAND_SIZE = 12;
const SPECTATORS = 6;
/** A value of `known`: every seat, and the spectators. */
export const EVERYBODY = (2 << SPECTATORS) - 1;

export interface Auction {
  /** A card's id, or `blind`. */
  lot: string;
  bid: number;
  bidder: number | null;
  passed: number[];
}

export interface Transfer {
  card: Card;
  from: number;
  to: number;
}

export interface Proposal {
  number: number;
  seat: number;
  parties: number[];
  agreed: number[];
  transfers: Transfer[];
}

export interface Trading {
  offersLeft: number;
  remarksLeft: number;
  approachesLeft: number[];
  question: { seat: number; of: number; category: CategoryName } | null;
  offer: Proposal | null;
  ended: boolean;
}

export interface State {
  round: number;
  first: number;
  active: number;
  /** Hands and the blind pile are kept sorted, so that their order tells nothing. */
  hands: Card[][];
  drawPiles: Card[][];
  restored: Card[][];
  lots: Card[];
  auctionPile: Card[];
  /** The auction cards that are out of the match. */
  unused: Card[];
  blind: Card[];
  stock: Card[];
  discards: Card[];
  /** For each card, one bit for each viewer who knows where it is. */
  known: number[];
  /** For each card, the shuffle that last hid it. All know how many of each shuffle a pile has. */
  shuffle: number[];
  shuffles: number;
  /** What each hand has this turn been shown able to pay, by a bid or a restoration. */
  pledged: number[];
  offersMade: number;
  auction: Auction | null;
  trading: Trading | null;
}

export type Frame =
  | { kind: 'deal' }
  | { kind: 'turn' }
  | { kind: 'bidding' }
  | { kind: 'payment'; seat: number; amount: number }
  | { kind: 'delivery' }
  | { kind: 'trading' }
  | { kind: 'nextTurn' };

export interface Types {
  options: Options;
  state: State;
  frame: Frame;
  move: Move;
  event: Event;
  seen: Seen;
}

export const { step, decision, floor, anytime } = rulesKit<Types>();

export function viewerBit(viewer: Viewer): number {
  return 1 << (viewer ?? SPECTATORS);
}

export function knows(state: State, viewer: Viewer, card: Card): boolean {
  return (at(state.known, card) & viewerBit(viewer)) !== 0;
}

export function reveal(state: State, card: Card, viewers: readonly Viewer[]): void {
  for (const viewer of viewers) state.known[card] = at(state.known, card) | viewerBit(viewer);
}

/** The cards of one hand that a viewer knows of. */
export function knownHand(state: State, viewer: Viewer, holder: number): Card[] {
  return at(state.hands, holder).filter((card) => knows(state, viewer, card));
}

export function addToHand(state: State, seat: number, cards: readonly Card[]): void {
  state.hands[seat] = ascending([...at(state.hands, seat), ...cards]);
}

/** Gives a seat cards that nobody else sees. */
export function receiveUnseen(table: Table<Types>, seat: number, cards: readonly Card[]): void {
  addToHand(table.state, seat, cards);
  for (const card of cards) reveal(table.state, card, [seat]);
  if (table.recording) table.whisper([seat], { type: 'received', cards: cards.map(cardId) });
}

export function setup({ seats, options, random }: Setup<Types>): State {
  const first = pickFirstSeat(options, seats, random);
  const general = random.shuffle(ALL_CARDS.filter((card) => !face(card).auction));
  const auction = random.shuffle(ALL_CARDS.filter((card) => face(card).auction));
  const lots = auction.splice(-2);
  const auctionPile = auction.splice(-10);
  const drawPiles = times(seats, () => general.splice(seats === 6 ? -11 : -12));
  const blind = ascending(general.splice(-BLIND_SIZE));
  return {
    round: 0,
    first,
    active: first,
    hands: times(seats, () => []),
    drawPiles,
    restored: times(seats, () => []),
    lots,
    auctionPile,
    unused: auction,
    blind,
    stock: general,
    discards: [],
    known: ALL_CARDS.map((card) => (lots.includes(card) ? EVERYBODY : 0)),
    shuffle: ALL_CARDS.map((card) => (face(card).auction ? 1 : 0)),
    shuffles: 2,
    pledged: times(seats, () => 0),
    offersMade: 0,
    auction: null,
    trading: null,
  };
}

export const deal = step('deal', (table) => {
  const { state } = table;
  for (let seat = 0; seat < table.seats; seat++) {
    receiveUnseen(table, seat, ascending(state.stock.splice(-HAND_SIZE)));
  }
  state.round = 1;
  table.tell({ type: 'roundStarted', round: 1 });
  table.push({ kind: 'turn' });
});

/** A seat's hand and draw pile, which count at their collectible value. */
export function unrestored(state: State, seat: number): Card[] {
  return [...at(state.hands, seat), ...at(state.drawPiles, seat)];
}

export function scores(state: State): number[] {
  return state.restored.map((restored, seat) => finalValue(unrestored(state, seat), restored));
}
