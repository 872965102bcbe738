import { at, seatName, times } from '../../engine/index.js';

/** Pieces are numbered seat by seat, in this order. */
export const ROLES = ['girl', 'boy', 'leader'] as const;
export type Role = (typeof ROLES)[number];

export function ownerOf(piece: number): number {
  return Math.floor(piece / ROLES.length);
}

export function roleOf(piece: number): Role {
  return at(ROLES, piece % ROLES.length);
}

export function isLeader(piece: number): boolean {
  return piece % ROLES.length === 2;
}

export const PIECE_IDS = times(4 * ROLES.length, (piece) => `${roleOf(piece)}-${ownerOf(piece)}`);

export function pieceId(piece: number): string {
  return at(PIECE_IDS, piece);
}

export function pieceWithId(id: string): number {
  return PIECE_IDS.indexOf(id);
}

export function pieceName(id: string): string {
  const piece = pieceWithId(id);
  return `${seatName(ownerOf(piece))}'s ${roleOf(piece)}`;
}

export function mayMove(seat: number, piece: number): boolean {
  return isLeader(piece) || ownerOf(piece) === seat;
}
