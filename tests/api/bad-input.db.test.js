import { sql } from 'drizzle-orm';
import { rowsOf } from '#src/store/database.js';
import { codeOf, MOVE } from '../support/queries.js';
import { seatedMatch, startServer } from '../support/server.js';
import t from '../support/tap.js';

const NOBODY = '01937b2e-5c00-7a3e-9d41-0f6c2b8e7a15';
const TWO = [{ kind: 'ME' }, { kind: 'OPEN' }];
const server = await startServer(t);
const [ada, ben] = [await server.register('Ada'), await server.register('Ben')];
const { id } = await seatedMatch([ada, ben], { options: { firstSeat: 0 } });
const open = await ada.post('/v1/matches', { game: 'atomic-goats', seats: TWO });
const { state, legalMoves } = await ada.view(id, 0);
const [{ move }] = legalMoves;
const notHeld = [1, 2, 3, 4, 5, 6]
  .map((value) => `food-${value}`)
  .find((card) => !state.hand.includes(card));

function stored() {
  const counts = ['players', 'tokens', 'matches', 'seats', 'entries'].map(
    (table) => `(select count(*)::int from ${table}) as ${table}`,
  );
  return rowsOf(server.services.db, sql.raw(`select ${counts.join(', ')}`));
}
const before = await stored();

/** The same input, through both doors. */
const DOORS = {
  register: ['RegisterInput', () => '/v1/players'],
  createMatch: ['CreateMatchInput', () => '/v1/matches'],
  joinMatch: ['JoinMatchInput', ({ matchId }) => `/v1/matches/${matchId}/join`],
  makeMove: ['MoveInput', ({ matchId }) => `/v1/matches/${matchId}/moves`],
};
const create = (input) => ['createMatch', { game: 'atomic-goats', seats: TWO, ...input }];
const play = (input) => ['makeMove', { matchId: id, seat: 0, move, ...input }];

const CASES = [
  ['a NUL in a name', server, ['register', { name: 'a\0b' }], 'BAD_INPUT', 400, /name: .*NUL/],
  ['a lone surrogate', server, ['register', { name: 'a\ud800' }], 'BAD_INPUT', 400, /surrogate/],
  ['a blank name', server, ['register', { name: '  ' }], 'BAD_INPUT', 400, /blank/],
  ['a long name', server, ['register', { name: 'a'.repeat(65) }], 'BAD_INPUT', 400, /64/],
  ['an unknown kind', server, ['register', { name: 'a', kind: 'CAT' }], 'BAD_INPUT', 400, /kind/],
  ['no token', server, create(), 'UNAUTHENTICATED', 401, /Bearer/],
  ['a false token', server.as('mh_no'), create(), 'UNAUTHENTICATED', 401, /unknown/],
  ['an unknown game', ada, create({ game: 'chess' }), 'BAD_INPUT', 400, /atomic-goats/],
  ['a wrong seat count', ada, create({ seats: [TWO[0]] }), 'BAD_INPUT', 400, /2, 3, 4, 5 or 6/],
  ['an unknown option', ada, create({ options: { fast: true } }), 'BAD_INPUT', 400, /"fast"/],
  ['a bad option', ada, create({ options: { firstSeat: 2 } }), 'BAD_INPUT', 400, /0 to 1/],
  ['options that are a list', ada, create({ options: [] }), 'BAD_INPUT', 400, /object/],
  [
    'an unknown bot',
    ada,
    create({ seats: [TWO[0], { kind: 'BOT', bot: 'x' }] }),
    'BAD_INPUT',
    400,
    /search/,
  ],
  [
    'an invitation to nobody',
    ada,
    create({ seats: [TWO[0], { kind: 'INVITE', player: NOBODY }] }),
    'BAD_INPUT',
    400,
    /No player/,
  ],
  [
    'a clock of no time',
    ada,
    create({ clock: { moveSeconds: 0 } }),
    'BAD_INPUT',
    400,
    /moveSeconds/,
  ],
  ['a NUL in a seed', ada, create({ seed: '\0' }), 'BAD_INPUT', 400, /seed/],
  [
    'a NUL in entropy',
    ben,
    ['joinMatch', { matchId: open.id, entropy: '\0' }],
    'BAD_INPUT',
    400,
    /entropy/,
  ],
  [
    'a taken seat',
    ben,
    ['joinMatch', { matchId: open.id, seat: 0 }],
    'CONFLICT',
    409,
    /Seat 1 is open/,
  ],
  ['a malformed id', ada, play({ matchId: 'nope' }), 'BAD_INPUT', 400, /must be an id/],
  ['an unknown id', ada, play({ matchId: NOBODY }), 'NOT_FOUND', 404, /No match/],
  ['a seat that is not there', ada, play({ seat: 2 }), 'BAD_INPUT', 400, /0 to 1/],
  ["someone else's seat", ben, play(), 'FORBIDDEN', 403, /Yours is seat 1/],
  ['a move out of turn', ben, play({ seat: 1 }), 'NOT_YOUR_TURN', 409, /waiting for Seat 0/],
  [
    'a match that has not started',
    ada,
    play({ matchId: open.id }),
    'MATCH_NOT_ACTIVE',
    409,
    /not started/,
  ],
  ['a move that is no object', ada, play({ move: 3 }), 'BAD_INPUT', 400, /"type"/],
  [
    'an unknown type of move',
    ada,
    play({ move: { type: '__proto__' } }),
    'ILLEGAL_MOVE',
    422,
    /dropOut/,
  ],
  ['a stray field', ada, play({ move: { ...move, cheat: 1 } }), 'ILLEGAL_MOVE', 422, /"cheat"/],
  [
    'a card not held',
    ada,
    play({ move: { type: 'play', card: notHeld } }),
    'ILLEGAL_MOVE',
    422,
    /not in your hand/,
  ],
  ['a seenSeq from the future', ada, play({ seenSeq: 2 }), 'BAD_INPUT', 400, /last entry, 1/],
];

for (const [name, caller, [field, input], code, status, message] of CASES) {
  await t.test(`${name} is ${code} on both doors`, async (t) => {
    const [type, pathOf] = DOORS[field];
    const { matchId: _, ...body } = input;
    const rest = await caller.request('POST', pathOf(input), body);
    t.match(rest, { status, body: { code, status, detail: message } });
    t.match(rest.headers.get('content-type'), 'application/problem+json');
    const query = `mutation ($input: ${type}!) { ${field}(input: $input) { __typename } }`;
    t.match((await caller.graphql(query, { input })).errors, [{ message, extensions: { code } }]);
  });
}

await t.test('an error over REST names a field as the URL does', async (t) => {
  const detail = async (path) => (await server.request('GET', path)).body.detail;
  t.match(await detail('/v1/matches?limit=101'), /^limit: /);
  t.match(await detail('/v1/matches?opponents=nobody'), /^opponents\.0: /);
  t.match(await detail('/v1/matches/nothing/stream'), /^id: /);
});

await t.test('malformed requests are BAD_INPUT', async (t) => {
  for (const path of ['/v1/players', '/graphql']) {
    for (const body of ['{"name":', '[]', 'null', '', Uint8Array.of(0x22, 0xff, 0x22)]) {
      const answer = await server.request('POST', path, body);
      t.strictSame([answer.status, codeOf(answer.body) ?? codeOf(answer)], [400, 'BAD_INPUT']);
    }
  }
  const queries = [
    'view?seat=x',
    'view?atSeq=9',
    'view?include=seed',
    'view?sit=1',
    'log?limit=1001',
  ];
  for (const path of [
    ...queries.map((query) => `/v1/matches/${id}/${query}`),
    '/v1/matches?cursor=x',
    '/v1/games/%zz',
  ]) {
    t.equal(codeOf(await server.request('GET', path)), 'BAD_INPUT', path);
  }
  for (const query of ['{', '{ nothing }', 'query A { me { id } } query B { me { id } }']) {
    t.equal(codeOf(await server.graphql(query)), 'BAD_INPUT', query);
  }
  t.equal(codeOf(await server.request('GET', '/v1/nothing')), 'NOT_FOUND');
  t.equal(codeOf(await server.request('GET', '/v1/games/chess')), 'NOT_FOUND');
});

await t.test('a compiled document refuses bad variables as an interpreted one does', async (t) => {
  for (let use = 0; use < 5; use++) {
    t.equal(
      codeOf(await ada.graphql(MOVE, { input: { matchId: id, seat: 'x', move } })),
      'BAD_INPUT',
    );
    t.equal(
      codeOf(await ben.graphql(MOVE, { input: { matchId: id, seat: 0, move } })),
      'FORBIDDEN',
    );
  }
});

await t.test('none of that stored anything', async (t) => {
  t.strictSame(await stored(), before);
});

await t.test("a user's text comes back as it was sent", async (t) => {
  const name = `<b>'); drop table players;-- "é" 🐐 \\u0000`;
  t.equal((await (await server.register(name)).get('/v1/me')).name, name);
});
