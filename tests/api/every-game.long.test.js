import { FastRandom } from '#src/rules/engine/random.js';
import { catalogue, verifyRecord } from '#src/rules/index.js';
import { startServer } from '../support/server.js';
import t from '../support/tap.js';

const UPDATES = `subscription ($id: ID!) { matchUpdates(matchId: $id, seat: 0) {
  entries { text } view { seq toMove text legalMoves { move optional } } } }`;
const MOVE = 'mutation ($input: MoveInput!) { makeMove(input: $input) { seq } }';

const server = await startServer(t, { BOT_WORKERS: '2' });
const ada = await server.register('Ada');
const client = ada.socket({ lazy: false });

/** Plays Seat 0 at random over a socket, against bots, and returns the match's record. */
async function playAgainstBots(game, count) {
  const seats = Array.from({ length: count }, (_, seat) =>
    seat ? { kind: 'BOT', bot: 'greedy' } : { kind: 'ME' },
  );
  const { id } = await ada.post('/v1/matches', { game, seats, seed: 'through the API' });
  const random = new FastRandom(game);
  let movedAt = 0;
  for await (const { data, errors } of client.iterate({ query: UPDATES, variables: { id } })) {
    if (errors) throw new Error(errors[0].message);
    const { seq, toMove, legalMoves } = data.matchUpdates.view;
    if (!toMove.includes(0) || seq < movedAt) continue;
    const { move } = random.pick(legalMoves.filter(({ optional }) => !optional));
    const input = { matchId: id, seat: 0, move, seenSeq: seq };
    const { value } = await client.iterate({ query: MOVE, variables: { input } }).next();
    movedAt = value.data?.makeMove.seq ?? movedAt;
    // A bot may get in first, with a card or a bid. Anything else is a fault.
    if (value.errors && (await ada.view(id, 0)).seq === seq)
      throw new Error(value.errors[0].message);
  }
  return server.get(`/v1/matches/${id}/record`);
}

await t.test('every game plays to its end at its smallest and largest table', async (t) => {
  const tables = catalogue.flatMap(({ id, seatCounts }) =>
    [...new Set([Math.min(...seatCounts), Math.max(...seatCounts)])].map((count) => [id, count]),
  );
  const records = await Promise.all(tables.map((table) => playAgainstBots(...table)));
  for (const record of records) {
    const name = `${record.game} at ${record.seats.length}`;
    t.strictSame([record.status, verifyRecord(record).ok], ['FINISHED', true], name);
  }
});
