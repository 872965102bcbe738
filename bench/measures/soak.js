import { meeplehall } from '../drivers/meeplehall.js';
import { Load, printTable } from '../support/load.js';
import { startMeeplehall } from '../support/servers.js';

const MATCHES = 640;

export async function measure({ minutes, rate }) {
  const load = await new Load(await startMeeplehall(), meeplehall()).open(MATCHES);
  const rows = [];
  for (let minute = 1; minute <= minutes; minute++) {
    const result = await load.run(60, rate);
    const { rss, heapUsed } = await load.server.ask('memory');
    rows.push({
      minute,
      'moves/s': result.rate,
      'p99 ms': result.p99,
      'RSS MB': rss / 1e6,
      'heap MB': heapUsed / 1e6,
    });
  }
  printTable(`${MATCHES} matches for ${minutes} minutes`, rows);
  await load.close();
}
