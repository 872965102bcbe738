import { builtIn } from './built-in.js';
import type { Game } from './engine/contract.js';
import type { Sketch } from './engine/scene.js';

/**
 * What a move that is still being filled in would do, to draw over the scene of the view whose
 * `state` is given. Null if the move is unfinished, or its game draws nothing for it.
 */
export function sketchMove(given: string | Game, state: object, move: unknown): Sketch | null {
  const game = typeof given === 'string' ? builtIn.find(given) : given;
  const parsed = game?.schemas.move.safeParse(move);
  if (!game || !parsed?.success) return null;
  return game.moves[parsed.data.type]?.sketch?.(parsed.data, state) ?? null;
}
