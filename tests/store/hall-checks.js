import postgres from 'postgres';
import { entriesOf, logOf, UPDATES } from '../support/queries.js';
import { playOn, seatedMatch, until } from '../support/server.js';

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
