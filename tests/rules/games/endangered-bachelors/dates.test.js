import {
  attached,
  cards,
  DATE,
  date,
  discards,
  field,
  hand,
  PASS,
  refusal,
  romance,
  seen,
  SPARE,
  totals,
  turn,
  twists,
} from './table.js';
import t from '../../../support/tap.js';

const STRONG = ['clubs-ace', 'clubs-10'];
const WEAK = ['clubs-3', 'clubs-2'];
const LOW = ['spades-3', 'spades-4'];
const commit = (...ids) => ({ type: 'commit', cards: ids });
const oppose = (card) => ({ type: 'oppose', card });
const won = (game, seat = 0) => seen(game, seat).romances.map(({ card }) => card);

t.test('9 and 5 at a 6 of clubs against 10 and 9 is 20 to 19, a success', async (t) => {
  const game = date('clubs-6', ['hearts-9', 'hearts-5'], ['spades-10', 'spades-9']);
  t.strictSame(totals(game), [20, 19, true]);
  t.match(seen(game), { status: 'bachelor', score: 9, romances: [{ card: 'clubs-6' }] });
  t.strictSame(discards(game), ['hearts-9', 'hearts-5', 'spades-10', 'spades-9']);
  t.strictSame(field(game), [null, null]);
});

t.test('at a 6 of spades it is 14 to 25, and she stays in the field face up', async (t) => {
  const game = date('spades-6', ['hearts-9', 'hearts-5'], ['spades-10', 'spades-9']);
  t.strictSame(totals(game), [14, 25, false]);
  t.strictSame([won(game), field(game)], [[], ['spades-6', null, null]]);
});

t.test(
  'faces count 10, Aces 15 and Jokers 20; diamonds and Jacks add nothing; a tie fails',
  async (t) => {
    t.strictSame(totals(date('diamonds-7', ['joker', 'clubs-5'], ['spades-ace', 'spades-king'])), [
      25,
      25,
      false,
    ]);
    const jack = date('hearts-jack', ['clubs-queen', 'clubs-jack'], LOW);
    t.strictSame([totals(jack), seen(jack).status], [[20, 7, true], 'bachelor']);
  },
);

t.test('a heart adds to the attempt, and becomes a girlfriend only on a success', async (t) => {
  const game = date('hearts-5', WEAK, LOW);
  t.strictSame(totals(game), [10, 7, true]);
  t.match(seen(game), { status: 'boyfriend', partner: 21, score: 8 });
  t.equal(seen(date('hearts-2', WEAK, LOW)).status, 'bachelor');
});

t.test('a King is not interested, whatever is played, and is discarded', async (t) => {
  const game = date('hearts-king', STRONG, ['joker', 'clubs-queen']);
  t.strictSame([twists(game), won(game), field(game)], [['notInterested'], [], [null, null]]);
  t.strictSame(discards(game), ['hearts-king', ...STRONG, 'joker', 'clubs-queen']);
});

t.test('a black Queen fails and is discarded, and the cards may be taken back', async (t) => {
  const game = date('spades-queen', STRONG, LOW).play(0, { type: 'takeBack' });
  t.strictSame(
    [won(game), hand(game).slice(0, 2), discards(game)],
    [[], STRONG, ['spades-queen', ...LOW]],
  );
  t.equal(hand(date('clubs-queen', WEAK, LOW).play(0, PASS)).length, 3);
});

t.test('a red Queen succeeds, and is a girlfriend if either card is red', async (t) => {
  const outcome = (own) => seen(date('diamonds-queen', own, ['joker', 'joker']));
  t.match(outcome(WEAK), { status: 'bachelor', score: 13 });
  t.match(outcome(['joker', 'clubs-2']), { status: 'bachelor', score: 13 });
  t.match(outcome(['clubs-9', 'hearts-2']), { status: 'boyfriend', score: 13 });
});

t.test('an Ace brings a friend from the deck, who has no effect of her own', async (t) => {
  const game = turn([{ hand: STRONG }, { hand: [] }, { hand: [] }], ['hearts-ace']);
  game.state.deck.push(...cards(['hearts-9']));
  game.play(0, DATE);
  t.match(seen(game), {
    status: 'bachelor',
    score: 16,
    romances: [{ fresh: true }, { card: 'hearts-9', fresh: false }],
  });
  t.strictSame(won(date('hearts-ace', WEAK, LOW)), []);
});

t.test('with a Joker the seat catches a cold, and misses one turn', async (t) => {
  t.equal(seen(date('joker', WEAK, LOW)).turnsToMiss, 0);
  const game = date('joker', STRONG, LOW);
  t.match(seen(game), { score: 4, turnsToMiss: 1 });
  game.state.players[0].acted = false;
  game.from({ kind: 'turn', seat: 0 }, { kind: 'scoping' });
  t.strictSame(game.told('turnMissed'), [{ type: 'turnMissed', seat: 0 }]);
  t.match(seen(game), { acted: true, turnsToMiss: 0 });
});

t.test(
  "Joker and Jack: the Joker's owner cuts in, and the prospect has her effect on him",
  async (t) => {
    const game = date('hearts-9', STRONG, ['clubs-jack', 'joker']);
    t.strictSame([twists(game), won(game), won(game, 2)], [['cutIn'], [], ['hearts-9']]);
    t.strictSame([seen(game).status, seen(game, 2).status], ['bachelor', 'boyfriend']);
    t.equal(seen(date('joker', STRONG, ['joker', 'clubs-jack']), 1).turnsToMiss, 1);
  },
);

t.test('a boyfriend or husband who cuts in gains no second partner', async (t) => {
  for (const status of ['boyfriend', 'husband']) {
    const game = date('hearts-9', STRONG, ['joker', 'clubs-jack'], [{}, attached(status, 1)]);
    t.match(seen(game, 1), { status, partner: 1, score: 22 });
  }
});

t.test('Joker and Queen is love: a success, and a girlfriend', async (t) => {
  t.match(seen(date('spades-9', WEAK, ['joker', 'clubs-queen'])), {
    status: 'boyfriend',
    score: 12,
  });
});

t.test(
  'two Jokers are a mix-up: no score, a romance of his choice lost, and a turn missed',
  async (t) => {
    const romances = [romance(1, 'clubs-4', { regular: true, encores: 1 }), romance(2, 'clubs-8')];
    const game = date('hearts-9', STRONG, ['joker', 'joker'], [{ romances }]);
    t.match(refusal(game, 0, { type: 'giveUp', romance: 21 }), /not yours/);
    game.play(0, { type: 'giveUp', romance: 1 });
    t.match(seen(game), { status: 'bachelor', score: 11, mixUp: 'hearts-9', turnsToMiss: 1 });
    t.strictSame(discards(game).slice(0, 3), ['clubs-4', 'hearts-king', 'spades-2']);
    game.state.players[0].acted = false;
    game.from({ kind: 'turn', seat: 0 }, { kind: 'scoping' });
    t.strictSame([seen(game).mixUp, discards(game).at(-1)], [null, 'hearts-9']);
    t.equal(date('clubs-9', STRONG, ['joker', 'joker']).frame.kind, 'scoping', 'with none to lose');
  },
);

t.test("a Joker of one's own prevents every special result", async (t) => {
  t.strictSame(totals(date('diamonds-7', ['joker', 'clubs-ace'], ['joker', 'clubs-jack'])), [
    35,
    30,
    true,
  ]);
  t.strictSame(totals(date('diamonds-7', ['joker', 'clubs-2'], ['joker', 'clubs-queen'])), [
    22,
    30,
    false,
  ]);
  t.strictSame(totals(date('diamonds-7', ['joker', 'joker'], ['joker', 'joker'])), [40, 40, false]);
  t.strictSame(
    totals(date('diamonds-7', STRONG, ['joker', 'clubs-king'])),
    [25, 30, false],
    'a King makes none',
  );
});

t.test('who has acted must oppose; who has not may, with three cards or more', async (t) => {
  const game = turn([
    {},
    { hand: ['clubs-9'] },
    { hand: [] },
    { acted: false },
    { acted: false, hand: WEAK },
  ]);
  game.play(0, DATE).play(0, commit('diamonds-2', 'diamonds-4'));
  t.strictSame(game.toMove, [1, 3]);
  t.match(refusal(game, 1, PASS), /must play/);
  t.match(refusal(game, 1, oppose('joker')), /not in your hand/);
  t.strictSame(
    totals(game.play(3, PASS).play(1, oppose('clubs-9'))),
    [6, 9, false],
    'a lone card counts',
  );
});

t.test('the seat picks two opposing cards by their owners, and all are discarded', async (t) => {
  const game = date('diamonds-7', STRONG, ['spades-3', 'joker', 'spades-4']);
  t.equal(game.legal(0).length, 3);
  t.match(refusal(game, 0, { type: 'turnOver', seats: [1] }), /must list 2/);
  game.play(0, { type: 'turnOver', seats: [3, 1] });
  t.strictSame([totals(game), discards(game).length], [[25, 7, true], 5]);
});

t.test('an attempt takes two cards that the seat holds, or all that it has', async (t) => {
  const game = turn([{ hand: ['joker', 'joker', 'clubs-2'] }, {}, {}]).play(0, DATE);
  t.strictSame(game.legal(0), [commit('joker', 'joker'), commit('joker', 'clubs-2')]);
  t.match(refusal(game, 0, commit('clubs-2', 'clubs-2')), /2 cards from your hand/);
  t.match(refusal(game, 0, commit('joker')), /2 cards from your hand/);
  t.strictSame(totals(turn([{ hand: ['clubs-2'] }, { hand: [] }, { hand: [] }]).play(0, DATE)), [
    2,
    0,
    true,
  ]);
});

t.test('match-makers, in turn order, add to a date at the cost of their turns', async (t) => {
  const free = (status, id) => ({ ...attached(status, id), acted: false });
  const players = [
    {},
    free('husband', 1),
    free('boyfriend', 2),
    { acted: false },
    attached('husband', 3),
    { ...free('husband', 4), turnsToMiss: 1 },
  ];
  const game = date('diamonds-7', WEAK, Array(5).fill('spades-5'), players);
  game.state.order = [0, 5, 4, 3, 2, 1];
  game.play(0, { type: 'turnOver', seats: [1, 2] });
  t.strictSame(game.view().state.attempt.cards, [null, null], 'before his cards are turned');
  game
    .play(2, { type: 'matchMake', card: SPARE[0] })
    .play(1, { type: 'matchMake', card: SPARE[2] });
  t.strictSame(totals(game), [11, 10, true]);
  t.strictSame(game.from({ kind: 'turn', seat: 1 }, { kind: 'turn', seat: 3 }).toMove, [3]);
});
