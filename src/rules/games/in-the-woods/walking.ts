import { at, must, remove, type OfType, type Table } from '../../engine/index.js';
import { CAMPS, GRID, isPlace, isReversal, isSweet, LINES, wayBetween } from './board.js';
import type { Sweet } from './board.js';
import { meet, sendHome } from './meetings.js';
import { isLeader, mayMove, ownerOf, PIECE_IDS, pieceId, pieceWithId, roleOf } from './pieces.js';
import type { Move } from './schemas.js';
import { decision, MOST_DICE, terrainAt, tileAt, type State, type Types } from './state.js';

type Walk = OfType<Move, 'move' | 'endTurn'>;

const END_TURN: Walk = { type: 'endTurn' };
/** By piece, then by the space that it goes to. */
const MOVES = PIECE_IDS.map((piece) => GRID.names.map((to): Walk => ({ type: 'move', piece, to })));

/** Why a piece may not land on a space, or undefined if it may. */
export function refuseLanding(state: State, piece: number, space: number): string | undefined {
  const tile = tileAt(state, space);
  if (tile.space === space && tile.terrain === 'camp') {
    const own = !isLeader(piece) && at(CAMPS, ownerOf(piece)).home === space;
    return own ? undefined : "Only a camp's own campers enter its home space.";
  }
  const other = state.spaces.indexOf(space);
  if (other < 0) return undefined;
  if (isLeader(other)) return 'Nobody lands on a leader.';
  if (isLeader(piece)) {
    return tile.terrain === 'camp' ? 'A camper on a camp tile is safe from leaders.' : undefined;
  }
  if (!isPlace(terrainAt(state, space))) return 'Campers share only a meeting place or their home.';
  const pair = roleOf(other) !== roleOf(piece) && ownerOf(other) !== ownerOf(piece);
  return pair ? undefined : 'A meeting takes a girl and a boy from different camps.';
}

function addMoves(moves: Walk[], state: State, piece: number): void {
  const { dice, headings } = state.turn;
  const lines = at(LINES, at(state.spaces, piece));
  const movesTo = at(MOVES, piece);
  for (let way = 0; way < lines.length; way++) {
    if (isReversal(headings[piece] ?? null, way)) continue;
    const line = at(lines, way);
    let previous = 0;
    for (const die of dice) {
      if (die === previous) continue;
      previous = die;
      const to = line[die - 1];
      if (to === undefined) break;
      if (!refuseLanding(state, piece, to)) moves.push(at(movesTo, to));
    }
  }
}

/** Two to four dice on at least two pieces; a seat that cannot do that does what it can. */
function choices(state: State, seat: number): Walk[] {
  const { moved, used } = state.turn;
  const onlyMoved = moved.length === 1 ? moved[0] : undefined;
  const moves: Walk[] = [];
  for (let piece = 0; piece < state.spaces.length; piece++) {
    if (piece !== onlyMoved && mayMove(seat, piece)) addMoves(moves, state, piece);
  }
  const owesSecondPiece = moved.length < 2 && moves.length > 0;
  const lastDie = used.length === MOST_DICE - 1;
  if (onlyMoved !== undefined && !(owesSecondPiece && lastDie)) addMoves(moves, state, onlyMoved);
  if (moves.length === 0 || (used.length >= 2 && !owesSecondPiece)) moves.push(END_TURN);
  return moves;
}

function explain(state: State, seat: number, move: Walk): string {
  const twoPieces = 'A turn uses at least two dice, on at least two different pieces.';
  if (move.type === 'endTurn') return twoPieces;
  const piece = pieceWithId(move.piece);
  const from = state.spaces[piece];
  if (from === undefined) return 'That piece is not in this match.';
  if (!mayMove(seat, piece)) return 'You move only your own campers, and any leader.';
  const to = must(GRID.find(move.to));
  const way = wayBetween(from, to);
  if (way === null) return 'A die moves a piece in a straight line, along its row or column.';
  const distance = GRID.distance(from, to);
  if (!state.turn.dice.includes(distance))
    return `That takes a ${distance}, and you have none left.`;
  if (isReversal(state.turn.headings[piece] ?? null, way)) {
    return 'A further die on a piece goes straight on or turns 90 degrees, never back.';
  }
  return refuseLanding(state, piece, to) ?? twoPieces;
}

/** Each sweet has one counter for all the girls and one for all the boys. */
export function isInSupply({ sweets }: State, sweet: Sweet, camper: number): boolean {
  return !sweets.some((held, piece) => held.includes(sweet) && roleOf(piece) === roleOf(camper));
}

function land(table: Table<Types>, piece: number, space: number): void {
  const { state } = table;
  const other = state.spaces.indexOf(space);
  const terrain = terrainAt(state, space);
  state.spaces[piece] = space;
  if (isLeader(piece)) {
    if (other < 0) return;
    table.tell({ type: 'caught', piece: pieceId(other), lost: at(state.sweets, other) });
    state.sweets[other] = [];
    sendHome(state, other);
  } else if (isSweet(terrain) && isInSupply(state, terrain, piece)) {
    at(state.sweets, piece).push(terrain);
    table.tell({ type: 'sweetTaken', piece: pieceId(piece), sweet: terrain });
  } else if (other >= 0 && isPlace(terrain)) {
    table.tell({ type: 'met', piece: pieceId(piece), other: pieceId(other), terrain });
    meet(table, piece, other);
  }
}

export const walk = decision('walk', ['move', 'endTurn'], {
  seat: ({ turn }) => (turn.used.length < MOST_DICE ? turn.seat : null),
  prompt: ({ turn }) =>
    turn.moved.length < 2
      ? 'Move one of your campers, or any leader, with a die. Two pieces must move.'
      : 'Use another die, or end your turn.',
  choices,
  explain,
  apply(table, seat, move) {
    if (move.type === 'endTurn') {
      table.tell({ type: 'turnEnded', seat });
      return;
    }
    const { turn, spaces } = table.state;
    const piece = pieceWithId(move.piece);
    const from = at(spaces, piece);
    const to = must(GRID.find(move.to));
    const die = GRID.distance(from, to);
    remove(turn.dice, die);
    turn.used.push(die);
    turn.headings[piece] = wayBetween(from, to);
    if (!turn.moved.includes(piece)) turn.moved.push(piece);
    table.tell({ type: 'moved', seat, piece: move.piece, die, to: move.to });
    table.push({ kind: 'walk' });
    land(table, piece, to);
  },
});
