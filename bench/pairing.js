// Swiss pairing of a large field: each round's time, and what the event loop suffers meanwhile.
// Usage: node bench/pairing.js [entrants = 1000] [rounds = 10]
import { cpus } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { FastRandom } from '../dist/rules/engine/random.js';
import { Pairer } from '../dist/tournaments/pairing/pairer.js';
import { pairRound } from '../dist/tournaments/pairing/index.js';
import { Season } from '../tests/tournaments/season.js';

const [entrants = 1000, rounds = 10] = process.argv.slice(2).map(Number);
const TARGET_MS = 5000;
const TABLES = [
  { tableSize: 2, sizes: [2] },
  { tableSize: 4, sizes: [2, 3, 4] },
];

async function timed(work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const [cpuBefore, before] = [process.cpuUsage(), performance.now()];
  const value = await work();
  const [{ user, system }, ms] = [process.cpuUsage(cpuBefore), performance.now() - before];
  await sleep(5);
  delay.disable();
  return { value, ms, cpuMs: (user + system) / 1000, stallMs: delay.max / 1e6 };
}

async function measure(settings) {
  const season = new Season(entrants, settings, new FastRandom('bench'));
  const pairer = new Pairer();
  const runs = [];
  let rematches = 0;
  let onLoop;
  for (let round = 1; round <= rounds; round++) {
    const run = await timed(() => pairer.pair(season.job));
    if (round === rounds) onLoop = await timed(() => pairRound(season.job));
    runs.push(run);
    rematches += season.measure(run.value).rematches;
    season.play(run.value);
  }
  const worst = (figure) => Math.round(Math.max(...runs.map((run) => run[figure])));
  return {
    'a table': settings.tableSize,
    'slowest round, ms': worst('ms'),
    'most CPU, ms': worst('cpuMs'),
    'longest stall': worst('stallMs'),
    'stall with no worker': Math.round(onLoop.stallMs),
    rematches,
  };
}

console.log(`${entrants} entrants, ${rounds} rounds; ${cpus()[0].model}, Node ${process.version}`);
console.log(`Target: under ${TARGET_MS} ms a round.`);
const rows = [];
for (const settings of TABLES) rows.push(await measure(settings));
console.table(rows);
console.log(
  `Longest stall in an idle second: ${Math.round((await timed(() => sleep(1000))).stallMs)} ms`,
);
