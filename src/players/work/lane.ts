import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { timed } from './stopwatch.js';

/** Once it has worked this long, a lane rests for as long, so that others' moves can land. */
const SLICE_MS = 3;
const LONGEST_REST_MS = 20;

/** A piece of work. It never throws. */
export type Step = () => Promise<void> | void;

/** A request whose work is done in steps. */
export interface Job {
  /** Awaited each time that the lane turns to it. */
  resume(): Promise<void> | undefined;
  /** Told what each of its steps took of the main thread. */
  spend(milliseconds: number): void;
}

/** Does one caller's work a step at a time, with rests. */
export class Lane {
  readonly #othersServed: () => number;
  readonly #onIdle: () => void;
  readonly #urgent: Step[] = [];
  /** One job is finished before the next is begun, so that one answer at a time is in memory. */
  readonly #jobs = new Map<Job, Step[]>();
  #current: Job | undefined;

  /** `othersServed` counts the pieces of work that the node has taken on. */
  constructor(othersServed: () => number, onIdle: () => void) {
    this.#othersServed = othersServed;
    this.#onIdle = onIdle;
    void this.#run();
  }

  get hasUrgent(): boolean {
    return this.#urgent.length > 0;
  }

  /** Adds a step that goes ahead of all jobs. These run in order. */
  addUrgent(step: Step): void {
    this.#urgent.push(step);
  }

  /** A job's latest step runs first, so that a tree is walked by depth and few steps wait. */
  add(job: Job, step: Step): void {
    const steps = this.#jobs.get(job);
    if (steps) steps.push(step);
    else this.#jobs.set(job, [step]);
  }

  async #run(): Promise<void> {
    await nextTurn();
    let worked = 0;
    while (this.#urgent.length > 0 || this.#jobs.size > 0) {
      const urgent = this.#urgent.shift();
      worked += await (urgent ? timed(urgent) : this.#advance());
      if (worked < SLICE_MS) continue;
      await sleep(Math.min(worked, LONGEST_REST_MS));
      worked = 0;
    }
    this.#onIdle();
  }

  /** Runs a step of the oldest job, and returns how long it took. */
  async #advance(): Promise<number> {
    const [oldest] = this.#jobs;
    if (!oldest) return 0;
    const [job, steps] = oldest;
    if (job !== this.#current) await job.resume();
    this.#current = job;
    const step = steps.pop();
    const servedBefore = this.#othersServed();
    const milliseconds = step ? await timed(step) : 0;
    // While a step waited for the database the thread served others, who share the time with it.
    job.spend(milliseconds / (1 + this.#othersServed() - servedBefore));
    if (steps.length > 0) return milliseconds;
    this.#jobs.delete(job);
    this.#current = undefined;
    return milliseconds;
  }
}
