import { join } from 'node:path';
import postgres from 'postgres';
import { scratchFolder } from '../support/database.js';
import { entriesOf, logOf, UPDATES } from '../support/queries.js';
import { playOn, runCommand, seatedMatch, startServer, until } from '../support/server.js';

/** Runs statements as the operator would with psql, and returns the rows of the last. */
export async function psql(url, ...statements) {
  const client = postgres(url, { max: 1, onnotice: () => {} });
  try {
    let rows;
    for (const statement of statements) rows = await client.unsafe(statement);
    return [...rows];
  } finally {
    await client.end();
  }
}

export function untilStatus(node, status) {
  return until(async () => (await node.request('GET', '/readyz')).status === status);
}

/** Plays on one node while a stream on another, which only notifications wake, follows. */
export async function checkPlay(t, node, other = node) {
  const players = [await node.register('Ada'), await node.register('波 🐐')];
  const { id } = await seatedMatch(players, { clock: { moveSeconds: 3600 } });
  const stream = players[1].on(other).subscribe(UPDATES, { id, seat: 1, after: 0 });
  await until(() => stream.values.length === 1);
  const { seq } = await playOn(id, players, 4);
  await until(() => entriesOf(stream).length === seq);
  t.strictSame(entriesOf(stream), await logOf(players[1], id, 1));
  stream.stop();
  return { id, players };
}

/** Sets what new connections to a database start with. */
export function setDefaults(url, settings) {
  const database = new URL(url).pathname.slice(1);
  const changes = Object.entries(settings).map(
    ([name, value]) => `alter database ${database} set ${name} = '${value}'`,
  );
  return psql(url, 'set default_transaction_read_only = off', ...changes);
}

/** Defaults that are legal, and that each broke something. */
export const ODD_DEFAULTS = {
  DateStyle: 'SQL, DMY',
  TimeZone: 'Asia/Kathmandu',
  default_transaction_isolation: 'serializable',
  bytea_output: 'escape',
  extra_float_digits: '-10',
  lock_timeout: '1ms',
};

/** Checks, on a database with `ODD_DEFAULTS`, each way in which a query is sent. */
export async function checkSettings(t, node) {
  const { db, run, probe } = node.services.database;
  const query = `select current_setting('transaction_isolation') as isolation,
    '2026-02-03T04:05:06Z'::timestamptz::text as moment, 'ab'::bytea::text as bytes,
    1234567890123::float8::text as number, current_setting('lock_timeout') as patience`;
  const expected = {
    isolation: 'read committed',
    moment: '2026-02-03 04:05:06+00',
    bytes: '\\x6162',
    number: '1234567890123',
    patience: '0',
  };
  const inTransaction = (config) => db.transaction((tx) => tx.execute(query), config);
  for (const rows of [run(query), probe(query), db.execute(query), inTransaction()]) {
    t.strictSame([...(await rows)], [expected]);
  }
  const [{ isolation }] = await inTransaction({ isolationLevel: 'repeatable read' });
  t.equal(isolation, 'repeatable read');

  const { id, players } = await checkPlay(t, node);
  const createdAt = '2026-02-03T04:05:06.000Z';
  await run('update players set created_at = $1::text::timestamptz', [createdAt]);
  t.equal((await node.get(`/v1/players/${players[0].id}`)).createdAt, createdAt);
  await Promise.all(Array.from({ length: 12 }, () => seatedMatch(players)));
  return { id, players };
}

/** Rebuilds and backs up one hall, restores it as another, and plays on there. */
export async function checkMove(t, { id, players }, from, to) {
  const file = join(scratchFolder(), 'hall.backup');
  const log = await logOf(players[0], id, 0);
  for (const [args, env] of [
    [['rebuild'], from],
    [['backup', file], from],
    [['restore', file], to],
  ]) {
    const { code, stderr } = await runCommand(args, { env });
    t.equal(code, 0, `${args[0]}: ${stderr}`);
  }
  const node = await startServer(t, to);
  const moved = players.map((player) => player.on(node));
  t.strictSame(await logOf(moved[0], id, 0), log);
  t.equal((await playOn(id, moved, 1)).seq, log.length + 1);
}
