import {
  attached,
  attempt,
  DATE,
  discards,
  hand,
  PASS,
  position,
  refusal,
  romance,
  seen,
  SPARE,
  totals,
  turn,
  twists,
} from './table.js';
import t from '../../../support/tap.js';

const ENCORE = { type: 'encore', romance: 1 };
const ESCAPE = { type: 'escape' };
const OWN = ['clubs-9', 'clubs-5'];
const keep = (card) => ({ type: 'keepEncore', card });
const matchMaker = () => ({ ...attached('husband', 2), acted: false });

function withRegular(card, { own = OWN, encores = 0, rival } = {}) {
  const romances = [romance(1, 'clubs-7', { regular: true, encores })];
  return attempt(ENCORE, own, [card, card], { players: [{ romances }, rival] });
}

function escape(against, { encores = 0, rival } = {}) {
  return attempt(ESCAPE, OWN, against, { players: [attached('boyfriend', 1, encores), rival] });
}

const cardsHeld = (game) => hand(game, 1).length + hand(game, 2).length;

t.test('each status has its own attempts, and only a husband may pass', async (t) => {
  const types = (player) => [
    ...new Set(
      turn([player, {}, {}])
        .legal(0)
        .map(({ type }) => type),
    ),
  ];
  t.strictSame(types({ romances: [romance(1, 'clubs-7')] }), ['date']);
  t.strictSame(types({ romances: [romance(1, 'clubs-7', { regular: true })] }), ['date', 'encore']);
  t.strictSame(types(attached('boyfriend', 1)), ['encore', 'escape']);
  t.strictSame(types(attached('husband', 1)), ['encore', 'pass']);
  t.match(refusal(turn([{}, {}, {}]), 0, PASS), /bachelor must/);
  t.match(refusal(turn([attached('boyfriend', 1), {}, {}]), 0, DATE), /boyfriend must/);
});

t.test('a seat with no cards, or with no prospect and no regular, passes', async (t) => {
  t.equal(turn([{ hand: [] }, {}, {}]).told('passed').length, 1);
  const game = position([{}, {}, {}], []).from(
    { kind: 'turn', seat: 0 },
    { kind: 'refresh', seat: 1 },
  );
  t.equal(game.told('passed').length, 1);
});

t.test(
  'an encore with a regular beats one card, keeps one, and leads to no marriage',
  async (t) => {
    const game = withRegular('spades-king', { encores: 2 });
    t.strictSame(totals(game), [14, 10, true]);
    t.match(refusal(game, 0, keep('joker')), /not one of the cards/);
    game.play(0, keep('clubs-5'));
    t.match(seen(game), { status: 'bachelor', score: 13, romances: [{ regular: true }] });
    t.strictSame([discards(game), cardsHeld(game)], [['clubs-9', 'spades-king'], 7]);
    t.match(seen(withRegular('spades-ace')), { score: 10, romances: [{ regular: true }] });
  },
);

t.test(
  'a Queen makes the regular a girlfriend, with no encore card and a fresh count',
  async (t) => {
    const game = withRegular('spades-queen', { encores: 2 });
    t.match(seen(game), {
      status: 'boyfriend',
      commitment: 0,
      score: 12,
      romances: [{ regular: false }],
    });
    t.strictSame([discards(game), cardsHeld(game)], [['hearts-king', ...OWN, 'spades-queen'], 7]);
  },
);

t.test(
  'a Joker gives a cold, ends the regular, and stays beside her without scoring',
  async (t) => {
    const game = withRegular('joker');
    t.match(seen(game), { turnsToMiss: 1, score: 10, romances: [{ regular: false, cold: true }] });
    t.strictSame([discards(game), cardsHeld(game)], [['hearts-king', ...OWN], 7]);
  },
);

t.test(
  'an encore with a girlfriend takes one card, unopposed, and the third marries',
  async (t) => {
    const after = (encores) =>
      turn([attached('boyfriend', 1, encores), {}, {}])
        .play(0, ENCORE)
        .play(0, { type: 'commit', cards: [SPARE[0]] });
    t.match(seen(after(1)), { status: 'boyfriend', commitment: 2, score: 12, handSize: 2 });
    t.match(seen(after(2)), { status: 'husband', score: 13 });
  },
);

t.test('a husband faces as many cards as his wife has encores, and no match-maker', async (t) => {
  const against = ['spades-4', 'spades-5', 'spades-6', 'spades-7'];
  const husband = (encores) =>
    attempt(ENCORE, OWN, against, { players: [attached('husband', 1, encores), matchMaker()] });
  t.strictSame(totals(husband(3).play(0, { type: 'turnOver', seats: [1, 2, 3] })), [14, 15, false]);
  t.strictSame(totals(husband(5)), [14, 22, false]);
  t.strictSame(totals(husband(0)), [14, 0, true]);
  const game = husband(2)
    .play(0, { type: 'turnOver', seats: [1, 2] })
    .play(0, keep('clubs-9'));
  t.strictSame([seen(game).score, discards(game)], [13, ['clubs-5', ...against]]);
});

t.test("an escape discards only that girlfriend's encores, and she still scores", async (t) => {
  const boyfriend = attached('boyfriend', 1, 2);
  boyfriend.romances.push(romance(2, 'clubs-2', { regular: true, encores: 1 }));
  const game = attempt(ESCAPE, OWN, ['spades-6', 'hearts-6'], { players: [boyfriend] });
  t.match(seen(game), { status: 'bachelor', partner: null, commitment: 0, score: 16 });
  t.equal(discards(game).length, 6);
});

t.test('a failed escape adds an encore, and the third marries', async (t) => {
  const tie = ['spades-7', 'hearts-7'];
  t.match(seen(escape(tie).play(0, keep('clubs-5'))), { status: 'boyfriend', commitment: 1 });
  t.match(seen(escape(tie, { encores: 2 }).play(0, keep('clubs-5'))), {
    status: 'husband',
    score: 13,
  });
});

t.test(
  'a Joker or two like faces stop an escape, but two Aces or unlike faces do not',
  async (t) => {
    const pairs = ['jack', 'queen', 'king'].map((rank) => [`spades-${rank}`, `hearts-${rank}`]);
    for (const against of [['spades-2', 'joker'], ...pairs]) {
      const game = escape(against);
      t.strictSame(twists(game), ['heldFast']);
      t.equal(seen(game.play(0, keep('clubs-9'))).commitment, 1);
    }
    t.strictSame(totals(escape(['spades-ace', 'hearts-ace'])), [14, 30, false]);
    t.strictSame(totals(escape(['spades-jack', 'hearts-king'])), [14, 20, false]);
  },
);

t.test('two Jokers turn an escape into a marriage, with no encore card', async (t) => {
  const game = escape(['joker', 'joker'], { encores: 1 });
  t.match(seen(game), { status: 'husband', score: 11 });
  t.equal(discards(game).length, 4);
});

t.test("an escape's two opposing cards are drawn at random", async (t) => {
  const drawn = (...draws) => {
    const game = turn([{ ...attached('boyfriend', 1), hand: OWN }, {}, {}, {}])
      .play(0, ESCAPE)
      .draws(...draws);
    for (const seat of [1, 2, 3]) game.play(seat, { type: 'oppose', card: SPARE[0] });
    return game.told('oppositionTurned')[0].cards.map(({ seat }) => seat);
  };
  t.strictSame(
    [drawn(2, 1), drawn(0, 1)],
    [
      [1, 2],
      [2, 3],
    ],
  );
});

t.test('a match-maker helps an encore with a regular, and hinders an escape', async (t) => {
  const help = { type: 'matchMake', card: 'diamonds-4' };
  const low = ['spades-6', 'hearts-6'];
  t.strictSame(totals(withRegular('spades-ace', { rival: matchMaker() }).play(1, help)), [
    18,
    15,
    true,
  ]);
  t.strictSame(totals(escape(low, { rival: matchMaker() }).play(1, help)), [14, 16, false]);
  const declined = escape(low, { rival: matchMaker() }).play(1, PASS);
  t.strictSame([totals(declined), seen(declined, 1).acted], [[14, 12, true], false]);
});

t.test('the last marriage ends the match, and tied seats share the rank', async (t) => {
  const game = turn([
    { ...attached('boyfriend', 1, 2), hand: ['joker'] },
    attached('husband', 2, 3),
    attached('husband', 3),
  ]);
  t.match(game.play(0, ENCORE).outcome, {
    reason: 'married',
    results: [{ score: 13, rank: 1 }, { rank: 1 }, { rank: 3 }],
  });
});

t.test('a 7, a Queen and an Ace with two encores score 29', async (t) => {
  const romances = [
    romance(1, 'clubs-7', { encores: 2 }),
    romance(2, 'hearts-queen'),
    romance(3, 'spades-ace'),
  ];
  t.equal(seen(turn([{ romances }, {}, {}])).score, 29);
});
