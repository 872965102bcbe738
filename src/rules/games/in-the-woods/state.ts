import { at, pickFirstSeat, rulesKit, times, type Setup } from '../../engine/index.js';
import { TILE_OF, type Sweet, type Terrain } from './board.js';
import type { Event, Move, Options, Seen } from './schemas.js';

export const DICE = 6;
export const MOST_DICE = 4;
export const FRIENDSHIP_TO_WIN = 3;
export const LOVE_TO_WIN = 3;
export const TURNS_A_SEAT = 150;

export interface Tile {
  terrain: Terrain;
  faceUp: boolean;
  /** Its special space. Null for a plain tile, and until it is turned up and rotated. */
  space: number | null;
}

export interface Turn {
  seat: number;
  dice: number[];
  used: number[];
  moved: number[];
  /** By piece: its last direction in this turn. */
  headings: (number | null)[];
}

export interface State {
  round: number;
  /** How many turns have begun. */
  turns: number;
  firstSeat: number;
  turn: Turn;
  tiles: Tile[];
  /** By piece. */
  spaces: number[];
  sweets: Sweet[][];
  /** By seat, then by the piece that the counters show. */
  friendship: number[][];
  love: number[];
}

export type Frame =
  | { kind: 'round' }
  | { kind: 'turn' }
  | { kind: 'turnUp' }
  | { kind: 'rotate'; tile: number }
  | { kind: 'walk' }
  | { kind: 'gift'; camper: number; friend: number }
  | { kind: 'part'; campers: number[] };

export interface Types {
  options: Options;
  state: State;
  frame: Frame;
  move: Move;
  event: Event;
  seen: Seen;
}

export const { step, decision } = rulesKit<Types>();

/** The first round lays out the tiles and pieces. */
export function setup({ seats, options, random }: Setup<Types>): State {
  const firstSeat = pickFirstSeat(options, seats, random);
  return {
    round: 0,
    turns: 0,
    firstSeat,
    turn: { seat: firstSeat, dice: [], used: [], moved: [], headings: [] },
    tiles: [],
    spaces: [],
    sweets: [],
    friendship: times(seats, () => times(seats * 3, () => 0)),
    love: times(seats, () => 0),
  };
}

export function tileAt({ tiles }: State, space: number): Tile {
  return at(tiles, TILE_OF[space] ?? -1);
}

/** What a space counts as. All but a tile's special space is plain. */
export function terrainAt(state: State, space: number): Terrain {
  const tile = tileAt(state, space);
  return tile.space === space ? tile.terrain : 'plain';
}

export function scores({ love }: State): number[] {
  return [...love];
}
