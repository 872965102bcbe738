import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '#src/index.js';
import { openDatabase } from '#src/store/open.js';
import { scratchFolder } from '../support/database.js';
import { playOn, runCommand, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const { env } = server;
const players = [await server.register('Ann'), await server.register('Bo')];
const [ann] = players;
const finished = await seatedMatch(players, { game: 'planetary-bump', options: { mode: 'quick' } });
await playOn(finished.id, players);
const resigned = await seatedMatch(players);
await ann.post(`/v1/matches/${resigned.id}/resign`, { seat: 0 });
const active = await seatedMatch(players, { clock: { moveSeconds: 3600 } });
await playOn(active.id, players, 101);
const seats = [{ kind: 'ME' }, { kind: 'OPEN' }];
const open = await ann.post('/v1/matches', { game: 'atomic-goats', seats });
await server.close();

async function onDatabase(...statements) {
  const database = await openDatabase(readSettings(env));
  const results = [];
  for (const statement of statements) results.push([...(await database.run(statement))]);
  await database.close();
  return results;
}

const PROJECTED = [
  'select to_jsonb(matches)::text as row from matches order by id',
  'select to_jsonb(seats)::text as row from seats order by match_id, seat',
  'select match_id, seq, format, data::jsonb::text from snapshots order by match_id, seq',
  'select match_id, seq from wakeups order by match_id',
];

await t.test('rebuild makes wrecked projections what they were', async (t) => {
  const before = await onDatabase(
    ...PROJECTED,
    `update matches set status = 'ABORTED', ended_at = now(), end_reason = 'x', final_seq = 3
      where id <> '${open.id}'`,
    `update seats set rank = 9, score = 9, won = true, live = false where match_id <> '${open.id}'`,
    'delete from snapshots where seq = 50',
    `update snapshots set data = '{}'`,
    'delete from wakeups',
  );
  t.equal(before[2].length, 2, 'there were snapshots to lose');
  const { code, stdout } = await runCommand(['rebuild'], { env });
  t.equal(code, 0);
  t.match(stdout, 'of 4 matches');
  t.strictSame(await onDatabase(...PROJECTED), before.slice(0, PROJECTED.length));
});

await t.test('a node then puts the wake-up back at the deadline, and play goes on', async (t) => {
  const node = await startServer(t, env);
  const later = `select 1 from wakeups where match_id = '${active.id}' and due_at > now() + '50 min'`;
  await until(async () => (await node.services.database.run(later)).length > 0);
  const moved = players.map((player) => player.on(node));
  t.equal((await playOn(active.id, moved, 1)).seq, 103);
});

await t.test('a log that does not replay is named, and the others are rebuilt', async (t) => {
  await onDatabase(`delete from entries where match_id = '${finished.id}' and seq = 5`);
  const { code, stdout, stderr } = await runCommand(['rebuild', 'matches'], { env });
  t.equal(code, 1);
  t.match(stderr, `Entry 6 of match ${finished.id} does not replay`);
  t.match(stdout, 'of 3 matches');
});

await t.test('an unknown projection is refused', async (t) => {
  t.match(await runCommand(['rebuild', 'nope'], { env }), { code: 1, stderr: /choices.*matches/ });
});

await t.test('a mistyped folder is refused, and not made', async (t) => {
  const env = { DATABASE_URL: '', DATA_DIR: join(scratchFolder(), 'typo') };
  for (const args of [['rebuild'], ['backup', '-']])
    t.match(await runCommand(args, { env }), { code: 1, stderr: /There is no database at/ });
  t.equal(existsSync(env.DATA_DIR), false);
});
