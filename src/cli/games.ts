import { gameChoiceIn } from '../loading/choice.js';
import type { HostedGames } from '../loading/hosted-games.js';

/** The games that `GAMES` and `BUILT_IN_GAMES` name. */
export async function gamesOfEnvironment(): Promise<HostedGames> {
  const { loadGames } = await import('../loading/hosted-games.js');
  return loadGames(gameChoiceIn(process.env));
}
