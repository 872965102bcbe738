import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { peel } from '#src/schema/shape.js';
import { buildSchema } from '#src/resolvers/execution/root.js';
import { routeOf } from '#src/rest/route.js';
import { STATUS } from '#src/support/errors.js';

const PATIENCE_MS = 60_000;

/** Every other subscription begins with how things stand. This one waits until a turn comes. */
export const MAY_BE_SILENT = 'myTurns';

const schema = buildSchema();

// Each door sends an input, and gives `{ codes }`, empty for a success, with any `body`.

const silence = (how) => ({ codes: [`no answer: ${how}`] });

/** The answer, or a failure if none comes. */
export function inTime(answer, patienceMs = PATIENCE_MS) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, patienceMs, silence(`nothing in ${patienceMs} ms`));
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

export function ofRest({ status, headers, body }) {
  const mayHaveNoLines = status === 200 && /ndjson/.test(headers.get('content-type'));
  if (!body && !mayHaveNoLines) return silence(`${status} with no body`);
  if (status < 300) return { codes: [], body };
  const fits = STATUS[body.code] === status;
  return { codes: [fits ? body.code : `${status} ${JSON.stringify(body)}`] };
}

export function ofGraphql(result) {
  if (!result?.errors?.length && !result?.data) return silence(JSON.stringify(result));
  return { codes: (result.errors ?? []).map((error) => error.extensions?.code ?? error.message) };
}

export function inUrl(value) {
  const plain = [value].flat().every((item) => typeof item !== 'object');
  return encodeURIComponent((plain ? String(value) : JSON.stringify(value)).toWellFormed());
}

async function firstEvent(response) {
  let text = '';
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    text += piece;
    const [, isError, data] = text.match(/^(event: error\n)?data: (.*)\n/m) ?? [];
    if (data) return { codes: isError ? [JSON.parse(data).code] : [] };
  }
  return silence('the stream ended with no event');
}

async function rest({ api }, operation, input) {
  const { method, url, inPath, inQuery, inBody, upload } = routeOf(operation);
  const valueOf = ({ path: [field, inner] }) => (inner ? input[field]?.[inner] : input[field]);
  const path = inPath.reduce(
    (text, each) => text.replace(`{${each.name}}`, () => inUrl(valueOf(each))),
    url,
  );
  const given = inQuery.filter((each) => valueOf(each) !== undefined);
  const target = `${path}?${given.map((each) => `${each.name}=${inUrl(valueOf(each))}`).join('&')}`;
  if (operation.kind === 'subscription') {
    const response = await fetch(api.url + target, { headers: api.headers });
    if (!response.ok) return ofRest({ status: response.status, body: await response.json() });
    if (operation.name !== MAY_BE_SILENT) return firstEvent(response);
    await response.body.cancel();
    return { codes: [] };
  }
  if (upload) {
    const bytes = Buffer.from(inUrl(input[upload[0]]), 'base64');
    return ofRest(
      await api.request(method, target, bytes, { 'content-type': 'application/octet-stream' }),
    );
  }
  const fields = Object.entries(input).filter(
    ([name]) => !inPath.some((each) => each.path[0] === name),
  );
  return ofRest(
    await api.request(method, target, inBody.length > 0 ? Object.fromEntries(fields) : undefined),
  );
}

function selectionOf(type, depth) {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  const fields = Object.values(named.getFields())
    .filter(({ args, extensions }) => !extensions.operation && !args.some(isRequiredArgument))
    .filter((field) => depth > 0 || isLeafType(getNamedType(field.type)))
    .map((field) => field.name + selectionOf(field.type, depth - 1));
  return `{ __typename ${fields.join(' ')} }`;
}

/** The operation's field with every argument as a variable, under its parent's if it has one. */
export function documentOf({ kind, name, graphql }) {
  const home = graphql ? schema.getType(peel(graphql.on).name) : schema.getRootType(kind);
  const field = home.getFields()[graphql?.field ?? name];
  const inBrackets = (items) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const variables = field.args.map((arg) => {
    return `$${arg.name}: ${isRequiredArgument(arg) ? arg.type : String(arg.type).replace(/!$/, '')}`;
  });
  const call =
    field.name +
    inBrackets(field.args.map((arg) => `${arg.name}: $${arg.name}`)) +
    selectionOf(field.type, 2);
  if (!graphql) return `${kind} ${inBrackets(variables)} { ${call} }`;
  const parent = Object.values(schema.getQueryType().getFields()).find(
    ({ type, args }) => getNamedType(type) === home && args[0]?.name === 'id',
  );
  const { idField } = graphql;
  return `query ${inBrackets([`$${idField}: ID!`, ...variables])} { ${parent.name}(id: $${idField}) { ${call} } }`;
}

function payloadOf(operation, input) {
  return {
    query: documentOf(operation),
    variables: operation.kind === 'mutation' ? { input } : input,
  };
}

async function graphql({ api }, operation, input) {
  return ofGraphql((await api.request('POST', '/graphql', payloadOf(operation, input))).body);
}

function firstResult(client, payload, stops) {
  return new Promise((resolve) => {
    const stop = client.subscribe(payload, {
      next: (result) => resolve(ofGraphql(result)),
      complete: () => resolve(silence('completed with no result')),
      error: (errors) =>
        resolve(
          Array.isArray(errors)
            ? ofGraphql({ errors })
            : { codes: [String(errors.reason).split(':')[0]] },
        ),
    });
    stops.push(stop);
  });
}

async function socket({ client }, operation, input) {
  const stops = [];
  const payloads = [payloadOf(operation, input)];
  if (operation.name === MAY_BE_SILENT) payloads.push({ query: '{ __typename }' });
  const answer = await Promise.race(payloads.map((each) => firstResult(client, each, stops)));
  for (const stop of stops) stop();
  return answer;
}

/** The doors that offer an operation. */
export function doorsOf({ route, kind, graphql: placement }) {
  const inGraphql = placement !== false;
  const doors = [
    route !== null && rest,
    inGraphql && kind !== 'subscription' && graphql,
    inGraphql && socket,
  ];
  return doors.filter(Boolean);
}
