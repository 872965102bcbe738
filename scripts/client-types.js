// Turns openapi.yaml into the client's types and routes, so that it knows the public API alone.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const quoted = JSON.stringify;

function comment(text) {
  return text ? `/** ${text.replaceAll('*/', '*\\/')} */\n` : '';
}

function objectType({ properties = {}, required = [], additionalProperties }) {
  const fields = Object.entries(properties).map(([name, field]) => {
    const mark = required.includes(name) ? '' : '?';
    return `${comment(field.description)}${quoted(name)}${mark}: ${typeOf(field)};\n`;
  });
  const isOpen = additionalProperties || fields.length === 0;
  return `{\n${fields.join('')}${isOpen ? '[field: string]: unknown;\n' : ''}}`;
}

function typeOf(schema) {
  const { $ref, anyOf = schema.oneOf, type } = schema;
  if ($ref) return `Schemas[${quoted($ref.split('/').at(-1))}]`;
  if (anyOf) return anyOf.map(typeOf).join(' | ');
  if (Array.isArray(type)) return type.map((one) => typeOf({ ...schema, type: one })).join(' | ');
  if (type === 'null') return type;
  if (schema.enum) return schema.enum.map((value) => quoted(value)).join(' | ');
  if (type === 'array') return `(${typeOf(schema.items ?? {})})[]`;
  if (type === 'object') return objectType(schema);
  return type === 'integer' ? 'number' : (type ?? 'unknown');
}

/** An operation's input is one flat object: its path and query parameters, and its body's fields. */
function describe(path, method, { operationId, description, parameters = [], ...operation }) {
  const body = operation.requestBody?.content['application/json']?.schema;
  const input = { properties: { ...body?.properties }, required: [...(body?.required ?? [])] };
  const takesFile = Boolean(operation.requestBody) && !body;
  if (takesFile) {
    input.properties.file = {
      type: 'Blob | Uint8Array | string',
      description: operation.requestBody.description,
    };
    input.required.push('file');
  }
  for (const parameter of parameters.filter((each) => each.in !== 'header')) {
    input.properties[parameter.name] = { ...parameter.schema, description: parameter.description };
    if (parameter.required) input.required.push(parameter.name);
  }
  const [, success] = Object.entries(operation.responses).find(([status]) => status[0] === '2');
  const content = success.content ?? {};
  const stream = content['text/event-stream'];
  const answer = stream ?? content['application/json'];
  const output = answer ? typeOf(answer.schema) : 'string';
  const inputType =
    Object.keys(input.properties).length > 0 ? objectType(input) : 'Record<string, never>';
  const query = parameters.filter((each) => each.in === 'query').map(({ name }) => name);
  return {
    streams: Boolean(stream),
    types: `${comment(description)}${operationId}: {\ninput: ${inputType};\noutput: ${output};\n};\n`,
    route: `${operationId}: ${quoted({ method: method.toUpperCase(), path, query, takesFile })},\n`,
  };
}

function sourceOf({ paths, components }) {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => describe(path, method, operation)),
  );
  const schemas = Object.entries(components.schemas).map(
    ([name, schema]) => `${comment(schema.description)}${name}: ${typeOf(schema)};\n`,
  );
  const typesOf = (streams) =>
    operations.flatMap((each) => (each.streams === streams ? each.types : [])).join('');
  return `export interface Schemas {\n${schemas.join('')}}
export interface Operations {\n${typesOf(false)}}
export interface Streams {\n${typesOf(true)}}
export interface Route { method: string; path: string; query: string[]; takesFile: boolean }
export const ROUTES: Record<keyof Operations | keyof Streams, Route> = {
${operations.map(({ route }) => route).join('')}};
`;
}

export async function writeClientTypes(root) {
  const description = readFileSync(join(root, 'openapi.yaml'), 'utf8');
  const digest = createHash('sha256').update(readFileSync(new URL(import.meta.url)));
  const heading = `// Generated from openapi.yaml: ${digest.update(description).digest('hex')}\n`;
  const file = join(root, 'src/client/api.generated.ts');
  const old = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  // A merge conflict in openapi.yaml is mended by generating it again, which needs a build.
  if (old?.startsWith(heading) || (old && /^<{7} /m.test(description))) return;
  const { parse } = await import('yaml');
  writeFileSync(file, heading + sourceOf(parse(description, { maxAliasCount: -1 })));
}
