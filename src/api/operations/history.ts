import { z } from 'zod';
import { searchMatches } from '../../history/search.js';
import { query } from '../operation.js';
import { gameId, id, object, pageInput, pageOf } from '../shape.js';
import { Match, showMatch, Status } from '../shapes/matches.js';

const MatchFilter = object('MatchFilter', 'Which matches to give. All that is set must hold.', {
  game: gameId.optional().describe('Of this game.'),
  status: Status.optional().describe('With this status.'),
  player: id.optional().describe('In which this player has a seat.'),
  invited: id.optional().describe('That wait for this player to accept an invitation.'),
  joinable: z.boolean().optional().describe('True: with a seat that anybody may take.'),
});

export const matches = query({
  name: 'matches',
  description: 'Searches matches, newest first: the public ones, and private ones of your own.',
  route: 'GET /v1/matches',
  cost: 200,
  input: { filter: MatchFilter.optional().describe('Default: all of them.'), ...pageInput },
  output: pageOf(Match),
  async run({ db }, caller, { filter = {}, ...request }) {
    const page = await searchMatches(db, caller, filter, request);
    return { ...page, items: page.items.map(showMatch) };
  },
});
