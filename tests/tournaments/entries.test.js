import { Client } from '#src/client/index.js';
import { ADMIN_TOKEN, startServer } from '../support/server.js';
import { Event, numbersAt } from './event.js';
import t from '../support/tap.js';

const server = await startServer(t);
const claim = (caller, code) => caller.request('POST', '/v1/tournaments/claim', { code });
const paired = ({ tables, byes }) =>
  [...tables.flatMap(numbersAt), ...byes.map(({ number }) => number)].sort((a, b) => a - b);

t.test('nobody is seated who has not agreed', async (t) => {
  const event = await Event.open(server, 2);
  const invited = await server.register('Invited');
  await event.post('/entrants', { entrants: [{ player: invited.id }, { name: 'Unclaimed' }] });
  for (const entrant of [3, 4])
    t.match(await event.refusal('/check-in', { entrant }), { code: 'CONFLICT' });
  t.strictSame(paired(await event.post('/rounds/1/pair')), [1, 2]);
  const forced = {
    tables: [
      [1, 2],
      [3, 4],
    ],
  };
  t.match(await event.refusal('/rounds/1', forced, undefined, 'PUT'), {
    detail: /#3 and #4, who cannot/,
  });
  await event.enter(invited);
  t.match(await event.refusal('/rounds/1/start'), { detail: /out of date.*no bye to #3/ });
  await event.post('/withdraw', { entrant: 3 });
  t.match(await event.refusal('/enter', {}, invited), { code: 'FORBIDDEN' });
  t.match(await event.post('/reinstate', { entrant: 3 }), { entrant: { status: 'INVITED' } });
  t.strictSame(paired(await event.post('/rounds/1/start')), [1, 2]);
});

t.test('with check-in, only those who came are paired', async (t) => {
  const event = await Event.open(server, 3, { checkIn: true, lateEntry: false });
  await event.players.get(1).post(`${event.path}/check-in`);
  t.match(await event.refusal('/rounds/1/pair'), {
    detail: '1 entrant is ready to play, and a table needs 2.',
  });
  await event.post('/check-in', { entrant: 3 });
  t.strictSame(paired(await event.post('/rounds/1/start')), [1, 3]);
  t.match(await event.refusal('/check-in', {}, event.players.get(2)), { detail: /no late entry/ });
  t.match(await event.refusal('/enter', {}, await server.register()), { detail: /no late entry/ });
});

t.test('racing entries do not overfill a tournament', async (t) => {
  const event = await Event.open(server, 0, { maxEntrants: 3 });
  const players = await Promise.all(Array.from({ length: 12 }, () => server.register()));
  const answers = await Promise.all(players.map((player) => event.refusal('/enter', {}, player)));
  t.strictSame(
    answers.flatMap(({ number }) => number ?? []).sort((a, b) => a - b),
    [1, 2, 3],
  );
  t.equal(answers.filter(({ code }) => code === 'CONFLICT').length, 9);
});

t.test('a claim code works once, and shows nowhere else', async (t) => {
  const event = await Event.open(server, 0, { openEntry: false });
  const [first, second] = (await event.post('/roster', 'name\nAsh\nBirch')).added;
  const player = await server.register();
  t.match(await event.refusal('/enter', {}, player), { code: 'FORBIDDEN' });
  t.notMatch(JSON.stringify(await event.get('/entrants')), /claim(Hash|Code)/);
  const typed = first.claimCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  t.match((await claim(player, typed)).body, {
    entrant: { name: 'Ash', playerId: player.id },
    token: null,
  });
  t.equal((await claim(player, typed)).status, 200, 'a retry is harmless');
  t.equal((await claim(server, typed)).status, 404);
  t.equal((await claim(player, second.claimCode)).status, 409, 'one place a player');
  const { claimCode } = await event.post('/reinstate', { entrant: 2 });
  t.equal((await claim(server, second.claimCode)).status, 404, 'the new code replaces the old');
  const { token } = (await claim(server, claimCode)).body;
  t.match(await server.as(token).get('/v1/me'), { name: 'Birch' });
  await event.post('/withdraw', { entrant: 1 });
  const reissued = await event.post('/reinstate', { entrant: 1 });
  t.match(reissued.entrant, { status: 'UNCLAIMED', playerId: null }, 'a wrong claim is undone');
  const ash = server.as((await claim(server, reissued.claimCode)).body.token);
  await event.post('/rounds/1/start');
  await ash.post(`${event.path}/withdraw`);
  const paired = await event.post('/reinstate', { entrant: 1 });
  t.match(paired, { entrant: { status: 'INVITED' }, claimCode: null }, 'but not once it is paired');
});

t.test('a roster is added whole or not at all, on either door', async (t) => {
  const event = await Event.open(server, 1, { maxEntrants: 4 });
  const nobody = '01937b2e-5c00-7a3e-9d41-0f6c2b8e7a15';
  const refused = {
    'name\nAsh\n\nBirch\nASH': /^Line 5: "ASH" repeats line 2/,
    'name\nAsh\nP1': /^Line 3: "P1" repeats entrant #1/,
    [`name,player id\nAsh,\nBirch,${nobody}`]: /^Line 3: no player has the id/,
    'name,club\nAsh,North\n,South': /^Line 3: it has no name/,
    'name\nA\nB\nC\nD': /room for 3 more/,
  };
  for (const [file, detail] of Object.entries(refused))
    t.match(await event.refusal('/roster', file), { detail });
  t.match(await event.post('/roster?dryRun=true', 'name\nAsh'), { added: [{ claimCode: null }] });
  t.equal((await event.get()).entrantCount, 1);
  const document = `mutation ($input: ImportRosterInput!) {
    importRoster(input: $input) { added { entrant { number name } } } }`;
  const send = (file) =>
    event.organizer.graphql(document, { input: { tournamentId: event.id, file } });
  t.match((await send('name,seed\nAsh,1')).errors, [
    { extensions: { code: 'BAD_INPUT' }, message: /base64/ },
  ]);
  const { data } = await send(Buffer.from('\uFEFFname\r\nZoë', 'utf16le').toString('base64'));
  t.strictSame(data.importRoster.added, [{ entrant: { number: 2, name: 'Zoë' } }]);
  const client = new Client({ url: server.url, token: event.organizer.token });
  const file = Buffer.from('name\nChloé', 'latin1');
  const { added } = await client.call('importRoster', { id: event.id, file });
  t.match(added, [{ entrant: { number: 3, name: 'Chloé' } }]);
});

t.test('only its organizers change a tournament', async (t) => {
  const event = await Event.open(server, 2);
  const player = event.players.get(1);
  const changes = [
    ['', { name: 'Mine' }, 'PATCH'],
    ['/hold', { reason: 'Mine' }],
    ['/release'],
    ['/finish'],
    ['/cancel'],
    ['/organizers', { playerId: player.id }],
    [`/organizers/${event.organizer.id}`, undefined, 'DELETE'],
    ['/entrants', { entrants: [{ bot: 'random' }] }],
    ['/roster', 'name\nAsh'],
    ['/check-in', { entrant: 2 }],
    ['/withdraw', { entrant: 2 }],
    ['/reinstate', { entrant: 1 }],
    ['/rounds/1/pair'],
    ['/rounds/1', { tables: [[1, 2]] }, 'PUT'],
    ['/rounds/1/start'],
    ['/rulings', { round: 1, table: 1, kind: 'VOID', reason: 'Mine' }],
  ];
  for (const [part, body = {}, method] of changes) {
    const codeFor = async (caller) => (await event.refusal(part, body, caller, method)).code;
    t.strictSame(
      [await codeFor(player), await codeFor(server)],
      ['FORBIDDEN', 'UNAUTHENTICATED'],
      part,
    );
  }
  await event.post('/organizers', { playerId: player.id });
  await player.ok('DELETE', `${event.path}/organizers/${event.organizer.id}`);
  t.match(await event.refusal('/cancel'), { code: 'FORBIDDEN' });
  t.match(await event.refusal(`/organizers/${player.id}`, undefined, player, 'DELETE'), {
    code: 'CONFLICT',
  });
  t.match(await server.as(ADMIN_TOKEN).post(`${event.path}/cancel`), { status: 'CANCELLED' });
});

t.test('terms that cannot work are refused, with the reason', async (t) => {
  const organizer = await server.register();
  const refused = [
    { game: 'queue-pid', detail: /co-operative/ },
    { game: 'planetary-bump', tableSize: 3, detail: /takes 2 or 4 seats/ },
    { options: { colour: 'red' }, detail: /Bad options/ },
    { points: [3, 1, 0], detail: /needs 2 numbers/ },
    { points: [0, 1], detail: /never rise/ },
    { latePoints: 2, detail: /more than first place/ },
    { format: 'KNOCKOUT', advancing: 2, detail: /less than the tableSize/ },
    { format: 'ROUND_ROBIN', lateEntry: true, detail: /Only a SWISS/ },
    { format: 'ROUND_ROBIN', maxEntrants: 65, detail: /64 entrants/ },
    { tieBreaks: ['BUCHHOLZ', 'BUCHHOLZ'], detail: /only once/ },
  ];
  for (const { detail, ...terms } of refused) {
    const body = { name: 'Test', game: 'atomic-goats', ...terms };
    t.match((await organizer.request('POST', '/v1/tournaments', body)).body, {
      code: 'BAD_INPUT',
      detail,
    });
  }
});
