import { Test } from 'tap';
import t, { exactAssertions } from './tap.js';

/** Whether the assertion passes, judged by tap on a test that is no part of this run. */
async function passes(name, ...args) {
  const trial = new Test({ name: 'trial' });
  await exactAssertions(trial)[name](...args);
  const passed = trial.passing();
  trial.end();
  return passed;
}

const fail = (error) => () => {
  throw error;
};

const MATCHING = [
  [{ a: 1, b: 2 }, { a: 1 }],
  [[{ a: 1, b: 2 }], [{ a: 1 }]],
  [[1, 2], { length: 2, 0: 1 }],
  [{ a: [] }, { a: [], b: undefined }],
  [
    ['abc', 'x', 1, true, [2], new Date()],
    [/b/, String, Number, Boolean, Array, Date],
  ],
  [new RangeError('far'), { name: 'RangeError', message: 'far' }],
];

const DIFFERENT = {
  'an array is not its prefix': [[1], []],
  'nor deep in a value': [[{ meeples: [101] }], [{ meeples: [] }]],
  'nor a longer one': [[], [undefined]],
  'nor only some of its items': [[1], { 0: 1 }],
  'a string is not its part': [{ status: 'INACTIVE' }, { status: 'ACTIVE' }],
  'no text is only the empty one': ['text', ''],
  'a number is not its text': [{ seat: '1' }, { seat: 1 }],
  'zero is not false': [{ won: 0 }, { won: false }],
  'missing is not null': [{}, { winner: null }],
  'null is not missing': [{ winner: null }, { winner: undefined }],
  'an empty object has no keys': [{ hand: { a: 1 } }, { hand: {} }],
  'a RegExp needs a string': [{}, { name: /\w+/ }],
  'NaN is no Number': [NaN, Number],
};

for (const name of ['match', 'hasStrict']) {
  await t.test(name, async (t) => {
    for (const pair of MATCHING) t.equal(await passes(name, ...pair), true);
    for (const [why, pair] of Object.entries(DIFFERENT)) {
      t.equal(await passes(name, ...pair), false, why);
    }
    t.equal(await passes(name, 'a long text', 'long'), name === 'match');
  });
}

await t.test('notMatch takes only texts', async (t) => {
  t.equal(await passes('notMatch', 'public', /secret/), true);
  t.equal(await passes('notMatch', 'a secret', /secret/), false);
  t.equal(await passes('notMatch', 'a secret', 'secret'), false);
  t.equal(await passes('notMatch', { hand: 'secret' }, /secret/), false);
});

await t.test('throws and rejects need the error that they name', async (t) => {
  const act = fail(Object.assign(new Error('Too far.'), { code: 'NOT_FOUND', seats: [1] }));
  for (const name of ['throws', 'rejects']) {
    t.equal(await passes(name, act, /far/), true);
    t.equal(await passes(name, act, { code: 'NOT_FOUND', seats: [1] }), true);
    t.equal(await passes(name, act, { code: 'FOUND' }), false);
    t.equal(await passes(name, act, { seats: [] }), false);
    t.equal(await passes(name, act), false);
    t.equal(await passes(name, () => {}, Error), false);
  }
});

await t.test('a test has them', async (t) => {
  await t.test('at any depth', async (t) => {
    t.strictSame(String(t.match), String(exactAssertions(t).match));
  });
});
