import { overHttp } from '../mcp/client.js';
import { runCommand, startServer, until } from '../support/server.js';
import { Event } from '../tournaments/event.js';
import t from '../support/tap.js';

const GAMES = './tests/hosting/darts.js';
const server = await startServer(t, { GAMES });
const PINNED = { game: 'darts', rulesVersion: 1 };

async function versionOfFirstMatch(event) {
  await event.post('/rounds/1/start');
  const [{ matchId }] = (await event.get('/rounds/1')).tables;
  const { rulesVersion, rated } = await server.get(`/v1/matches/${matchId}`);
  return { rulesVersion, rated };
}

await t.test('a tournament plays by the latest rules, or unrated by earlier ones', async (t) => {
  const latest = await Event.open(server, 2, { game: 'darts' });
  t.strictSame(await versionOfFirstMatch(latest), { rulesVersion: 2, rated: true });
  const pinned = await Event.open(server, 2, PINNED);
  t.hasStrict(await pinned.get(), { rulesVersion: 1, rated: false });
  t.strictSame(await versionOfFirstMatch(pinned), { rulesVersion: 1, rated: false });
});

await t.test('one from before an upgrade keeps its rules and its ratings', async (t) => {
  const event = await Event.open(server, 2, { game: 'darts' });
  await server.services.database.run(
    "update tournaments set terms = (terms::jsonb - 'rulesVersion')::text where id = $1::uuid",
    [event.id],
  );
  t.strictSame(await versionOfFirstMatch(event), { rulesVersion: 1, rated: true });
});

await t.test('each version has its own rules page, to which MCP points', async (t) => {
  t.hasStrict(await server.get('/v1/games/darts?rulesVersion=1'), {
    rulesVersion: 1,
    rules: '# Darts\n\nEach dart flies twice as far.',
  });
  t.equal((await server.request('GET', '/v1/games/darts?rulesVersion=3')).status, 400);
  const host = await server.register();
  const { id } = await host.post('/v1/matches', {
    ...PINNED,
    seats: [{ kind: 'OPEN' }, { kind: 'ME' }],
  });
  const mcp = await overHttp(t, await server.register());
  t.match(await mcp.ask('join_match', { matchId: id }), /call read_rules with rulesVersion 1\./);
  t.match(await mcp.ask('read_rules', PINNED), /twice as far/);
});

await t.test('an evaluation and a simulation can be pinned', async (t) => {
  const player = await server.register();
  const lineup = [{ bot: 'random' }, { bot: 'random' }];
  const { id } = await player.post('/v1/evaluations', { ...PINNED, lineup, matches: 2 });
  await until(async () => (await player.get(`/v1/evaluations/${id}`)).endedAt);
  const { items } = await player.get(`/v1/matches?evaluation=${id}`);
  t.strictSame(
    items.map(({ rulesVersion }) => rulesVersion),
    [1, 1],
  );
  const refused = await player.request('POST', '/v1/evaluations', {
    ...PINNED,
    lineup,
    rulesVersion: 3,
  });
  t.equal(refused.body.detail, 'rulesVersion must be 1 or 2 for darts.');
  const command = ['simulate', 'darts', '-n', '2', '-t', '1', '--rules-version', '1', '--json'];
  t.equal(JSON.parse((await runCommand(command, { env: { GAMES } })).stdout).rulesVersion, 1);
});
