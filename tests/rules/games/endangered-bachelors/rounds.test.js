import { scenario } from '../../../support/scenario.js';
import {
  attached,
  attempt,
  cards,
  DATE,
  date,
  discards,
  field,
  hand,
  PASS,
  position,
  refusal,
  romance,
  seen,
  SPARE,
  turn,
} from './table.js';
import t from '../../../support/tap.js';

const ID = 'endangered-bachelors';
const nextRound = (players, options) =>
  position(players, undefined, options).from({ kind: 'round' });
const refresh = (game) => game.from({ kind: 'refresh', seat: 0 }, { kind: 'scoping' });
const mentions = (value, card) => JSON.stringify(value).includes(`"${card}"`);
/** The viewers, the spectator last, who can find this card in their view or in the last events. */
const whoKnows = (game, card) =>
  [...game.state.players.keys(), null].filter((viewer) =>
    mentions([game.view(viewer).state, game.heard(viewer)], card),
  );

t.test(
  'there is a deck for every two seats, seven cards a hand and a prospect a seat',
  async (t) => {
    for (const [seats, total] of [
      [3, 108],
      [4, 108],
      [5, 162],
      [8, 216],
    ]) {
      const game = scenario(ID, { seats });
      t.match(game.view(0).state, { deckSize: total - 8 * seats, hand: { length: 7 } });
      t.strictSame(field(game), Array(seats).fill(null));
    }
  },
);

t.test('the order is drawn afresh each round, and `firstSeat` leads round 1', async (t) => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) => scenario(ID, { seed, options: { firstSeat: 2 } }));
  t.strictSame(new Set(games.map(({ state }) => state.order[0])), new Set([2]));
  t.ok(new Set(games.map((game) => game.from({ kind: 'round' }).state.order[0])).size > 1);
});

t.test('the last in the order scopes out one prospect, and then the first acts', async (t) => {
  const game = scenario(ID);
  const [first, , last] = game.state.order;
  t.strictSame(game.toMove, [last]);
  game.play(last, { type: 'scopeOut', prospect: 2 });
  t.strictSame([field(game).map(Boolean), game.toMove], [[false, true, false], [first]]);
});

t.test('the field is topped up face down, and turned prospects stay turned', async (t) => {
  const game = position([{}, {}, {}], ['clubs-4']);
  game.state.field[0].shown = true;
  t.strictSame(field(game.from({ kind: 'round' })), ['clubs-4', null, null]);
  t.strictSame(game.toMove, [game.state.order[0]]);
  t.match(
    refusal(game.from({ kind: 'scoping' }), game.toMove[0], { type: 'scopeOut', prospect: 1 }),
    /face down/,
  );
});

t.test('a seat draws up to seven, or discards its hand for seven new cards', async (t) => {
  const kept = refresh(position([{}, {}, {}])).play(0, { type: 'topUp' });
  t.strictSame([hand(kept).length, kept.told('refreshed')[0].count, discards(kept)], [7, 4, []]);
  const fresh = refresh(position([{}, {}, {}])).play(0, { type: 'redraw' });
  t.strictSame([hand(fresh).length, discards(fresh)], [7, SPARE.toReversed()]);
});

t.test('the discards are shuffled as soon as the last card is drawn', async (t) => {
  const game = position([{}, {}, {}]);
  Object.assign(game.state, { deck: cards(Array(4).fill('clubs-2')), discards: cards(['joker']) });
  refresh(game).play(0, { type: 'topUp' });
  t.match(game.view().state, { deckSize: 1, discards: { length: 0 } });
  game.state.players[0].hand = [];
  t.strictSame(hand(refresh(game)), ['joker'], 'with both empty, a seat draws what there is');
});

t.test("a red King makes a regular of last round's romance, and of no older one", async (t) => {
  const dated = () =>
    date(
      'clubs-9',
      ['clubs-3', 'clubs-2'],
      ['spades-2', 'spades-3'],
      [{ hand: ['clubs-3', 'clubs-2', 'hearts-king', 'clubs-king'] }],
    ).from({ kind: 'round' });
  const regular = { type: 'makeRegular', romance: 21, card: 'hearts-king' };
  t.strictSame(dated().legal(0), [regular, PASS]);
  t.match(refusal(dated(), 0, { ...regular, card: 'clubs-king' }), /red King/);
  const game = dated().play(0, regular);
  t.match(seen(game), { score: 12, handSize: 1, romances: [{ regular: true }] });
  t.equal(dated().play(0, PASS).from({ kind: 'round' }).frame.kind, 'refresh');
});

t.test('a seat in a relationship makes no regular', async (t) => {
  const boyfriend = { ...attached('boyfriend', 1), hand: ['hearts-king'] };
  boyfriend.romances.push(romance(2, 'clubs-4', { fresh: true }));
  t.equal(nextRound([boyfriend, {}, {}]).frame.kind, 'refresh');
});

t.test(
  "a black Queen ends another's regular once it has an encore, as the one special action",
  async (t) => {
    const players = (encores) => [
      {
        hand: ['spades-queen', 'hearts-queen', 'hearts-king'],
        romances: [romance(2, 'clubs-4', { fresh: true })],
      },
      { hand: ['clubs-queen'], romances: [romance(1, 'clubs-7', { regular: true, encores })] },
      {},
    ];
    const intervene = { type: 'intervene', romance: 1, card: 'spades-queen' };
    t.match(refusal(nextRound(players(0)), 0, intervene), /with an encore/);
    const game = nextRound(players(1));
    t.strictSame(game.legal(0, 'intervene'), [intervene]);
    game.play(0, intervene);
    t.match(seen(game, 1), { score: 11, romances: [{ regular: false }] });
    t.strictSame([discards(game), game.frame.kind], [['spades-queen', 'hearts-king'], 'refresh']);
  },
);

t.test(
  'every seat that has a target is asked for a special action, whatever its hand',
  async (t) => {
    const game = nextRound([
      {},
      { romances: [romance(1, 'clubs-7', { regular: true, encores: 1 })] },
      {},
    ]);
    t.strictSame(game.legal(0), [PASS]);
    t.strictSame(game.play(0, PASS).toMove, [2]);
  },
);

t.test('the match is scored after the last round, or when nobody holds a card', async (t) => {
  const players = () => [
    { hand: [] },
    { hand: [], romances: [romance(1, 'clubs-7')] },
    { hand: [] },
  ];
  const ending = {
    reason: 'limit',
    results: [{ won: false }, { won: true, score: 10 }, { won: false }],
  };
  t.equal(scenario(ID).view().state.maxRounds, 40);
  t.equal(nextRound(players(), { maxRounds: 2 }).outcome, null);
  t.match(nextRound(players(), { maxRounds: 1 }).outcome, ending);
  const bare = position(players());
  bare.state.deck = [];
  t.match(bare.from({ kind: 'round' }).outcome, ending);
});

t.test("a hand and the cards drawn into it are their owner's secret", async (t) => {
  const game = position([{}, {}, {}]);
  game.state.deck.push(...cards(['joker']));
  t.strictSame(whoKnows(refresh(game).play(0, { type: 'topUp' }), 'joker'), [0]);
});

t.test('nobody knows a face-down prospect until all cards are played', async (t) => {
  const game = turn([{ hand: ['clubs-9', 'clubs-8'] }, {}, {}], ['hearts-6']).play(0, DATE);
  game.play(1, { type: 'oppose', card: SPARE[0] });
  t.strictSame([whoKnows(game, 'hearts-6'), whoKnows(game, 'clubs-9')], [[], [0]]);
  t.strictSame(whoKnows(game.play(2, { type: 'oppose', card: SPARE[0] }), 'hearts-6'), [
    0,
    1,
    2,
    null,
  ]);
});

t.test("an opposing card is its owner's secret until it is turned or discarded", async (t) => {
  const game = date('clubs-6', ['clubs-9', 'clubs-8'], ['spades-5', 'spades-6', 'joker']);
  t.strictSame(whoKnows(game, 'joker'), [3]);
  t.strictSame(whoKnows(game.play(0, { type: 'turnOver', seats: [1, 2] }), 'joker'), [
    0,
    1,
    2,
    3,
    null,
  ]);
});

t.test('cards taken back, and an encore card that was never turned, stay secret', async (t) => {
  const ex = date('spades-queen', ['clubs-9', 'clubs-8'], ['spades-5', 'spades-6']);
  t.strictSame(whoKnows(ex.play(0, { type: 'takeBack' }), 'clubs-9'), [0]);
  const held = attempt({ type: 'escape' }, ['clubs-9', 'clubs-8'], ['joker', 'spades-6'], {
    players: [attached('boyfriend', 1)],
  });
  held.play(0, { type: 'keepEncore', card: 'clubs-9' });
  t.strictSame([whoKnows(held, 'clubs-9'), whoKnows(held, 'clubs-8')], [[0], [0, 1, 2, null]]);
});

t.test('moves that name a face-down card are for their maker alone', async (t) => {
  const { moves } = scenario(ID).game;
  t.strictSame(
    Object.keys(moves).filter((type) => moves[type].audience === 'mover'),
    ['commit', 'oppose', 'keepEncore'],
  );
});

t.test('a resampled deck holds only the cards that all saw shuffled into it', async (t) => {
  const game = position([{}, {}, {}]);
  const shuffled = cards(['clubs-5', 'clubs-6', 'joker']);
  Object.assign(game.state, { deck: cards(Array(4).fill('clubs-2')), discards: [...shuffled] });
  refresh(game).play(0, { type: 'topUp' });
  for (const seed of [1, 2, 3]) {
    t.strictSame(new Set(game.resampled(0, seed).state.deck), new Set(shuffled));
  }
});

t.test('no card is ever lost or made, through a whole match', async (t) => {
  const game = scenario(ID, { options: { maxRounds: 12 } });
  const counts = new Set();
  while (!game.outcome) {
    const { deck, discards: pile, field: prospects, players, attempt: open } = game.state;
    const held = players.flatMap(({ hand: inHand, mixUp, romances }) => [
      ...inHand,
      mixUp,
      ...romances.flatMap(({ card, king, cold, encores }) => [
        card,
        king,
        cold || null,
        ...encores,
      ]),
    ]);
    const played = open ? [open.cards, open.opposition, open.matchMakers] : [];
    counts.add(
      [deck, pile, prospects, held, ...played].flat().filter((one) => one !== null).length,
    );
    const [seat] = game.toMove;
    game.play(seat, game.random.pick(game.legal(seat)));
  }
  t.strictSame([...counts], [108]);
});
