import type { OfType, Table } from '../../engine/index.js';
import { quarterOf, type Mat, type Tower } from './mat.js';
import type { Move } from './schemas.js';
import type { State, Types } from './state.js';

/** One entry in the rulebook's list of actions, or a free move. */
export interface Action<M extends Move> {
  /** The tower that must still stand. */
  tower?: Tower;
  /** Checked and paid before `take`. */
  cost?: { townsfolk: number; deadZombies: number };
  /** Its forms that are open, tower and cost aside. */
  offers(mat: Mat, state: State): M[];
  /** The rule that a move breaks if `offers` leaves it out. */
  rule: string;
  take(table: Table<Types>, mat: Mat, move: M): void;
}

export type ActionFor<Type extends Move['type']> = Action<OfType<Move, Type>>;

export function hasTowerFor({ tower }: Action<Move>, mat: Mat): boolean {
  return tower === undefined || quarterOf(mat, tower).standing;
}

export function canPayFor({ cost }: Action<Move>, mat: Mat): boolean {
  return !cost || (mat.townsfolk >= cost.townsfolk && mat.deadZombies >= cost.deadZombies);
}
