import type { MoveForm } from '../../rules/engine/offers.js';
import type { LegalMove } from '../../rules/engine/runtime/perspective.js';

/** A moment at which the person has something to decide, or the end. */
export interface Situation {
  /** What has happened since the last situation, a line for each entry. */
  happened: string[];
  /** The seat's view, as text. */
  text: string;
  legalMoves: LegalMove[];
  moveForms: MoveForm[];
  /** Others can move now, so the person may let them. */
  mayWait: boolean;
  /** Until a timer or a clock runs out, if one runs. */
  secondsLeft: number | null;
  /** The match has ended, or the person has left it. */
  over: boolean;
}

/** One seat at a match, wherever the match is held. What is not allowed throws a `Refusal`. */
export interface Seat {
  rules(): Promise<string>;
  /**
   * Lets the others move until the person has a choice. With `untilWaitedFor`, optional moves do
   * not count as one.
   */
  next(untilWaitedFor: boolean): Promise<Situation>;
  move(move: unknown): Promise<void>;
  resign(): Promise<void>;
}
