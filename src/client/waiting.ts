import { MeeplehallError } from './errors.js';

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', stop);
      resolve();
    }, milliseconds);
    function stop(): void {
      clearTimeout(timer);
      reject(signal?.reason);
    }
    signal?.addEventListener('abort', stop, { once: true });
  });
}

const FIRST_DELAY = 200;
const LONGEST_DELAY = 5000;

/** Milliseconds before the next try: what the server asked for, plus a growing random delay. */
export function delayAfter(error: MeeplehallError, failures: number): number {
  const backoff = Math.min(FIRST_DELAY * 2 ** failures, LONGEST_DELAY);
  return (error.retryAfter ?? 0) * 1000 + backoff * (0.5 + Math.random() / 2);
}

/** Ends one request when its caller gives up, or when the server has been silent for too long. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly #caller: AbortSignal | undefined;
  readonly #seconds: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #abort = () => this.#controller.abort();

  constructor(seconds: number, caller?: AbortSignal) {
    caller?.throwIfAborted();
    this.#seconds = seconds;
    this.#caller = caller;
    caller?.addEventListener('abort', this.#abort);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Waits for the network. Any failure is a `NETWORK` error, unless the caller gave up. */
  async watch<Result>(work: Promise<Result>, origin: string): Promise<Result> {
    this.#timer = setTimeout(this.#abort, this.#seconds * 1000);
    try {
      return await work;
    } catch (cause) {
      this.#caller?.throwIfAborted();
      throw new MeeplehallError('NETWORK', `No answer from ${origin}.`, { cause });
    } finally {
      clearTimeout(this.#timer);
    }
  }

  close(): void {
    this.#caller?.removeEventListener('abort', this.#abort);
    this.#abort();
  }
}
