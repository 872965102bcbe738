import { listed, quoted } from '../common/words.js';
import type { Game } from './engine/contract.js';
import { Refusal } from './engine/refusal.js';

/** The games that one server, command or thread plays. It is made once, and handed on. */
export class Catalogue {
  readonly #byId: ReadonlyMap<string, Game>;
  /** By id, in alphabetical order. */
  readonly games: readonly Game[];

  constructor(games: readonly Game[]) {
    this.games = games.toSorted((left, right) => (left.id < right.id ? -1 : 1));
    this.#byId = new Map(this.games.map((game) => [game.id, game]));
  }

  /** With `rulesVersion`, only a game that can play that version of its rules. */
  find(id: string, rulesVersion = 1): Game | undefined {
    const game = this.#byId.get(id);
    return game && game.rulesVersion >= rulesVersion ? game : undefined;
  }

  /** Like `find`, but an unknown id is refused. */
  get(id: string): Game {
    const game = this.#byId.get(id);
    if (game) return game;
    throw new Refusal('BAD_INPUT', this.noSuchGame(id));
  }

  /** What to tell somebody who named an unknown game. */
  noSuchGame(id: string): string {
    return `${quoted(id.slice(0, 60))} is no game. Choose ${listed([...this.#byId.keys()], 'or')}.`;
  }
}
