import { staged } from '../../../support/alls-well.js';
import t from '../../../support/tap.js';

const faceOff = (foe = 'ruler') =>
  staged(['hero', foe, 'counselor'], { hero: 'a12', [foe]: 'b12' });
const ghostOf = (role) =>
  faceOff(role).setLuck(1, 0).duel('hero', role, 6, 1).answer({ type: 'haunt' });

t.test(
  'a duel lost with one Luck token is exile, and costs a Woo token but no Luck or items',
  async (t) => {
    const game = faceOff()
      .setLuck(1, 1)
      .set('ruler', { tokens: ['wench'] })
      .duel('hero', 'ruler', 4, 3);
    t.strictSame(game.totals(), [8, 7]);
    t.strictSame(
      [game.placeOf('ruler'), game.who('ruler').tokens, game.luck(1), game.kinds('ruler')],
      ['green-wood', [], 1, ['foreigner', 'epee']],
    );
  },
);

t.test('a duel lost with no Luck is death, and the items lie where their owner fell', async (t) => {
  const game = faceOff().setLuck(1, 0).duel('hero', 'ruler', 4, 3);
  t.match(game.view().state.ground, [
    { square: 'b12', item: { kind: 'foreigner' } },
    { square: 'b12' },
  ]);
  game.answer({ type: 'speak', text: 'I am slain.' });
  t.strictSame(game.legal(1), [{ type: 'haunt' }, { type: 'rest' }]);
  game.answer({ type: 'rest' }).act('hero', 'pickUp', { item: 'foreigner' });
  t.strictSame(game.kinds('hero'), ['epee', 'epee', 'foreigner']);
  t.strictSame(game.until('vote').toMove, [0, 2], 'a seat at rest has left the play');
});

t.test('a seat chooses which Woo token it loses', async (t) => {
  const game = faceOff('wastrel')
    .set('wastrel', { tokens: ['ruler', 'wench'] })
    .duel('hero', 'wastrel', 3, 3);
  t.strictSame(game.play(1, { type: 'loseToken', from: 'ruler' }).who('wastrel').tokens, ['wench']);
});

t.test('a tie is rolled again, and an exiled challenger loses the rest of its turn', async (t) => {
  const game = faceOff().duel('hero', 'ruler', 3, 3, 1, 2);
  t.strictSame(
    [game.totals(), game.placeOf('hero'), game.toMove],
    [[7, 7, 5, 6], 'green-wood', [1]],
  );
});

t.test('both need an epee, and one with two lends the second', async (t) => {
  t.notOk(staged(['ruler', 'wastrel'], { ruler: 'a12', wastrel: 'b12' }).can('ruler', 'duel'));
  t.notOk(faceOff('wastrel').turnOf('wastrel').can('wastrel', 'duel'));
  const game = faceOff('wastrel').duel('hero', 'wastrel', 3, 3);
  t.strictSame([game.told('duelled')[0].lent, game.kinds('hero')], [true, ['epee', 'epee']]);
});

t.test('the royal epee adds 2, unless another blade is drawn', async (t) => {
  const armed = () => faceOff().grant('hero', 'royal-epee');
  t.strictSame(armed().duel('hero', 'ruler', 2, 1).totals(), [8, 5]);
  const game = armed();
  t.strictSame(
    game
      .act('hero', 'draw', { item: game.itemOf('hero', 'epee') })
      .duel('hero', 'ruler', 2, 1)
      .totals(),
    [6, 5],
  );
});

t.test('a 6 in a Town Square duel gains a Luck token', async (t) => {
  const game = faceOff().put({ hero: 'g6', ruler: 'h6' }).duel('hero', 'ruler', 6, 6, 6, 1);
  t.strictSame([game.luck(0), game.luck(1)], [5, 4]);
  t.equal(faceOff().duel('hero', 'ruler', 6, 1).luck(0), 3);
});

t.test(
  'an unpicked role dies as if it had no Luck, and the rest of the cast is only exiled',
  async (t) => {
    const fate = (id) =>
      staged(['hero', 'ruler'], { hero: 'a12', [id]: 'b12' })
        .duel('hero', id, 6, 1)
        .who(id).life;
    t.strictSame(['wastrel', 'wench', 'guard-1', 'false-lover'].map(fate), [
      'dead',
      'alive',
      'alive',
      'alive',
    ]);
  },
);

t.test('taking your own life needs an epee or the Beach, and no Luck', async (t) => {
  const can = (role, square, luck) =>
    staged([role, 'counselor'], { [role]: square })
      .setLuck(0, luck)
      .can(role, 'takeOwnLife');
  t.strictSame(
    [
      can('hero', 'a12', 0),
      can('wastrel', 'j12', 0),
      can('wastrel', 'a12', 0),
      can('hero', 'j12', 1),
    ],
    [true, true, false, false],
  );
});

t.test('anybody in the location may prevent it', async (t) => {
  const despairing = () => faceOff().setLuck(0, 0).act('hero', 'takeOwnLife');
  t.strictSame(despairing().toMove, [1]);
  t.strictSame(
    [despairing().say(true).who('hero').life, despairing().say(false).who('hero').life],
    ['alive', 'dying'],
  );
});

t.test('a ghost rises on its grave, and walks through walls', async (t) => {
  const game = ghostOf('ruler');
  t.equal(game.squareOf('ruler'), 'n4');
  t.equal(game.turnOf('ruler').roll(1, 1).go('l2').placeOf('ruler'), 'arras-3');
});

t.test('a ghost has skills of 0 and sees through costumes', async (t) => {
  const game = ghostOf('wastrel').put({ wastrel: 'h6' }).set('sister', { wearing: 'soldier' });
  t.strictSame(game.turnOf('wastrel').woo('wastrel', 'sister', 4).totals(), [4]);
});

t.test('a ghost cannot die, be exiled or win', async (t) => {
  const game = ghostOf('ruler').put({ ruler: 'b12' }).turnOf('hero').duel('hero', 'ruler', 6, 1);
  t.strictSame([game.who('ruler').life, game.squareOf('ruler')], ['ghost', 'b12']);
  game
    .put({ ruler: 'i2', usurper: 'a9' })
    .turnOf('ruler')
    .put({ usurper: 'a9' })
    .roll(1, 2)
    .go('i1');
  t.equal(game.outcome, null);
});

t.test('a death ends a marriage', async (t) => {
  const game = faceOff()
    .setLuck(1, 0)
    .set('ruler', { spouse: 'wench' })
    .set('wench', { spouse: 'ruler' });
  t.equal(game.duel('hero', 'ruler', 6, 1).who('wench').spouse, null);
});

t.test("if every seat's character dies, nobody wins", async (t) => {
  const game = staged(['hero', 'ruler'], { hero: 'a12', ruler: 'b12' }).setLuck(0, 0).setLuck(1, 0);
  game.duel('hero', 'ruler', 6, 1).answer({ type: 'rest' }).turnOf('hero');
  game.act('hero', 'takeOwnLife').answer({ type: 'haunt' });
  t.match(game.outcome, { reason: 'deaths', results: [{ won: false }, { won: false }] });
});
