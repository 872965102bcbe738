import { pickFirstSeat, rulesKit, times, type Setup } from '../../engine/index.js';
import { DECK_SIZE, type Card } from './cards.js';
import { herd, points, POINTS, SPACES, type Pasture } from './pasture.js';
import type { DirtyColour, Event, Move, Options, Seen } from './schemas.js';

export const ROUNDS = 10;
export const FACILITY_PLACES = 12;

/** Cards that only their owner has seen. */
export interface Hand {
  seat: number;
  cards: Card[];
  /** The card that it dropped out against: all know that none of these cards beats it. */
  lostTo: Card | null;
}

export interface State {
  round: number;
  leader: number;
  deck: Card[];
  hands: Hand[];
  inTrick: boolean[];
  trick: { seat: number; card: Card }[];
  /** The discards since the last shuffle: cards that were played, and hands thrown in. */
  played: Card[];
  thrownIn: Hand[];
  pastures: Pasture[];
  facility: { seat: number; goat: DirtyColour | null }[];
}

export type Frame =
  | { kind: 'round' }
  | { kind: 'deal' }
  | { kind: 'trick'; seat: number }
  | { kind: 'scrub'; seat: number }
  | { kind: 'gather' }
  | { kind: 'arrange' }
  | { kind: 'irradiate' }
  | { kind: 'cleanUp' };

export interface Types {
  options: Options;
  state: State;
  frame: Frame;
  move: Move;
  event: Event;
  seen: Seen;
}

export const { step, decision, sealed } = rulesKit<Types>();

export function setup({ seats, options, random }: Setup<Types>): State {
  return {
    round: 0,
    leader: pickFirstSeat(options, seats, random),
    deck: random.shuffle(times(DECK_SIZE, (card) => card)),
    hands: times(seats, (seat) => ({ seat, cards: [], lostTo: null })),
    inTrick: times(seats, () => false),
    trick: [],
    played: [],
    thrownIn: [],
    pastures: times(seats, () => times(SPACES, () => ({ brown: 0, yellow: 2, green: 0 }))),
    facility: [],
  };
}

/** A goat in the facility counts as the brown goat that it will be. */
export function scores({ pastures, facility }: State): number[] {
  const totals = pastures.map((pasture) => points(herd(pasture)));
  for (const { seat, goat } of facility) {
    if (goat) totals[seat] = (totals[seat] ?? 0) + POINTS.brown;
  }
  return totals;
}
