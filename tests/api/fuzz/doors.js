import { setTimeout as sleep } from 'node:timers/promises';
import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { peel } from '#src/schema/shape.js';
import { buildSchema } from '#src/resolvers/execution/root.js';
import { routeOf } from '#src/rest/route.js';
import { STATUS } from '#src/support/errors.js';

/** A subscription may have nothing to say. A failure that came later would still be logged. */
const SILENCE_MS = 200;

const schema = buildSchema();

// Each door sends an input, and gives `{ codes }`, empty for a success, with any `body`.

export function ofRest({ status, body }) {
  if (status < 300) return { codes: [], body };
  const fits = STATUS[body.code] === status;
  return { codes: [fits ? body.code : `${status} ${JSON.stringify(body)}`] };
}

export function ofGraphql(result) {
  if (!result.errors && !result.data) return { codes: [`no answer: ${JSON.stringify(result)}`] };
  return { codes: (result.errors ?? []).map((error) => error.extensions?.code ?? error.message) };
}

export function inUrl(value) {
  const plain = [value].flat().every((item) => typeof item !== 'object');
  return encodeURIComponent((plain ? String(value) : JSON.stringify(value)).toWellFormed());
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
    const body = await (response.ok ? response.body.cancel() : response.json());
    return ofRest({ status: response.status, body });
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

async function socket({ client }, operation, input) {
  let stop;
  const answer = new Promise((resolve) => {
    stop = client.subscribe(payloadOf(operation, input), {
      next: (result) => resolve(ofGraphql(result)),
      complete: () => resolve({ codes: [] }),
      error: (errors) =>
        resolve(
          Array.isArray(errors)
            ? ofGraphql({ errors })
            : { codes: [String(errors.reason).split(':')[0]] },
        ),
    });
  });
  const silence = operation.kind === 'subscription' ? [sleep(SILENCE_MS, { codes: [] })] : [];
  return Promise.race([answer, ...silence]).finally(stop);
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
