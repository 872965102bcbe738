import { listed, quoted } from '../common/words.js';
import { builtIn } from '../rules/built-in.js';
import { Catalogue } from '../rules/catalogue.js';
import type { Game } from '../rules/engine/contract.js';
import type { GameChoice } from './choice.js';
import { BadGame, checkedGames, loadModule } from './modules.js';

/** Plain data, by which another thread gets the same game. A built-in one has no `url`. */
export interface GameAddress {
  id: string;
  url?: string;
}

/** A catalogue that also knows where each of its games came from. */
export class HostedGames extends Catalogue {
  readonly #urls: ReadonlyMap<string, string>;

  constructor(games = builtIn.games, urls: ReadonlyMap<string, string> = new Map()) {
    super(games);
    this.#urls = urls;
  }

  /** Null for a game that was given as a definition, which no other thread can import. */
  addressOf(game: Game): GameAddress | null {
    const { id } = game;
    const url = this.#urls.get(id);
    if (url !== undefined) return { id, url };
    return builtIn.find(id) === game ? { id } : null;
  }
}

function keptBuiltIns(ids: readonly string[] | null): Game[] {
  const unknown = ids?.find((id) => !builtIn.find(id));
  if (unknown === undefined) return builtIn.games.filter(({ id }) => ids?.includes(id) ?? true);
  const known = builtIn.games.map(({ id }) => id);
  const advice = `Give all, none, or some of ${listed(known)}.`;
  throw new BadGame('BUILT_IN_GAMES', `${quoted(unknown)} is not built in. ${advice}`);
}

/** Imports and checks the chosen games. Throws `BadGame`. */
export async function loadGames({ games: given, builtInGames }: GameChoice): Promise<HostedGames> {
  const games = keptBuiltIns(builtInGames);
  const sources = new Map(games.map(({ id }) => [id, 'a built-in game']));
  const urls = new Map<string, string>();
  for (const [index, each] of given.entries()) {
    const source = typeof each === 'string' ? each : `games[${index}]`;
    const loaded =
      typeof each === 'string' ? await loadModule(each) : { games: checkedGames(source, each) };
    for (const game of loaded.games) {
      const owner = sources.get(game.id);
      if (owner) throw new BadGame(source, `the id ${game.id} is taken by ${owner}`);
      sources.set(game.id, source);
      if ('url' in loaded) urls.set(game.id, loaded.url);
      games.push(game);
    }
  }
  return new HostedGames(games, urls);
}

/** In a worker thread: the game that the main thread has checked already. */
export async function gameAt({ id, url }: GameAddress): Promise<Game> {
  if (url === undefined) return builtIn.get(id);
  const { default: exported } = (await import(url)) as { default: Game | Game[] };
  return new Catalogue([exported].flat()).get(id);
}
