import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges } from 'graphql';
import { parse } from 'yaml';
import { findBreaks } from './openapi-breaks.js';
import { FOLDER, releases } from './releases.js';
import t from '../support/tap.js';

const openapiIn = (folder) => parse(readFileSync(`${folder}/openapi.yaml`, 'utf8'));
const graphqlIn = (folder) => buildSchema(readFileSync(`${folder}/schema.graphql`, 'utf8'));

for (const { version, folder } of releases()) {
  await t.test(`nothing breaks a client of ${version}`, async (t) => {
    t.strictSame(findBreaks(openapiIn(folder), openapiIn('.')), [], 'over REST');
    t.strictSame(findBreakingChanges(graphqlIn(folder), graphqlIn('.')), [], 'over GraphQL');
  });
}

const released = openapiIn(`${FOLDER}/0.1.0`);

/** The breaks that are found once `change` has been made to a copy of the document. */
function breaksAfter(change) {
  const copy = JSON.parse(JSON.stringify(released));
  const { paths } = copy;
  const { post: create, get: list } = paths['/v1/matches'];
  const body = create.requestBody.content['application/json'].schema;
  const limit = list.parameters.find(({ name }) => name === 'limit');
  const { schemas } = copy.components;
  change({ paths, create, list, body, limit, schemas, ...schemas });
  return findBreaks(released, copy);
}

const drop = (list, item) => list.splice(list.indexOf(item), 1);

await t.test('a planted break is found', async (t) => {
  const planted = [
    ['paths: /v1/me is gone', ({ paths }) => delete paths['/v1/me']],
    ['/v1/me: patch is gone', ({ paths }) => delete paths['/v1/me'].patch],
    ['schemas: Seat is gone', ({ schemas }) => delete schemas.Seat],
    ['is now named make', ({ create }) => (create.operationId = 'make')],
    ['now needs a token', ({ list, create }) => (list.security = create.security)],
    ['now needs a body', ({ list }) => (list.requestBody = { required: true })],
    ['201 is gone', ({ create }) => delete create.responses[201]],
    ['application/json is gone', ({ create }) => delete create.requestBody],
    ['query limit is gone', ({ list, limit }) => drop(list.parameters, limit)],
    ['query limit is now required', ({ limit }) => (limit.required = true)],
    ['query limit: maximum lowered to 10', ({ limit }) => (limit.schema.maximum = 10)],
    ['body: seed is gone', ({ body }) => delete body.properties.seed],
    ['body: seed is now required', ({ body }) => body.required.push('seed')],
    ['seed: maxLength lowered to 9', ({ body }) => (body.properties.seed.maxLength = 9)],
    ['seed: pattern is now ^a', ({ body }) => (body.properties.seed.pattern = '^a')],
    ['seed: no longer takes string', ({ body }) => (body.properties.seed.type = 'integer')],
    ['game: now takes listed values only', ({ body }) => (body.properties.game.enum = ['go'])],
    ['seats: maxItems lowered to 2', ({ body }) => (body.properties.seats.maxItems = 2)],
    ['rated: default is now false', ({ body }) => (body.properties.rated.default = false)],
    ['refuses other fields', ({ body }) => (body.properties.options.additionalProperties = false)],
    ['minimum raised to 5', ({ ClockInput }) => (ClockInput.properties.moveSeconds.minimum = 5)],
    ['seats[].kind: BOT is gone', ({ SeatInputKind }) => drop(SeatInputKind.enum, 'BOT')],
    ['ENDED is gone', ({ RoundStatus }) => drop(RoundStatus.enum, 'ENDED')],
    ['player: name is gone', ({ Player }) => delete Player.properties.name],
    ['name may now be missing', ({ Player }) => drop(Player.required, 'name')],
    ['name: may now be null', ({ Player }) => (Player.properties.name.type = ['string', 'null'])],
    ['seq: may now be number', ({ View }) => (View.properties.seq.type = 'number')],
    ['4XX: code is gone', ({ Problem }) => delete Problem.properties.code],
  ];
  for (const [expected, change] of planted) {
    const found = breaksAfter(change);
    t.ok(
      found.some((line) => line.endsWith(expected)),
      expected,
      { found },
    );
  }
});

await t.test('additions and wider limits are no break', async (t) => {
  const found = breaksAfter(({ paths, list, body, limit, Player, SeatInputKind, Seat }) => {
    paths['/v1/new'] = { get: list };
    list.parameters.push({ name: 'order', in: 'query', schema: { type: 'string' } });
    limit.schema.maximum *= 2;
    body.properties.note = { type: 'string' };
    body.properties.seed.type = ['string', 'null'];
    drop(body.required, 'seats');
    SeatInputKind.enum.push('FRIEND');
    Player.properties.title = { type: 'string' };
    Player.required.push('title');
    Seat.properties.bot.type = 'string';
  });
  t.strictSame(found, []);
});
