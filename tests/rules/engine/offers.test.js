import { deferred, freeform, listOffers, range, subset } from '#src/rules/engine/offers.js';
import { FastRandom } from '#src/rules/engine/random.js';
import { scenario } from '../../support/scenario.js';
import { oneChoice } from '../../support/toy-game.js';
import t from '../../support/tap.js';

const move = { type: 'pick' };
const pick = (value) => ({ ...move, value });
const keep = (table, _seat, made) => table.state.log.push(made);
const offering = (...offers) => scenario(oneChoice(['pick'], () => offers, keep));
const values = (game) => game.legal(0).map(({ value }) => value);
const field = { label: 'Pick', move, field: 'value' };

function sampled(family) {
  const random = new FastRandom(1);
  return new Set(Array.from({ length: 300 }, () => String(family.sample(random).value)));
}

t.test('a range lists, admits and samples the same whole numbers', async (t) => {
  const family = range({ ...field, min: -1, max: 2 });
  const game = offering(family);
  t.strictSame(values(game), [-1, 0, 1, 2]);
  t.ok(game.view(0).legalMovesComplete);
  t.strictSame([...sampled(family)].sort(), ['-1', '0', '1', '2']);
  for (const value of [-2, 3, 0.5, '1', null, undefined]) {
    t.equal(game.refusal(0, pick(value)).message, 'value must be a whole number from -1 to 2.');
  }
  t.strictSame(game.view(0).moveForms[0].fields, {
    value: { type: 'integer', minimum: -1, maximum: 2 },
  });
  t.ok(Object.is(game.play(0, pick(-0)).state.log[0].value, 0), 'minus zero is zero');
});

t.test('a range of over 100 lists a spread with both ends, and admits the rest', async (t) => {
  t.ok(offering(range({ ...field, min: 1, max: 100 })).view(0).legalMovesComplete);
  const game = offering(range({ ...field, min: 1, max: 1000 }));
  const listed = values(game);
  t.strictSame([new Set(listed).size, listed[0], listed.at(-1)], [100, 1, 1000]);
  t.notOk(game.view(0).legalMovesComplete);
  t.equal(game.refusal(0, pick(2)), null);
});

t.test('a subset is taken in any order, and kept in one', async (t) => {
  const family = subset({ ...field, items: ['c', 'a', 'b'], min: 1, max: 2 });
  const game = offering(family);
  const all = ['c', 'a', 'b', 'c,a', 'c,b', 'a,b'];
  t.strictSame(values(game).map(String), all);
  t.strictSame([...sampled(family)].sort(), all.toSorted());
  for (const value of [[], ['a', 'a'], ['a', 'z'], ['a', 'b', 'c'], 'a']) {
    t.match(game.refusal(0, pick(value)).message, /1 to 2 of c, a and b, none twice/);
  }
  t.strictSame(game.play(0, pick(['b', 'c'])).state.log, [pick(['c', 'b'])]);
});

t.test('a subset of very many lists only some', async (t) => {
  const items = Array.from({ length: 60 }, (_, index) => index);
  const game = offering(subset({ ...field, items, min: 30, max: 99 }));
  t.strictSame([values(game).length, game.view(0).legalMovesComplete], [100, false]);
  t.equal(game.refusal(0, pick(items)), null);
});

t.test('a free-form move is judged by its rule, not by its examples', async (t) => {
  const refuse = ({ value }) => (value % 2 === 0 ? undefined : 'Even numbers only.');
  const game = offering(freeform({ label: 'Any even', move, refuse, examples: () => [pick(2)] }));
  t.strictSame([values(game), game.view(0).legalMovesComplete], [[2], false]);
  t.equal(game.refusal(0, pick(88)), null);
  t.strictSame(game.refusal(0, pick(3)), { code: 'ILLEGAL_MOVE', message: 'Even numbers only.' });
});

t.test('families of one type are told apart by their fixed fields', async (t) => {
  const lot = (name, max) => range({ ...field, move: { ...move, lot: name }, min: 1, max });
  const game = offering(lot('a', 2), lot('b', 5));
  t.equal(game.refusal(0, { ...pick(5), lot: 'b' }), null);
  t.match(game.refusal(0, { ...pick(5), lot: 'a' }).message, /from 1 to 2/);
});

t.test('deferred moves are worked out once, when needed, and then act as plain ones', async (t) => {
  const moves = [1, 2].map((to) => ({ type: 'go', to }));
  let calls = 0;
  const offer = deferred(() => {
    calls++;
    return moves;
  });
  t.equal(calls, 0);
  t.strictSame(listOffers([offer]), { moves, complete: true });
  t.strictSame(
    [2, 3].map((to) => offer.covers({ type: 'go', to })),
    [true, false],
  );
  t.strictSame([offer.form(), calls], [null, 1]);
});
