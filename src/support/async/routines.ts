import { inBackground, type Logger } from '../logger.js';

/**
 * Wraps work so that one run is under way at a time, and each caller gets a run that began after
 * it asked. Callers that ask during a run share the next.
 */
export function coalesce(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | null = null;
  let next: Promise<void> | null = null;
  const start = (): Promise<void> => {
    next = null;
    running = work().finally(() => {
      running = null;
    });
    return running;
  };
  return () => next ?? (running ? (next = running.then(start, start)) : start());
}

/** The background work of one node, which all stops together. */
export class Routines {
  readonly #log: Logger;
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #underWay = new Set<Promise<unknown>>();
  #stopped = false;

  constructor(log: Logger) {
    this.#log = log;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Starts work that nobody awaits. A failure is logged. */
  run(what: string, work: () => Promise<unknown>): void {
    if (this.#stopped) return;
    const promise = work().finally(() => this.#underWay.delete(promise));
    this.#underWay.add(promise);
    inBackground(promise, this.#log, what);
  }

  /** Runs work at an interval, never twice at once. Returns a function that runs it sooner. */
  every(milliseconds: number, what: string, work: () => Promise<void> | void): () => void {
    let busy = false;
    let again = false;
    const nudge = (): void => {
      again = busy;
      if (busy) return;
      busy = true;
      this.run(what, async () => {
        try {
          await work();
        } finally {
          busy = false;
          if (again) setImmediate(nudge);
        }
      });
    };
    this.#timers.push(setInterval(() => busy || nudge(), milliseconds).unref());
    return nudge;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.allSettled(this.#underWay);
  }
}
