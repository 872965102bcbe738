import { opening, staged } from '../../../support/alls-well.js';
import t from '../../../support/tap.js';

t.test('a move is up to two dice, straight or diagonal, to a free square', async (t) => {
  const game = staged(['ruler', 'hero'], { ruler: 'c11', hero: 'd11' }).roll(1, 2);
  t.strictSame(
    ['c11', 'c8', 'f13', 'c7', 'd11'].map((to) => game.canGo(to)),
    [true, true, true, false, false],
  );
  t.match(game.why({ type: 'go', to: 'c7' }), /more than 3 steps/);
  t.match(game.why({ type: 'go', to: 'd11' }), /Somebody stands/);
  t.match(game.why({ type: 'go', to: 'z99' }), /a1 to q13/);
  t.equal(game.go('f13').squareOf('ruler'), 'f13');
});

t.test('walls are passed only straight through a door', async (t) => {
  const game = staged(['ruler', 'hero'], { ruler: 'h9' }).roll(1, 1);
  t.strictSame([game.canGo('g10'), game.canGo('f10')], [true, false]);
  t.match(game.why({ type: 'go', to: 'g10', path: ['g10'] }), /wall/);
});

t.test(
  'destinations are named by place, and a place can be opened to its every square',
  async (t) => {
    const game = opening(['hero', 'ruler']).roll(6, 6);
    const labels = game.view(0).legalMoves.map(({ label }) => label);
    t.ok(labels.length < 50);
    t.ok(
      labels.some((label) =>
        /^Go to i1: the Throne Room|^Go to .*the Throne Room.*beside the Usurper/.test(label),
      ),
    );
    t.equal(game.answer({ type: 'headFor', place: 'tavern' }).legal(0, 'go').length, 10);
  },
);

t.test('a path must be unbroken, within the roll and end where it says', async (t) => {
  const game = staged(['ruler', 'hero'], { ruler: 'a11' }).roll(1, 2);
  const why = (...path) => game.why({ type: 'go', to: 'c11', path });
  t.equal(why('b12', 'c12', 'c11'), undefined);
  t.match(why('c11'), /not one step/);
  t.match(why('b11'), /must end on c11/);
  t.match(why('a12', 'b12', 'c12', 'c11'), /allows 3/);
  t.match(why('b11', 'c11', 'c11'), /twice/);
});

function pushingPast(blocker) {
  const game = staged(['ruler', 'hero', 'wastrel'], { ruler: 'a11', [blocker]: 'b11' });
  return game.roll(1, 2).go('c11', ['b11', 'c11']);
}

t.test('an armed character may challenge one who passes through its square', async (t) => {
  t.strictSame(pushingPast('hero').toMove, [1]);
  t.equal(pushingPast('hero').say(false).squareOf('ruler'), 'c11');
  t.equal(pushingPast('hero').rolls(6, 1).say(true).placeOf('ruler'), 'green-wood');
  const won = pushingPast('hero').rolls(1, 6).say(true);
  t.strictSame(
    [won.squareOf('ruler'), won.placeOf('hero'), won.state.turn.interacted],
    ['c11', 'green-wood', false],
  );
});

t.test('there is no challenge unless both have an epee, or if the path goes round', async (t) => {
  t.equal(pushingPast('wastrel').squareOf('ruler'), 'c11');
  const unarmed = staged(['wastrel', 'hero'], { wastrel: 'a11', hero: 'b11' });
  t.equal(unarmed.roll(1, 2).go('c11', ['b11', 'c11']).squareOf('wastrel'), 'c11');
  const round = staged(['ruler', 'hero'], { ruler: 'a11', hero: 'b11' });
  t.equal(round.roll(1, 2).go('c11').squareOf('ruler'), 'c11');
});

t.test('when somebody walks over your grave, you shudder or lose a Luck token', async (t) => {
  const trodden = () =>
    staged(['ruler', 'hero'], { ruler: 'p7' }).roll(1, 2).go('p5', ['p6', 'p5']);
  t.strictSame(trodden().toMove, [1]);
  t.strictSame([trodden().say(true).luck(1), trodden().say(false).luck(1)], [3, 2]);
  t.equal(trodden().say(true).squareOf('ruler'), 'p5');
});

t.test('the twins take one die each, and only one of them interacts', async (t) => {
  const game = opening(['twins', 'hero']).roll(2, 5);
  t.equal(game.legal(0, 'shareDice').length, 4);
  game.answer({ type: 'shareDice', first: 'sister', die: 2 });
  t.strictSame([game.canGo('g5'), game.canGo('d7')], [true, false]);
  game.go('g5');
  t.strictSame([game.canGo('l13'), game.canGo('k13')], [true, false]);
  game.go('o13').acquire('brother', 'ruler', 'foreigner', 1);
  t.match(game.why({ type: 'act', actor: 'sister', action: 'woo' }), /one interaction/);
});

t.test('in the Green Wood and on open ground, only neighbours are together', async (t) => {
  const woos = (hero, innocent) =>
    staged(['hero', 'ruler'], { hero, innocent }).targets('hero', 'woo');
  t.strictSame([woos('c7', 'b7'), woos('d7', 'b7')], [['innocent'], []]);
  t.strictSame([woos('a11', 'b12'), woos('a11', 'c11')], [['innocent'], []]);
  t.strictSame(woos('j12', 'q12'), ['innocent']);
});

t.test('nobody is beside anybody through a wall', async (t) => {
  const duels = (ruler) =>
    staged(['ruler', 'wastrel'], { ruler, hero: 'g10' }).targets('ruler', 'duel');
  t.strictSame([duels('g9'), duels('h9')], [['hero'], []]);
});
