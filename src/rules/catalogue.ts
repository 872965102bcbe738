import { z } from 'zod';
import type { Game } from './engine/contract.js';
import { Refusal } from './engine/refusal.js';
import { listed, quoted } from '../common/words.js';
import * as definitions from './games/index.js';
import { rulesPages } from './games/pages.generated.js';

type Definitions = typeof definitions;

/** The types of each game, by its id. */
export type Games = {
  [Name in keyof Definitions as Definitions[Name]['id']]: NonNullable<Definitions[Name]['types']>;
};
export type GameId = keyof Games;

/** Every game, by id in alphabetical order, with its own types erased. */
export const catalogue: readonly Game[] = (Object.values(definitions) as unknown as Game[]).sort(
  (left, right) => (left.id < right.id ? -1 : 1),
);

const byId = new Map(catalogue.map((game) => [game.id, game]));

export function findGame(id: string): Game | undefined {
  return byId.get(id);
}

/** What to tell somebody who named an unknown game. */
export function noSuchGame(id: string): string {
  return `${quoted(id.slice(0, 60))} is no game. Choose ${listed([...byId.keys()], 'or')}.`;
}

/** Like `findGame`, but an unknown id is refused. */
export function gameWithId(id: string): Game {
  const game = byId.get(id);
  if (game) return game;
  throw new Refusal('BAD_INPUT', noSuchGame(id));
}

/** The page, in Markdown, that a person or a language model can play from. */
export function rulesPage(game: Game): string {
  return rulesPages[game.id] ?? '';
}

/** A game's published JSON Schemas (draft 2020-12). */
export function publishedSchemas({ schemas }: Game) {
  return {
    optionsSchema: z.toJSONSchema(schemas.options, { io: 'input' }),
    moveSchema: z.toJSONSchema(schemas.move, { io: 'input' }),
    eventSchema: z.toJSONSchema(schemas.event),
    stateSchema: z.toJSONSchema(schemas.seen),
  };
}
