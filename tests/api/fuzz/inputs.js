import fc from 'fast-check';
import { z } from 'zod';
import { elementOf, fieldsOf, peel } from '#src/schema/shape.js';
import { BOT_NAMES } from '#src/bots/index.js';
import { catalogue } from '#src/rules/index.js';

const NOBODY = '01937b2e-5c00-7a3e-9d41-0f6c2b8e7a15';
const base64url = (text) => Buffer.from(text).toString('base64url');

const AWKWARD_TEXTS = [
  ['', ' ', '\0', 'a\0b', '\ud800', '\udc00x', '🐐', '\u202e', 'a\r\nb', 'x'.repeat(5000)],
  ['%', '_', '\\', "'", '"', '{', '${x}', '=1+1', '<b>', '.', 'a,b', 'null', 'NaN', '-0', '1e9'],
  ['__proto__', 'constructor', 'toString', NOBODY, NOBODY.toUpperCase(), `${NOBODY}\n`],
  ['0000-01-01', '2026-02-30', '9999-12-31T23:59:59Z', '2026-01-01T00:00:00+23:59'],
  ['\0', '[]', '{}', 'null', '[null,null]', '["\\u0000",1e999]', `[1e99,"${NOBODY}"]`].map(
    base64url,
  ),
].flat();
const AWKWARD_NUMBERS = [-1, 0, 0.5, 99, 2 ** 15, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e308, 5e-324];
const AWKWARD_SHAPES = [null, true, [], {}, [null], [[]], { toString: 1 }, { length: 1e9 }];
const TEXTS = ['Ann', 'cup', ...BOT_NAMES, ...catalogue.map(({ id }) => id)];
const DATES = ['1970-01-01', '2026-03-01T12:00:00Z', '2100-01-01', '9998-12-31T23:59:59Z'];

export const awkwardText = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...AWKWARD_TEXTS) },
  fc.string({ unit: 'binary' }),
);

export const awkward = fc.oneof(
  { weight: 3, arbitrary: awkwardText },
  { weight: 2, arbitrary: fc.constantFrom(...AWKWARD_NUMBERS) },
  fc.constantFrom(...AWKWARD_SHAPES, JSON.parse('{"__proto__":{"type":"x"}}')),
  fc.jsonValue({ maxDepth: 2 }),
);

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsIn(value[key]).map((path) => [key, ...path]),
  ]);
}

function replaced(value, [key, ...rest], other) {
  if (key === undefined) return other;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, other),
  });
}

/** A value with one part swapped for something awkward, left out, or added. */
export function spoilt(value) {
  const paths = pathsIn(value);
  const path = fc.constantFrom(...paths, ...paths, ...paths, ['extra']);
  const other = fc.option(awkward, { nil: undefined, freq: 10 });
  return fc.tuple(path, other).map((change) => replaced(value, ...change));
}

/** The ids and cursors that the server has given out, so that inputs get past its checks. */
export class Known {
  #ids = new Map();
  #cursors = new Set();

  /** Takes in a REST answer of the given shape. */
  learn(shape, value) {
    if (typeof value !== 'object' || value === null) return;
    const { name, pageOf } = peel(shape);
    const item = pageOf ?? elementOf(shape);
    if (value.nextCursor) this.#cursors.add(value.nextCursor);
    if (item) return (value.items ?? value).forEach((each) => this.learn(item, each));
    if (name && z.uuid().safeParse(value.id).success) this.add(name, value.id);
    for (const [field, inner] of fieldsOf(shape)) this.learn(inner, value[field]);
  }

  add(type, id) {
    const kind = type.toLowerCase();
    this.#ids.set(kind, (this.#ids.get(kind) ?? new Set()).add(id));
  }

  /** Mostly recent ids of the type that the first telling hint names. */
  id(hints) {
    const kinds = [...this.#ids.keys()];
    const named = hints.flatMap((hint) =>
      kinds.filter((kind) => hint.toLowerCase().includes(kind)),
    );
    const any = [NOBODY, ...kinds.flatMap((kind) => [...this.#ids.get(kind)].slice(-3))];
    const fitting = [...(this.#ids.get(named[0] ?? 'player') ?? any)].slice(-8);
    return mostly(fc.constantFrom(...fitting), fc.constantFrom(...any));
  }

  get cursors() {
    return [...this.#cursors].slice(-20);
  }
}

function mostly(usual, rare) {
  return fc.oneof({ weight: 7, arbitrary: usual }, rare);
}

function fitting(shape, usual, rare) {
  const fits = (value) => shape.safeParse(value).success;
  const pick = (values) => fc.constantFrom(...(values.some(fits) ? values.filter(fits) : values));
  return mostly(pick(usual), pick([...usual.slice(0, 1), ...rare]));
}

function objectOf(shape, known, hints) {
  const fields = fieldsOf(shape).map(([name, field]) => {
    const value = plausible(field, known, [name, ...hints]);
    const seldom = fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, value);
    return [name, peel(field).optional ? seldom : value];
  });
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}

/** Values that fit a shape, its very edges included. `hints` are the names that lead to it. */
export function plausible(shape, known, hints) {
  const { core, scalar, upload } = peel(shape);
  const element = elementOf(shape);
  if (element) return fc.array(plausible(element, known, hints), { minLength: 1, maxLength: 4 });
  if (core instanceof z.ZodObject) return objectOf(shape, known, hints);
  if (core instanceof z.ZodEnum) return fc.constantFrom(...core.options);
  if (core instanceof z.ZodBoolean) return fc.boolean();
  if (core instanceof z.ZodNumber) {
    const edges = [core.minValue, core.maxValue, ...AWKWARD_NUMBERS];
    return fitting(core, [0, 1, 2, 3, core.minValue], edges);
  }
  if (upload) return fc.base64String();
  if (scalar === 'JSON') return mostly(fc.constant({}), fc.record({ type: awkward }));
  if (scalar === 'DateTime') return fitting(core, DATES, AWKWARD_TEXTS);
  if (scalar === 'ID' && !core.safeParse('stuff').success) return known.id(hints);
  if (scalar === 'ID')
    return fitting(core, ['queue-pid', 'planetary-bump', 'card-racks'], AWKWARD_TEXTS);
  if (hints[0] === 'after') return fc.constantFrom(...known.cursors, ...AWKWARD_TEXTS);
  return fc.oneof(
    fitting(core, TEXTS, []),
    fitting(core, [...TEXTS.slice(0, 5), ...AWKWARD_TEXTS], []),
  );
}
