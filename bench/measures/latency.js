import { bare } from '../drivers/bare.js';
import { meeplehall } from '../drivers/meeplehall.js';
import { Load, medians, printTable } from '../support/load.js';
import { newDatabase, startMeeplehall, startServer } from '../support/servers.js';

async function contender(name, server, driver) {
  const lone = await new Load({ ...server, stop() {} }, driver).open(1);
  const full = await new Load(server, driver).open(64);
  await full.warmUp();
  return {
    name,
    lone,
    full,
    runs: { 'a lone match': [], 'full load': [], 'half of full load': [] },
  };
}

/** The bare stack shows how much of the tail is the machine's. */
export async function measure({ rounds, seconds }) {
  const bareServer = await startServer('peers/bare-server.js', {
    DATABASE_URL: await newDatabase(),
  });
  const contenders = [
    await contender('Meeplehall', await startMeeplehall(), meeplehall()),
    await contender('bare Fastify and Mercurius', bareServer, bare),
  ];
  for (let round = 0; round < rounds; round++) {
    for (const { lone, full, runs } of contenders) {
      runs['a lone match'].push(await lone.run(seconds / 2));
      runs['full load'].push(await full.run(seconds / 2));
      runs['half of full load'].push(await full.run(seconds, runs['full load'].at(-1).rate / 2));
    }
  }
  const rows = [];
  for (const { name, lone, full, runs } of contenders) {
    const alone = medians(runs['a lone match']).p50;
    for (const [load, each] of Object.entries(runs)) {
      const { rate, p50, p99 } = medians(each);
      const times = { 'p50 ms': p50, 'p99 ms': p99, 'p99 ÷ lone p50': p99 / alone };
      rows.push({ server: name, load, 'moves/s': rate, ...times });
    }
    await lone.close();
    await full.close();
  }
  printTable("From a move to the opponent's update", rows);
}
