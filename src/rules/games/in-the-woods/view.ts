import { at, DIRECTIONS } from '../../engine/index.js';
import { GRID, TILE_NAMES } from './board.js';
import { pieceId } from './pieces.js';
import type { Seen } from './schemas.js';
import { TURNS_A_SEAT, type State } from './state.js';

export function view(state: State): Seen {
  const { seat, dice, used, moved, headings } = state.turn;
  return {
    round: state.round,
    turnsLeft: TURNS_A_SEAT * state.love.length - state.turns,
    turn: { seat, dice: [...dice], used: [...used], moved: moved.map(pieceId) },
    tiles: state.tiles.map(({ terrain, faceUp, space }, tile) => ({
      tile: at(TILE_NAMES, tile),
      terrain: faceUp ? terrain : null,
      space: space === null ? null : GRID.name(space),
    })),
    pieces: state.spaces.map((space, piece) => {
      const heading = at(headings, piece);
      return {
        piece: pieceId(piece),
        space: GRID.name(space),
        sweets: [...at(state.sweets, piece)],
        heading: heading === null ? null : at(DIRECTIONS, heading),
      };
    }),
    seats: state.friendship.map((counters, owner) => ({
      love: at(state.love, owner),
      friendship: counters.flatMap((count, piece) =>
        count ? [{ camper: pieceId(piece), count }] : [],
      ),
    })),
  };
}
