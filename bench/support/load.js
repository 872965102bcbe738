import { setTimeout as sleep } from 'node:timers/promises';
import { postgresCpu } from './servers.js';

export function quantile(numbers, share) {
  const sorted = Float64Array.from(numbers).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (numbers) => quantile(numbers, 0.5);

/** The median of each figure over some runs. */
export function medians(runs) {
  return Object.fromEntries(
    Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]),
  );
}

/** Prints rows as a Markdown table, with three significant digits. */
export function printTable(title, rows) {
  const cell = (value) =>
    typeof value === 'number'
      ? Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 3 })
      : value;
  const line = (cells) => `| ${cells.map(cell).join(' | ')} |`;
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => '---'), ...rows.map(Object.values)].map(line);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/**
 * Keeps some matches going on one server, starting another whenever one ends. A driver calls
 * `turn(send)` when a seat may move, and `landed(sentAt)` when its opponent has the update.
 */
export class Load {
  #held = [];
  #running = false;
  #stopped = false;
  #latencies = [];
  #inFlight = 0;
  #paceMs = 0;
  #nextSlot = 0;
  #tables = [];

  constructor(server, driver) {
    this.server = server;
    this.driver = driver;
  }

  /** Seats so many pairs, and returns once all are ready to move. */
  async open(matches) {
    for (let count = 0; count < matches; count++) {
      const table = await this.driver(this.server.url, this);
      this.#tables.push(table);
      await table.next();
    }
    return this;
  }

  turn(send) {
    if (this.#stopped) return;
    if (!this.#running) return void this.#held.push(send);
    const now = performance.now();
    const go = () => {
      if (!this.#running) return void this.#held.push(send);
      this.#inFlight++;
      return send();
    };
    if (this.#paceMs === 0) return void go();
    this.#nextSlot = Math.max(this.#nextSlot + this.#paceMs, now);
    setTimeout(go, this.#nextSlot - now);
  }

  landed(sentAt) {
    this.#inFlight--;
    if (this.#running) this.#latencies.push(performance.now() - sentAt);
  }

  /** Plays for a while, at full speed or at so many moves a second, and then pauses. */
  async run(seconds, rate = Infinity) {
    const cpu = async () => [await this.server.ask('cpu'), postgresCpu(), process.cpuUsage()];
    const before = await cpu();
    const started = performance.now();
    this.#latencies = [];
    this.#paceMs = 1000 / rate;
    this.#running = true;
    for (const send of this.#held.splice(0)) this.turn(send);
    await sleep(seconds * 1000);
    this.#running = false;
    const elapsed = (performance.now() - started) / 1000;
    const after = await cpu();
    const { user, system } = process.cpuUsage(before[2]);
    const moves = this.#latencies.length;
    for (let waited = 0; this.#inFlight > 0; waited++) {
      if (waited === 3000) throw new Error(`${this.#inFlight} moves were never answered`);
      await sleep(10);
    }
    return {
      moves,
      rate: moves / elapsed,
      p50: quantile(this.#latencies, 0.5),
      p99: quantile(this.#latencies, 0.99),
      serverCpu: (after[0] - before[0]) / moves,
      postgresCpu: (after[1] - before[1]) / moves,
      loadCpu: (user + system) / moves,
    };
  }

  /** Plays until the server's code has been compiled for speed, or for long enough. */
  async warmUp() {
    for (let moves = 0, seconds = 0; moves < 25_000 && seconds < 16; seconds += 2) {
      moves += (await this.run(2)).moves;
    }
  }

  async close() {
    this.#stopped = true;
    await Promise.all(this.#tables.map((table) => table.close()));
    await this.server.stop();
  }
}

export function pick(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/** Runs each load in turn, several times over, and gives each one's medians. */
export async function interleave(loads, { rounds, seconds }) {
  const runs = loads.map(() => []);
  for (const load of loads) await load.warmUp();
  for (let round = 0; round < rounds; round++) {
    console.error(`round ${round + 1} of ${rounds}`);
    for (const [index, load] of loads.entries()) runs[index].push(await load.run(seconds));
  }
  return runs.map(medians);
}
