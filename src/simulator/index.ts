import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { times } from '../common/lists.js';
import { playBatch, type Batch, type Share } from './batch.js';
import { makePlan, type Plan, type SimulationSettings } from './plan.js';
import { summarise, type Findings } from './report.js';

export type { SimulationSettings };

export interface Running {
  /** Default: one for each core. With 1, matches are played on the calling thread. */
  threads?: number;
  onProgress?: (played: number, matches: number) => void;
}

export interface SimulationReport extends Findings {
  cost: { threads: number; seconds: number; cpuSeconds: number; movesPerCpuSecond: number };
}

/** Enough shares for an even load and a smooth progress bar. */
const SHARES_PER_THREAD = 100;

function* shares(matches: number, threads: number): Generator<Share> {
  const size = Math.ceil(matches / threads / SHARES_PER_THREAD);
  for (let first = 0; first < matches; first += size) {
    yield { first, count: Math.min(size, matches - first) };
  }
}

async function playOnWorkers(plan: Plan, threads: number, keep: (batch: Batch) => void) {
  const queue = shares(plan.matches, threads);
  const script = new URL('worker.js', import.meta.url);
  const workers = times(threads, () => new Worker(script, { workerData: plan }));
  const drain = async (worker: Worker): Promise<void> => {
    for (const share of queue) {
      worker.postMessage(share);
      const [batch] = (await once(worker, 'message')) as [Batch];
      keep(batch);
    }
  };
  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Plays many matches among bots. Throws a `Refusal` for bad settings. */
export async function simulate(
  settings: SimulationSettings,
  { threads: wanted = availableParallelism(), onProgress }: Running = {},
): Promise<SimulationReport> {
  const plan = makePlan(settings);
  const threads = Math.max(1, Math.min(wanted, plan.matches));
  const started = { time: performance.now(), cpu: process.cpuUsage() };
  const batches: Batch[] = [];
  let played = 0;
  const keep = (batch: Batch): void => {
    batches.push(batch);
    played += batch.matches.length;
    onProgress?.(played, plan.matches);
  };
  onProgress?.(0, plan.matches);
  if (threads > 1) await playOnWorkers(plan, threads, keep);
  else for (const share of shares(plan.matches, 1)) keep(playBatch(plan, share));

  const { user, system } = process.cpuUsage(started.cpu);
  const cpuSeconds = Math.max(user + system, 1) / 1e6;
  const seconds = (performance.now() - started.time) / 1000;
  const findings = summarise(plan, batches);
  const movesPerCpuSecond = (findings.length.mean * findings.matches) / cpuSeconds;
  return { ...findings, cost: { threads, seconds, cpuSeconds, movesPerCpuSecond } };
}
