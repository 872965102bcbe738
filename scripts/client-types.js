// Turns openapi.yaml into the client's types and routes, so that it knows the public API alone.
// A library writes the types. The tables are made here: no generator gives one flat input a call.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const quoted = JSON.stringify;

const TYPE_OPTIONS = {
  additionalProperties: false,
  bannerComment: '',
  format: false,
  ignoreMinAndMaxItems: true,
};

const objectOf = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
});

/** An operation's input is one flat object: its path and query parameters, and its body's fields. */
function describe(path, method, { operationId, description, parameters = [], ...operation }) {
  const body = operation.requestBody?.content['application/json']?.schema;
  const input = objectOf({ ...body?.properties }, [...(body?.required ?? [])]);
  const takesFile = Boolean(operation.requestBody) && !body;
  if (takesFile) {
    input.properties.file = {
      tsType: 'Blob | Uint8Array | string',
      description: operation.requestBody.description,
    };
    input.required.push('file');
  }
  for (const parameter of parameters.filter((each) => each.in !== 'header')) {
    input.properties[parameter.name] = { ...parameter.schema, description: parameter.description };
    if (parameter.required) input.required.push(parameter.name);
  }
  if (Object.keys(input.properties).length === 0) input.tsType = 'Record<string, never>';
  const [, success] = Object.entries(operation.responses).find(([status]) => status[0] === '2');
  const stream = success.content?.['text/event-stream'];
  const output = (stream ?? success.content?.['application/json'])?.schema ?? { type: 'string' };
  const query = parameters.filter((each) => each.in === 'query').map(({ name }) => name);
  return {
    operationId,
    [stream ? 'stream' : 'call']: { ...objectOf({ input, output }), description },
    route: { method: method.toUpperCase(), path, query, takesFile },
  };
}

async function sourceOf({ paths, components }) {
  const { compile } = await import('json-schema-to-typescript');
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => describe(path, method, operation)),
  );
  const tableOf = (part) =>
    Object.fromEntries(
      operations.filter((each) => part in each).map((each) => [each.operationId, each[part]]),
    );
  const declare = (name, members) => compile(objectOf(members), name, TYPE_OPTIONS);
  return `${await declare('Schemas', components.schemas)}
${await declare('Operations', tableOf('call'))}
${await declare('Streams', tableOf('stream'))}
export interface Route { method: string; path: string; query: string[]; takesFile: boolean }
export const ROUTES: Record<keyof Operations | keyof Streams, Route> = ${quoted(tableOf('route'))};
`;
}

/** A reference becomes a look-up in `Schemas`, and an object that lists no fields takes any. */
function asPublished(_, value) {
  const { $ref, type, properties, description } = value ?? {};
  if ($ref) return { tsType: `Schemas[${quoted($ref.split('/').at(-1))}]`, description };
  const isOpen = [type].flat().includes('object') && !properties;
  return isOpen ? { ...value, additionalProperties: true } : value;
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
  writeFileSync(
    file,
    heading + (await sourceOf(parse(description, asPublished, { maxAliasCount: -1 }))),
  );
}
