import { at } from '../../common/lists.js';
import type { MoveForm } from '../../rules/engine/offers.js';
import type { LegalMove } from '../../rules/engine/runtime/perspective.js';
import { summariseMoves } from '../../rules/move-summary.js';
import type { Situation } from './seat.js';

/** A situation's moves, numbered from 1. */
export interface Menu {
  moves: LegalMove[];
  /** With like moves folded into ranges. */
  brief: string[];
  full: string[];
}

function labelOf({ label, optional }: LegalMove): string {
  return optional ? `${label} (optional)` : label;
}

function formLine({ label, move, fields }: MoveForm): string {
  const free = Object.entries(fields).map(([name, schema]) => `${name}: ${JSON.stringify(schema)}`);
  const rest = free.join(', ') || 'its other fields ("all" shows examples)';
  return `  or as JSON: ${label}. Start from ${JSON.stringify(move)} and add ${rest}`;
}

export function menuOf({ legalMoves, moveForms }: Situation): Menu {
  const moves: LegalMove[] = [];
  const brief = summariseMoves(legalMoves).map((summary) => {
    const first = moves.length + 1;
    moves.push(...summary.moves);
    const label = labelOf(at(summary.moves, 0));
    if (summary.moves.length === 1) return `  ${first}. ${label}`;
    return `  ${first}-${moves.length}. ${label}, and the like: ${summary.pattern}`;
  });
  const full = moves.map(
    (legal, index) => `  ${index + 1}. ${labelOf(legal)}  ${JSON.stringify(legal.move)}`,
  );
  return { moves, brief: [...brief, ...moveForms.map(formLine)], full };
}
