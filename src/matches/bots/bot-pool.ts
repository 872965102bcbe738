import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Tagged } from '../../rules/engine/offers.js';
import { ApiError, codeOf } from '../../support/errors.js';
import { RulesFault } from '../../support/logger.js';
import type { BotJob } from './bot-worker.js';

/** A bot that thinks for longer than this is going round in a circle. */
const THINK_LIMIT_MS = 120_000;

interface Queued {
  job: BotJob;
  resolve(move: Tagged | null): void;
  reject(error: Error): void;
}

/** Worker threads in which bots think. Owners take turns, so one cannot hold up another's bots. */
export class BotPool {
  readonly #size: number;
  readonly #workers = new Set<Worker>();
  readonly #idle: Worker[] = [];
  /** The owner whose turn is next comes first. */
  readonly #queues = new Map<string, Queued[]>();
  readonly #closed = new AbortController();
  waiting = 0;

  constructor(size: number) {
    this.#size = size;
  }

  /** Rejects with a `RulesFault` if the bot or the rules throw. */
  think(owner: string, job: BotJob): Promise<Tagged | null> {
    if (this.#closed.signal.aborted) return Promise.reject(closing());
    return new Promise((resolve, reject) => {
      const queue = this.#queues.get(owner) ?? [];
      this.#queues.set(owner, queue);
      queue.push({ job, resolve, reject });
      this.waiting++;
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#closed.abort();
    for (const { reject } of [...this.#queues.values()].flat()) reject(closing());
    this.#queues.clear();
    await Promise.all([...this.#workers].map((worker) => worker.terminate()));
  }

  #dispatch(): void {
    for (const [owner, queue] of this.#queues) {
      const worker = this.#idle.pop() ?? this.#spawn();
      if (!worker) return;
      const queued = queue.shift();
      this.#queues.delete(owner);
      if (queue.length > 0) this.#queues.set(owner, queue);
      this.waiting--;
      if (queued) void this.#run(worker, queued);
    }
  }

  #spawn(): Worker | undefined {
    if (this.#workers.size >= this.#size) return undefined;
    const worker = new Worker(new URL('bot-worker.js', import.meta.url), { execArgv: [] });
    this.#workers.add(worker);
    return worker;
  }

  async #run(worker: Worker, { job, resolve, reject }: Queued): Promise<void> {
    const giveUp = new AbortController();
    const abort = (): void => giveUp.abort();
    const timer = setTimeout(abort, THINK_LIMIT_MS);
    worker.once('exit', abort);
    try {
      worker.postMessage(job);
      const [move] = (await once(worker, 'message', giveUp)) as [Tagged | null];
      this.#idle.push(worker);
      resolve(move);
    } catch (error) {
      this.#workers.delete(worker);
      void worker.terminate();
      // A thread that could not start says nothing of the rules: the turn is tried again later.
      const ours = this.#closed.signal.aborted || /^ERR_(?:WORKER_INIT|MODULE)/.test(codeOf(error));
      reject(ours ? closing() : new RulesFault(error));
    } finally {
      clearTimeout(timer);
      worker.off('exit', abort);
      this.#dispatch();
    }
  }
}

function closing(): ApiError {
  return new ApiError('UNAVAILABLE', 'No bot can think on this node now.');
}
