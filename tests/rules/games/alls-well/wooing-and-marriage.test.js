import { closeKin } from '#src/rules/games/alls-well/components/cast.js';
import { staged } from '../../../support/alls-well.js';
import t from '../../../support/tap.js';

const inSquare = (table) => staged(['hero', 'twins'], { hero: 'h8' }, table);
const inChapel = (...roles) =>
  staged(['ruler', ...roles], { ruler: 'o1', sister: 'o2' }).eligible('ruler', 'sister');

t.test('Woo 4, a roll of 4 and a receptive partner make 10: True Love', async (t) => {
  const game = inSquare().woo('hero', 'sister', 4, 'receptive');
  t.strictSame(game.totals(), [10]);
  t.match(game.who('hero'), { tokens: ['sister'], love: { who: 'sister', as: null } });
  t.match(game.who('sister'), { tokens: ['hero'], love: { who: 'hero', as: null } });
});

t.test('6 wins the wooer a token, and an unreceptive partner takes 2 off', async (t) => {
  const won = inSquare().woo('hero', 'sister', 2);
  t.strictSame(
    [won.who('hero').tokens, won.who('sister').tokens, won.who('hero').love],
    [['sister'], [], null],
  );
  const lost = inSquare().woo('hero', 'sister', 3, 'unreceptive');
  t.strictSame([lost.totals(), lost.who('hero').tokens], [[5], []]);
  t.strictSame(inSquare().act('hero', 'woo', { target: 'sister' }).toMove, [1]);
});

t.test('wooing goes by clothes, and love is for the costume', async (t) => {
  t.strictSame(inSquare({ disguised: ['sister'] }).targets('hero', 'woo'), []);
  const game = inSquare({ disguised: ['brother'] })
    .put({ brother: 'h6' })
    .woo('hero', 'brother', 6);
  t.strictSame(game.who('hero').love, { who: 'brother', as: 'minstrel' });
});

t.test('another 10 changes a True Love, and the one left behind loves on', async (t) => {
  const game = inSquare().put({ wench: 'h6' }).woo('hero', 'sister', 6);
  game.turnOf('hero').woo('hero', 'wench', 6);
  t.strictSame([game.who('hero').love.who, game.who('sister').love.who], ['wench', 'hero']);
});

t.test('the flute adds 2, and each drunk token 1', async (t) => {
  t.strictSame(inSquare().turnOf('sister').woo('sister', 'hero', 1).totals(), [6]);
  t.strictSame(inSquare().set('sister', { drunk: 3 }).woo('hero', 'sister', 1).totals(), [8]);
});

t.test('a costume is changed only alone, and once a turn', async (t) => {
  t.match(staged(['ruler', 'hero']).why({ type: 'act', actor: 'ruler', action: 'dress' }), /alone/);
  const game = staged(['ruler', 'hero'], { ruler: 'a12' }).act('ruler', 'dress', {
    costume: 'foreigner',
  });
  t.strictSame(
    [game.who('ruler').wearing, game.can('ruler', 'dress'), game.state.turn.interacted],
    ['foreigner', false, false],
  );
});

t.test(
  'an arras shows its costume only to the one who enters, who may take it and change',
  async (t) => {
    const game = staged(['ruler', 'hero'], { ruler: 'g3' });
    const costumes = game.state.arrases.map(({ costume }) => costume);
    const known = (viewer) => game.view(viewer).state.arrases.map(({ costume }) => costume);
    t.strictSame(costumes.toSorted(), [
      'dark-lady',
      'elderly-nurse',
      'exotic-queen',
      'wealthy-merchant',
    ]);
    game.roll(1, 1).go('f4');
    t.match(game.heard(0)[0], { type: 'discovered', place: 'arras-2', costume: costumes[1] });
    t.strictSame(
      [1, null].map((viewer) => game.heard(viewer).map(({ type }) => type)),
      [['moved'], ['moved']],
    );
    t.strictSame(
      [known(0), known(1), known(null)],
      [[null, costumes[1], null, null], Array(4).fill(null), Array(4).fill(null)],
    );
    const guesses = (viewer) =>
      new Set(
        [1, 2, 3, 4, 5, 6].map((seed) => game.resampled(viewer, seed).state.arrases[1].costume),
      );
    t.strictSame([guesses(0).size, guesses(1).size > 1], [1, true]);
    game.act('ruler', 'takeCostume').act('ruler', 'dress', { costume: costumes[1] });
    t.strictSame(
      [game.who('ruler').wearing, game.can('ruler', 'takeCostume')],
      [costumes[1], false],
    );
  },
);

t.test('in the Chapel a wedding needs no consent, and spends no tokens', async (t) => {
  const game = inChapel('twins').act('ruler', 'marry', { target: 'sister' });
  t.match(
    [game.who('ruler'), game.who('sister')],
    [{ spouse: 'sister', tokens: { length: 5 } }, { spouse: 'ruler' }],
  );
  t.equal(game.state.weddings, 1, 'the Counselor is there, and presides');
  t.equal(
    inChapel('twins').put({ counselor: 'a12' }).act('ruler', 'marry', { target: 'sister' }).state
      .weddings,
    0,
  );
});

t.test('both need five tokens, the clothes of one sex each, and no spouse', async (t) => {
  const canMarry = (fields) => inChapel('hero').set('sister', fields).can('ruler', 'marry');
  const hindrances = [
    { tokens: Array(4).fill('hero') },
    { wearing: 'soldier' },
    { spouse: 'hero' },
    { sleep: 1 },
  ];
  t.strictSame([{}, ...hindrances].map(canMarry), [true, false, false, false, false]);
});

t.test('outside the Chapel the Counselor must be there, and agree to spend his Luck', async (t) => {
  const onBeach = () => inChapel('counselor').put({ ruler: 'j12', sister: 'k12' });
  t.notOk(onBeach().can('ruler', 'marry'));
  t.notOk(onBeach().put({ counselor: 'l12' }).setLuck(1, 0).can('ruler', 'marry'));
  const asked = () =>
    onBeach().put({ counselor: 'l12' }).act('ruler', 'marry', { target: 'sister' });
  t.strictSame(asked().toMove, [1]);
  t.equal(asked().say(false).who('ruler').spouse, null);
  const game = asked().say(true);
  t.strictSame([game.who('ruler').spouse, game.luck(1)], ['sister', 2]);
});

t.test("spouses use each other's items", async (t) => {
  const game = inChapel('hero').act('ruler', 'marry', { target: 'sister' }).put({ ruler: 'd1' });
  t.strictSame(game.turnOf('ruler').woo('ruler', 'witch-1', 1).totals(), [4]);
  game.put({ ruler: 'a12' }).act('ruler', 'dress', { costume: 'soldier' });
  t.equal(game.who('ruler').wearing, 'soldier');
});

t.test('a marriage is consummated behind an arras', async (t) => {
  const game = inChapel('hero').act('ruler', 'marry', { target: 'sister' }).turnOf('ruler');
  t.notOk(game.can('ruler', 'consummate'));
  t.ok(
    game.put({ ruler: 'f1', sister: 'f2' }).act('ruler', 'consummate').who('sister').consummated,
  );
});

t.test('a change of costume that shows two men annuls their marriage', async (t) => {
  const game = staged(
    ['wastrel', 'ruler'],
    { wastrel: 'o1', hero: 'o2' },
    { disguised: ['wastrel'] },
  );
  game.eligible('wastrel', 'hero').act('wastrel', 'marry', { target: 'hero' });
  t.equal(game.who('hero').spouse, 'wastrel');
  game.put({ wastrel: 'a12' }).act('wastrel', 'dress', { costume: null });
  t.strictSame([game.told('annulled')[0].grounds, game.who('hero').spouse], ['disguise', null]);
});

t.test('a marriage of close kin is annulled, and the cousins are not close kin', async (t) => {
  const game = inChapel('hero')
    .put({ innocent: 'q3' })
    .eligible('innocent')
    .act('ruler', 'marry', { target: 'innocent' });
  t.strictSame([game.told('annulled')[0].grounds, game.who('ruler').spouse], ['kinship', null]);
  const kin = [
    'ruler usurper',
    'ruler false-lover',
    'usurper innocent',
    'usurper false-lover',
    'brother sister',
    'counselor brother',
    'counselor sister',
  ];
  t.ok(kin.every((pair) => closeKin(...pair.split(' '))));
  t.notOk(closeKin('innocent', 'false-lover') || closeKin('counselor', 'innocent'));
});

t.test('a seeming death, by philtre or by bear, is grounds for an annulment', async (t) => {
  const married = () => inChapel('hero').act('ruler', 'marry', { target: 'sister' });
  t.notOk(married().can('ruler', 'annul'));
  for (const fate of [{ sleep: 5 }, { mournedBy: ['ruler'] }]) {
    t.equal(married().set('sister', fate).act('ruler', 'annul').who('sister').spouse, null);
  }
});

t.test('the Wench marries as soon as an eligible man is in the Chapel with her', async (t) => {
  const game = staged(['ruler', 'hero'], { ruler: 'm2', wench: 'q1' }).eligible('ruler');
  t.equal(game.roll(1, 2).go('n2').who('wench').spouse, 'ruler');
});
