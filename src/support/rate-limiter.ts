import { LRUCache } from 'lru-cache';

const MOST_BUCKETS = 100_000;

/** A token bucket for each key, in this node's memory. */
export class RateLimiter {
  readonly #perSecond: number;
  readonly #burst: number;
  readonly #buckets = new LRUCache<string, { level: number; at: number }>({ max: MOST_BUCKETS });

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
  }

  /** Returns 0 having taken the cost, or else the seconds until it could be taken. */
  take(key: string, cost: number): number {
    if (this.#burst === Infinity) return 0;
    const now = performance.now();
    const bucket = this.#buckets.get(key) ?? { level: this.#burst, at: now };
    this.#buckets.set(key, bucket);
    bucket.level = Math.min(
      this.#burst,
      bucket.level + ((now - bucket.at) / 1000) * this.#perSecond,
    );
    bucket.at = now;
    const needed = Math.min(cost, this.#burst);
    if (bucket.level < needed) return Math.ceil((needed - bucket.level) / this.#perSecond);
    bucket.level -= cost;
    return 0;
  }

  /** Gives to a bucket, or takes from it even into debt. */
  adjust(key: string, amount: number): void {
    const bucket = this.#buckets.peek(key);
    if (bucket) bucket.level += amount;
  }
}

/** Counts what each key holds at once, up to a limit. */
export class Tally {
  readonly #limit: number;
  readonly #counts = new Map<string, number>();
  total = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Returns whether there was room. Each success is matched by one `leave`. */
  enter(key: string): boolean {
    const count = this.#counts.get(key) ?? 0;
    if (count >= this.#limit) return false;
    this.#counts.set(key, count + 1);
    this.total++;
    return true;
  }

  leave(key: string): void {
    const count = this.#counts.get(key) ?? 0;
    if (count > 1) this.#counts.set(key, count - 1);
    else this.#counts.delete(key);
    this.total--;
  }
}
