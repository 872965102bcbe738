import { meeplehall } from '../drivers/meeplehall.js';
import { Load, printTable } from '../support/load.js';
import { startMeeplehall } from '../support/servers.js';

const MATCHES = 640;

const open = async () => new Load(await startMeeplehall(), meeplehall()).open(MATCHES);

/**
 * A machine's own speed drifts over minutes. So a second server, which plays only for a few
 * seconds after each minute and stores little, shows what is the machine and what is age.
 */
export async function measure({ minutes, rate, seconds }) {
  const [load, rested] = [await open(), await open()];
  await rested.warmUp();
  const rows = [];
  let stored = 0;
  for (let minute = 1; minute <= minutes; minute++) {
    const result = await load.run(60, rate);
    const { rss, heapUsed } = await load.server.ask('memory');
    const yardstick = await rested.run(seconds, rate);
    stored += result.moves;
    rows.push({
      minute,
      'moves so far': stored,
      'moves/s': result.rate,
      '÷ a rested server': result.rate / yardstick.rate,
      'p99 ms': result.p99,
      'server µs a move': result.serverCpu,
      'Postgres µs': result.postgresCpu,
      'load µs': result.loadCpu,
      'RSS MB': rss / 1e6,
      'heap MB': heapUsed / 1e6,
    });
  }
  printTable(`${MATCHES} matches for ${minutes} minutes`, rows);
  await Promise.all([load.close(), rested.close()]);
}
