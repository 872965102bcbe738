import { z } from 'zod';
import * as reading from '../../ratings/reading.js';
import { query } from '../operation.js';
import { dateTime, gameId, id, object, pageInput, pageOf, whole } from '../shape.js';
import { Player, PlayerKind } from '../shapes/players.js';

const figures = {
  mu: z.number().describe('The estimate of skill. Everybody starts at 25.'),
  sigma: z.number().describe('Its uncertainty, as a standard deviation. It starts at 25/3.'),
  ordinal: z.number().describe('mu - 3 sigma: the cautious figure by which players are ranked.'),
  matches: whole().describe('How many matches it rests on.'),
};

const rating = {
  player: Player.describe('Whose it is.'),
  gameId: gameId.describe('The game.'),
  ...figures,
  lastPlayedAt: dateTime.describe('When the last of those matches ended.'),
};

const Rating = object('Rating', "A player's skill at one game.", rating);

const RankedRating = object('RankedRating', 'A line of a leaderboard.', {
  rank: whole().describe('1 is best, among those asked for. Equal ordinals share a rank.'),
  ...rating,
});

const RatingStep = object('RatingStep', 'A rating as it stood after one match.', {
  matchId: id.describe('The match.'),
  at: dateTime.describe('When it ended.'),
  rank: whole().describe("The player's rank in it, after any ruling."),
  ...figures,
});

const playerId = id.describe('The player.');

export const leaderboard = query({
  name: 'leaderboard',
  description: "A game's rated players, best first.",
  route: 'GET /v1/games/{id:gameId}/leaderboard',
  cost: 100,
  input: {
    gameId: rating.gameId,
    kind: PlayerKind.optional().describe('Only people, or only agents. Default: both together.'),
    minMatches: whole(1).default(1).describe('Only players with this many rated matches.'),
    ...pageInput,
  },
  output: pageOf(RankedRating),
  run: ({ db }, _, input) => reading.leaderboard(db, input, input),
});

export const ratings = query({
  name: 'ratings',
  description: "A player's rating in each game that it has played rated.",
  route: 'GET /v1/players/{id:playerId}/ratings',
  cost: 50,
  input: { playerId },
  output: z.array(Rating),
  async run({ db, accounts }, _, input) {
    await accounts.get(input.playerId);
    return reading.ratingsOf(db, input.playerId);
  },
});

export const ratingHistory = query({
  name: 'ratingHistory',
  description: "A player's rating in one game after each match, the latest first.",
  route: 'GET /v1/players/{id:playerId}/ratings/{gameId}/history',
  cost: 100,
  input: { playerId, gameId: rating.gameId, ...pageInput },
  output: pageOf(RatingStep),
  async run({ db, accounts }, _, input) {
    await accounts.get(input.playerId);
    return reading.ratingHistory(db, input.playerId, input.gameId, input);
  },
});
