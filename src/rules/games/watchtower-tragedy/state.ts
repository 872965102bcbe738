import { at, otherSeats, pickFirstSeat, rankSeats, rulesKit, times } from '../../engine/index.js';
import type { Outcome, Setup } from '../../engine/index.js';
import { newMat, standingQuarters, type Mat, type Tower } from './mat.js';
import type { Event, Move, Options, Seen, Vehicle } from './schemas.js';

export const ROUND_LIMIT = 100;
export const SAVED_TO_WIN = 6;
export const ACTIONS_PER_TURN = 2;
const TOWER_LIMIT = { short: 2, long: 3 };
const VEHICLES: Record<Vehicle, number> = { jeep: 4, train: 5 };

export interface State {
  round: number;
  firstSeat: number;
  active: number;
  actionsLeft: number;
  hordeMoved: boolean;
  towerLimit: number;
  /** In the order of falling. */
  eliminated: number[];
  mats: Mat[];
}

export type Frame =
  | { kind: 'turn' }
  | { kind: 'placement'; left: number }
  | { kind: 'preparation' }
  | { kind: 'damage'; tower: Tower; cause: 'natural' | 'modified' }
  | { kind: 'loss'; tower: Tower; cause: 'natural' | 'modified' }
  /** With no `spot`, any zombie on the mat may be chosen. */
  | { kind: 'quarry'; seat: number; spot: { tower: Tower; space: number } | null }
  | { kind: 'aftermath'; hadWarlordTower: boolean }
  | { kind: 'scatter'; tower: Tower }
  | { kind: 'relocation'; tower: Tower }
  | { kind: 'revenge'; mat: number }
  | { kind: 'owedAction'; seat: number; tower: Exclude<Tower, 'warlord'> }
  | { kind: 'volley' }
  | { kind: 'shot'; seat: number; tower: Tower }
  | { kind: 'actions' }
  | { kind: 'training' }
  | { kind: 'nextTurn' };

export interface Types {
  options: Options;
  state: State;
  frame: Frame;
  move: Move;
  event: Event;
  seen: Seen;
}

export const { step, decision } = rulesKit<Types>();

export const PASS = { type: 'pass' } as const;

export function setup({ seats, options, random }: Setup<Types>): State {
  const firstSeat = pickFirstSeat(options, seats, random);
  return {
    round: 1,
    firstSeat,
    active: firstSeat,
    actionsLeft: ACTIONS_PER_TURN,
    hordeMoved: false,
    towerLimit: TOWER_LIMIT[options.length],
    eliminated: [],
    mats: times(seats, (seat) => newMat(seat, seats)),
  };
}

export function activeMat(state: State): Mat {
  return at(state.mats, state.active);
}

export function isIn(state: State, seat: number): boolean {
  return !state.eliminated.includes(seat);
}

export function survivors(state: State): Mat[] {
  return state.mats.filter(({ seat }) => isIn(state, seat));
}

/** The mats of the other seats that are still in, clockwise. */
export function rivals(state: State, seat: number): Mat[] {
  return otherSeats(state.mats.length, seat)
    .filter((other) => isIn(state, other))
    .map((other) => at(state.mats, other));
}

export function inStock(state: State, vehicle: Vehicle): number {
  return VEHICLES[vehicle] - state.mats.filter((mat) => mat[vehicle]).length;
}

export function scores(state: State): number[] {
  return state.mats.map((mat) => mat.saved);
}

/** Survivors by townsfolk saved (and at the limit by towers), then the fallen, the latest first. */
export function outcome(state: State, reason: 'rescue' | 'survival' | 'limit'): Outcome {
  const order = (seat: number): number[] => {
    const mat = at(state.mats, seat);
    if (!isIn(state, seat)) return [0, state.eliminated.indexOf(seat), 0];
    return [1, mat.saved, reason === 'limit' ? standingQuarters(mat).length : 0];
  };
  return rankSeats(reason, scores(state), { order });
}
