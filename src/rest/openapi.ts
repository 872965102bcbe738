import { operations, topics } from '../schema/operations/index.js';
import { elementOf, peel } from '../schema/shape.js';
import { STATUS } from '../support/errors.js';
import { VERSION } from '../support/package.js';
import { Components, type JsonSchema } from './json-schema.js';
import { routeOf, type Parameter, type Route } from './route.js';

const PROBLEM = {
  type: 'object',
  description: 'An RFC 9457 problem.',
  properties: {
    type: { type: 'string', description: 'Always about:blank: use code.' },
    title: { type: 'string', description: 'The name of the HTTP status.' },
    status: { type: 'integer', description: 'The HTTP status.' },
    code: {
      type: 'string',
      enum: Object.keys(STATUS),
      description: 'Stable, and the same in GraphQL.',
    },
    detail: { type: 'string', description: 'What was wrong, and what would be right.' },
    retryAfter: { type: 'integer', description: 'Seconds until a retry is worthwhile.' },
  },
  required: ['type', 'title', 'status', 'code', 'detail'],
};

const PROBLEM_RESPONSE = {
  description:
    'The request was refused or failed. RATE_LIMITED and UNAVAILABLE come with Retry-After.',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};

function header(name: string, description: string) {
  return { name, in: 'header', description, schema: { type: 'string' } };
}

function parametersOf(route: Route, components: Components): object[] {
  const { operation, inPath, inQuery, includable } = route;
  const describe = (where: string) => (parameter: Parameter) => {
    const { description, ...schema } = components.field(parameter.shape);
    const required = where === 'path' || !peel(parameter.shape).optional;
    return { name: parameter.name, in: where, description, required, schema };
  };
  const parameters: object[] = [...inPath.map(describe('path')), ...inQuery.map(describe('query'))];
  if (includable.length > 0) {
    const schema = { type: 'array', items: { type: 'string', enum: includable } };
    const description = 'Costly fields to add to the answer.';
    parameters.push({ name: 'include', in: 'query', description, explode: false, schema });
  }
  if ('idempotencyKey' in operation.input) {
    parameters.push(
      header('Idempotency-Key', 'The same as idempotencyKey, bare or in double quotes.'),
    );
  }
  if (operation.kind === 'subscription' && operation.resume) {
    parameters.push(header('Last-Event-ID', `Takes the place of ${operation.resume.field}.`));
  }
  return parameters;
}

function answerOf({ operation: { output } }: Route, components: Components): JsonSchema {
  const { pageOf, download } = peel(output);
  if (download) return { type: 'string' };
  const item = pageOf ?? elementOf(output);
  if (!item) return components.of(output);
  const items = { type: 'array', items: components.of(item), description: 'The list.' };
  const nextCursor = {
    type: ['string', 'null'],
    description: 'The cursor of the next page, if any.',
  };
  const properties = pageOf ? { items, nextCursor } : { items };
  return { type: 'object', properties, required: Object.keys(properties) };
}

function requestBodyOf({ inBody, upload }: Route, components: Components): object | undefined {
  if (upload) {
    const content = {
      'application/octet-stream': { schema: { type: 'string', format: 'binary' } },
    };
    return { required: true, description: peel(upload[1]).about, content };
  }
  if (inBody.length === 0) return undefined;
  const schema = components.input(inBody);
  return { required: schema.required !== undefined, content: { 'application/json': { schema } } };
}

function operationOf(route: Route, topic: string, components: Components): object {
  const { operation } = route;
  const streams = operation.kind === 'subscription';
  const status = !streams && operation.creates ? 201 : 200;
  const problem = { $ref: '#/components/responses/Problem' };
  const mediaType = peel(operation.output).download?.mediaType ?? 'application/json';
  const content = {
    [streams ? 'text/event-stream' : mediaType]: { schema: answerOf(route, components) },
  };
  return {
    operationId: operation.name,
    tags: [topic],
    summary: operation.description.split(/\.(?: |$)/)[0],
    description: operation.description,
    security: operation.token ? [{ token: [] }] : [{}, { token: [] }],
    parameters: parametersOf(route, components),
    requestBody: requestBodyOf(route, components),
    responses: {
      [status]: {
        description: streams ? 'Server-sent events, each with this as its data.' : 'Done.',
        content,
      },
      204: streams
        ? { description: 'An EventSource has connected again after the end.' }
        : undefined,
      '4XX': problem,
      '5XX': problem,
    },
  };
}

/** The OpenAPI 3.1 description of the REST routes. */
export function buildOpenApi(): object {
  const components = new Components(operations.map(({ output }) => output));
  const paths: Record<string, Record<string, object>> = {};
  for (const topic of topics) {
    for (const route of topic.operations.map(routeOf)) {
      if (!route) continue;
      (paths[route.url] ??= {})[route.method.toLowerCase()] = operationOf(
        route,
        topic.name,
        components,
      );
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Meeplehall',
      version: VERSION,
      description:
        'Tabletop games as a service. GraphQL, at /graphql, offers the same things. A request with an unknown field or query parameter is refused. Answers may gain fields, so ignore those that you do not know.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/', description: 'The server that this file came from.' }],
    tags: topics.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: "A player's token, or ADMIN_TOKEN." },
      },
      responses: { Problem: PROBLEM_RESPONSE },
      schemas: { ...components.schemas, Problem: PROBLEM },
    },
  };
}
