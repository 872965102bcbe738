import { z } from 'zod';
import { elementOf, fieldsOf, peel } from '../schema/shape.js';

export type JsonSchema = Record<string, unknown>;

const LARGEST_INT = 2 ** 31 - 1;

/** Makes the JSON Schemas of the API's shapes, gathering the named ones as components. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};
  readonly #answered: ReadonlySet<string>;

  /** `outputs` are the shapes of all answers. No object in one is closed, so that it can grow. */
  constructor(outputs: readonly z.ZodType[]) {
    this.#answered = new Set(outputs.flatMap(namesIn));
  }

  /** A shape as a field or a parameter, with its description and default. */
  field(shape: z.ZodType): JsonSchema {
    const { about: description, defaultValue, nullable } = peel(shape);
    const schema = this.of(shape);
    const typed = nullable ? orNull(schema) : schema;
    return { ...typed, description, default: defaultValue };
  }

  /** A shape itself, whether or not it may be null. */
  of(shape: z.ZodType): JsonSchema {
    const { name, description } = peel(shape);
    if (!name) return this.#inline(shape);
    const isInput = fieldsOf(shape).length > 0 && !this.#answered.has(name);
    this.schemas[name] ??= {
      description,
      ...(isInput ? withDefaultsInWords(this.input(fieldsOf(shape))) : this.#inline(shape)),
    };
    return { $ref: `#/components/schemas/${name}` };
  }

  /** An object in a request, where an unknown field is refused. */
  input(fields: readonly [string, z.ZodType][]): JsonSchema {
    return { ...this.#object(fields), additionalProperties: false };
  }

  #object(fields: readonly [string, z.ZodType][]): JsonSchema {
    const always = fields.filter(([, field]) => !peel(field).optional && !peel(field).onRequest);
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map(([name, field]) => [name, this.field(field)])),
      required: always.length > 0 ? always.map(([name]) => name) : undefined,
    };
  }

  #inline(shape: z.ZodType): JsonSchema {
    const { core, scalar, holds } = peel(shape);
    const element = elementOf(shape);
    if (scalar === 'JSON') return { ...holds };
    if (scalar === 'DateTime') return { type: 'string', format: 'date-time' };
    if (scalar === 'ID') return { type: 'string' };
    if (element) return { type: 'array', items: this.field(element) };
    if (core instanceof z.ZodObject) return this.#object(fieldsOf(shape));
    const { $schema: _, description: _about, maximum, ...leaf } = z.toJSONSchema(core);
    return {
      ...leaf,
      maximum: maximum !== undefined && maximum < LARGEST_INT ? maximum : undefined,
    };
  }
}

function namesIn(shape: z.ZodType): string[] {
  const { name, fields } = peel(shape);
  const element = elementOf(shape);
  const inner = element ? [element] : fields.map(([, field]) => field);
  return [...(name ? [name] : []), ...inner.flatMap(namesIn)];
}

/** Client generators take a component's field that has a `default` to be always there. */
function withDefaultsInWords(schema: JsonSchema): JsonSchema {
  const fields = Object.entries(schema.properties as Record<string, JsonSchema>);
  const worded = fields.map(([name, { default: value, ...field }]) => {
    if (value === undefined) return [name, field];
    const description = `${field.description as string} Default: ${JSON.stringify(value)}.`;
    return [name, { ...field, description }];
  });
  return { ...schema, properties: Object.fromEntries(worded) };
}

function orNull(schema: JsonSchema): JsonSchema {
  if (typeof schema.type === 'string') return { ...schema, type: [schema.type, 'null'] };
  return { anyOf: [schema, { type: 'null' }] };
}
