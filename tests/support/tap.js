// tap, with patterns that can fail. Its own take an array as a prefix (`[1]` matches `[]`), a string
// as any part of one ('INACTIVE' matches 'ACTIVE') and `1` as `'1'`. In ours:
//   an array                     has exactly these items, each matched as a pattern
//   an object                    has at least these keys; `{}` has none; it is an array only if it names `length`
//   a RegExp                     is a string that it finds something in
//   String, Number, any class    is a value of that kind
//   anything else                is strictly the same
// Only a string that is the whole pattern is looked for in a text: `t.match(stderr, 'No such file')`.
import tap from 'tap';

const KINDS = new Map([
  [String, (value) => typeof value === 'string'],
  [Number, Number.isFinite],
  [Boolean, (value) => typeof value === 'boolean'],
]);

const isObject = (value) => typeof value === 'object' && value !== null;
const namesKeys = (pattern) => pattern?.constructor === Object && Object.keys(pattern).length > 0;

/** What the pattern asks about in the value. It is the same as the pattern only if they match. */
function seenThrough(pattern, value) {
  if (pattern instanceof RegExp) {
    return typeof value === 'string' && value.search(pattern) >= 0 ? pattern : value;
  }
  if (typeof pattern === 'function') {
    return (KINDS.get(pattern)?.(value) ?? value instanceof pattern) ? pattern : value;
  }
  if (Array.isArray(pattern) && Array.isArray(value)) {
    return Array.from(value, (item, index) => seenThrough(pattern[index], item));
  }
  if (namesKeys(pattern) && (Array.isArray(value) ? 'length' in pattern : isObject(value))) {
    const parts = Object.entries(pattern).map(([key, part]) => [
      key,
      seenThrough(part, value[key]),
    ]);
    return Object.fromEntries(parts);
  }
  return value;
}

function holdsText(value, part) {
  return (
    typeof part === 'string' && part !== '' && typeof value === 'string' && value.includes(part)
  );
}

/** The assertions that take a pattern, for the test `t`. */
export function exactAssertions(t) {
  function hasStrict(value, pattern, message = 'should match the pattern', extra = {}) {
    t.currentAssert = hasStrict;
    return t.strictSame(seenThrough(pattern, value), pattern, message, extra);
  }

  function match(value, pattern, ...rest) {
    t.currentAssert = match;
    return hasStrict(holdsText(value, pattern) ? pattern : value, pattern, ...rest);
  }

  /** For texts only, since nearly any mistake in another pattern would make it pass. */
  function notMatch(text, pattern, message = 'should not be in the text') {
    t.currentAssert = notMatch;
    if (typeof text !== 'string') return t.fail('notMatch needs a text', { text });
    const found = pattern instanceof RegExp ? text.search(pattern) >= 0 : text.includes(pattern);
    return t.notOk(found, message, { text, pattern });
  }

  const matchError = (error, pattern, message) =>
    match(pattern instanceof RegExp ? error.message : error, pattern, message) && error;

  function throws(act, pattern, message = 'should throw') {
    t.currentAssert = throws;
    try {
      act();
    } catch (error) {
      return matchError(error, pattern, message);
    }
    return t.fail(message);
  }

  async function rejects(act, pattern, message = 'should reject') {
    try {
      await (typeof act === 'function' ? act() : act);
    } catch (error) {
      return matchError(error, pattern, message);
    }
    return t.fail(message);
  }

  return { match, hasStrict, notMatch, throws, rejects };
}

const tighten = (t) => void Object.assign(t, exactAssertions(t));
tighten(tap);
tap.beforeEach(tighten);

/** What a test file knows as `t`: the root test, or its own part of it when files share a process. */
let fileTest = tap;
export { fileTest as default };

/** Runs a test file in this process, after any others have ended, and returns its counts. */
export async function runFile(url) {
  const environment = { ...process.env };
  await tap.test(String(url), (t) => {
    fileTest = t;
    return import(url);
  });
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);
  const { pass, fail } = fileTest.assertTotals;
  return { pass, fail, ok: fileTest.passing() };
}
