import { buildApp as buildWholeApp } from './app.js';
import type { Settings } from './support/settings.js';

export { readSettings, type Settings } from './support/settings.js';

/** One node. Its insides are left out of this type, since they may change in any release. */
export interface App {
  /** Listens on the settings' host and port, and returns the base URL. */
  listen(): Promise<string>;
  /** Answers what is under way, tells subscribers to resume elsewhere, and stops. */
  close(): Promise<void>;
}

/** Opens and migrates the database, and starts all but the listening. */
export async function buildApp(settings: Settings): Promise<App> {
  const app = await buildWholeApp(settings);
  return { listen: () => app.listen(), close: () => app.close() };
}
