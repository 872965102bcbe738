import { isDatabaseAway } from '../support/errors.js';

/** A shorter wait for a write, or silence of a node, is ordinary delay. A longer one is an outage. */
export const TOLERANCE_MS = 1000;

/** Call it once the wait is over, saying whether the database refused the write. */
export type EndWait = (refused: boolean) => void;

/** Follows one node's writes to the log, and so knows for how long it has been unable to commit. */
export class WriteWatch {
  readonly #waits = new Set<{ since: number }>();
  /** The latest run of slow or refused writes. */
  #trouble = { since: 0, until: 0 };

  /** Runs a write. Only the database's failures count, since a caller could bring about others. */
  async during<T>(write: () => Promise<T>): Promise<T> {
    const end = this.begin();
    let refused = false;
    try {
      return await write();
    } catch (error) {
      refused = isDatabaseAway(error);
      throw error;
    } finally {
      end(refused);
    }
  }

  begin(): EndWait {
    const began = Date.now();
    const wait = { since: this.#troubleSince(began) };
    this.#waits.add(wait);
    return (refused) => {
      this.#waits.delete(wait);
      const now = Date.now();
      if (!refused && now - began <= TOLERANCE_MS) return;
      // It lasts a little longer, so that the stored outage reaches past the end of this wait.
      const since = Math.min(wait.since, this.#troubleSince(now));
      this.#trouble = { since, until: now + TOLERANCE_MS };
    };
  }

  /** How long writes have been held up. */
  delay(now: number): number {
    let since = this.#troubleSince(now);
    for (const wait of this.#waits) since = Math.min(since, wait.since);
    return now - since;
  }

  get stalled(): boolean {
    const now = Date.now();
    return now < this.#trouble.until || this.delay(now) > TOLERANCE_MS;
  }

  #troubleSince(now: number): number {
    return now < this.#trouble.until ? this.#trouble.since : now;
  }
}
