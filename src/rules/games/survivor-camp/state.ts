import { at, pickFirstSeat, rulesKit, span, times, type Setup } from '../../engine/index.js';
import { foundCamp, score, type Camp } from './camp.js';
import { EVENTS_A_STAGE, ROUNDS_A_STAGE } from './events.js';
import type { Cause, Event, Move, Options, Seen } from './schemas.js';
import { LEADER_COUNT, SURVIVORS } from './survivors.js';

export const ROUNDS = 12;
export const ROW_SIZE = 5;

/** Every deck has its top card last. */
export interface State {
  round: number;
  firstSeat: number;
  camps: Camp[];
  deck: number[];
  /** The bottom of the deck, which all have seen: those turned away this round, earliest first. */
  turnedAway: number[];
  row: number[];
  /** A deck for each stage. */
  majorDecks: number[][];
  /** This round's, once it is turned up. */
  majorEvent: number | null;
  /** The seats that have seen the top major event. */
  warned: number[];
  eventDeck: number[];
  drawn: { seat: number; card: number } | null;
}

export interface ActFrame {
  kind: 'act';
  seat: number;
  /** The actions taken so far: a stat's name for a raise, and otherwise the type of move. */
  taken: string[];
}

export type Frame =
  | { kind: 'found' }
  | { kind: 'round' }
  | ActFrame
  | { kind: 'arrivals' }
  | { kind: 'pick'; seat: number }
  | { kind: 'gate'; seat: number; card: number }
  | { kind: 'majorEvent' }
  | { kind: 'test'; seat: number }
  | { kind: 'drawEvent'; seat: number }
  | { kind: 'playEvent'; seat: number }
  | { kind: 'feed'; seat: number }
  | { kind: 'cleanUp'; seat: number }
  | { kind: 'death'; seat: number; cause: Cause; count: number }
  | { kind: 'endRound' };

export interface Types {
  options: Options;
  state: State;
  frame: Frame;
  move: Move;
  event: Event;
  seen: Seen;
}

export const { step, decision } = rulesKit<Types>();

export function setup({ seats, options, random }: Setup<Types>): State {
  const stageDeck = (stage: number): number[] =>
    random.shuffle(times(EVENTS_A_STAGE, (card) => stage * EVENTS_A_STAGE + card));
  return {
    round: 0,
    firstSeat: pickFirstSeat(options, seats, random),
    camps: random
      .shuffle(span(0, LEADER_COUNT - 1))
      .slice(0, seats)
      .map(foundCamp),
    deck: span(LEADER_COUNT, SURVIVORS.length - 1),
    turnedAway: [],
    row: [],
    majorDecks: times(ROUNDS / ROUNDS_A_STAGE, stageDeck),
    majorEvent: null,
    warned: [],
    eventDeck: [],
    drawn: null,
  };
}

export function majorDeck({ majorDecks, round }: State): number[] {
  return at(majorDecks, Math.floor((round - 1) / ROUNDS_A_STAGE));
}

export function scores({ camps }: State): number[] {
  return camps.map(score);
}
