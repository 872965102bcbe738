import { meeplehall } from '../drivers/meeplehall.js';
import { Load, medians, printTable } from '../support/load.js';
import { startMeeplehall } from '../support/servers.js';

export async function measure({ rounds, seconds }) {
  const server = await startMeeplehall();
  const lone = await new Load({ ...server, stop() {} }, meeplehall()).open(1);
  const full = await new Load(server, meeplehall()).open(64);
  await full.warmUp();
  const runs = { 'a lone match': [], 'full load': [], 'half of full load': [] };
  for (let round = 0; round < rounds; round++) {
    runs['a lone match'].push(await lone.run(seconds / 2));
    runs['full load'].push(await full.run(seconds / 2));
    runs['half of full load'].push(await full.run(seconds, runs['full load'].at(-1).rate / 2));
  }
  const alone = medians(runs['a lone match']).p50;
  const rows = Object.entries(runs).map(([load, each]) => {
    const { rate, p50, p99 } = medians(each);
    return { load, 'moves/s': rate, 'p50 ms': p50, 'p99 ms': p99, 'p99 ÷ lone p50': p99 / alone };
  });
  printTable("From a move to the opponent's update", rows);
  await lone.close();
  await full.close();
}
