import { backgroundThreads } from '../../support/async/threads.js';
import type { Pairing, PairingJob } from './job.js';

const TIME_LIMIT_MS = 120_000;
const WORKER = new URL('pairing-worker.js', import.meta.url);

/** Pairs rounds off the event loop, one at a time. Its thread ends whenever it has no work. */
export class Pairer {
  readonly #thread = backgroundThreads<PairingJob, Pairing>(WORKER, 1, 0);

  pair(job: PairingJob): Promise<Pairing> {
    return this.#thread.run(job, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  }
}
