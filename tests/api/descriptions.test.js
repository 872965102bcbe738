import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { buildSchema, findBreakingChanges, isEnumType, isIntrospectionType } from 'graphql';
import { parse } from 'yaml';
import { seatedMatch, startServer } from '../support/server.js';
import t from '../support/tap.js';

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');
const schema = buildSchema(read('schema.graphql'));
const openapi = parse(read('openapi.yaml'));

await t.test('every GraphQL type, field and argument is described', async (t) => {
  const parts = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => {
      const fields = isEnumType(type) ? [] : Object.values(type.getFields?.() ?? {});
      const inner = fields.flatMap((field) => [field, ...(field.args ?? [])]);
      return [type, ...inner].map((part) => ({ name: `${type.name}.${part.name}`, part }));
    });
  t.ok(parts.length > 200);
  t.strictSame(
    parts.filter(({ part }) => !part.description).map(({ name }) => name),
    [],
  );
});

await t.test('so is every REST field and parameter', async (t) => {
  const bare = [];
  JSON.stringify(openapi, (key, value) => {
    if (key === 'properties' || key === 'parameters') {
      bare.push(...Object.entries(value).filter(([, field]) => !field.description));
    }
    return value;
  });
  t.strictSame(bare, []);
});

await t.test('nothing that has been published is taken away', async (t) => {
  t.strictSame(
    findBreakingChanges(buildSchema(read('tests/fixtures/released/schema.graphql')), schema),
    [],
  );
});

/** Every object schema in a part of openapi.yaml, and in the components that it refers to. */
function objectsIn(part) {
  if (typeof part !== 'object' || part === null) return [];
  if (part.$ref) {
    const [kind, name] = part.$ref.split('/').slice(2);
    return objectsIn(openapi.components[kind][name]);
  }
  return [...(part.properties ? [part] : []), ...Object.values(part).flatMap(objectsIn)];
}

await t.test('openapi.yaml closes requests to unknown fields, and no answer', async (t) => {
  const routes = Object.values(openapi.paths).flatMap(Object.values);
  const answers = routes.flatMap(({ responses }) => objectsIn(responses));
  t.strictSame([...new Set(answers.map((each) => each.additionalProperties === false))], [false]);
  const open = routes
    .flatMap(({ requestBody }) => objectsIn(requestBody))
    .filter(({ additionalProperties }) => additionalProperties !== false);
  t.strictSame(
    open.map(({ properties }) => Object.keys(properties)),
    [['type']],
    "only a move, whose fields are its game's, is open",
  );
});

await t.test('no component has a default, which generators take for required', async (t) => {
  const fields = objectsIn(openapi.components.schemas).flatMap(({ properties }) =>
    Object.values(properties),
  );
  t.strictSame(
    fields.filter((field) => 'default' in field),
    [],
  );
  const { required, properties } = openapi.components.schemas.ClockInput;
  t.strictSame(required, ['moveSeconds']);
  t.match(properties.bankSeconds.description, /Default: 0\.$/);
});

await t.test('REST answers fit openapi.yaml, which the server serves', async (t) => {
  const server = await startServer(t);
  const ada = await server.register('Ada');
  const { id } = await seatedMatch([ada, await server.register()], { clock: { moveSeconds: 600 } });
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const check = async (path, query = '') => {
    const { schema: answer } = openapi.paths[path].get.responses[200].content['application/json'];
    const validate = ajv.compile({ ...answer, components: openapi.components });
    t.ok(validate(await ada.get(path.replace('{id}', id) + query)), path, {
      errors: validate.errors,
    });
  };
  await check('/v1/matches/{id}/view', '?seat=0&include=text,scene');
  await ada.post(`/v1/matches/${id}/resign`, { seat: 0 });
  for (const path of ['/v1/me', '/v1/me/tokens', '/v1/me/turns', '/v1/games', '/v1/matches'])
    await check(path);
  for (const path of ['', '/view', '/log', '/record']) await check(`/v1/matches/{id}${path}`);
  t.equal(await server.get('/openapi.yaml'), read('openapi.yaml'));
});
