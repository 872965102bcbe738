import { z } from 'zod';
import { query } from '../operation.js';
import { gameId, whole } from '../shape.js';
import { describeGame, describeVersion, Game, gameInPath } from '../shapes/games.js';

export const games = query({
  name: 'games',
  description: 'Every game that this server hosts.',
  route: 'GET /v1/games',
  cost: 500,
  input: {},
  output: z.array(Game),
  run: ({ catalogue }) => catalogue.games.map(describeGame),
});

export const game = query({
  name: 'game',
  description: 'One game, with its rules and schemas.',
  route: 'GET /v1/games/{id}',
  input: {
    id: gameId.describe('The game, like atomic-goats.'),
    rulesVersion: whole(1)
      .optional()
      .describe("A match's version of the rules. Default: the latest."),
  },
  output: Game.nullable(),
  run: ({ catalogue }, _, { id, rulesVersion }) =>
    describeVersion(gameInPath(catalogue, id), rulesVersion),
});
