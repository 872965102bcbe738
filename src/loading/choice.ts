import { commaList } from '../common/words.js';
import type { Game } from '../rules/engine/contract.js';

/** Which games to host. */
export interface GameChoice {
  /** Module specifiers or paths, or definitions. */
  games: readonly (string | Game)[];
  /** The ids of the built-in games to keep. Null: all of them. */
  builtInGames: readonly string[] | null;
}

/** Reads `GAMES` and `BUILT_IN_GAMES`. */
export function gameChoiceIn(environment: Record<string, string | undefined>): GameChoice {
  const kept = environment.BUILT_IN_GAMES?.trim() || 'all';
  return {
    games: commaList(environment.GAMES ?? '').filter(Boolean),
    builtInGames: kept === 'all' ? null : commaList(kept === 'none' ? '' : kept).filter(Boolean),
  };
}
