import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { HostedGames } from '../loading/hosted-games.js';
import { playBatch, type Batch, type Share } from './batch.js';
import { makePlan, type SimulationSettings } from './plan.js';
import { summarise, type Findings } from './report.js';
import type { Task } from './worker.js';

export type { SimulationSettings };

export interface Running {
  /** Default: the built-in ones. */
  games?: HostedGames;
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

async function playOnWorkers(
  task: Omit<Task, 'share'>,
  threads: number,
  keep: (batch: Batch) => void,
) {
  const filename = new URL('worker.js', import.meta.url).href;
  const pool = new Piscina<Task, Batch>({ filename, minThreads: threads, maxThreads: threads });
  try {
    const all = [...shares(task.plan.matches, threads)];
    await Promise.all(all.map((share) => pool.run({ ...task, share }).then(keep)));
  } finally {
    await pool.destroy();
  }
}

/** Plays many matches among bots. Throws a `Refusal` for bad settings. */
export async function simulate(
  settings: SimulationSettings,
  { games = new HostedGames(), threads: wanted = availableParallelism(), onProgress }: Running = {},
): Promise<SimulationReport> {
  const game = games.get(settings.game);
  const address = games.addressOf(game);
  const plan = makePlan(game, settings);
  const threads = address ? Math.max(1, Math.min(wanted, plan.matches)) : 1;
  const started = { time: performance.now(), cpu: process.cpuUsage() };
  const batches: Batch[] = [];
  let played = 0;
  const keep = (batch: Batch): void => {
    batches.push(batch);
    played += batch.matches.length;
    onProgress?.(played, plan.matches);
  };
  onProgress?.(0, plan.matches);
  if (address && threads > 1) await playOnWorkers({ address, plan }, threads, keep);
  else for (const share of shares(plan.matches, 1)) keep(playBatch(game, plan, share));

  const { user, system } = process.cpuUsage(started.cpu);
  const cpuSeconds = Math.max(user + system, 1) / 1e6;
  const seconds = (performance.now() - started.time) / 1000;
  const findings = summarise(game, plan, batches);
  const movesPerCpuSecond = (findings.length.mean * findings.matches) / cpuSeconds;
  return { ...findings, cost: { threads, seconds, cpuSeconds, movesPerCpuSecond } };
}
