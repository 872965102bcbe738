import { buildApp as buildWholeApp } from './app.js';
import type { Game } from './rules/engine/contract.js';
import type { Settings } from './support/settings.js';

export { readSettings, type Settings } from './support/settings.js';

/** One node. Its insides are left out of this type, since they may change in any release. */
export interface App {
  /** Listens on the settings' host and port, and returns the base URL. */
  listen(): Promise<string>;
  /** Answers what is under way, tells subscribers to resume elsewhere, and stops. */
  close(): Promise<void>;
}

export interface AppOptions {
  /**
   * Games to host beside those of the settings: module specifiers, paths or definitions. Bots think
   * in worker threads only for those that a thread can import, and for a definition on the main one.
   */
  games?: readonly (string | AnyGame)[];
}

/** A game of any types, as `defineGame` gives it. */
type AnyGame = Pick<Game, 'id' | 'title' | 'seatCounts' | 'rulesVersion'>;

/** Opens and migrates the database, and starts all but the listening. */
export async function buildApp(settings: Settings, { games = [] }: AppOptions = {}): Promise<App> {
  const all = [...settings.games, ...(games as readonly (string | Game)[])];
  const app = await buildWholeApp({ ...settings, games: all });
  return { listen: () => app.listen(), close: () => app.close() };
}
