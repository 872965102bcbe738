import type { z } from 'zod';
import type { FieldNamer, Operation } from '../schema/operation.js';
import { elementOf, fieldsOf, peel } from '../schema/shape.js';

/** Where REST puts one field of an operation's input. */
export interface Parameter {
  /** Its name in the URL. */
  name: string;
  /** The way to it in the input: a filter's fields stand side by side in a query string. */
  path: [string] | [string, string];
  shape: z.ZodType;
}

export interface Route {
  operation: Operation;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `{name}` for each path parameter. */
  url: string;
  inPath: Parameter[];
  inQuery: Parameter[];
  inBody: [string, z.ZodType][];
  /** The field that takes the body as raw bytes, if one does. */
  upload: [string, z.ZodType] | undefined;
  /** The fields of the answer that `include` may ask for. */
  includable: string[];
}

const QUERY_NAMES: Record<string, string> = { first: 'limit', after: 'cursor' };

function queryParameters([field, shape]: [string, z.ZodType]): Parameter[] {
  const inner = fieldsOf(shape);
  if (inner.length === 0) return [{ name: QUERY_NAMES[field] ?? field, path: [field], shape }];
  return inner.map(([name, innerShape]) => ({ name, path: [field, name], shape: innerShape }));
}

function includableIn(shape: z.ZodType): string[] {
  const names = fieldsOf(elementOf(shape) ?? shape).flatMap(([name, field]) =>
    peel(field).onRequest ? [name] : includableIn(field),
  );
  return [...new Set(names)];
}

/** Works out an operation's route from its declaration. */
export function routeOf(operation: Operation): Route | null {
  if (operation.route === null) return null;
  const [method, template = ''] = operation.route.split(' ') as [Route['method'], string?];
  const fields = new Map(fieldsOf(operation.schema));
  const inPath: Parameter[] = [];
  const url = template.replaceAll(
    /\{(\w+)(?::(\w+))?\}/g,
    (_, name: string, field: string = name) => {
      const shape = fields.get(field);
      if (!shape) throw new TypeError(`${operation.name} has no input field ${field}`);
      inPath.push({ name, path: [field], shape });
      fields.delete(field);
      return `{${name}}`;
    },
  );
  const upload = [...fields].find(([, shape]) => peel(shape).upload);
  if (upload) fields.delete(upload[0]);
  const hasBody = method !== 'GET' && method !== 'DELETE' && !upload;
  return {
    operation,
    method,
    url,
    inPath,
    inQuery: hasBody ? [] : [...fields].flatMap(queryParameters),
    inBody: hasBody ? [...fields] : [],
    upload,
    includable: includableIn(operation.output),
  };
}

/** Names a field as the URL does, so that an error speaks of `limit` and not of `first`. */
export function fieldNamer({ inPath, inQuery }: Route): FieldNamer {
  return (path) => {
    for (const parameter of [...inPath, ...inQuery]) {
      const field = parameter.path.join('.');
      if (`${path}.`.startsWith(`${field}.`)) return parameter.name + path.slice(field.length);
    }
    return path;
  };
}
