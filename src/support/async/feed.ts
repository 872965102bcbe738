export const END = Symbol('end of feed');

/** The next value; undefined if there is none yet; or END. */
export type Polled<T> = T | undefined | typeof END;

/**
 * A live stream that its reader pulls. It keeps no queue: whenever the reader is ready, the source
 * is asked what is new. So a slow reader costs no memory and misses nothing.
 */
export class Feed<T> {
  readonly #poll: () => Polled<T> | Promise<Polled<T>>;
  #cleanUps: (() => void)[] | null = [];
  #failure: Error | null = null;
  #woken = false;
  #waiter: (() => void) | null = null;
  /** Asked before each value is handed over. It returns a promise to make the reader wait its turn. */
  pace: (() => Promise<void> | undefined) | undefined;
  /** It was resumed at its end, so all that it has to give is a value that the reader has had. */
  repeatsItsEnd = false;

  constructor(poll: () => Polled<T> | Promise<Polled<T>>) {
    this.#poll = poll;
  }

  /** Says that the source may have something new. */
  readonly wake = (): void => {
    this.#woken = true;
    this.#waiter?.();
    this.#waiter = null;
  };

  onClose(cleanUp: () => void): void {
    if (this.#cleanUps) this.#cleanUps.push(cleanUp);
    else cleanUp();
  }

  /** Ends the feed. With a failure, the reader gets that in place of any further value. */
  close(failure?: Error): void {
    const cleanUps = this.#cleanUps;
    if (cleanUps === null) return;
    this.#cleanUps = null;
    this.#failure = failure ?? null;
    for (const cleanUp of cleanUps) cleanUp();
    this.wake();
  }

  /** The next value, or null at the end. One call at a time. */
  async next(): Promise<T | null> {
    let next: T | null = null;
    await this.#read((value) => {
      next = value;
      return END;
    });
    return next;
  }

  /** Hands over every value to the end, with fewer promises. `take` returns one to hold it up. */
  each(take: (value: T) => Promise<void> | undefined): Promise<void> {
    return this.#read(take);
  }

  /** The next value, or null if none comes in time. Either way the feed is then closed. */
  async first(seconds: number): Promise<T | null> {
    const timer = setTimeout(() => this.close(), seconds * 1000);
    try {
      return await this.next();
    } finally {
      clearTimeout(timer);
      this.close();
    }
  }

  async #read(take: (value: T) => Promise<void> | typeof END | undefined): Promise<void> {
    while (this.#cleanUps) {
      this.#woken = false;
      let value: Polled<T>;
      try {
        const polled = this.#poll();
        value = polled instanceof Promise ? await polled : polled;
        const turn = value === undefined || value === END ? undefined : this.pace?.();
        if (turn) await turn;
      } catch (error) {
        this.close();
        throw error;
      }
      if (value === END) this.close();
      else if (value !== undefined && this.#cleanUps) {
        const taken = take(value);
        if (taken === END) return;
        if (taken) await taken;
      } else if (!this.#woken) await new Promise<void>((resolve) => (this.#waiter = resolve));
    }
    if (this.#failure) throw this.#failure;
  }
}
