import type { Writable } from 'node:stream';
import type { Limits } from '../support/limits.js';

/** The sending side of a connection, which a reader that stalls may not fill without bound. */
export class Backpressure {
  readonly #stream: Writable;
  readonly #limits: Limits;
  #drained: Promise<void> | undefined;

  constructor(stream: Writable, limits: Limits) {
    this.#stream = stream;
    this.#limits = limits;
  }

  /**
   * Undefined while the buffer has room; else resolves when it has emptied or the connection has
   * gone. A reader that takes too long is cut off, and can resume from what it did get.
   */
  drained(): Promise<void> | undefined {
    const stream = this.#stream;
    if (stream.writableLength < this.#limits.slowReaderBytes || !stream.writableNeedDrain)
      return undefined;
    return (this.#drained ??= new Promise((resolve) => {
      const timer = setTimeout(() => stream.destroy(), this.#limits.slowReaderSeconds * 1000);
      const done = (): void => {
        clearTimeout(timer);
        stream.off('drain', done).off('close', done);
        this.#drained = undefined;
        resolve();
      };
      stream.on('drain', done).on('close', done);
    }));
  }
}
