import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Pairing, PairingJob } from './job.js';

const TIME_LIMIT_MS = 120_000;

async function pairInThread(job: PairingJob): Promise<Pairing> {
  const script = new URL('pairing-worker.js', import.meta.url);
  const worker = new Worker(script, { workerData: job, execArgv: [] });
  try {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const [pairing] = (await once(worker, 'message', { signal })) as [Pairing];
    return pairing;
  } finally {
    await worker.terminate();
  }
}

/** Pairs rounds off the event loop, one at a time. */
export class Pairer {
  #last: Promise<unknown> = Promise.resolve();

  pair(job: PairingJob): Promise<Pairing> {
    const pairing = this.#last.then(() => pairInThread(job));
    this.#last = pairing.catch(() => {});
    return pairing;
  }
}
