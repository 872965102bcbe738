import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { rankSeats } from '#src/rules/engine/outcome.js';
import { seeEntry } from '#src/rules/log/entry.js';
import { Referee } from '#src/rules/log/referee.js';
import { asking, decision, oneChoice, toyGame } from '../../support/toy-game.js';
import t from '../../support/tap.js';

const GO = { kind: 'MOVE', seat: 0, move: { type: 'go' } };
const resign = (seat) => ({ kind: 'RESIGN', seat });
const going = (apply, rest) => oneChoice(['go'], () => [GO.move], apply, rest);
const endingIn = (scores, ranking, rest) =>
  going((table) => table.finish(rankSeats('done', scores, ranking)), rest);

function play(
  game,
  actions,
  { seats = 2, rulesVersion = 1, entropy = null, seed = 'seed', sign } = {},
) {
  const seat = { player: null, bot: null, entropy };
  const header = {
    id: 'match',
    game: game.id,
    rulesVersion,
    options: {},
    seats: Array(seats).fill(seat),
  };
  const referee = new Referee(game, header, seed, sign);
  const rulings = [referee.start(0)];
  for (const action of actions) rulings.push(referee.act(rulings.at(-1).progress, action, 1000));
  return { referee, rulings, ...rulings.at(-1) };
}

/** Each seat's rank, with a star for a win. */
function placings(game, seats, ...actions) {
  const { outcome } = play(game, actions, { seats }).progress;
  return outcome?.results.map(({ rank, won }) => `${rank}${won ? '*' : ''}`).join(' ');
}

t.test('tied seats share a rank, and the next is skipped', async (t) => {
  t.equal(placings(endingIn([5, 9, 9, 1]), 4, GO), '3 1* 1* 4');
  t.equal(placings(endingIn([5, 5], { order: (seat) => [5, seat] }), 2, GO), '2 1*');
  t.equal(placings(endingIn([5, 4], { winners: [] }), 2, GO), '1 2');
});

t.test('seats that forfeit come last, the earliest lowest', async (t) => {
  const game = endingIn([1, 9, 5, 3]);
  t.equal(placings(game, 4, resign(1), resign(2)), undefined, 'two seats play on');
  t.equal(placings(game, 4, resign(1), resign(2), GO), '2 4 3 1*', 'the best of the rest wins');
  t.equal(placings(game, 4, resign(3), resign(0), resign(1)), '3 2 1* 4');
  t.throws(() => play(game, [resign(1), resign(1)], { seats: 4 }), { code: 'MATCH_NOT_ACTIVE' });
});

t.test('a timeout forfeits, unless a move is made for the seat', async (t) => {
  const game = endingIn([9, 1]);
  t.match(play(game, [{ kind: 'TIMEOUT', seat: 0 }]).progress.outcome, {
    reason: 'timeout',
    results: [
      { won: false, forfeit: 'TIMEOUT' },
      { won: true, forfeit: null },
    ],
  });
  t.equal(placings(game, 2, { ...GO, kind: 'TIMEOUT' }), '1* 2');
  t.throws(() => play(game, [{ kind: 'TIMEOUT', seat: 1 }]), { code: 'NOT_YOUR_TURN' });
});

t.test('a team plays on while one partner is left', async (t) => {
  const game = endingIn([7, 2, 7, 2], {}, { teams: () => [0, 1, 0, 1] });
  t.equal(placings(game, 4, resign(2), resign(1)), undefined);
  t.equal(placings(game, 4, resign(2), GO), '1* 2 4 2');
  t.equal(placings(game, 4, resign(2), resign(0)), '3 1* 4 1*');
});

t.test('leaving a co-operative or solo game hands nobody a win', async (t) => {
  const together = (winners) => endingIn([3, 3], { winners }, { cooperative: true });
  t.equal(placings(together([]), 2, resign(1)), undefined);
  t.equal(placings(together([]), 2, resign(1), GO), '1 2');
  t.equal(placings(together([0, 1]), 2, resign(1), GO), '1* 2');
  t.equal(placings(together([0, 1]), 2, resign(1), resign(0)), '1 2');
  t.equal(placings(endingIn([3]), 1, resign(0)), '1');
});

t.test('an abort ends a match with no outcome', async (t) => {
  const abort = { kind: 'ABORT', reason: 'idle' };
  t.match(play(going(), [abort]).progress, { status: 'ABORTED', outcome: null });
  t.throws(() => play(going(), [abort, GO]), { code: 'MATCH_NOT_ACTIVE' });
});

t.test('a timer may run out only where the open decision has one', async (t) => {
  const timer = { seconds: () => 45, expire: ({ state }) => (state.scores[1] = 1) };
  const turn = decision('turn', ['go'], { ...asking('go'), seat: () => 0, apply() {}, timer });
  const game = toyGame({ rules: { turn } });
  const { referee, progress } = play(game, []);
  t.equal(referee.timerSeconds(progress), 45);
  t.equal(placings(game, 2, { kind: 'TIMER' }), '2 1*');
  t.throws(() => play(going(), [{ kind: 'TIMER' }]), /No timer runs/);
});

t.test('acting leaves the earlier standing as it was', async (t) => {
  const game = going(({ state }) => state.log.push('gone'));
  t.strictSame(play(game, [GO]).rulings[0].progress, play(game, []).progress);
});

t.test('a secret move is read by its audience alone', async (t) => {
  const game = going(undefined, { audiences: { go: () => [2] } });
  const { entry } = play(game, [GO], { seats: 3 });
  const read = [0, 1, 2, null].map((viewer) => seeEntry(game, entry, viewer).move);
  t.strictSame(read, [GO.move, null, GO.move, null]);
});

t.test("chance follows from the seed and the seats' entropy", async (t) => {
  const game = going(({ state, random }) => state.log.push(random.word()));
  const drawn = (table) => play(game, [GO], table).progress.position.state.log[0];
  t.equal(new Set([{}, {}, { seed: 'other' }, { entropy: 'mine' }].map(drawn)).size, 3);
  const sign = (key) => (text) => createHmac('sha256', key).update(text).digest('hex');
  t.equal(
    play(game, [GO], { sign }).entry.hash,
    play(game, [GO]).entry.hash,
    'hashes are HMAC-SHA-256',
  );
});

t.test('a match replays by the version of the rules that it is pinned to', async (t) => {
  const first = going(({ state }) => (state.scores[0] = 1));
  const revised = going(
    ({ state, rulesVersion }) => (state.scores[0] = rulesVersion < 2 ? 1 : -1),
    { rulesVersion: 2 },
  );
  const careless = going(({ state }) => (state.scores[0] = -1), { rulesVersion: 2 });
  const entries = play(first, [GO]).rulings.map(({ entry }) => entry);
  const replay = (game) => {
    const { referee } = play(game, []);
    return entries.reduce((before, entry) => referee.replay(before, entry).progress, null);
  };
  t.equal(replay(revised).outcome.results[0].score, 1);
  t.equal(play(revised, [GO], { rulesVersion: 2 }).progress.outcome.results[0].score, -1);
  t.throws(() => replay(careless), { name: 'ReplayMismatch' });
});

t.test('an option added since a match began takes its default', async (t) => {
  const { schemas } = going();
  const options = z.strictObject({ handicap: z.int().default(3) });
  const setup = (table) => ({ scores: [table.options.handicap, 0] });
  const { progress } = play(going(undefined, { schemas: { ...schemas, options }, setup }), []);
  t.strictSame(progress.position.state.scores, [3, 0]);
});
