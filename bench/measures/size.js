import { meeplehall } from '../drivers/meeplehall.js';
import { Load, printTable } from '../support/load.js';
import { query, startMeeplehall } from '../support/servers.js';

const MOVES = 60_000;

export async function measure() {
  const rows = [];
  for (const keys of [false, true]) {
    const load = await new Load(await startMeeplehall(), meeplehall({ keys })).open(64);
    for (let moves = 0; moves < MOVES;) moves += (await load.run(2)).moves;
    const [{ entries, indexes, snapshots }] = await query(
      load.server.settings.DATABASE_URL,
      `select pg_table_size('entries') / count(*)::float8 as entries,
        pg_indexes_size('entries') / count(*)::float8 as indexes,
        pg_total_relation_size('snapshots') / count(*)::float8 as snapshots from entries`,
    );
    const total = entries + indexes + snapshots;
    rows.push({
      moves: keys ? 'with idempotency keys' : 'without',
      entries,
      indexes,
      snapshots,
      total,
    });
    await load.close();
  }
  printTable('Bytes stored for a move of Atomic Goats', rows);
}
