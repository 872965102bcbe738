import { z } from 'zod';
import { requireGame } from '../../matches/lobby/seating.js';
import { builtIn } from '../../rules/built-in.js';
import { query } from '../operation.js';
import { gameId } from '../shape.js';
import { describeGame, Game } from '../shapes/games.js';

export const games = query({
  name: 'games',
  description: 'Every game that this server hosts.',
  route: 'GET /v1/games',
  cost: 500,
  input: {},
  output: z.array(Game),
  run: () => builtIn.games.map(describeGame),
});

export const game = query({
  name: 'game',
  description: 'One game, with its rules and schemas.',
  route: 'GET /v1/games/{id}',
  input: { id: gameId.describe('The game, like atomic-goats.') },
  output: Game.nullable(),
  run: (_services, _caller, { id }) => describeGame(requireGame(id, 'NOT_FOUND')),
});
