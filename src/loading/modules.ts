import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolve as resolvePackage } from 'import-meta-resolve';
import { faultInDefinition } from '../rules/definition.js';
import type { Game } from '../rules/engine/contract.js';

/** A game that cannot be used. The message is one line, which names its source and the cause. */
export class BadGame extends Error {
  override readonly name = 'BadGame';

  constructor(source: string, problem: string, cause?: unknown) {
    super(`Cannot load ${source}: ${problem.split('\n')[0]}`, { cause });
  }
}

export interface GameModule {
  /** By which any thread can import it, whatever its working folder. */
  url: string;
  games: Game[];
}

/** A path to a file or a package's folder, or whatever a module in the working folder could import. */
function urlOf(specifier: string): string {
  const path = resolve(specifier);
  const manifest = join(path, 'package.json');
  const isPath = /^[./]/.test(specifier) || /\.[cm]?[jt]s$/.test(specifier);
  if (existsSync(manifest)) return entryOf(manifest);
  if (isPath && existsSync(path)) return pathToFileURL(path).href;
  return resolvePackage(specifier, pathToFileURL(resolve('index.js')).href);
}

/** A package with `exports` can import itself by name. For any other, Node looks up `main`. */
function entryOf(manifest: string): string {
  const require = createRequire(manifest);
  const { name, exports } = require(manifest) as { name?: string; exports?: unknown };
  if (name && exports) return resolvePackage(name, pathToFileURL(manifest).href);
  return pathToFileURL(require.resolve('./')).href;
}

/** Node leaves the place out of a module's syntax error, and the cure out of this one. */
function importProblem(error: unknown): string {
  if (!(error instanceof SyntaxError))
    return error instanceof Error ? error.message : String(error);
  const isTakenForCommonJs = /outside a module|token 'export'/.test(error.message);
  const advice = isTakenForCommonJs
    ? 'Name the file .mjs, or put "type": "module" in its package.json.'
    : 'Run the file with node to see where.';
  return `${error.message}. ${advice}`;
}

/** Checks a game, or a list of them, against the contract. */
export function checkedGames(source: string, given: unknown): Game[] {
  const games = [given].flat() as Game[];
  for (const game of games) {
    const fault = faultInDefinition(game);
    const name = typeof game?.id === 'string' ? game.id : 'its game';
    if (fault) throw new BadGame(source, `${name} breaks the contract: ${fault}`);
  }
  return games;
}

/** Imports a module whose default export is a game or a list of them. */
export async function loadModule(specifier: string): Promise<GameModule> {
  let url: string;
  let exported: unknown;
  try {
    url = urlOf(specifier);
    ({ default: exported } = (await import(url)) as { default?: unknown });
  } catch (error) {
    throw new BadGame(specifier, importProblem(error), error);
  }
  if (exported === undefined) {
    throw new BadGame(
      specifier,
      'it has no default export, which must be a game or a list of them',
    );
  }
  return { url, games: checkedGames(specifier, exported) };
}
