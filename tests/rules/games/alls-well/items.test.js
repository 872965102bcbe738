import { staged } from '../../../support/alls-well.js';
import t from '../../../support/tap.js';

const pair = (first, second) => staged([first, second], { [first]: 'a12', [second]: 'b12' });
const count = (game, id, kind) => game.kinds(id).filter((held) => held === kind).length;

t.test(
  'acquiring takes one item from a neighbour with 6, even a costume that is worn',
  async (t) => {
    const robbed = (die) =>
      pair('ruler', 'wastrel')
        .set('wastrel', { wearing: 'respectable-woman' })
        .acquire('ruler', 'wastrel', 'respectable-woman', die);
    t.strictSame(robbed(2).kinds('wastrel'), ['tankard', 'respectable-woman']);
    t.match(robbed(3).who('wastrel'), { wearing: null, items: { length: 1 } });
    t.notOk(
      staged(['ruler', 'hero'], { ruler: 'j12' }).can('ruler', 'acquire'),
      'one location is not enough',
    );
  },
);

t.test('the owner has one free try to take it back, on its next turn only', async (t) => {
  const robbed = () =>
    pair('ruler', 'wastrel').acquire('ruler', 'wastrel', 'tankard', 6).turnOf('wastrel');
  const game = robbed().rolls(2).act('wastrel', 'takeBack', { target: 'ruler', goods: 'tankard' });
  t.strictSame([count(game, 'wastrel', 'tankard'), game.state.turn.interacted], [1, false]);
  t.notOk(
    robbed()
      .rolls(1)
      .act('wastrel', 'takeBack', { target: 'ruler', goods: 'tankard' })
      .can('wastrel', 'takeBack'),
  );
  t.notOk(robbed().nextTurnOf('wastrel').can('wastrel', 'takeBack'));
});

t.test('after a 10, taking it back costs the interaction', async (t) => {
  const game = pair('wastrel', 'ruler').acquire('wastrel', 'ruler', 'foreigner', 6).turnOf('ruler');
  t.strictSame([game.can('ruler', 'takeBack'), game.can('ruler', 'acquire')], [false, true]);
});

t.test('the purse adds 2 to Acquire rolls, and the ring takes 2 off', async (t) => {
  t.strictSame(
    pair('ruler', 'innocent')
      .grant('ruler', 'purse')
      .acquire('ruler', 'innocent', 'shepherdess', 1)
      .totals(),
    [6],
  );
  t.strictSame(pair('ruler', 'innocent').acquire('ruler', 'innocent', 'ring', 4).totals(), [5]);
});

t.test('the ring buys any one item or token, without a roll', async (t) => {
  const trade = (goods) =>
    pair('innocent', 'ruler')
      .set('ruler', { tokens: ['wench'], drunk: 1 })
      .act('innocent', 'tradeRing', { target: 'ruler', goods });
  const game = trade('foreigner');
  t.strictSame(
    [game.kinds('innocent'), game.kinds('ruler'), game.totals()],
    [['shepherdess', 'foreigner'], ['epee', 'ring'], []],
  );
  t.strictSame(trade('woo-token').who('innocent').tokens, ['wench']);
  t.strictSame(
    trade('luck-token').state.players.map(({ luck }) => luck),
    [4, 2],
  );
  t.equal(trade('drunk-token').who('innocent').drunk, 1);
});

t.test('an exile drops the ring, and only the Innocent finds it', async (t) => {
  const game = pair('hero', 'innocent').duel('hero', 'innocent', 3, 3);
  t.strictSame([game.kinds('innocent'), game.can('hero', 'pickUp')], [['shepherdess'], false]);
  game.put({ innocent: 'c12' }).turnOf('innocent').act('innocent', 'pickUp', { item: 'ring' });
  t.equal(count(game, 'innocent', 'ring'), 1);
});

t.test('an item can be given away', async (t) => {
  t.equal(
    count(
      pair('ruler', 'hero').act('ruler', 'give', { target: 'hero', item: 'foreigner' }),
      'hero',
      'foreigner',
    ),
    1,
  );
});

t.test('a homily adds 1 to the next such roll, once', async (t) => {
  const game = pair('counselor', 'ruler').act('counselor', 'readHomily', { target: 'ruler' });
  t.match(game.why({ type: 'advise', action: 'move', target: 'hero' }), /no target/);
  game.answer({ type: 'advise', action: 'move' }).turnOf('ruler');
  t.strictSame(game.roll(1, 2).totals(), [4]);
  t.strictSame(game.go('b12').turnOf('ruler').roll(1, 2).totals(), [3]);
});

t.test('a homily may be narrowed to a target and a place', async (t) => {
  const total = (advice) => {
    const game = pair('counselor', 'hero').act('counselor', 'readHomily', { target: 'hero' });
    return game
      .answer({ type: 'advise', ...advice })
      .turnOf('hero')
      .duel('hero', 'counselor', 5, 1)
      .totals()[0];
  };
  const fitting = { action: 'duel', target: 'counselor', place: 'open-ground' };
  const others = [{ action: 'woo' }, { target: 'ruler' }, { place: 'churchyard' }].map(
    (change) => ({ ...fitting, ...change }),
  );
  t.strictSame([fitting, ...others].map(total), [10, 9, 9, 9]);
});

t.test(
  'whoever hears scripture, even from an arras, goes to the Chapel if its next roll is doubles',
  async (t) => {
    const heard = (ruler) =>
      staged(['counselor', 'ruler'], { counselor: 'g3', ruler })
        .act('counselor', 'readScripture')
        .turnOf('ruler');
    t.strictSame(
      ['i3', 'f1', 'i5'].map((square) => heard(square).roll(2, 2).placeOf('ruler')),
      ['chapel', 'chapel', 'open-ground'],
    );
    t.equal(
      heard('i3').roll(1, 2).go('i3').turnOf('ruler').roll(2, 2).placeOf('ruler'),
      'throne-room',
    );
  },
);

t.test('a prayer in the Chapel takes 1 from the next roll of anybody', async (t) => {
  const game = staged(['counselor', 'ruler'])
    .act('counselor', 'pray', { target: 'ruler' })
    .turnOf('ruler');
  t.notOk(game.can('ruler', 'pray'));
  t.strictSame(game.acquire('ruler', 'brother', 'minstrel', 3).totals(), [5]);
  t.strictSame(game.roll(1, 2).totals(), [3]);
});

t.test('Acquire 3 with a roll of 5 gets three ales from the Wench', async (t) => {
  const ales = (die, wooed = []) =>
    count(
      staged(['ruler', 'hero'], { ruler: 'n9' })
        .set('ruler', { wooed })
        .rolls(die)
        .act('ruler', 'fetchAle'),
      'ruler',
      'ale',
    );
  t.strictSame([ales(5), ales(3), ales(2)], [3, 1, 0]);
  t.equal(ales(2, ['wench']), 1, 'having wooed her adds 1');
});

t.test('with the Wench away you help yourself, at +2', async (t) => {
  t.strictSame(
    staged(['ruler', 'hero'], { ruler: 'n9', wench: 'a12' })
      .rolls(1)
      .act('ruler', 'fetchAle')
      .totals(),
    [6],
  );
  t.notOk(staged(['ruler', 'hero']).can('ruler', 'fetchAle'));
});

t.test('ale stacks as drunk tokens, until the drinker sobers up in the Chapel', async (t) => {
  const game = staged(['wastrel', 'hero']).grant('wastrel', 'ale');
  game
    .act('wastrel', 'drink', { item: 'tankard' })
    .act('wastrel', 'drink', { item: game.itemOf('wastrel', 'ale') });
  t.strictSame(
    [game.who('wastrel').drunk, game.can('wastrel', 'drink'), game.can('wastrel', 'soberUp')],
    [2, false, false],
  );
  t.equal(game.put({ wastrel: 'o1' }).act('wastrel', 'soberUp').who('wastrel').drunk, 0);
});

t.test('any 6 that its bearer rolls refills the tankard', async (t) => {
  const emptied = () => staged(['wastrel', 'hero']).act('wastrel', 'drink', { item: 'tankard' });
  const games = [
    emptied().roll(5, 4),
    emptied().roll(1, 6),
    emptied().woo('wastrel', 'wench', 6),
    emptied().turnOf('hero').roll(6, 6),
  ];
  t.strictSame(
    games.map(({ state }) => state.tankardFull),
    [false, true, true, false],
  );
});

t.test('a drink on offer may be refused', async (t) => {
  const offered = () =>
    pair('wastrel', 'ruler').act('wastrel', 'offerDrink', { target: 'ruler', item: 'tankard' });
  t.strictSame(
    [
      offered().toMove,
      offered().say(true).who('ruler').drunk,
      offered().say(false).who('ruler').drunk,
    ],
    [[1], 1, 0],
  );
});

t.test('whoever buys or steals a Woo token chooses which', async (t) => {
  const take = (from) => ({ type: 'takeToken', from });
  const table = () =>
    staged(['innocent', 'wastrel'], { wastrel: 'c7', 'false-lover': 'd7' }).set('wastrel', {
      tokens: ['ruler', 'wench', 'wench'],
    });
  const trade = table().act('innocent', 'tradeRing', { target: 'wastrel', goods: 'woo-token' });
  t.strictSame(trade.legal(0), [take('ruler'), take('wench')]);
  t.match(trade.why(take('hero')), /holds no Woo token from the Brash Hero/);
  trade.play(0, take('ruler'));
  t.strictSame(
    [trade.who('innocent').tokens, trade.who('wastrel').tokens],
    [['ruler'], ['wench', 'wench']],
  );

  const theft = table().hire(0, 'false-lover').acquire('false-lover', 'wastrel', 'woo-token', 1);
  t.strictSame(theft.play(0, take('ruler')).who('false-lover').tokens, ['ruler']);
});
