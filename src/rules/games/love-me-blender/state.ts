import { pickFirstSeat, rulesKit, times, type OfType, type Setup } from '../../engine/index.js';
import { POTIONS, sideOf, type Potion } from './board.js';
import { marbles, MARBLES_PER_COLOUR as EACH, type Marbles } from './marbles.js';
import type { Event, Move, Options, Seen } from './schemas.js';

export const ROUNDS = 3;
export const STOREHOUSES = 4;
export const DRAW_SIZE = 5;
export const BLACK_LIMIT = 6;

/** The bag has no order: each marble is drawn when it is needed, so the state holds no secret. */
export interface State {
  round: number;
  turn: number;
  pat: number;
  /** In the order of `POTIONS`. */
  covered: boolean[];
  bag: Marbles;
  blackBowl: number;
  storehouses: Marbles[];
  stocks: Marbles[];
  blender: Marbles;
  good: Marbles;
  loose: Marbles;
  banked: number[];
}

export type Frame =
  | { kind: 'round' }
  | { kind: 'turn' }
  | { kind: 'load' }
  | { kind: 'divide' }
  | { kind: 'match' }
  | { kind: 'brew' }
  | { kind: 'draw' }
  | { kind: 'pass' }
  | { kind: 'score'; cause: OfType<Event, 'roundScored'>['cause'] };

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
  return {
    round: 0,
    turn: pickFirstSeat(options, seats, random),
    pat: 0,
    covered: POTIONS.map(() => false),
    bag: marbles(EACH, EACH, EACH, EACH),
    blackBowl: 0,
    storehouses: times(STOREHOUSES, () => marbles()),
    stocks: times(seats, () => marbles()),
    blender: marbles(),
    good: marbles(),
    loose: marbles(),
    banked: times(seats, () => 0),
  };
}

export function openPotions({ covered }: State): Potion[] {
  return POTIONS.filter((_, index) => !covered[index]);
}

/** The points banked, and those that Pat would give if the round ended now. */
export function scores({ banked, pat, round }: State): number[] {
  return banked.map((points, seat) => points + (sideOf(pat) === seat ? Math.abs(pat) * round : 0));
}
