// Compares two OpenAPI documents. A server may come to accept more, and to answer with more fields
// and enum values. Anything else that a released client could notice is a break.

const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

const entries = (object) => Object.entries(object ?? {});
const lacking = (wanted = [], held = []) => wanted.filter((item) => !held.includes(item));

function resolve(document, { $ref, ...node }) {
  if (!$ref) return node;
  const [, ...steps] = $ref.split('/');
  return { ...steps.reduce((parent, step) => parent?.[step], document), ...node };
}

/** What a schema allows, by JSON type, however its unions are written. */
function variantsOf(document, node) {
  const schema = resolve(document, node);
  const { anyOf, oneOf, type = 'anything', ...rest } = schema;
  const union = anyOf ?? oneOf;
  if (!union) return [type].flat().map((one) => ({ ...rest, type: one }));
  return union.flatMap((branch) => variantsOf(document, { ...rest, ...branch }));
}

function covers(wide, narrow) {
  const isWider = wide.type === 'anything' || (wide.type === 'number' && narrow.type === 'integer');
  return isWider || wide.type === narrow.type;
}

function* narrowings(was, now) {
  for (const limit of LOWER_LIMITS) {
    if (now[limit] > (was[limit] ?? -Infinity)) yield `${limit} raised to ${now[limit]}`;
  }
  for (const limit of UPPER_LIMITS) {
    if (now[limit] < (was[limit] ?? Infinity)) yield `${limit} lowered to ${now[limit]}`;
  }
  for (const rule of ['pattern', 'format', 'const', 'multipleOf']) {
    if (rule in now && now[rule] !== was[rule]) yield `${rule} is now ${now[rule]}`;
  }
  if (now.enum && !was.enum) yield 'now takes listed values only';
  if (was.additionalProperties && now.additionalProperties === false) yield 'refuses other fields';
  const [before, after] = [was, now].map((schema) => JSON.stringify(schema.default));
  if (before && after && before !== after) yield `default is now ${after}`;
  for (const name of lacking(now.required, was.required)) yield `${name} is now required`;
}

function* weakenings(was, now) {
  if (was.format && was.format !== now.format) yield `is no longer a ${was.format}`;
  const kept = (was.required ?? []).filter((name) => now.properties?.[name]);
  for (const name of lacking(kept, now.required)) yield `${name} may now be missing`;
}

class Comparison {
  breaks = [];
  #compared = new Set();

  constructor(released, today) {
    this.released = released;
    this.today = today;
  }

  note(where, what) {
    this.breaks.push(`${where}: ${what}`);
  }

  /** Calls `compare` for each entry that both objects have, and notes those that are gone. */
  each(where, was, now, compare = () => {}) {
    for (const [name, value] of entries(was)) {
      if (now?.[name] === undefined) this.note(where, `${name} is gone`);
      else compare(value, now[name], name);
    }
  }

  /** `use` is 'input' or 'output'. A shape that many operations share is compared once for each. */
  schema(where, wasNode, nowNode, use) {
    if (wasNode.$ref) {
      const key = JSON.stringify([wasNode, nowNode, use]);
      if (this.#compared.has(key)) return;
      this.#compared.add(key);
    }
    const before = variantsOf(this.released, wasNode);
    const after = variantsOf(this.today, nowNode);
    const [sent, read] = use === 'input' ? [before, after] : [after, before];
    for (const variant of sent) {
      const reader = read.find((other) => covers(other, variant));
      if (reader && use === 'input') this.#variant(where, variant, reader, use);
      else if (reader) this.#variant(where, reader, variant, use);
      else
        this.note(where, `${use === 'input' ? 'no longer takes' : 'may now be'} ${variant.type}`);
    }
  }

  #variant(where, was, now, use) {
    for (const what of (use === 'input' ? narrowings : weakenings)(was, now))
      this.note(where, what);
    for (const value of lacking(was.enum, now.enum ?? was.enum))
      this.note(where, `${value} is gone`);
    this.each(where, was.properties, now.properties, (before, after, name) =>
      this.schema(`${where}.${name}`, before, after, use),
    );
    for (const inner of ['items', 'additionalProperties']) {
      if (typeof was[inner] !== 'object') continue;
      this.schema(`${where}[]`, was[inner], typeof now[inner] === 'object' ? now[inner] : {}, use);
    }
  }

  #content(where, was, now, use) {
    const [before, after] = [resolve(this.released, was), resolve(this.today, now)];
    this.each(where, before.headers, after.headers);
    this.each(where, before.content, after.content, ({ schema = {} }, media) =>
      this.schema(where, schema, media.schema ?? {}, use),
    );
  }

  #parameters(where, was, now) {
    const byName = (document, parameters = []) =>
      Object.fromEntries(
        parameters
          .map((node) => resolve(document, node))
          .map((one) => [`${one.in} ${one.name}`, one]),
      );
    const [before, after] = [byName(this.released, was), byName(this.today, now)];
    this.each(where, before, after, (old, parameter, name) => {
      if (old.explode !== parameter.explode) this.note(where, `${name} is written another way`);
      this.schema(`${where} ${name}`, old.schema, parameter.schema, 'input');
    });
    for (const [name, { required }] of entries(after)) {
      if (required && !before[name]?.required) this.note(where, `${name} is now required`);
    }
  }

  operation(where, was, now) {
    if (was.operationId !== now.operationId) this.note(where, `is now named ${now.operationId}`);
    if (needsToken(now) && !needsToken(was)) this.note(where, 'now needs a token');
    this.#parameters(where, was.parameters, now.parameters);
    if (now.requestBody?.required && !was.requestBody?.required)
      this.note(where, 'now needs a body');
    this.#content(`${where} body`, was.requestBody ?? {}, now.requestBody ?? {}, 'input');
    this.each(where, was.responses, now.responses, (before, after, status) =>
      this.#content(`${where} ${status}`, before, after, 'output'),
    );
  }
}

function needsToken({ security = [] }) {
  return security.length > 0 && security.every((way) => entries(way).length > 0);
}

/** What would break a client of `released` on a server described by `today`, one line for each. */
export function findBreaks(released, today) {
  const comparison = new Comparison(released, today);
  comparison.each('schemas', released.components.schemas, today.components.schemas);
  comparison.each('paths', released.paths, today.paths, (methods, now, path) =>
    comparison.each(path, methods, now, (before, after, method) =>
      comparison.operation(`${method.toUpperCase()} ${path}`, before, after),
    ),
  );
  return comparison.breaks;
}
